//! Whoever makes a computer's moves: one of our levels, or something that is not ours.

use std::time::Duration;

use rand::RngExt;

use super::swap2::{self, Stage};
use super::{Engines, History, Level, TimeControl};
use crate::grid::{Move, Side};
use crate::search::Listener;
use crate::search::Reason;
use crate::search::{Analysis, Budget, Limits, Scope, Seed, Stop};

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

/// On a clock, a search that knows when to stop may take so many times its share over a hard move.
const STRETCH: u32 = 3;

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
        let share = self.clocks.zip(self.time_left()).map(|((control, _), left)| control.share_of(left));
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
        self.last_lines.iter().try_for_each(|line| write!(f, "\n  {line}"))
    }
}

impl Failure {
    pub fn new(cause: Forfeit, what: impl Into<String>) -> Self {
        Self { cause, what: what.into(), last_lines: Vec::new() }
    }
}

pub trait Player {
    /// The move, which the referee has yet to check, and the search behind it. That goes to `report` as it runs.
    fn play(&mut self, turn: &Turn, stop: &Stop, report: Listener) -> Result<(Move, Analysis), Failure>;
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
    fn play(&mut self, turn: &Turn, stop: &Stop, report: Listener) -> Result<(Move, Analysis), Failure> {
        let history = &turn.history;
        let engine = self.engines.of(history.game());
        // With a clock that is counted in nodes, what was proved before would change the move.
        if turn.limits.repeatable {
            engine.forget();
        }
        let budget = turn.budget(self.level, stop).reporting_to(report);
        let seed = turn.seed.branch(history.moves().len());
        let analysis = match history.swap2() {
            Some(stage) if self.level == Level::RANDOM && matches!(stage, Stage::Choosing { .. }) => {
                let colour = Side::BOTH[usize::from(seed.rng().random_bool(0.5))];
                budget.note(|analysis| analysis.choose(swap2::taking(colour), Reason::CoinToss));
                budget.analysis()
            }
            Some(stage) if self.level != Level::RANDOM => {
                engine.open(history.position(), stage, self.level, &budget, &mut seed.rng());
                budget.analysis()
            }
            _ => engine.analyse(history.position(), self.level, seed, &budget),
        };
        Ok((analysis.choice().ok_or_else(|| Failure::new(Forfeit::IllegalMove, "had no move"))?, analysis))
    }
}
