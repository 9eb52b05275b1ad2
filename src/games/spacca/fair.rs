//! Spacca's fair starts: lists for the boards in the menu, and a search for any board.

use rand::RngExt;

use super::{LARGE, USUAL};
use crate::games::fair::{self, FairnessTest};
use crate::games::lines::Board;
use crate::games::lines::novice::CASUAL;
use crate::games::lines::solver::Solver;
use crate::grid::Side;
use crate::model::{History, Outcome, Parameters, Position, Setup};
use crate::search::{Budget, Rng, Stopped, Verdict};

/// What `filetto fair-starts` prints for the preset boards on which a search would keep the player waiting.
const LISTS: [(Parameters, &str); 2] =
    [(USUAL, include_str!("fair-starts/7x7-4.txt")), (LARGE, include_str!("fair-starts/8x8-5.txt"))];
const STONES: std::ops::RangeInclusive<usize> = 2..=6;

/// A fair start that needs no search, if the board has a list of them.
pub fn listed(setup: Setup, rng: &mut Rng) -> Option<History> {
    let (_, list) = LISTS.iter().find(|(board, _)| *board == setup.parameters())?;
    fair::listed(setup, &fair::lines(list).collect::<Vec<_>>(), setup.position.size().mirrors(), rng)
}

impl FairnessTest for Solver {
    const MOST_TRIES: u64 = 300_000;

    fn stones(&self, rng: &mut Rng) -> usize {
        rng.random_range(STONES)
    }

    fn verdict_if_fair(&mut self, position: Position, rng: &mut Rng, budget: &Budget) -> Option<Verdict> {
        let board = Board::of(position);
        // A start should not open with a forced move, for either side.
        if !Side::BOTH.into_iter().all(|side| board.threats(side).is_empty() && board.forks(side).is_empty()) {
            return None;
        }
        self.forget();
        match self.at(board, budget).prove(|_| true) {
            Ok(Verdict::Draw) if position.parameters() != USUAL || is_even(board, rng) => Some(Verdict::Draw),
            Ok(_) => None,
            Err(Stopped) => Some(Verdict::Unknown),
        }
    }
}

/// The starter's share of the points in so many games between two `casual` players.
pub fn starters_share(start: Board, games: u32, rng: &mut Rng) -> f64 {
    let points = |_| {
        let mut board = start;
        while board.outcome().is_none() {
            board = board.with(CASUAL.pick(board, rng));
        }
        if board.outcome() == Some(Outcome::Draw) {
            0.5
        } else {
            f64::from(board.outcome() == Some(Outcome::Won(start.to_move())))
        }
    };
    (0..games).map(points).sum::<f64>() / f64::from(games)
}

/// A draw with best play can still favour one side between people. A short trial spares most starts the long one,
/// whose margin leaves room for chance within 40 to 60%.
fn is_even(start: Board, rng: &mut Rng) -> bool {
    [(40, 0.15), (150, 0.08), (1_200, 0.05)]
        .into_iter()
        .all(|(games, margin)| (starters_share(start, games, rng) - 0.5).abs() <= margin)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::{Start, notation};
    use crate::search::{Seed, Stop};
    use crate::testing::SPACCA;

    fn fair(board: Parameters) -> Setup {
        Setup::usual(SPACCA, board).starting(Start::Fair).unwrap()
    }

    #[test]
    fn the_listed_starts_are_many_and_distinct() {
        for ((shape, list), least) in LISTS.into_iter().zip([100, 8]) {
            let starts: Vec<_> = fair::lines(list).map(|line| notation::parse(fair(shape), line).unwrap()).collect();
            let distinct: HashSet<_> = starts.iter().map(|start| start.position().up_to_mirrors()).collect();
            assert!(distinct.len() >= least && distinct.len() == starts.len());
            assert!(starts.iter().all(|start| STONES.contains(&start.moves().len())));
        }
    }

    #[test]
    fn picked_starts_are_proved_drawn_again() {
        let mut solver = Solver::default();
        let stop = Stop::default();
        for (seed, shape) in [USUAL; 6].into_iter().chain([Parameters::sized(6, 5).with_win_length(4)]).enumerate() {
            let start = fair(shape).deal(&mut Seed(seed as u64).rng(), &Budget::unlimited()).unwrap();
            let budget = Budget::counting(u64::MAX, &stop);
            assert_eq!(solver.at(Board::of(start.position()), &budget).prove(|_| true), Ok(Verdict::Draw));
            assert!(start.played().is_empty());
            let share = starters_share(Board::of(start.position()), 600, &mut Seed(1).rng());
            assert!(shape != USUAL || (0.4..=0.6).contains(&share), "{share}");
        }
    }
}
