//! The computer players that a command line names.

use anyhow::Result;

use super::args::Global;
use super::{BadInput, complain, progress};
use crate::bots::{Roster, Stable};
use crate::model::{Game, Level, Position, Seat};
use crate::search::Stop;
use crate::store::{Paths, SettingsFile};

/// A level of this game, or a bot.
pub fn computer_named(name: &str, game: Game) -> Result<Seat> {
    if name.trim().eq_ignore_ascii_case(Seat::Person.code()) {
        return Err(BadInput::new("this command needs a computer player, not human").into());
    }
    let computers: Vec<Seat> = Seat::all(game).into_iter().filter(|seat| seat.is_computer()).collect();
    Ok(match Seat::one_of(&computers, game, name).map_err(BadInput::new)? {
        Seat::Computer(Level::RIVAL) => {
            Seat::Computer(progress::stored()?.of(game).games.rating().rival(game).unwrap_or(game.best_level()))
        }
        seat => seat,
    })
}

/// The user's bots, once each of those among some seats has shown that it starts.
pub fn summoned(global: &Global, seats: &[Seat], opening: Position, stop: &Stop) -> Result<Roster> {
    if !seats.iter().any(|seat| seat.is_bot()) {
        return Ok(Roster::default());
    }
    let (_, settings, mistakes) = SettingsFile::load(Paths::find()?.settings);
    mistakes.iter().take(10).for_each(|mistake| complain(format_args!("warning: {mistake}")));
    let mut roster = settings.bots;
    global.bots.iter().for_each(|bot| roster.add(bot.clone()));
    for &seat in seats.iter().filter(|seat| seat.is_bot()) {
        roster.find(opening.game(), seat).map_err(BadInput::new)?;
    }
    Stable::new(roster.clone()).summon(seats, opening, 1, stop).map_err(BadInput::new)?;
    Ok(roster)
}
