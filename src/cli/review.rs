//! `filetto review`.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::args;
use super::console::Console;
use crate::coach::review::{Judgement, Review};
use crate::model::coaching::Grade;
use crate::search::Allowance;

/// For a whole review, unless `--time` gives each position its own.
const REVIEW_TIME: Duration = Duration::from_millis(1800);

pub fn run(args: &args::Review, out: &mut Console) -> Result<()> {
    let history = args.game.history(&args.moves.join(" "))?;
    let names = history.move_names();
    let allowance =
        args.spending.allowance().unwrap_or(Allowance::shared(REVIEW_TIME, args.spending.threads.or_every_core()));
    let progress = |review: Review| {
        let judged = review.judgements.iter().filter(|judgement| judgement.grade != Grade::Unknown).count();
        out.tell(format!("{judged} of {} moves judged; Ctrl-C stops", names.len()));
    };
    let review = Review::work(history.game().usual_engine().as_mut(), &history, allowance, &out.stop, progress);
    for (index, (name, Judgement { grade, better, reason })) in names.iter().zip(&review.judgements).enumerate() {
        let grade = grade.code();
        if args.output.json {
            let better = better.map(|cell| history.position().cell_name(cell));
            writeln!(out, "{}", json!({ "move": name, "verdict": grade, "better": better, "reason": reason }))?;
        } else {
            writeln!(out, "{:>3}. {name:<4}{grade:<9}{reason}", index + 1)?;
        }
    }
    if let Some(index) = review.turning_point.filter(|_| !args.output.json) {
        writeln!(
            out,
            "\nThe turning point was move {}, on {} {}.",
            index + 1,
            history.game().cell_names().noun(),
            names[index]
        )?;
    }
    for &side in history.game().sides().iter().filter(|_| !args.output.json) {
        if let Some(accuracy) = review.accuracy(&history, side) {
            writeln!(out, "Accuracy of the {}: {accuracy}%.", history.game().piece(side).name)?;
        }
    }
    Ok(())
}
