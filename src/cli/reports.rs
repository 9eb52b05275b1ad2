//! `filetto facts`, `filetto review` and `filetto puzzle --json`: the coach, in print.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use jiff::Timestamp;
use serde_json::json;

use super::BadInput;
use super::args::{self, Effort, seed_or_random};
use crate::coach::facts::Facts;
use crate::coach::puzzle::{self, Request};
use crate::coach::review::Review;
use crate::coach::survey::Allowance;
use crate::engines::{Engine, Stop};
use crate::games::notation;

/// For a whole review, unless `--time` gives each position its own.
const REVIEW_TIME: Duration = Duration::from_millis(1800);
const USUAL_DISTANCE_ABOVE_LEAST: u8 = 1;

fn allowance(effort: &Effort, usual: impl FnOnce(usize) -> Allowance) -> Allowance {
    let threads = effort.limits().threads;
    effort.time().map_or_else(|| usual(threads), |each| Allowance { in_all: Duration::MAX, each, threads })
}

pub fn facts(args: &args::Facts, out: &mut impl Write) -> Result<()> {
    let start = args.game.start()?;
    let allowance = allowance(&args.effort, |threads| Facts::usual_allowance(start, threads));
    let facts = Facts::compute(&mut Engine::default(), start, allowance, &Stop::default());
    Ok(writeln!(out, "{}", if args.output.json { serde_json::to_string(&facts)? } else { facts.text() })?)
}

pub fn review(args: &args::Review, out: &mut impl Write) -> Result<()> {
    let history = notation::parse(args.game.start()?, &args.moves.join(" ")).map_err(BadInput::from)?;
    let (position, names) = (history.position(), history.move_names());
    let mut review = Review::new(history);
    let allowance = allowance(&args.effort, |threads| Allowance::shared(REVIEW_TIME, threads));
    review.work(&mut Engine::default(), allowance, &Stop::default(), |_| {});
    for (index, name) in names.iter().enumerate() {
        let (grade, judgement) = (review.grade(index).to_string(), review.judgement(index));
        if args.output.json {
            let better = judgement.better.map(|cell| position.cell_name(cell));
            writeln!(
                out,
                "{}",
                json!({ "move": name, "verdict": grade, "better": better, "reason": judgement.reason })
            )?;
        } else {
            writeln!(out, "{:>3}. {name:<4}{grade:<9}{}", index + 1, judgement.reason)?;
        }
    }
    if let Some(index) = review.turning_point().filter(|_| !args.output.json) {
        writeln!(out, "\nThe turning point was move {}, on cell {}.", index + 1, names[index])?;
    }
    Ok(())
}

pub fn puzzle_request(args: &args::Puzzle) -> Result<Request, BadInput> {
    let (game, shape, distances) = (args.game.kind, args.game.shape()?, puzzle::distances(args.game.kind));
    let request = if args.daily {
        Request::daily(game, shape, puzzle::day_of(Timestamp::now()))
    } else {
        Request {
            distance: distances.start() + USUAL_DISTANCE_ABOVE_LEAST,
            ..Request::new(game, shape, seed_or_random(args.seed))
        }
    };
    match args.distance {
        Some(distance) if distances.contains(&distance) => Ok(Request { distance, ..request }),
        Some(_) => Err(BadInput(format!("--distance for {game} is from {} to {}", distances.start(), distances.end()))),
        None => Ok(request),
    }
}

pub fn puzzle(args: &args::Puzzle, out: &mut impl Write) -> Result<()> {
    let request = puzzle_request(args)?;
    let puzzle = request.generate(&mut Engine::default().solver, &Stop::default())?;
    let (moves, solutions) = (puzzle.history.move_names(), puzzle.history.position().cell_names(puzzle.solutions));
    Ok(writeln!(
        out,
        "{}",
        json!({ "moves": moves, "distance": request.distance, "solutions": solutions, "seed": request.seed.0 })
    )?)
}
