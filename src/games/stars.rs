//! Shooting Stars: a solitaire in which every shot flips a patch of the sky.

use super::{Cell, Cells, Game, GameKind, Illegal, Outcome, Position, Side, Size};

const BLASTS: [&[usize]; 9] = [
    &[0, 1, 3, 4],
    &[0, 1, 2],
    &[1, 2, 4, 5],
    &[0, 3, 6],
    &[1, 3, 4, 5, 7],
    &[2, 5, 8],
    &[3, 4, 6, 7],
    &[6, 7, 8],
    &[4, 5, 7, 8],
];

/// The cells that a shot at `cell` flips.
pub fn blast(cell: Cell) -> Cells {
    Cells::of(BLASTS[cell.index()])
}

/// The cells that hold stars. The others hold black holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sky(Cells);

impl Sky {
    pub const COUNT: usize = 512;
    pub const START: Self = Self(Cells(0b000_010_000));
    pub const WON: Self = Self(Cells(0b111_101_111));
    pub const EMPTY: Self = Self(Cells::NONE);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u64).map(|bits| Self(Cells(bits)))
    }

    /// This sky's place in [`Sky::all`].
    pub fn index(self) -> usize {
        self.0.0 as usize
    }

    pub fn stars(self) -> Cells {
        self.0
    }

    pub fn shot(self, cell: Cell) -> Self {
        Self(self.0 ^ blast(cell))
    }
}

impl Game for Sky {
    fn kind(&self) -> GameKind {
        GameKind::Stars
    }

    fn size(&self) -> Size {
        Size::THREE_BY_THREE
    }

    fn to_move(&self) -> Side {
        Side::First
    }

    fn outcome(&self) -> Option<Outcome> {
        match *self {
            Self::WON => Some(Outcome::Won(Side::First)),
            Self::EMPTY => Some(Outcome::Won(Side::Second)),
            _ => None,
        }
    }

    fn playable(&self) -> Cells {
        self.0
    }

    fn after(&self, cell: Cell) -> Position {
        Position::Stars(self.shot(cell))
    }

    fn refusal(&self) -> Illegal {
        Illegal::NoStar
    }

    fn winning_cells(&self) -> Cells {
        if *self == Self::WON { self.0 } else { Cells::NONE }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::notation::position;

    #[test]
    fn shots_flip_their_patch() {
        assert_eq!(position(GameKind::Stars, "4 3").playable(), Cells::of(&[0, 1, 5, 6, 7]));
    }

    #[test]
    fn a_ring_wins_and_an_empty_sky_loses() {
        assert_eq!(position(GameKind::Stars, "4 1 0 2 7 6 4 1 8 7 4"), Position::Stars(Sky::WON));
        assert_eq!(position(GameKind::Stars, "4 1 3 5 7").outcome(), Some(Outcome::Won(Side::Second)));
    }

    #[test]
    fn a_black_hole_cannot_be_shot() {
        assert_eq!(Position::Stars(Sky::START).play(Cell::new(0)), Err(Illegal::NoStar));
    }
}
