//! The computer players of one thread: our engines, and the bots that are running.

use super::program::Program;
use super::{Bot, NotStarted, Roster};
use crate::model::{Engines, Failure, Forfeit, Player, Position, Reply, Seat, Turn};
use crate::search::{Listener, Stop};
use crate::tournament::{Instance, Lineup};

#[derive(Default)]
pub struct Computers {
    roster: Roster,
    engines: [Engines; 2],
    programs: [Option<Program>; 2],
}

impl Computers {
    pub fn new(roster: Roster) -> Self {
        Self { roster, ..Self::default() }
    }

    /// Drops all but the roster.
    pub fn reset(&mut self) {
        *self = Self::new(std::mem::take(&mut self.roster));
    }

    /// The coach's, which the first instance of a level shares.
    pub fn engines(&mut self) -> &mut Engines {
        &mut self.engines[Instance::First as usize]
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

    /// Starts each bot among some seats, to see that it can.
    pub fn start_bots(
        &mut self,
        seats: &[Seat],
        opening: Position,
        threads: usize,
        stop: &Stop,
    ) -> Result<(), NotStarted> {
        for &seat in seats.iter().filter(|seat| seat.is_bot()) {
            // A bot that has been edited since the last game is run as it now is.
            self.programs = Default::default();
            let started = self.program(seat, Instance::First, opening, threads).and_then(|program| program.start(stop));
            started.map_err(|failure| NotStarted { seat, failure })?;
        }
        Ok(())
    }

    fn program(
        &mut self,
        seat: Seat,
        instance: Instance,
        opening: Position,
        threads: usize,
    ) -> Result<&mut Program, Failure> {
        let unknown = |_| Failure::new(Forfeit::Crash, "is not among the bots for this game");
        let bot: &Bot = self.roster.find(opening.game(), seat).map_err(unknown)?;
        let program = &mut self.programs[instance as usize];
        program.take_if(|program| program.bot != *bot || program.opening != opening);
        Ok(program.get_or_insert_with(|| Program::new(bot.clone(), opening, threads)))
    }
}

impl Lineup for Computers {
    fn new_game(&mut self) {
        for engines in &mut self.engines {
            engines.forget();
        }
    }

    fn play(&mut self, seat: Seat, instance: Instance, turn: &Turn, stop: &Stop, report: Listener) -> Reply {
        if let Some(level) = seat.level() {
            return self.engines[instance as usize].player(level).play(turn, stop, report);
        }
        let opening = turn.history.position().opening();
        self.program(seat, instance, opening, turn.limits.threads)?.play(turn, stop, report)
    }
}
