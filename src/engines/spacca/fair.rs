//! Fair starts: a few stones already placed, so that moving first is no longer a win.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::solver::Solver;
use crate::engines::{Dice, Stop, Stopped, Verdict, Watch};
use crate::games::{Board, Cell, Game, History, Position, Shape, Side, notation};

/// What `filetto fair-starts` prints for the preset boards on which a search would keep the player waiting.
const LISTS: [(Shape, &str); 2] = [
    (Shape::SPACCA, include_str!("fair-starts/7x7-4.txt")),
    (Shape::PRESETS[3], include_str!("fair-starts/8x8-5.txt")),
];
const STONES: std::ops::RangeInclusive<usize> = 2..=6;
/// Over ten seconds of one thread. It is a count, so that a seed finds the same starts on every machine.
const NODES_FOR_A_START: u64 = 200_000_000;
const TRIES_ON_THE_SPOT: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no fair start was found on the {0} board")]
pub struct NoFairStart(Shape);

/// A fair start that needs no search, if the board has a list of them. It comes in any of its mirror images.
pub fn listed(shape: Shape, dice: &mut Dice) -> Option<History> {
    let start = list(shape).choose(dice)?.clone();
    let mirror = shape.size().mirrors().choose(dice)?;
    let moves: Vec<Cell> = start.moves().iter().map(|&cell| mirror.cell(cell)).collect();
    History::from_moves(start.position_after(0), &moves).ok().map(History::frozen)
}

/// A fair start on any board.
pub fn pick(solver: &mut Solver, shape: Shape, dice: &mut Dice, stop: &Stop) -> Result<History, NoFairStart> {
    let found = listed(shape, dice).or_else(|| {
        let mut tries = (0..TRIES_ON_THE_SPOT).take_while(|_| !stop.is_raised());
        tries.find_map(|_| try_one(solver, shape, dice, stop)).map(|(start, _)| start.frozen())
    });
    found.ok_or(NoFairStart(shape))
}

fn list(shape: Shape) -> Vec<History> {
    let lines = LISTS.iter().filter(|(listed, _)| *listed == shape).flat_map(|(_, text)| text.lines());
    let read = |line| notation::parse(Position::Spacca(Board::new(shape)), line).expect("a test reads the lists");
    lines.filter(|line| !notation::content(line).is_empty()).map(read).collect()
}

/// Scatters a few stones. Returns them if the solver proves a draw, or finds no win in ten seconds.
pub fn try_one(solver: &mut Solver, shape: Shape, dice: &mut Dice, stop: &Stop) -> Option<(History, Verdict)> {
    let mut start = History::new(Position::Spacca(Board::new(shape)));
    for _ in 0..dice.random_range(STONES) {
        start.play(start.position().legal_moves().iter().choose(dice)?).ok()?;
    }
    let board = start.position().board()?;
    // A start should not open with a forced move, for either side.
    let is_quiet = |side: Side| board.threats(side).is_empty() && board.forks(side).is_empty();
    if board.outcome().is_some() || !Side::BOTH.into_iter().all(is_quiet) {
        return None;
    }
    solver.forget();
    match solver.at(board, &Watch::counting(NODES_FOR_A_START, stop)).prove(|_| true) {
        Ok(Verdict::Draw) => Some((start, Verdict::Draw)),
        Err(Stopped) if !stop.is_raised() => Some((start, Verdict::Unknown)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engines::Seed;

    #[test]
    fn the_listed_starts_are_many_and_distinct() {
        for ((shape, _), least) in LISTS.into_iter().zip([30, 8]) {
            let starts = list(shape);
            let distinct: HashSet<_> =
                starts.iter().map(|start| start.position().board().unwrap().up_to_mirrors()).collect();
            assert!(distinct.len() >= least && distinct.len() == starts.len());
            assert!(starts.iter().all(|start| STONES.contains(&start.moves().len())));
        }
    }

    #[test]
    fn picked_starts_are_proved_drawn_again() {
        let (mut solver, stop) = (Solver::default(), Stop::default());
        for (seed, shape) in [Shape::SPACCA; 6].into_iter().chain(["6x5/4".parse().unwrap()]).enumerate() {
            let start = pick(&mut solver, shape, &mut Seed(seed as u64).dice(), &stop).unwrap();
            let watch = Watch::counting(u64::MAX, &stop);
            assert_eq!(solver.at(start.position().board().unwrap(), &watch).prove(|_| true), Ok(Verdict::Draw));
            assert!(start.played().is_empty());
        }
    }
}
