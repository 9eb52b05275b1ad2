//! The Tris players. Each names the moves that it would be happy with, and the rng pick one.

mod beginner;
mod options;
mod perfect;
mod rules;
mod script;
#[cfg(test)]
mod tests;

use rand::seq::IteratorRandom;

use super::Tris;
use crate::games::cast;
use crate::games::lines::Board;
use crate::games::lines::solver::Solver;
use crate::games::skills::PERFECT;
use crate::grid::Move;
use crate::model::coaching::Aim;
use crate::model::{self, Engine, Hurdle, Level, Players, Position, Refutation, Rung};
use crate::search::{Budget, Finding, Reason, Rng, Stopped};

const BEGINNER: Level = Level::new("beginner", "often forgets to block");
const SCRIPT: Level = Level::new("script", "a fixed plan, with a flaw");
const RULES: Level = Level::new("rules", "rules of thumb; never loses");

pub const LEVELS: &[Level] = &[BEGINNER, SCRIPT, RULES, PERFECT];

pub const LADDER: &[Rung] = &[
    Rung::beat(&cast::SNAIL, BEGINNER, BEGINNER.about),
    Rung::beat(&cast::CLOCKWORK, SCRIPT, "follows a fixed plan, which has a flaw"),
    Rung { character: &cast::ABACUS, about: "never loses, so a draw beats it", hurdle: Hurdle::Hold(RULES) },
    Rung { character: &cast::ORACLE, about: "sees every game to its end; draw with it", hurdle: Hurdle::Hold(PERFECT) },
];

impl Players for Tris {
    fn promise(&self, position: &Position, mv: Move) -> i32 {
        Board::of(*position).promise(mv.cell())
    }

    fn engine(&self, megabytes: usize) -> Box<dyn Engine> {
        Box::new(TrisEngine(Solver::new(megabytes.min(1))))
    }
}

/// The players need no solver, but puzzles, their refutations and slow motion do.
struct TrisEngine(Solver);

impl Engine for TrisEngine {
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, rng: &mut Rng) {
        let board = Board::of(position);
        let options = match level {
            BEGINNER => beginner::options(board, rng),
            SCRIPT => script::options(board),
            RULES => rules::options(board),
            _ => return perfect::think(position, budget, rng),
        };
        let cell = options.cells.iter().choose(rng).expect("every player has a move while a cell is free");
        budget.note(|analysis| analysis.choose(cell, Reason::Rule(options.reason.into())));
    }

    fn solver(&mut self) -> Option<&mut dyn model::Solver> {
        Some(self)
    }

    fn forget(&mut self) {
        self.0.forget();
    }
}

impl model::Solver for TrisEngine {
    fn solve(&mut self, position: Position, _budget: &Budget) -> Finding {
        perfect::solve(Board::of(position))
    }

    fn solve_weakly(&mut self, position: Position, budget: &Budget) -> Finding {
        self.0.solve_weakly(position, budget)
    }

    fn refute(
        &mut self,
        position: Position,
        mv: Move,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        self.0.refute(position, mv, aim, budget)
    }
}
