//! Where stones come to rest.

use crate::games::bitboard::Bitboard;
use crate::grid::Size;
use crate::model::Position;

/// The cells that stand on the floor or on one of `stones`.
pub fn supported(size: Size, stones: Bitboard) -> Bitboard {
    let floor = Bitboard::whole(size) - Bitboard(Bitboard::whole(size).0 >> size.width());
    floor | Bitboard(stones.0 >> size.width())
}

/// Where a stone would land in each column that is not full, even if the game is over.
pub fn landings(position: &Position) -> Bitboard {
    let stones = position.arrangement().taken().into();
    supported(position.size(), stones) - stones
}
