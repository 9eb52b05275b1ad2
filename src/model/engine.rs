//! A game's searches, which its computer players and the coach stand on.

use super::coaching::{Aim, Facts, Order, Puzzle, Values};
use super::{Game, History, Level, Position, Setup};
use crate::grid::Cell;
use crate::search::{Allowance, Analysis, Budget, Dice, Finding, Seed, Stop, Stopped, Verdict};

/// Under a second of one thread. It is a count, so that a seed deals the same start on every machine.
pub const NODES_FOR_A_DEAL: u64 = 8_000_000;

/// The answer to a move that misses its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub reply: Option<Cell>,
    /// On the position after the move.
    pub verdict: Verdict,
}

/// A game's searches, with whatever they keep from one to the next. No position given to them is finished.
pub trait Engine {
    /// Notes a level's move in the budget's analysis, however small the budget.
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, dice: &mut Dice);

    /// Proves who wins and how fast, as far as the budget allows.
    fn solve(&mut self, position: Position, budget: &Budget) -> Finding;

    /// Proves who wins. The distance may be only a bound.
    fn prove(&mut self, position: Position, budget: &Budget) -> Finding {
        self.solve(position, budget)
    }

    /// Forgets what was found, so that the next search goes as if it were the first.
    fn forget(&mut self);

    /// Has every answer searched for, from now on.
    fn close_book(&mut self) {}

    /// Shows why a move misses its aim, unless it does not.
    fn refute(
        &mut self,
        position: Position,
        cell: Cell,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped>;

    /// A puzzle on this board. The same dice give the same one.
    fn puzzle(&mut self, opening: Position, order: Order, dice: &mut Dice, stop: &Stop) -> Option<Puzzle>;

    /// What is known of the game on this board. With no allowance, it takes the time that the game thinks right.
    fn facts(&mut self, opening: Position, allowance: Option<Allowance>, threads: usize, stop: &Stop) -> Facts;

    /// Searches for a start that is left to chance, and says what is proved of it. Each call is a new search.
    /// A start is taken to be fair if so many nodes find no win.
    fn search_start(
        &mut self,
        setup: Setup,
        _nodes: u64,
        _dice: &mut Dice,
        _stop: &Stop,
    ) -> Result<(History, Verdict), String> {
        Ok((History::new(setup), Verdict::Unknown))
    }
}

impl dyn Engine + '_ {
    /// Chooses a move within the budget. The line is empty only if the game is over.
    pub fn think(&mut self, position: Position, level: Level, seed: Seed, budget: &Budget) -> Analysis {
        match position.final_verdict() {
            Some(verdict) => budget.note(|analysis| {
                analysis.conclude(verdict, position.to_move());
                analysis.reason = format!("the game is over: {}", position.describe(verdict));
            }),
            None => self.choose(position, level, budget, &mut seed.dice()),
        }
        budget.analysis()
    }

    /// Solves any position, finished or not.
    pub fn judge(&mut self, position: Position, budget: &Budget) -> Finding {
        position.final_verdict().map_or_else(|| self.solve(position, budget), |verdict| Finding { verdict, best: None })
    }

    /// What a position is worth, and what a move leaves of that. Each of the two searches gets so many nodes.
    pub fn values(&mut self, position: Position, cell: Cell, nodes: u64, stop: &Stop) -> Values {
        let mut verdict = |position| self.judge(position, &Budget::counting(nodes, stop)).verdict;
        Values { best: verdict(position), played: position.value_of_move(cell, verdict(position.after(cell))) }
    }

    /// The game before its first move, with a start that is left to chance now chosen.
    pub fn deal(&mut self, setup: Setup, dice: &mut Dice, stop: &Stop) -> Result<History, String> {
        setup
            .deal_at_once(dice)
            .map_or_else(|| self.search_start(setup, NODES_FOR_A_DEAL, dice, stop).map(|(history, _)| history), Ok)
    }
}

/// The engine of the game that was last asked about. Keeping only one bounds the memory.
#[derive(Default)]
pub struct Engines(Option<(Game, Box<dyn Engine>)>);

impl Engines {
    pub const USUAL_MEGABYTES: usize = 256;

    pub fn of(&mut self, game: Game) -> &mut dyn Engine {
        self.0.take_if(|(last, _)| *last != game);
        self.0.get_or_insert_with(|| (game, game.usual_engine())).1.as_mut()
    }
}

impl Game {
    pub fn usual_engine(self) -> Box<dyn Engine> {
        self.engine(Engines::USUAL_MEGABYTES)
    }
}
