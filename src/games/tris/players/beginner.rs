//! A player who is busy with their own line, and notices yours about half the time.

use rand::RngExt;

use super::options::{Options, first_of};
use crate::games::bitboard::Bitboard;
use crate::games::lines::Board;
use crate::search::Rng;

pub fn options(board: Board, rng: &mut Rng) -> Options {
    let side = board.to_move();
    let noticed = if rng.random_bool(0.5) { board.threats(!side) } else { Bitboard::NONE };
    let started: Bitboard = board.loci_lacking(side, 2).map(|serie| serie.cells).collect();
    first_of([
        (board.threats(side), "completes its line"),
        (noticed, "noticed the threat, and blocks it"),
        (started & board.free(), "adds to a line of its own"),
        (board.free(), "any free cell"),
    ])
}
