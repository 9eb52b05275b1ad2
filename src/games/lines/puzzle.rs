//! Finds puzzles in casual games. The search is limited by nodes, not time, so a seed gives everyone the same one.

use super::Board;
use super::novice::plausible_move;
use super::solver::{Root, Solver};
use crate::grid::Cells;
use crate::model::coaching::Puzzle;
use crate::model::{History, Position, Setup};
use crate::search::{Budget, Dice, Distance, Stop, Stopped, Verdict};

const MOST_SOLUTIONS: usize = 3;
const FEWEST_STONES: usize = 6;
/// A position that takes more work than this is passed over.
const NODES_TO_PROVE: u64 = 10_000;
const NODES_FOR_A_POSITION: u64 = 600_000;
/// Some boards have no such puzzle, so the search must end.
const NODES_IN_ALL: u64 = 30_000_000;
const MOST_GAMES: usize = 3_000;

/// Plays casual games until one passes through a position that fits.
pub fn find(solver: &mut Solver, opening: Position, distance: u8, dice: &mut Dice, stop: &Stop) -> Option<Puzzle> {
    solver.forget();
    let mut nodes = 0;
    for _ in 0..MOST_GAMES {
        let mut history = History::new(Setup::given(opening));
        while history.position().outcome().is_none() {
            if nodes > NODES_IN_ALL || stop.is_raised() {
                return None;
            }
            let board = Board::of(history.position());
            if history.moves().len() >= FEWEST_STONES.min(board.size().area() / 4) && is_open(board) {
                let budget = Budget::counting(NODES_FOR_A_POSITION, stop);
                if let Ok(Some(solutions)) = solutions(&mut solver.at(board, &budget), distance) {
                    return Some(Puzzle { history, solutions });
                }
                nodes += budget.nodes() + 100;
            }
            history.play(plausible_move(board, dice)).ok()?;
        }
    }
    None
}

/// A first move that is forced would be no puzzle.
fn is_open(board: Board) -> bool {
    board.threats(!board.to_move()).is_empty()
}

/// The winning first moves, if the fastest win takes exactly `distance` and few moves achieve it.
fn solutions(root: &mut Root, distance: u8) -> Result<Option<Cells>, Stopped> {
    let could_fit = matches!(root.prove_within(NODES_TO_PROVE)?, Verdict::Win(bound) if bound.moves >= distance);
    if !could_fit || root.shorten_up_to(distance)?.distance() != Some(Distance::exactly(distance)) {
        return Ok(None);
    }
    let mut solutions = Cells::NONE;
    for cell in root.board().free() {
        // Most moves do not win at all, which is quicker to show than that they do not win in time.
        if root.after(cell).can_hold(100)? != Some(true) && root.move_wins_within(cell, distance)? {
            solutions |= cell;
        }
        if solutions.len() > MOST_SOLUTIONS {
            return Ok(None);
        }
    }
    Ok(Some(solutions))
}
