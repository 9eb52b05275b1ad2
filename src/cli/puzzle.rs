//! `filetto puzzle`: which one is asked for, and its JSON.

use std::io::Write;

use anyhow::Result;
use jiff::Timestamp;
use serde_json::json;

use super::args::{self, seed_or_random};
use super::{BadInput, progress};
use crate::coach::puzzle::{self, Request};
use crate::model::Game;
use crate::model::coaching::Motif;
use crate::search::Stop;
use crate::words::quoted;

/// The puzzle to open. With nothing asked for, it follows the player's rating.
pub fn to_solve(args: &args::Puzzle) -> Result<Request, BadInput> {
    let request = asked_for(args)?;
    if !args.daily && args.distance.is_none() && args.motif.is_none() && args.seed.is_none() {
        let rating = progress::stored().unwrap_or_default().of(request.game()).puzzles.rating();
        return Ok(Request::suiting(request.opening, rating, request.seed));
    }
    // At another distance it is not the day's puzzle, and must not add to the streak.
    Ok(Request { day: request.day.filter(|&day| Request::daily(request.opening, day) == request), ..request })
}

fn asked_for(args: &args::Puzzle) -> Result<Request, BadInput> {
    let opening = args.game.setup()?.position;
    let distances = opening.game().puzzle_distances();
    let game = opening.game().code;
    if distances.is_empty() {
        return Err(BadInput(format!("{game} has no puzzles")));
    }
    let request = match args.seed {
        _ if args.daily => Request::daily(opening, puzzle::day_of(Timestamp::now())),
        Some(number) => Request::numbered(opening, number),
        None => Request::numbered(opening, seed_or_random(None).0).with_a_short_seed(),
    };
    if args.motif.is_none() && args.distance.is_none() {
        return Ok(request);
    }
    let motif = args.motif.as_deref().map(|name| motif_named(name, opening.game())).transpose()?;
    let distances = motif.map_or(distances, Motif::distances);
    let least = *distances.start();
    let most = *distances.end();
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
        || BadInput(format!("{} has no motif {} (choose from {})", game.code, quoted(name), names.join(", ")));
    game.motifs().iter().copied().find(|motif| motif.name.eq_ignore_ascii_case(name.trim())).ok_or_else(unknown)
}

pub fn print(args: &args::Puzzle, out: &mut impl Write) -> Result<()> {
    let request = asked_for(args)?;
    let puzzle = request.generate(&Stop::default())?;
    let moves = puzzle.history.move_names();
    let solutions = puzzle.history.position().move_names(puzzle.solutions);
    Ok(writeln!(
        out,
        "{}",
        json!({
            "moves": moves, "distance": request.distance, "solutions": solutions, "seed": args.seed.unwrap_or(request.seed.0), "number": request.number(),
            "position": puzzle.history.setup().stated_diagram(),
            "motif": puzzle.motif.name, "rating": request.rating(Some(puzzle.motif)),
        })
    )?)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::cli::args::{Cli, Command};

    #[test]
    fn only_the_days_own_distance_counts_as_the_daily() {
        let is_daily = |distance: &&str| {
            let command = Cli::parse_from(["filetto", "puzzle", "spacca", "--daily", "--distance", distance]).command;
            matches!(command, Some(Command::Puzzle(args)) if to_solve(&args).unwrap().day.is_some())
        };
        assert_eq!(["2", "3", "4", "5", "6", "7"].into_iter().filter(is_daily).count(), 1);
    }
}
