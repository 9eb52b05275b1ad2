//! The Tris players. Each names the moves that it would be happy with, and the dice pick one.

mod beginner;
mod perfect;
mod rules;
mod script;
#[cfg(test)]
mod tests;

use rand::seq::IteratorRandom;

use super::Tris;
use super::facts::Facts;
use crate::games::lines::solver::Solver;
use crate::games::lines::{Board, puzzle};
use crate::grid::{Cell, Cells};
use crate::model::coaching::{self, Aim, Order, Puzzle};
use crate::model::{Engine, Level, Players, Position, Refutation};
use crate::search::textbook::Method;
use crate::search::{Allowance, Budget, Dice, Finding, Stop, Stopped};

const BEGINNER: Level = Level::new("beginner", "often forgets to block");
const SCRIPT: Level = Level::new("script", "a fixed plan, with a hole in it");
const RULES: Level = Level::new("rules", "eight rules of thumb; never loses");
const PERFECT: Level = Level::new("perfect", "proves the result, then plays it");

impl Players for Tris {
    fn levels(&self) -> &'static [Level] {
        &[BEGINNER, SCRIPT, RULES, PERFECT]
    }

    fn methods(&self) -> &'static [Method] {
        &Method::ALL
    }

    fn usual_depth(&self) -> usize {
        9
    }

    fn promise(&self, position: Position, cell: Cell) -> i32 {
        Board::of(position).promise(cell)
    }

    fn calibration(&self) -> &'static str {
        include_str!("../ratings.txt")
    }

    fn engine(&self, megabytes: usize) -> Box<dyn Engine> {
        Box::new(TrisEngine(Solver::new(megabytes.min(1))))
    }
}

/// The players need no solver, but puzzles, their refutations and slow motion do.
struct TrisEngine(Solver);

impl Engine for TrisEngine {
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, dice: &mut Dice) {
        let board = Board::of(position);
        let options = match level {
            BEGINNER => beginner::options(board, dice),
            SCRIPT => script::options(board),
            RULES => rules::options(board),
            _ => return perfect::think(position, budget, dice),
        };
        let cell = options.cells.iter().choose(dice).expect("every player has a move while a cell is free");
        budget.note(|analysis| analysis.choose(cell, options.reason));
    }

    fn solve(&mut self, position: Position, _budget: &Budget) -> Finding {
        perfect::judge(Board::of(position))
    }

    fn prove(&mut self, position: Position, budget: &Budget) -> Finding {
        self.0.result(Board::of(position), budget)
    }

    fn forget(&mut self) {
        self.0.forget();
    }

    fn refute(
        &mut self,
        position: Position,
        cell: Cell,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        self.0.at(Board::of(position), budget).refute(cell, aim)
    }

    fn puzzle(&mut self, opening: Position, order: Order, dice: &mut Dice, stop: &Stop) -> Option<Puzzle> {
        puzzle::find(&mut self.0, opening, order, dice, stop)
    }

    fn facts(
        &mut self,
        opening: Position,
        _allowance: Option<Allowance>,
        _threads: usize,
        _stop: &Stop,
    ) -> coaching::Facts {
        let facts = Facts::compute(Board::of(opening));
        coaching::Facts::new(facts.text(), &facts)
    }
}

/// Moves that a player likes equally, and why.
pub struct Options {
    pub cells: Cells,
    pub reason: String,
}

/// The first choice that exists.
fn first_of<'a>(choices: impl IntoIterator<Item = (Cells, &'a str)>) -> Options {
    let (cells, reason) = choices.into_iter().find(|(cells, _)| !cells.is_empty()).unwrap_or_default();
    Options { cells, reason: reason.to_owned() }
}
