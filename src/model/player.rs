//! Whoever makes a computer's moves: one of our levels, or something that is not ours.

use std::time::Duration;

use super::{Engines, History, Level, TimeControl};
use crate::grid::Move;
use crate::search::{Analysis, Limits, Seed, Stop};

/// All that a player is told when it is to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// The game so far.
    pub history: History,
    /// With each side's time, as it stood when the turn began.
    pub clocks: Option<(TimeControl, [Duration; 2])>,
    pub limits: Limits,
    /// How many of the best moves are worth a true value, because someone is watching.
    pub lines: usize,
    /// The game's.
    pub seed: Seed,
}

impl Turn {
    /// The limits, with no more time than the clock can spare.
    pub fn rationed(&self) -> Limits {
        let share = self.clocks.map(|(control, left)| control.share_of(left[self.history.position().to_move()]));
        Limits { time: self.limits.time.min(share.unwrap_or(Duration::MAX)), ..self.limits }
    }
}

/// Why a player loses a game with no move to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Time,
    IllegalMove,
    Crash,
}

pub trait Player {
    /// The move, which the referee has yet to check, and the search behind it. That goes to `report` as it runs.
    fn play(
        &mut self,
        turn: &Turn,
        stop: &Stop,
        report: &(dyn Fn(&Analysis) + Sync),
    ) -> Result<(Move, Analysis), Forfeit>;
}

/// Levels share their game's engine with the coach, so that there is one table in memory.
struct LevelPlayer<'a> {
    engines: &'a mut Engines,
    level: Level,
}

impl Engines {
    pub fn player(&mut self, level: Level) -> impl Player {
        LevelPlayer { engines: self, level }
    }
}

impl Player for LevelPlayer<'_> {
    fn play(
        &mut self,
        turn: &Turn,
        stop: &Stop,
        report: &(dyn Fn(&Analysis) + Sync),
    ) -> Result<(Move, Analysis), Forfeit> {
        let (history, limits) = (&turn.history, turn.rationed());
        let engine = self.engines.of(history.game());
        // With a clock that is counted in nodes, what was proved before would change the move.
        if limits.repeatable {
            engine.forget();
        }
        let budget = self.level.budget(limits, stop).with_lines(turn.lines).reporting_to(report);
        let seed = turn.seed.branch(history.moves().len());
        let analysis = match history.swap2() {
            Some(stage) => {
                engine.open(history.position(), stage, self.level, &budget, &mut seed.rng());
                budget.analysis()
            }
            None => engine.analyse(history.position(), self.level, seed, &budget),
        };
        Ok((analysis.choice().ok_or(Forfeit::IllegalMove)?, analysis))
    }
}
