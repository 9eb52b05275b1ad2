//! `filetto facts`, `filetto review` and `filetto puzzle --json`: the coach, in print.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use jiff::Timestamp;
use serde_json::json;

use super::BadInput;
use super::args::{self, seed_or_random};
use super::console::Console;
use crate::coach::puzzle::{self, Request};
use crate::coach::review::{Judgement, Review};
use crate::model::Game;
use crate::model::coaching::{Grade, Motif};
use crate::search::{Allowance, Stop};
use crate::words::quoted;

/// For a whole review, unless `--time` gives each position its own.
const REVIEW_TIME: Duration = Duration::from_millis(1800);
const USUAL_DISTANCE_ABOVE_LEAST: u8 = 1;

pub fn facts(args: &args::Facts, out: &mut Console) -> Result<()> {
    let opening = args.game.setup()?.position;
    let threads = args.spending.limits().threads;
    out.tell("working out the facts; Ctrl-C prints what is proved so far");
    let facts = opening.game().usual_engine().facts(opening, args.spending.allowance(), threads, &out.stop);
    let mut object = serde_json::Map::from_iter([("game".to_owned(), opening.game().code().into())]);
    object.extend(facts.json.as_object().cloned().unwrap_or_default());
    Ok(writeln!(out, "{}", if args.output.json { json!(object).to_string() } else { facts.text })?)
}

pub fn review(args: &args::Review, out: &mut Console) -> Result<()> {
    let history = args.game.history(&args.moves.join(" "))?;
    let names = history.move_names();
    let allowance = args.spending.allowance().unwrap_or(Allowance::shared(REVIEW_TIME, args.spending.limits().threads));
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

pub fn puzzle_request(args: &args::Puzzle) -> Result<Request, BadInput> {
    let opening = args.game.setup()?.position;
    let distances = opening.game().puzzle_distances();
    let game = opening.game().code();
    let request = if args.daily {
        Request::daily(opening, puzzle::day_of(Timestamp::now()))
    } else {
        Request {
            distance: distances.start() + USUAL_DISTANCE_ABOVE_LEAST,
            ..Request::new(opening, seed_or_random(args.seed))
        }
    };
    let motif = args.motif.as_deref().map(|name| motif_named(name, opening.game())).transpose()?;
    let distances = motif.map_or(distances, Motif::distances);
    let (least, most) = (*distances.start(), *distances.end());
    match args.distance {
        Some(distance) if distances.contains(&distance) => Ok(Request { distance, motif, ..request }),
        Some(_) => Err(BadInput(format!(
            "--distance for {} is from {least} to {most}",
            motif.map_or(game, |motif| motif.name)
        ))),
        None => Ok(Request { distance: motif.map_or(request.distance, |_| least), motif, ..request }),
    }
}

fn motif_named(name: &str, game: Game) -> Result<Motif, BadInput> {
    let names: Vec<_> = game.motifs().iter().map(|motif| motif.name).collect();
    let unknown =
        || BadInput(format!("{} has no motif {} (choose from {})", game.code(), quoted(name), names.join(", ")));
    game.motifs().iter().copied().find(|motif| motif.name.eq_ignore_ascii_case(name.trim())).ok_or_else(unknown)
}

pub fn puzzle(args: &args::Puzzle, out: &mut impl Write) -> Result<()> {
    let request = puzzle_request(args)?;
    let puzzle = request.generate(request.game().usual_engine().as_mut(), &Stop::default())?;
    let (moves, solutions) = (puzzle.history.move_names(), puzzle.history.position().cell_names(puzzle.solutions));
    Ok(writeln!(
        out,
        "{}",
        json!({
            "moves": moves, "distance": request.distance, "solutions": solutions, "seed": request.seed.0,
            "position": puzzle.history.setup().stated_diagram(),
            "motif": puzzle.motif.name, "rating": request.rating(Some(puzzle.motif)),
        })
    )?)
}
