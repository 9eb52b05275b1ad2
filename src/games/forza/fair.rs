//! Forza's fair starts: the book's draws, or random stones on other boards.

use super::solver::Solver;
use super::{USUAL, book};
use crate::games::fair::{self, FairnessTest};
use crate::model::{History, Position, Setup};
use crate::search::{Budget, Rng, Verdict};

pub fn from_book(setup: Setup, rng: &mut Rng) -> Option<History> {
    if setup.parameters() != USUAL {
        return None;
    }
    let drawn = book::lines().filter(|line| line.value == 0 && line.moves.len() == book::STONES_IN_FULL);
    fair::listed(setup, &drawn.map(|line| line.moves).collect::<Vec<_>>(), setup.position.mirrors(), rng)
}

impl FairnessTest for Solver {
    const MOST_TRIES: u64 = 1_000;

    fn stones(&self, _rng: &mut Rng) -> usize {
        book::STONES_IN_FULL
    }

    fn verdict_if_fair(&mut self, position: Position, _rng: &mut Rng, budget: &Budget) -> Option<Verdict> {
        self.forget();
        Some(self.at(position, budget).prove().unwrap_or_default()).filter(|verdict| verdict.distance().is_none())
    }
}
