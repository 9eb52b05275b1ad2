//! Fair starts: a few stones already dropped, after which neither side can force a win.

use rand::seq::{IndexedRandom, IteratorRandom};

use super::solver::Solver;
use super::{USUAL, book};
use crate::model::{History, Setup, notation};
use crate::search::{Budget, Dice, Stop, Verdict};

const MOST_TRIES: usize = 1_000;

/// On the usual board: one of the book's drawn positions, or its mirror image.
pub fn from_book(setup: Setup, dice: &mut Dice) -> Option<History> {
    let is_fair = |line: &book::Line| line.value == 0 && line.moves.len() == book::STONES_IN_FULL;
    let drawn: Vec<_> = book::lines().take_while(|_| setup.parameters() == USUAL).filter(is_fair).collect();
    let start = notation::parse(setup, drawn.choose(dice)?.moves).ok()?;
    start.mirrored_start(setup.position.mirrors().choose(dice)?)
}

/// On any board: random stones after which a draw is proved, or no win is found.
pub fn search(
    solver: &mut Solver,
    setup: Setup,
    nodes: u64,
    dice: &mut Dice,
    stop: &Stop,
) -> Result<(History, Verdict), String> {
    let mut try_one = || {
        let mut start = History::new(setup);
        for _ in 0..book::STONES_IN_FULL {
            start.play(start.position().legal_moves().iter().choose(dice)?).ok()?;
        }
        solver.forget();
        let verdict = solver.at(start.position(), &Budget::counting(nodes, stop)).prove().unwrap_or_default();
        (verdict.distance().is_none() && !stop.is_raised()).then(|| (start.frozen(), verdict))
    };
    let found = (0..MOST_TRIES).take_while(|_| !stop.is_raised()).find_map(|_| try_one());
    found.ok_or_else(|| format!("no fair start was found on the {} board", setup.parameters()))
}
