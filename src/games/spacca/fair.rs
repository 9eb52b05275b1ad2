//! Fair starts: a few stones already placed, so that moving first is no longer a win.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{LARGE, USUAL};
use crate::games::lines::Board;
use crate::games::lines::novice::CASUAL;
use crate::games::lines::solver::Solver;
use crate::grid::Side;
use crate::model::{History, Outcome, Parameters, Setup, notation};
use crate::search::{Budget, Dice, Stop, Stopped, Verdict};
use crate::words::grouped;

/// What `filetto fair-starts` prints for the preset boards on which a search would keep the player waiting.
const LISTS: [(Parameters, &str); 2] =
    [(USUAL, include_str!("fair-starts/7x7-4.txt")), (LARGE, include_str!("fair-starts/8x8-5.txt"))];
const STONES: std::ops::RangeInclusive<usize> = 2..=6;
/// A board that has no fair start must not be searched for ever.
const MOST_TRIES: usize = 300_000;

/// A fair start that needs no search, if the board has a list of them. It comes in any of its mirror images.
pub fn listed(setup: Setup, dice: &mut Dice) -> Option<History> {
    let start = list(setup).choose(dice)?.clone();
    start.mirrored_start(setup.position.size().mirrors().choose(dice)?)
}

/// A fair start on any board, and what is proved of it.
pub fn search(
    solver: &mut Solver,
    setup: Setup,
    nodes: u64,
    dice: &mut Dice,
    stop: &Stop,
) -> Result<(History, Verdict), String> {
    let mut tries = (0..MOST_TRIES).take_while(|_| !stop.is_raised());
    let found = tries.find_map(|_| try_one(solver, setup, nodes, dice, stop));
    found.ok_or_else(|| {
        format!(
            "there can be none, or next to none: of {} random starts on the {} board, not one was fair",
            grouped(MOST_TRIES as u64),
            setup.parameters()
        )
    })
}

fn list(setup: Setup) -> Vec<History> {
    let lines = LISTS.iter().filter(|(listed, _)| *listed == setup.parameters()).flat_map(|(_, text)| text.lines());
    let read = |line| notation::parse(setup, line).expect("a test reads the lists");
    lines.map(read).filter(|start| !start.moves().is_empty()).collect()
}

/// Scatters a few stones. Returns them if the solver proves a draw, or finds no win in so many nodes.
fn try_one(solver: &mut Solver, setup: Setup, nodes: u64, dice: &mut Dice, stop: &Stop) -> Option<(History, Verdict)> {
    let mut start = History::new(setup);
    for _ in 0..dice.random_range(STONES) {
        start.play(start.position().legal_moves().iter().choose(dice)?).ok()?;
    }
    let board = Board::of(start.position());
    // A start should not open with a forced move, for either side.
    let is_quiet = |side: Side| board.threats(side).is_empty() && board.forks(side).is_empty();
    if board.outcome().is_some() || !Side::BOTH.into_iter().all(is_quiet) {
        return None;
    }
    solver.forget();
    match solver.at(board, &Budget::counting(nodes, stop)).prove(|_| true) {
        Ok(Verdict::Draw) if setup.parameters() == USUAL && !is_even(board, dice) => None,
        Ok(Verdict::Draw) => Some((start.frozen(), Verdict::Draw)),
        Err(Stopped) if !stop.is_raised() => Some((start.frozen(), Verdict::Unknown)),
        _ => None,
    }
}

/// The starter's share of the points in so many games between two `casual` players.
fn starters_share(start: Board, games: u32, dice: &mut Dice) -> f64 {
    let points = |_| {
        let mut board = start;
        while board.outcome().is_none() {
            board = board.with(CASUAL.pick(board, dice));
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
fn is_even(start: Board, dice: &mut Dice) -> bool {
    [(40, 0.15), (150, 0.08), (1_200, 0.05)]
        .into_iter()
        .all(|(games, margin)| (starters_share(start, games, dice) - 0.5).abs() <= margin)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::Start;
    use crate::search::Seed;
    use crate::testing::SPACCA;

    fn fair(board: Parameters) -> Setup {
        Setup::usual(SPACCA, board).starting(Start::Fair).unwrap()
    }

    #[test]
    fn the_listed_starts_are_many_and_distinct() {
        for ((shape, _), least) in LISTS.into_iter().zip([100, 8]) {
            let starts = list(fair(shape));
            let distinct: HashSet<_> = starts.iter().map(|start| start.position().up_to_mirrors()).collect();
            assert!(distinct.len() >= least && distinct.len() == starts.len());
            assert!(starts.iter().all(|start| STONES.contains(&start.moves().len())));
        }
    }

    #[test]
    fn picked_starts_are_proved_drawn_again() {
        let (mut solver, stop) = (Solver::default(), Stop::default());
        for (seed, shape) in [USUAL; 6].into_iter().chain([Parameters::sized(6, 5).with_line(4)]).enumerate() {
            let start = SPACCA.usual_engine().deal(fair(shape), &mut Seed(seed as u64).dice(), &stop).unwrap();
            let budget = Budget::counting(u64::MAX, &stop);
            assert_eq!(solver.at(Board::of(start.position()), &budget).prove(|_| true), Ok(Verdict::Draw));
            assert!(start.played().is_empty());
            let share = starters_share(Board::of(start.position()), 600, &mut Seed(1).dice());
            assert!(shape != USUAL || (0.4..=0.6).contains(&share), "{share}");
        }
    }
}
