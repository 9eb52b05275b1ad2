//! The work that is too slow for a key press, and is done on another thread.

use std::time::Duration;

use crate::coach::challenge::{self, Aim, Ruling};
use crate::coach::facts::Facts;
use crate::coach::hint::{self, Hint};
use crate::coach::puzzle::{self, Puzzle};
use crate::coach::review::Review;
use crate::coach::survey::{self, Allowance, MoveValues};
use crate::engines::spacca::fair;
use crate::engines::{Analysis, Engine, Finding, Level, Limits, Player, Seed, Stop, Watch};
use crate::games::{Cell, History, Position, Shape};

/// Overlays and reviews fill in while the player reads, so they can take their time.
const BACKGROUND_TIME: Duration = Duration::from_secs(20);

/// Numbers the jobs, so that an answer to a question that is no longer asked can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Move { position: Position, level: Level, seed: Seed, limits: Limits },
    Hint { position: Position, seed: Seed, limits: Limits },
    Values { position: Position, threads: usize },
    Rule { position: Position, cell: Cell, aim: Aim },
    Review { history: History, threads: usize },
    Facts { start: Position, threads: usize },
    Puzzle(puzzle::Request),
    FairStart { shape: Shape, players: [Player; 2], seed: Seed },
}

#[derive(Clone, Debug)]
pub enum Answer {
    Thinking(Analysis),
    Moved(Analysis),
    Hint(Hint),
    Values { values: MoveValues, finished: bool },
    Ruled(Ruling),
    Findings { findings: Vec<Finding>, finished: bool },
    Facts(String),
    Puzzle(puzzle::Request, Puzzle),
    FairStart(History, [Player; 2], Seed),
    Failed(String),
}

impl Job {
    /// Does the work, passing news to `report` on the way, and returns the final answer.
    pub fn run(self, engine: &mut Engine, stop: &Stop, report: &(dyn Fn(Answer) + Sync)) -> Answer {
        let failed = |error: &dyn std::fmt::Display| Answer::Failed(error.to_string());
        match self {
            Self::Move { position, level, seed, limits } => {
                if limits.repeatable {
                    engine.solver.forget();
                }
                let progress = |analysis: &Analysis| report(Answer::Thinking(analysis.clone()));
                Answer::Moved(engine.think(
                    position,
                    level,
                    seed,
                    &Watch::for_move(level, limits, stop).reporting_to(&progress),
                ))
            }
            Self::Hint { position, seed, limits } => {
                let analysis = engine.think(position, Level::Perfect, seed, &Watch::new(limits, stop));
                hint::from_analysis(position, &analysis).map_or_else(|| failed(&"the game is over"), Answer::Hint)
            }
            Self::Values { position, threads } => {
                let progress = |values| report(Answer::Values { values, finished: false });
                let values =
                    survey::moves(engine, position, Allowance::shared(BACKGROUND_TIME, threads), stop, progress);
                Answer::Values { values, finished: true }
            }
            Self::Rule { position, cell, aim } => Answer::Ruled(challenge::rule(engine, position, cell, aim, stop)),
            Self::Review { history, threads } => {
                let mut review = Review::new(history);
                let progress =
                    |findings: &[Finding]| report(Answer::Findings { findings: findings.to_vec(), finished: false });
                review.work(engine, Allowance::shared(BACKGROUND_TIME, threads), stop, progress);
                Answer::Findings { findings: review.findings, finished: true }
            }
            Self::Facts { start, threads } => {
                Answer::Facts(Facts::compute(engine, start, Facts::usual_allowance(start, threads), stop).text())
            }
            Self::Puzzle(request) => match request.generate(&mut engine.solver, stop) {
                Ok(puzzle) => Answer::Puzzle(request, puzzle),
                Err(error) => failed(&error),
            },
            Self::FairStart { shape, players, seed } => {
                match fair::pick(&mut engine.solver, shape, &mut seed.dice(), stop) {
                    Ok(history) => Answer::FairStart(history, players, seed),
                    Err(error) => failed(&error),
                }
            }
        }
    }
}
