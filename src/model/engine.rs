//! A game's searches, which its levels and the coach stand on.

use super::coaching::{Aim, Refutation, Values};
use super::{Game, Level, Position, lookahead};
use crate::grid::{Move, Moves};
use crate::search::{Analysis, Budget, Estimate, Finding, Reason, Rng, Seed, Stop, Stopped};

/// A game's searches, with whatever they keep from one to the next. No position given to them is finished.
pub trait Engine {
    /// Notes a level's move in the budget's analysis, however small the budget.
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, rng: &mut Rng);

    /// The same for a step of an opening procedure, in a game that has one.
    fn open(&mut self, position: Position, _step: super::OpeningStep, level: Level, budget: &Budget, rng: &mut Rng) {
        self.choose(position, level, budget, rng);
    }

    /// A guess at a position of two sides, unless the budget is too small for any.
    fn estimate(&mut self, position: Position, budget: &Budget) -> Option<Estimate> {
        lookahead::estimate(position, budget)
    }

    /// The moves that the coach solves one by one, to give each its value. With none it shows the search's leaders.
    fn moves_to_solve(&self, position: Position) -> Moves {
        position.legal_moves()
    }

    fn solver(&mut self) -> Option<&mut dyn Solver> {
        None
    }

    /// Forgets what was found, so that the next search goes as if it were the first.
    fn forget(&mut self) {}

    /// Has every answer searched for, from now on.
    fn close_book(&mut self) {}
}

/// The engine of a game that brings none.
pub(super) struct Lookahead;

impl Engine for Lookahead {
    fn choose(&mut self, position: Position, _level: Level, budget: &Budget, _rng: &mut Rng) {
        lookahead::choose(position, budget);
    }
}

/// The part of an engine that proves things.
pub trait Solver {
    /// Who wins and how fast, as far as the budget allows.
    fn solve(&mut self, position: Position, budget: &Budget) -> Finding;

    /// Who wins. The distance may be only a bound.
    fn solve_weakly(&mut self, position: Position, budget: &Budget) -> Finding {
        self.solve(position, budget)
    }

    /// A move that [`Self::refute`] passes as a win in so many, where the engine's own choice might not be one.
    fn win_within(&mut self, _position: Position, _moves: u8, _budget: &Budget) -> Option<Move> {
        None
    }

    /// Shows why a move misses its aim, unless it does not.
    fn refute(
        &mut self,
        position: Position,
        mv: Move,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped>;
}

/// These take any position, finished or not, and any engine, with a solver or not.
impl dyn Engine + '_ {
    /// A level's search. It chooses no move only if the game is over.
    pub fn analyse(&mut self, position: Position, level: Level, seed: Seed, budget: &Budget) -> Analysis {
        match position.final_verdict() {
            Some(verdict) => budget.note(|analysis| {
                analysis.conclude(verdict, position.to_move());
                analysis.reason = Reason::GameOver;
            }),
            None => match level.textbook() {
                Some(textbook) => textbook.choose(position, budget, &mut seed.rng()),
                None => self.choose(position, level, budget, &mut seed.rng()),
            },
        }
        budget.analysis()
    }

    pub fn solve(&mut self, position: Position, budget: &Budget) -> Finding {
        self.with_solver(position, |solver| solver.solve(position, budget))
    }

    pub fn solve_weakly(&mut self, position: Position, budget: &Budget) -> Finding {
        self.with_solver(position, |solver| solver.solve_weakly(position, budget))
    }

    fn with_solver(&mut self, position: Position, solve: impl FnOnce(&mut dyn Solver) -> Finding) -> Finding {
        match position.final_verdict() {
            Some(verdict) => Finding { verdict, best: None },
            None => self.solver().map(solve).unwrap_or_default(),
        }
    }

    pub fn refute(
        &mut self,
        position: Position,
        mv: Move,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        self.solver().ok_or(Stopped)?.refute(position, mv, aim, budget)
    }

    /// What a position is worth, and what a move leaves of that. Each of the two searches gets so many nodes.
    pub fn values(&mut self, position: Position, mv: Move, nodes: u64, stop: &Stop) -> Values {
        let mut verdict = |position| self.solve(position, &Budget::counting(nodes, stop)).verdict;
        Values { best: verdict(position), played: position.value_of_move(mv, verdict(position.after(mv))) }
    }
}

/// The engine of the game that was last asked about. Keeping only one bounds the memory.
pub struct Engines {
    last: Option<(Game, Box<dyn Engine>)>,
    megabytes: usize,
}

impl Default for Engines {
    fn default() -> Self {
        Self::within(Self::USUAL_MEGABYTES)
    }
}

impl Engines {
    pub const USUAL_MEGABYTES: usize = 256;

    pub fn within(megabytes: usize) -> Self {
        Self { last: None, megabytes }
    }

    pub fn of(&mut self, game: Game) -> &mut dyn Engine {
        self.last.take_if(|(last, _)| *last != game);
        self.last.get_or_insert_with(|| (game, game.engine(self.megabytes))).1.as_mut()
    }

    pub fn forget(&mut self) {
        if let Some((_, engine)) = &mut self.last {
            engine.forget();
        }
    }

    /// Frees the memory, for a search that brings a table of its own.
    pub fn release(&mut self) {
        self.last = None;
    }
}

impl Game {
    pub fn usual_engine(self) -> Box<dyn Engine> {
        self.engine(Engines::USUAL_MEGABYTES)
    }
}
