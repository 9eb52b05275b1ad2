//! Whoever makes a computer's moves: one of our levels, or something that is not ours.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::clock::STRETCH;
use super::{Decision, Engines, History, Level, TimeControl};
use crate::grid::{Moves, Side};
use crate::search::{Analysis, Budget, Limits, Listener, Reason, Scope, Seed, Stop};

/// All that a player is told when it is to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// The game so far.
    pub history: History,
    /// With each side's time, as it stood when the turn began.
    pub clocks: Option<(TimeControl, [Duration; 2])>,
    pub limits: Limits,
    pub scope: Scope,
    /// The game's.
    pub seed: Seed,
}

impl Turn {
    /// With no clock.
    pub fn new(history: History, limits: Limits, seed: Seed) -> Self {
        Self { history, clocks: None, limits, scope: Scope::BEST_MOVE, seed }
    }

    pub fn node_limit(&self) -> Option<u64> {
        (self.scope.most_nodes < u64::MAX).then_some(self.scope.most_nodes)
    }

    /// What the mover's clock shows.
    pub fn time_left(&self) -> Option<Duration> {
        self.clocks.map(|(_, left)| left[self.history.position().to_move()])
    }

    /// It has no more time than the clock can spare.
    fn budget<'a>(&self, level: Level, stop: &Stop) -> Budget<'a> {
        let most_moves = self.history.position().free().len().div_ceil(2);
        let share = self.clocks.zip(self.time_left()).map(|((control, _), left)| control.share_of(left, most_moves));
        let limits = Limits { time: self.limits.time.min(share.unwrap_or(Duration::MAX)), ..self.limits };
        let mut budget = level.budget(limits, stop).within(self.scope);
        if let (Some(share), Some(left), false) = (share, self.time_left(), self.limits.repeatable) {
            budget = budget.on_a_clock(share, (share * STRETCH).min(left / 2).min(self.limits.time));
        }
        budget
    }
}

/// Why a player loses a game with no move to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Time,
    IllegalMove,
    Crash,
    /// A record says no more than that it is a forfeit.
    Unstated,
}

/// A forfeit, with what is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub cause: Forfeit,
    /// What the player did, such as "gave no move within 350 ms".
    pub what: String,
    /// The last that it wrote, fit to be shown.
    pub last_lines: Vec<String>,
}

/// It follows the player's name.
impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.what)?;
        for line in &self.last_lines {
            write!(f, "\n  {line}")?;
        }
        Ok(())
    }
}

impl Failure {
    pub fn new(cause: Forfeit, what: impl Into<String>) -> Self {
        Self { cause, what: what.into(), last_lines: Vec::new() }
    }
}

/// A decision that the referee has yet to check, and the search behind it.
pub type Reply = Result<(Decision, Analysis), Failure>;

pub trait Player {
    /// The search goes to `report` as it runs.
    fn play(&mut self, turn: &Turn, stop: &Stop, report: Listener) -> Reply;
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
    fn play(&mut self, turn: &Turn, stop: &Stop, report: Listener) -> Reply {
        let history = &turn.history;
        let engine = self.engines.of(history.game());
        // With a clock that is counted in nodes, what was proved before would change the move.
        if turn.limits.repeatable {
            engine.forget();
        }
        let budget = turn.budget(self.level, stop).reporting_to(report);
        let seed = turn.seed.branch(history.moves().len());
        match history.opening_step() {
            Some(step) if self.level != Level::RANDOM => {
                engine.open(history.position(), step, self.level, &budget, &mut seed.rng());
            }
            Some(step) if step.may_choose => {
                let side = if seed.rng().random_bool(0.5) { Side::Second } else { Side::First };
                budget.note(|analysis| analysis.take_side(side, Reason::CoinToss));
            }
            Some(step) => {
                let moves = history.position().legal_moves() & Moves::from(step.cells);
                let mv = moves.iter().choose(&mut seed.rng()).expect("the game has just begun");
                budget.note(|analysis| analysis.choose(mv, Reason::Random));
            }
            None => {
                engine.analyse(history.position(), self.level, seed, &budget);
            }
        }
        let analysis = budget.analysis();
        match (analysis.taken_side, analysis.choice()) {
            (Some(side), _) => Ok((Decision::TakeSide(side), analysis)),
            (None, Some(mv)) => Ok((Decision::Move(mv), analysis)),
            (None, None) => Err(Failure::new(Forfeit::IllegalMove, "had no move")),
        }
    }
}
