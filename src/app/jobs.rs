//! The work that is too slow for a key press, and is done on another thread.

use std::sync::Arc;
use std::time::Duration;

use crate::bots::{Stable, Stall};
use crate::coach::challenge::{self, Ruling};
use crate::coach::hint::{self, Hint};
use crate::coach::puzzle;
use crate::coach::review::Review;
use crate::coach::sharpness::Sharpness;
use crate::coach::survey::{self, MoveValues};
use crate::coach::why::Why;
use crate::grid::Move;
use crate::model::coaching::{Aim, Puzzle};
use crate::model::{Failure, History, Illegal, NODES_FOR_A_DEAL, Position, Record, Seat, Turn};
use crate::search::Scope;
use crate::search::textbook::{Method, Report};
use crate::search::trace::{Recorder, Trace};
use crate::search::{Allowance, Analysis, Budget, Evaluation, Limits, Seed, Stop, Verdict};

/// Overlays and reviews fill in while the player reads, so they can take their time.
pub const BACKGROUND_TIME: Duration = Duration::from_secs(20);

/// For each method that is compared, and for one that is traced.
const METHOD_TIME: Duration = Duration::from_secs(3);

/// Nobody is kept waiting longer for a start.
const TIME_TO_DEAL: Duration = Duration::from_secs(4);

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
        seat: Seat,
        stall: Stall,
        turn: Box<Turn>,
    },
    /// Starts the bots among some seats.
    Summon {
        seats: Vec<Seat>,
        opening: Position,
        threads: usize,
    },
    /// Who stands better, for the answer to a draw offer.
    Evaluate {
        position: Position,
        allowance: Allowance,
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
        mv: Move,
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
    Moved(Move, Analysis),
    Forfeited(Failure),
    Summoned,
    Evaluated(Evaluation),
    /// So many starts have been tried so far.
    Searched(u64),
    Hint(Hint),
    Values {
        values: MoveValues,
        finished: bool,
    },
    Ruled(Ruling),
    Reviewed {
        review: Review,
        finished: bool,
    },
    Explained {
        why: Box<Why>,
        finished: bool,
    },
    Sharpness(Sharpness),
    Par(Analysis),
    Compared(Method, Report),
    Traced(Arc<Trace>, Report),
    Facts(String),
    Puzzle(puzzle::Request, Box<Puzzle>),
    Dealt(Box<Record>, Verdict),
    Failed(String),
}

impl Answer {
    fn failed(cause: impl ToString) -> Self {
        Self::Failed(cause.to_string())
    }
}

