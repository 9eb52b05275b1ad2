//! The computer players of one thread: our engines, and the bots that are running.

use super::program::Program;
use super::{Bot, NotStarted, Roster};
use crate::grid::Move;
use crate::model::{Engines, Failure, Forfeit, Player, Position, Seat, Turn};
use crate::search::Listener;
use crate::search::{Analysis, Stop};

/// Each has an engine and a process of its own, so that two players in a game share nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    One,
    Other,
}

#[derive(Default)]
pub struct Stable {
    roster: Roster,
    engines: [Engines; 2],
    programs: [Option<Program>; 2],
}

impl Stable {
    pub fn new(roster: Roster) -> Self {
        Self { roster, ..Self::default() }
    }

    /// Drops all but the roster.
    pub fn reset(&mut self) {
        *self = Self::new(std::mem::take(&mut self.roster));
    }

    /// The coach's, which a level in the first stall shares.
    pub fn engines(&mut self) -> &mut Engines {
        &mut self.engines[Stall::One as usize]
    }

    pub fn has_bots(&self) -> bool {
        self.programs.iter().any(Option::is_some)
    }

    /// Lets the bots end, side by side.
    pub fn dismiss_the_bots(&mut self) {
        std::thread::scope(|scope| {
            for program in std::mem::take(&mut self.programs) {
                scope.spawn(move || drop(program));
            }
        });
    }

    pub fn forget(&mut self) {
        self.engines.iter_mut().for_each(Engines::forget);
    }

    /// Starts each bot among some seats, to see that it can.
    pub fn summon(&mut self, seats: &[Seat], opening: Position, threads: usize, stop: &Stop) -> Result<(), NotStarted> {
        for &seat in seats.iter().filter(|seat| seat.is_bot()) {
            // A bot that has been edited since the last game is run as it now is.
            self.programs = Default::default();
            let started = self.program(seat, Stall::One, opening, threads).and_then(|program| program.start(stop));
            started.map_err(|failure| NotStarted { seat, failure })?;
        }
        Ok(())
    }

    pub fn play(
        &mut self,
        seat: Seat,
        stall: Stall,
        turn: &Turn,
        stop: &Stop,
        report: Listener,
    ) -> Result<(Move, Analysis), Failure> {
        match seat.level() {
            Some(level) => self.engines[stall as usize].player(level).play(turn, stop, report),
            None => self
                .program(seat, stall, turn.history.position().opening(), turn.limits.threads)?
                .play(turn, stop, report),
        }
    }

    fn program(
        &mut self,
        seat: Seat,
        stall: Stall,
        opening: Position,
        threads: usize,
    ) -> Result<&mut Program, Failure> {
        let unknown = |_| Failure::new(Forfeit::Crash, "is not among the bots for this game");
        let bot: &Bot = self.roster.find(opening.game(), seat).map_err(unknown)?;
        let program = &mut self.programs[stall as usize];
        program.take_if(|program| program.bot != *bot || program.opening != opening);
        Ok(program.get_or_insert_with(|| Program::new(bot.clone(), opening, threads)))
    }
}
