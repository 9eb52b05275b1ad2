//! The rules of a game of lines, with gravity.

use super::notation::Columns;
use super::{Forza, USUAL};
use crate::games::bitboard::Bitboard;
use crate::games::lines::{Board, rules};
use crate::grid::{Cells, Mirror, Move, Moves, Side, Size};
use crate::model::notation::Notation;
use crate::model::{Arrangement, Boards, Ending, Impossible, Parameters, Position, Rules};

const PRESETS: &[Parameters] =
    &[USUAL, Parameters::sized(5, 4), Parameters::sized(6, 5), Parameters::sized(8, 7), Parameters::sized(9, 6)];

/// The cells that stand on the floor or on one of `stones`.
fn supported(size: Size, stones: Bitboard) -> Bitboard {
    let floor = Bitboard::whole(size) - Bitboard(Bitboard::whole(size).0 >> size.width());
    floor | Bitboard(stones.0 >> size.width())
}

/// Where a stone would land in each column that is not full, even if the game is over.
pub fn landings(position: &Position) -> Bitboard {
    let stones = position.arrangement().taken().into();
    supported(position.size(), stones) - stones
}

impl Rules for Forza {
    fn code(&self) -> &'static str {
        "forza"
    }

    fn boards(&self) -> &'static Boards {
        const { &Boards { most_cells: Bitboard::BITS, spare_rows: 1, ..Boards::new(PRESETS, 4..=15) } }
    }

    fn ending(&self, parameters: Parameters, arrangement: &Arrangement) -> Option<Ending> {
        rules::ending(parameters, arrangement)
    }

    fn notation(&self) -> &'static dyn Notation {
        &Columns
    }

    fn playable(&self, position: &Position) -> Moves {
        landings(position).into()
    }

    fn refusal(&self, _position: &Position, _mv: Move) -> &'static str {
        "that column is full"
    }

    fn is_same_in(&self, mirror: Mirror) -> bool {
        mirror.keeps_rows()
    }

    fn can_win(&self, position: &Position, side: Side) -> bool {
        Board::of(*position).can_win(side)
    }

    fn check(&self, Parameters { size, .. }: Parameters, pieces: [Cells; 2]) -> Result<(), Impossible> {
        let stones: Bitboard = pieces.into_iter().collect();
        let Some(floating) = (stones - supported(size, stones)).first() else { return Ok(()) };
        Err(Impossible::Placement(format!(
            "a stone in {} has a free cell under it",
            Columns.in_words(size, floating.into())
        )))
    }
}
