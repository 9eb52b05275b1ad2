//! The computer players that a command line names.

use anyhow::Result;

use super::args::Global;
use super::{BadInput, complain, progress};
use crate::bots::{Bot, Computers, Roster};
use crate::model::{Failure, Game, Level, Position, Seat};
use crate::search::Stop;
use crate::store::{Paths, SettingsFile};

/// A level of this game, or a bot.
pub fn computer_named(name: &str, game: Game) -> Result<Seat> {
    if name.trim().eq_ignore_ascii_case(Seat::Person.code()) {
        return Err(BadInput::new("this command needs a computer player, not human").into());
    }
    let computers: Vec<Seat> = Seat::named(game).into_iter().filter(|seat| seat.is_computer()).collect();
    Ok(match Seat::one_of(&computers, game, name).map_err(BadInput::new)? {
        Seat::Computer(Level::RIVAL) => {
            Seat::Computer(progress::stored()?.of(game).games.rating().rival(game).unwrap_or(game.best_level()))
        }
        seat => seat,
    })
}

/// The user's bots, if each of those among some seats is one of them.
pub fn roster(global: &Global, seats: &[Seat], game: Game) -> Result<Roster> {
    if !seats.iter().any(|seat| seat.is_bot()) {
        return Ok(Roster::default());
    }
    let (_, settings, mistakes) = SettingsFile::load(Paths::find()?.settings);
    for mistake in mistakes.iter().take(10) {
        complain(format_args!("warning: {mistake}"));
    }
    let mut roster = settings.bots;
    for bot in &global.bots {
        roster.add(bot.clone());
    }
    for &seat in seats.iter().filter(|seat| seat.is_bot()) {
        roster.find(game, seat).map_err(BadInput::new)?;
    }
    Ok(roster)
}

/// The same, once each has shown that it starts.
pub fn started(global: &Global, seats: &[Seat], opening: Position, stop: &Stop) -> Result<Roster> {
    let roster = roster(global, seats, opening.game())?;
    Computers::new(roster.clone()).start_bots(seats, opening, 1, stop).map_err(BadInput::new)?;
    Ok(roster)
}

/// For a tournament, in which a bot that does not start costs only its own games.
pub fn entered(global: &Global, seats: &[Seat], opening: Position, stop: &Stop) -> Result<Roster> {
    let mut roster = roster(global, seats, opening.game())?;
    for &seat in seats {
        if let Err(not_started) = Computers::new(roster.clone()).start_bots(&[seat], opening, 1, stop) {
            complain(format_args!("warning: it forfeits its games, as {not_started}"));
            let failure = Failure::new(not_started.failure.cause, "could not start");
            roster.add(Bot { cannot_start: Some(failure), ..roster.find(opening.game(), seat)?.clone() });
        }
    }
    Ok(roster)
}
