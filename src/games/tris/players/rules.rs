//! The `rules` player: the first of eight rules that applies.

use super::options::{Options, first_of};
use crate::games::bitboard::Bitboard;
use crate::games::lines::Board;
use crate::grid::Cell;

pub fn options(board: Board) -> Options {
    let side = board.to_move();
    let free = board.free();
    let corners = Bitboard::of(&[0, 2, 6, 8]);
    let opposite: Bitboard =
        (board.stones(!side) & corners).iter().map(|corner| Cell::new(8 - corner.index())).collect();
    let their_forks = board.forks(!side);
    let diversions = if their_forks.is_empty() { Bitboard::NONE } else { safe_threats(board) };
    first_of([
        (board.threats(side), "rule 1, win: complete a line"),
        (board.threats(!side), "rule 2, block the opponent's line"),
        (board.forks(side), "rule 3, fork: two threats at once"),
        (diversions, "rule 4, stop a fork: force a harmless answer"),
        (their_forks, "rule 4, stop a fork: take the forking cell"),
        (free & board.size().centre(), "rule 5, centre"),
        (free & opposite, "rule 6, opposite corner"),
        (free & corners, "rule 7, empty corner"),
        (free, "rule 8, empty side"),
    ])
}

/// The threats whose forced answer does not give the opponent two threats.
fn safe_threats(board: Board) -> Bitboard {
    let side = board.to_move();
    let is_safe = |&cell: &Cell| {
        let after = board.with(cell);
        after.threats(side).first().is_some_and(|answer| !after.with(answer).threats(!side).has_several())
    };
    board.free().iter().filter(is_safe).collect()
}
