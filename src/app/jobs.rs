//! The work that is too slow for a key press, and is done on another thread.

use std::time::Duration;

use crate::coach::challenge::{self, Ruling};
use crate::coach::hint::{self, Hint};
use crate::coach::puzzle;
use crate::coach::review::Review;
use crate::coach::survey::{self, MoveValues};
use crate::grid::Cell;
use crate::model::coaching::{Aim, Puzzle};
use crate::model::{Engines, Game, History, Level, Position, Seats, Setup};
use crate::search::{Allowance, Analysis, Budget, Limits, Seed, Stop};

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
    Par(Position),
    Facts { opening: Position, threads: usize },
    Puzzle(puzzle::Request),
    Deal { setup: Setup, seats: Seats, seed: Seed },
}

#[derive(Clone, Debug)]
pub enum Answer {
    Thinking(Analysis),
    Moved(Analysis),
    Hint(Hint),
    Values { values: MoveValues, finished: bool },
    Ruled(Ruling),
    Reviewed { review: Review, finished: bool },
    Par(Analysis),
    Facts(String),
    Puzzle(puzzle::Request, Puzzle),
    Dealt(History, Seats, Seed),
    Failed(String),
}

impl Job {
    fn game(&self) -> Game {
        match self {
            Self::Move { position, .. }
            | Self::Hint { position, .. }
            | Self::Values { position, .. }
            | Self::Rule { position, .. }
            | Self::Par(position)
            | Self::Facts { opening: position, .. } => position.game(),
            Self::Review { history, .. } => history.game(),
            Self::Puzzle(request) => request.game(),
            Self::Deal { setup, .. } => setup.game(),
        }
    }

    /// Does the work, passing news to `report` on the way, and returns the final answer.
    pub fn run(self, engines: &mut Engines, stop: &Stop, report: &(dyn Fn(Answer) + Sync)) -> Answer {
        let game = self.game();
        let engine = engines.of(game);
        let background = |threads| Allowance::shared(BACKGROUND_TIME, threads);
        match self {
            Self::Move { position, level, seed, limits } => {
                // With a clock that is counted in nodes, what was proved before would change the move.
                if limits.repeatable {
                    engine.forget();
                }
                let progress = |analysis: &Analysis| report(Answer::Thinking(analysis.clone()));
                Answer::Moved(engine.think(position, level, seed, &level.budget(limits, stop).reporting_to(&progress)))
            }
            Self::Hint { position, seed, limits } => {
                let analysis = engine.think(position, game.best_level(), seed, &Budget::new(limits, stop));
                hint::from_analysis(position, &analysis)
                    .map_or_else(|| Answer::Failed("the game is over".to_owned()), Answer::Hint)
            }
            Self::Values { position, threads } => {
                let progress = |values| report(Answer::Values { values, finished: false });
                Answer::Values {
                    values: survey::moves(engine, position, background(threads), stop, progress),
                    finished: true,
                }
            }
            Self::Rule { position, cell, aim } => Answer::Ruled(challenge::rule(engine, position, cell, aim, stop)),
            Self::Review { history, threads } => {
                let progress = |review| report(Answer::Reviewed { review, finished: false });
                Answer::Reviewed {
                    review: Review::work(engine, &history, background(threads), stop, progress),
                    finished: true,
                }
            }
            Self::Par(position) => {
                // The panel shows what this search costs, so it starts from nothing.
                engine.forget();
                Answer::Par(engine.think(position, game.best_level(), Seed(0), &Budget::counting(u64::MAX, stop)))
            }
            Self::Facts { opening, threads } => Answer::Facts(engine.facts(opening, None, threads, stop).text),
            Self::Puzzle(request) => match request.generate(engine, stop) {
                Ok(puzzle) => Answer::Puzzle(request, puzzle),
                Err(error) => Answer::Failed(error.to_string()),
            },
            Self::Deal { setup, seats, seed } => engine
                .deal(setup, &mut seed.dice(), stop)
                .map_or_else(Answer::Failed, |history| Answer::Dealt(history, seats, seed)),
        }
    }
}
