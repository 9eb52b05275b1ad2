//! The work that is too slow for a key press, and is done on another thread.

use std::sync::Arc;
use std::time::Duration;

use crate::coach::challenge::{self, Ruling};
use crate::coach::hint::{self, Hint};
use crate::coach::puzzle;
use crate::coach::review::Review;
use crate::coach::sharpness::Sharpness;
use crate::coach::survey::{self, MoveValues};
use crate::coach::why::Why;
use crate::grid::Cell;
use crate::model::coaching::{Aim, Puzzle};
use crate::model::{Engines, Game, History, Level, NODES_FOR_A_DEAL, Position};
use crate::search::textbook::{Method, Report};
use crate::search::trace::{Recorder, Trace};
use crate::search::{Allowance, Analysis, Budget, Limits, Seed, Stop, Verdict};
use crate::store::Record;

/// Overlays and reviews fill in while the player reads, so they can take their time.
pub const BACKGROUND_TIME: Duration = Duration::from_secs(20);

/// For each method that is compared, and for one that is traced.
const METHOD_TIME: Duration = Duration::from_secs(3);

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
    Move {
        position: Position,
        level: Level,
        seed: Seed,
        limits: Limits,
    },
    Hint {
        position: Position,
        seed: Seed,
        limits: Limits,
    },
    Values {
        position: Position,
        threads: usize,
    },
    Rule {
        position: Position,
        cell: Cell,
        aim: Aim,
    },
    Review {
        history: History,
        allowance: Allowance,
    },
    Why {
        position: Position,
        threads: usize,
    },
    Sharpness(Position),
    /// The best line, and then the value of every move.
    Explore {
        position: Position,
        limits: Limits,
    },
    /// Runs every method of search, for its counts.
    Compare {
        position: Position,
        depth: usize,
    },
    Trace {
        position: Position,
        method: Method,
        depth: usize,
    },
    Par(Position),
    Facts {
        opening: Position,
        threads: usize,
        with_solutions: bool,
    },
    Puzzle(puzzle::Request),
    /// Searches for the start of a game that lacks only that.
    Deal(Box<Record>),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Thinking(Analysis),
    Moved(Analysis),
    Hint(Hint),
    Values { values: MoveValues, finished: bool },
    Ruled(Ruling),
    Reviewed { review: Review, finished: bool },
    Explained { why: Box<Why>, finished: bool },
    Sharpness(Sharpness),
    Par(Analysis),
    Compared(Method, Report),
    Traced(Arc<Trace>, Report),
    Facts(String),
    Puzzle(puzzle::Request, Box<Puzzle>),
    Dealt(Box<Record>, Verdict),
    Failed(String),
}

impl Job {
    fn game(&self) -> Game {
        match self {
            Self::Move { position, .. }
            | Self::Hint { position, .. }
            | Self::Values { position, .. }
            | Self::Rule { position, .. }
            | Self::Explore { position, .. }
            | Self::Compare { position, .. }
            | Self::Trace { position, .. }
            | Self::Why { position, .. }
            | Self::Sharpness(position)
            | Self::Par(position)
            | Self::Facts { opening: position, .. } => position.game(),
            Self::Review { history, .. } => history.game(),
            Self::Puzzle(request) => request.game(),
            Self::Deal(record) => record.game(),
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
            Self::Review { history, allowance } => {
                let progress = |review| report(Answer::Reviewed { review, finished: false });
                Answer::Reviewed { review: Review::work(engine, &history, allowance, stop, progress), finished: true }
            }
            Self::Why { position, threads } => {
                let budget = Budget::new(Limits { time: BACKGROUND_TIME, threads, repeatable: false }, stop);
                let progress = |why: &Why| report(Answer::Explained { why: Box::new(why.clone()), finished: false });
                Answer::Explained { why: Box::new(Why::work(engine, position, &budget, progress)), finished: true }
            }
            Self::Sharpness(position) => Answer::Sharpness(Sharpness::of(engine, position, stop)),
            Self::Explore { position, limits } => {
                let progress = |analysis: &Analysis| report(Answer::Thinking(analysis.clone()));
                let budget = Budget::new(limits, stop).reporting_to(&progress);
                report(Answer::Moved(engine.think(position, game.best_level(), Seed(0), &budget)));
                Self::Values { position, threads: limits.threads }.run(engines, stop, report)
            }
            Self::Compare { position, depth } => {
                // The quickest come first.
                let mut compared = game.methods().iter().rev().map(|&method| {
                    let budget = Budget::new(Limits::one_thread(METHOD_TIME), stop);
                    Answer::Compared(method, engine.search_by(method, position, depth, &budget))
                });
                compared.by_ref().take(game.methods().len() - 1).for_each(report);
                compared.next().expect("every game has a method")
            }
            Self::Trace { position, method, depth } => {
                let recorder = Recorder::default();
                let budget = Budget::new(Limits::one_thread(METHOD_TIME), stop).traced_by(&recorder);
                let found = engine.search_by(method, position, depth, &budget);
                Answer::Traced(Arc::new(recorder.finish()), found)
            }
            Self::Par(position) => {
                // The panel shows what this search costs, so it starts from nothing.
                engine.forget();
                Answer::Par(engine.think(position, game.best_level(), Seed(0), &Budget::counting(u64::MAX, stop)))
            }
            Self::Facts { opening, threads, with_solutions } => {
                let facts = engine.facts(opening, None, threads, stop);
                Answer::Facts(if with_solutions { facts.text } else { facts.unspoilt })
            }
            Self::Puzzle(request) => match request.generate(engine, stop) {
                Ok(puzzle) => Answer::Puzzle(request, Box::new(puzzle)),
                Err(error) => Answer::Failed(error.to_string()),
            },
            Self::Deal(record) => {
                match engine.search_start(record.history.setup(), NODES_FOR_A_DEAL, &mut record.seed.dice(), stop) {
                    Ok((history, verdict)) => Answer::Dealt(Box::new(Record { history, ..*record }), verdict),
                    Err(cause) => Answer::Failed(cause),
                }
            }
        }
    }
}
