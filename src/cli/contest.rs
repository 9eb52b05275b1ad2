//! What `match` and `tournament` share: the plan, and the line for each game.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use serde_json::json;

use super::args::{Conditions, seed_or_random};
use super::console::Console;
use super::{BadInput, complain, import};
use crate::grid::Side;
use crate::model::notation::Comments;
use crate::model::{Cause, History, Outcome, Seat, Setup};
use crate::search::Limits;
use crate::text;
use crate::tournament::{Plan, Played};

/// Refuses a setup from which there can be no match, between computers or between people.
pub fn check(setup: Setup) -> Result<(), BadInput> {
    if setup.game().sides.len() == 1 {
        Err(BadInput(format!("{} has only one player, so there can be no match", setup.game().code)))
    } else if setup.position.outcome().is_some() {
        Err(BadInput::new("in that position the game is already over, so there can be no match"))
    } else {
        Ok(())
    }
}

/// The games that run at one time share the cores.
pub fn plan(args: &Conditions, names: &[&String], games: u32, concurrency: usize) -> Result<Plan> {
    let setup = args.game.opened(&args.opening)?;
    check(setup)?;
    let players = names.iter().map(|name| super::players::computer_named(name, setup.game()));
    let players = players.collect::<Result<Vec<Seat>>>()?;
    let openings = args.openings.as_deref().map(|path| openings(path, args)).transpose()?.unwrap_or_default();
    let limits = Limits {
        time: args.spending.time().or(args.clock.map(|_| Limits::MAX_TIME)).unwrap_or(Limits::USUAL_TIME),
        threads: args.spending.threads.count().unwrap_or((Limits::every_core() / concurrency).max(1)),
        repeatable: args.opening.seed.is_some(),
    };
    let seed = seed_or_random(args.opening.seed);
    Ok(Plan { setup, players, games, swaps: true, openings: openings.into(), clock: args.clock, limits, seed })
}

fn openings(path: &Path, args: &Conditions) -> Result<Vec<History>, BadInput> {
    let bad = |cause: &dyn std::fmt::Display| BadInput(format!("{}: {cause}", path.display()));
    let text = text::decode(&import::read(path).map_err(|error| bad(&error))?, None).text;
    let mut comments = Comments::default();
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(crate::text::lines(&text)) {
        let moves = comments.strip(number, line).text;
        if moves.is_empty() {
            continue;
        }
        let opening =
            args.game.history(&moves).and_then(|history| check(Setup::given(history.position())).map(|()| history));
        openings.push(opening.map_err(|cause| bad(&format_args!("line {number}: {cause}")))?.frozen());
    }
    comments.finish().map_err(|cause| bad(&cause))?;
    if openings.is_empty() { Err(bad(&"there is no opening in it")) } else { Ok(openings) }
}

/// A forfeit's cause goes to standard error.
pub fn print(played: &Played, as_json: bool, out: &mut Console) -> std::io::Result<()> {
    let Played { fixture, duel } = played;
    let number = fixture.number;
    let record = duel.record();
    let moves = record.history.move_names();
    let seats = record.seats.codes();
    let winner = record.outcome().unwrap_or(Outcome::Draw).winner_code().unwrap_or_default();
    let forfeit = record.cause().filter(|cause| matches!(cause, Cause::Forfeit(_))).map(Cause::code);
    let first = seats[Side::First as usize];
    let second = seats[Side::Second as usize];
    log::info!("{first} v {second}: {winner}: {}", moves.join(" "));
    if as_json {
        let object = json!({
            "moves": moves, "winner": winner, "first": first, "second": second, "preset": record.history.preset(),
            "first_nodes": duel.work(Side::First).nodes, "second_nodes": duel.work(Side::Second).nodes, "ended": forfeit,
        });
        writeln!(out, "{object}")?;
    } else {
        let note = forfeit.map(|cause| format!(" (forfeit: {cause})")).unwrap_or_default();
        writeln!(out, "{:>4}. {first} v {second}: {winner:<7}{}{note}", number + 1, moves.join(" "))?;
    }
    if let Some(failure) = &duel.failure {
        let loser = seats[record.history.position().to_move() as usize];
        out.clear_of_the_progress(|| complain(format_args!("game {}: {loser} {failure}", number + 1)));
    }
    Ok(())
}
