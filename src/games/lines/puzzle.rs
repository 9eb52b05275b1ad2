//! Which positions make puzzles, where any free cell can be played.

use std::ops::RangeInclusive;

use super::novice::plausible_move;
use super::solver::{Root, Solver};
use super::{Board, motif};
use crate::games::bitboard::Bitboard;
use crate::games::mining::{self, Miner, QUICK_WIN, Solution};
use crate::grid::{Cell, Move, Moves};
use crate::model::coaching::{Puzzle, PuzzleSpec};
use crate::model::{Engines, History, Position};
use crate::search::{Budget, Distance, Rng, Stop, Stopped, Verdict};

const VISITS_TO_SPOT_A_HOLD: u64 = 100;
const MOST_SOLUTIONS: usize = 3;
const FEWEST_STONES: usize = 6;
/// Two open twos need room, and later in a game there is nearly always another way to win.
const STONES_FOR_A_CROSSING: RangeInclusive<usize> = 4..=7;
/// A position that takes more work than this is passed over.
const NODES_TO_PROVE: u64 = 10_000;
const NODES_FOR_A_DEFENCE: u64 = 150_000;
const NODES_FOR_A_POSITION: u64 = 600_000;

pub fn find(opening: Position, spec: PuzzleSpec, rng: &mut Rng, stop: &Stop) -> Option<Puzzle> {
    let stones =
        if spec.motif.is_some_and(motif::is_a_crossing) { STONES_FOR_A_CROSSING } else { FEWEST_STONES..=usize::MAX };
    mining::mine(Lines { solver: Solver::new(Engines::USUAL_MEGABYTES), spec, stones }, opening, spec, rng, stop)
}

struct Lines {
    solver: Solver,
    spec: PuzzleSpec,
    stones: RangeInclusive<usize>,
}

impl Miner for Lines {
    const MOST_GAMES: usize = 3_000;
    const NODES_IN_ALL: u64 = 30_000_000;

    fn goes_on(&self, history: &History) -> bool {
        history.position().outcome().is_none() && history.moves().len() <= *self.stones.end()
    }

    fn allowance(&self, history: &History) -> Option<u64> {
        let board = Board::of(history.position());
        // A first move that is forced would be no puzzle.
        if history.moves().len() < (*self.stones.start()).min(board.size().area() / 4)
            || !board.threats(!board.to_move()).is_empty()
        {
            return None;
        }
        Some(match self.spec {
            spec if spec.is_lasting => Self::NODES_IN_ALL,
            spec if spec.is_defence() => NODES_FOR_A_DEFENCE,
            _ => NODES_FOR_A_POSITION,
        })
    }

    fn win(&mut self, position: Position, budget: &Budget) -> Solution {
        let board = Board::of(position);
        let PuzzleSpec { distance, motif: wanted, is_lasting } = self.spec;
        let is_wanted = |cell| wanted.is_none_or(|wanted| motif::of(board, cell, distance).name == wanted.name);
        // The stones often show that no move has the motif, which spares the search.
        if !wanted.map_or(board.free(), |wanted| motif::could_have(board, wanted)).iter().any(is_wanted) {
            return Ok(None);
        }
        let root = &mut self.solver.at(board, budget);
        let fits = if is_lasting { takes_exactly(root, distance)? } else { is_easily_seen_to_take(root, distance)? };
        if !fits {
            return Ok(None);
        }
        // Most moves do not win at all, which is quicker to show than that they do not win in time.
        let wins = |cell| {
            Ok(root.after(cell).can_hold(VISITS_TO_SPOT_A_HOLD)? != Some(true)
                && root.move_wins_within(cell, distance)?)
        };
        let solutions = few_that(board, wins)?.filter(|solutions| solutions.iter().all(is_wanted));
        Ok(solutions.and_then(|solutions| Some((solutions.into(), motif::of(board, solutions.first()?, distance)))))
    }

    fn defence(&mut self, position: Position, budget: &Budget) -> Result<Option<Moves>, Stopped> {
        let board = Board::of(position);
        if !takes_exactly(&mut self.solver.at(board.passed(), budget), self.spec.distance)? {
            return Ok(None);
        }
        let mut root = self.solver.at(board, budget);
        if root.wins_within(QUICK_WIN)? {
            return Ok(None);
        }
        Ok(few_that(board, |cell| Ok(!root.after(cell).can_win(u32::MAX.into())?.ok_or(Stopped)?))?.map(Moves::from))
    }

    fn plausible_move(&self, position: Position, rng: &mut Rng) -> Move {
        plausible_move(Board::of(position), rng).into()
    }
}

fn takes_exactly(root: &mut Root, distance: u8) -> Result<bool, Stopped> {
    Ok(!root.wins_within(distance - 1)? && root.wins_within(distance)?)
}

fn is_easily_seen_to_take(root: &mut Root, distance: u8) -> Result<bool, Stopped> {
    let could_fit = matches!(root.prove_within(NODES_TO_PROVE)?, Verdict::Win(bound) if bound.moves >= distance);
    Ok(could_fit && root.shorten_up_to(distance)?.distance() == Some(Distance::exactly(distance)))
}

/// The moves that solve a puzzle, if there are any and they are few.
fn few_that(board: Board, mut solves: impl FnMut(Cell) -> Result<bool, Stopped>) -> Result<Option<Bitboard>, Stopped> {
    let mut solutions = Bitboard::NONE;
    for cell in board.free() {
        if solves(cell)? {
            solutions |= cell;
        }
        if solutions.len() > MOST_SOLUTIONS {
            return Ok(None);
        }
    }
    Ok(Some(solutions).filter(|solutions| !solutions.is_empty()))
}