impl Job {
    /// Does the work, passing what it has so far to `report`, and returns the final answer.
    pub fn run(self, stable: &mut Stable, stop: &Stop, report: &(dyn Fn(Answer) + Sync)) -> Answer {
        let thinking = |analysis: &Analysis| report(Answer::Thinking(analysis.clone()));
        let engines = stable.engines();
        // These bring tables of their own.
        if let Self::Facts { .. } | Self::Puzzle(_) | Self::Deal(_) | Self::Review { .. } = self {
            engines.release();
        }
        match self {
            Self::Summon { seats, opening, threads } => {
                stable.summon(&seats, opening, threads, stop).map_or_else(Answer::failed, |()| Answer::Summoned)
            }
            Self::Move { seat, stall, turn } => match stable.play(seat, stall, &turn, stop, &thinking) {
                Ok((mv, analysis)) => Answer::Moved(mv, analysis),
                Err(cause) => Answer::Forfeited(cause),
            },
            Self::Evaluate { position, allowance } => Answer::Evaluated(
                survey::positions(engines.of(position.game()), &[position], allowance, stop, |_| {})[0].evaluation(),
            ),
            Self::Hint { position, seed, limits } => {
                let hint = hint::find(engines.of(position.game()), position, seed, &Budget::new(limits, stop));
                hint.map_or_else(|| Answer::failed(Illegal::GameOver), Answer::Hint)
            }
            Self::Values { position, threads } => {
                let (engine, allowance) = (engines.of(position.game()), Allowance::shared(BACKGROUND_TIME, threads));
                let progress = |values| report(Answer::Values { values, finished: false });
                Answer::Values { values: survey::moves(engine, position, allowance, stop, progress), finished: true }
            }
            Self::Rule { position, mv, aim } => {
                Answer::Ruled(challenge::rule(engines.of(position.game()), position, mv, aim, stop))
            }
            Self::Review { history, allowance } => {
                let progress = |review| report(Answer::Reviewed { review, finished: false });
                Answer::Reviewed { review: Review::work(&history, allowance, stop, progress), finished: true }
            }
            Self::Why { position, threads } => {
                let budget = Budget::new(Limits { time: BACKGROUND_TIME, threads, repeatable: false }, stop);
                let progress = |why: &Why| report(Answer::Explained { why: Box::new(why.clone()), finished: false });
                let why = Why::work(engines.of(position.game()), position, &budget, progress);
                Answer::Explained { why: Box::new(why), finished: true }
            }
            Self::Sharpness(position) => Answer::Sharpness(Sharpness::of(engines.of(position.game()), position, stop)),
            Self::Explore { position, limits } => {
                let (game, budget) = (
                    position.game(),
                    Budget::new(limits, stop).within(Scope::of_lines(survey::LINES)).reporting_to(&thinking),
                );
                let analysis = engines.of(game).analyse(position, game.best_level(), Seed(0), &budget);
                thinking(&analysis);
                if engines.of(game).moves_to_solve(position).is_empty() {
                    return Answer::Values { values: survey::of_the_leaders(&analysis), finished: true };
                }
                Self::Values { position, threads: limits.threads }.run(stable, stop, report)
            }
            Self::Compare { position, depth } => {
                let (engine, methods) = (engines.of(position.game()), position.game().methods());
                let mut compare = |method| {
                    Answer::Compared(
                        method,
                        engine.search_by(method, position, depth, &Budget::new(Limits::one_thread(METHOD_TIME), stop)),
                    )
                };
                // The quickest come first.
                for &method in methods[1..].iter().rev() {
                    report(compare(method));
                }
                compare(methods[0])
            }
            Self::Trace { position, method, depth } => {
                let recorder = Recorder::default();
                let budget = Budget::new(Limits::one_thread(METHOD_TIME), stop).traced_by(&recorder);
                let found = engines.of(position.game()).search_by(method, position, depth, &budget);
                Answer::Traced(Arc::new(recorder.finish()), found)
            }
            Self::Par(position) => {
                // The panel shows what this search costs, so it starts from nothing.
                let engine = engines.of(position.game());
                engine.forget();
                Answer::Par(engine.analyse(
                    position,
                    position.game().best_level(),
                    Seed(0),
                    &Budget::counting(u64::MAX, stop),
                ))
            }
            Self::Facts { opening, threads, with_solutions } => {
                match opening.game().facts.map(|find| find(opening, None, threads, stop)) {
                    Some(Ok(facts)) => Answer::Facts(if with_solutions { facts.text } else { facts.unspoilt }),
                    Some(Err(cause)) => Answer::failed(cause),
                    None => Answer::failed("nothing is known of this game"),
                }
            }
            Self::Puzzle(request) => {
                request.generate(stop).map_or_else(Answer::failed, |puzzle| Answer::Puzzle(request, Box::new(puzzle)))
            }
            Self::Deal(record) => {
                let (setup, progress) =
                    (record.history.setup(), |analysis: &Analysis| report(Answer::Searched(analysis.counts.nodes)));
                let budget = Budget::new(Limits::one_thread(TIME_TO_DEAL), stop).reporting_to(&progress);
                let dealt = setup.game().search_start(setup, NODES_FOR_A_DEAL, &mut record.seed.rng(), &budget);
                dealt.map_or_else(Answer::failed, |(history, verdict)| {
                    Answer::Dealt(Box::new(Record { history, ..*record }), verdict)
                })
            }
        }
    }
}
