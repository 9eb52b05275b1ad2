//! The kinds of win in a game of lines, told apart by the first move.

use super::Board;
use super::patterns::{self, Pattern};
use crate::games::bitboard::Bitboard;
use crate::grid::Cell;
use crate::model::coaching::Motif;

pub const OCCHIELLO: Motif = Motif::new("occhiello", "a three with both ends free", 2, 2);
pub const FORK: Motif = Motif::new("fork", "two threats at once", 2, 2);
pub const ANGOLETTO: Motif = Motif::new("angoletto", "two open twos, on a row and a column", 3, 3);
pub const ICS: Motif = Motif::new("ics", "two open twos, on the diagonals", 3, 3);
pub const CHAIN: Motif = Motif::new("chain", "every move is a threat", 3, 5);
pub const TEMPO: Motif = Motif::new("tempo", "a threat first, and a quiet move later", 4, 7);
pub const QUIET: Motif = Motif::new("quiet", "the first move makes no threat", 3, 7);

/// The motif of a move that wins in exactly so many.
pub fn of(board: Board, cell: Cell, distance: u8) -> Motif {
    match (patterns::made_by(board, board.to_move(), cell).map(|made| made.pattern), distance) {
        (Some(Pattern::Occhiello), _) => OCCHIELLO,
        (_, ..=2) => FORK,
        _ if board.chain_wins(cell, distance) => CHAIN,
        _ if !board.with(cell).threats(board.to_move()).is_empty() => TEMPO,
        (Some(Pattern::Angoletto), 3) => ANGOLETTO,
        (Some(Pattern::Ics), 3) => ICS,
        _ => QUIET,
    }
}

pub fn is_a_crossing(motif: Motif) -> bool {
    [ANGOLETTO.name, ICS.name].contains(&motif.name)
}

/// The moves that are worth a closer look for a motif. One that makes a crossing makes an open two, slanting or not.
pub fn could_have(board: Board, motif: Motif) -> Bitboard {
    if !is_a_crossing(motif) {
        return board.free();
    }
    let one_short_of_a_two = board.loci_lacking(board.to_move(), 3);
    let loci = one_short_of_a_two.filter(|serie| serie.direction.is_diagonal() == (motif.name == ICS.name));
    loci.map(|serie| serie.cells & board.free()).collect()
}
