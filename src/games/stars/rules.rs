//! What a shot flips, and which skies win and lose. A sky is the set of cells that hold stars.

use super::Stars;
use crate::games::bitboard::Bitboard;
use crate::grid::{Cell, Cells, Move, Moves, Side, Size};
use crate::model::{Arrangement, Ending, Outcome, Parameters, Position, Rules};

/// Where a cell lies in the sky, which decides what it flips.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    Corner,
    Edge,
    Inner,
}

/// Whether a cell is in the first or last column, and whether it is in the first or last row.
fn on_the_rim(size: Size, cell: Cell) -> (bool, bool) {
    let (column, row) = size.column_and_row(cell);
    (column == 0 || column == size.width() - 1, row == 0 || row == size.height() - 1)
}

pub fn region(size: Size, cell: Cell) -> Region {
    match on_the_rim(size, cell) {
        (true, true) => Region::Corner,
        (false, false) => Region::Inner,
        _ => Region::Edge,
    }
}

/// The cells that a shot flips: a corner's block of four, three along an edge, or a cross.
pub fn blast(size: Size, cell: Cell) -> Bitboard {
    let rim = on_the_rim(size, cell);
    let is_flipped = |&(right, down): &(isize, isize)| match rim {
        (true, true) => true,
        (true, false) => right == 0,
        (false, true) => down == 0,
        (false, false) => right == 0 || down == 0,
    };
    let around = (-1..=1).flat_map(|right| (-1..=1).map(move |down| (right, down)));
    around.filter(is_flipped).filter_map(|(right, down)| size.offset(cell, right, down)).collect()
}

/// The sky that wins: stars all round the edge, and none inside.
pub fn ring(size: Size) -> Bitboard {
    Bitboard::whole(size).iter().filter(|&cell| region(size, cell) != Region::Inner).collect()
}

pub fn sky(position: Position) -> Bitboard {
    position.pieces(Side::First).into()
}

impl Rules for Stars {
    fn opening_pieces(&self, parameters: Parameters) -> Cells {
        parameters.size.centre().into()
    }

    fn playable(&self, position: &Position) -> Moves {
        position.pieces(Side::First).into()
    }

    fn refusal(&self, _position: &Position, _mv: Move) -> &'static str {
        "there is no star there"
    }

    fn after(&self, position: &Position, mv: Move) -> Arrangement {
        Arrangement {
            pieces: [position.pieces(Side::First) ^ blast(position.size(), mv.cell()), Cells::NONE],
            to_move: Side::First,
        }
    }

    fn ending(&self, parameters: Parameters, arrangement: &Arrangement) -> Option<Ending> {
        let cells = arrangement.pieces[Side::First];
        if cells.is_empty() {
            Some(Ending { outcome: Outcome::Failed, cells })
        } else {
            (ring(parameters.size) == cells.into()).then_some(Ending { outcome: Outcome::Won(Side::First), cells })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{STARS, position};

    #[test]
    fn shots_flip_their_patch() {
        assert_eq!(sky(position(STARS, "4 3")), Bitboard::of(&[0, 1, 5, 6, 7]));
        let large = |cell| blast(Size::new(5, 4), Cell::new(cell));
        assert_eq!(
            [19, 2, 5, 6].map(large),
            [&[13, 14, 18, 19][..], &[1, 2, 3], &[0, 5, 10], &[1, 5, 6, 7, 11]].map(Bitboard::of)
        );
    }

    #[test]
    fn a_ring_wins_and_an_empty_sky_loses() {
        assert_eq!(position(STARS, "4 1 0 2 7 6 4 1 8 7 4").winning_cells(), Cells::from_word(0b111_101_111));
        assert_eq!(position(STARS, "4 1 3 5 7").outcome(), Some(Outcome::Failed));
    }

    #[test]
    fn a_black_hole_cannot_be_shot() {
        assert_eq!(STARS.usual_opening().play(Move::new(0)).unwrap_err().to_string(), "there is no star there");
    }
}
