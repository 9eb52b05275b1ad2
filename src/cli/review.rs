//! `filetto review`.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::args;
use super::console::Console;
use crate::coach::judgement::{Grade, Judgement};
use crate::coach::remark;
use crate::coach::review::{self, Review};
use crate::model::Voice;
use crate::model::coaching::MoveVerdict;
use crate::search::Chance;

/// For a whole review, unless `--time` gives each position its own.
const REVIEW_TIME: Duration = Duration::from_millis(1800);

pub fn run(args: &args::Review, out: &mut Console) -> Result<()> {
    let history = args.game.history(&args.moves.join(" "))?;
    let names = history.move_names();
    let usual = review::allowance(history.game(), history.game().time_to_review.unwrap_or(REVIEW_TIME));
    let allowance = args.spending.allowance().unwrap_or(usual);
    let progress = |review: Review| {
        let judged = review.judgements.iter().filter(|judgement| judgement.verdict != MoveVerdict::Unknown).count();
        out.tell(format!("{judged} of {} moves judged; Ctrl-C stops", names.len()));
    };
    let review = Review::work(&history, allowance, &out.stop, progress);
    let moments = review.key_moments(&history, |_| true);
    for (index, (name, judged)) in names.iter().zip(&review.judgements).enumerate() {
        let Judgement { verdict, grade, reason, .. } = judged;
        if args.output.json {
            let better = judged.better.map(|mv| history.position().move_name(mv));
            let mut object = json!({ "move": name, "verdict": verdict.code(), "better": better, "reason": reason });
            object["mattered"] = json!(moments.contains(&index));
            if history.game().sides.len() == 2 {
                object["chance"] = json!(judged.chance.map(Chance::value));
                object["grade"] = json!(grade.map(Grade::code));
            }
            writeln!(out, "{object}")?;
        } else {
            let word = grade
                .filter(|_| judged.is_estimated)
                .map_or(verdict.code().to_owned(), |grade| format!("~{}", grade.code()));
            writeln!(out, "{:>3}. {name:<4}{word:<8} {reason}", index + 1)?;
        }
    }
    if !moments.is_empty() && !args.output.json {
        writeln!(out, "\nWhat mattered most:")?;
        for &ply in &moments {
            let remark = remark::on_the_move(&review, &history, ply, &Voice::of_pieces(history.game()));
            writeln!(out, "{:>3}. {:<4}{remark}", ply + 1, names[ply])?;
        }
    }
    if let Some(index) = review.turning_point.filter(|_| !args.output.json) {
        writeln!(
            out,
            "\nThe turning point{} was move {}, on {} {}.",
            if review.judgements[index].is_estimated { ", by estimate," } else { "" },
            index + 1,
            history.game().notation.noun(),
            names[index]
        )?;
    }
    for &side in history.game().sides.iter().filter(|_| !args.output.json) {
        if let Some(accuracy) = review.accuracy(&history, side) {
            let basis = if review.rests_on_estimates(&history, side) { ", by estimate (~)" } else { "" };
            writeln!(out, "Accuracy of {}: {accuracy}%{basis}.", history.game().piece(side).with_article())?;
        }
    }
    Ok(())
}
