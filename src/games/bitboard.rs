//! A set of cells in one machine word, for the games whose boards fit in one. Their solvers' speed comes from it.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

use crate::grid::{Cell, Cells, Moves, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(pub u64);

/// A cell's place in a bitboard. The remainder changes nothing, but spares a solver its bounds checks.
#[inline(always)]
pub fn bit(cell: Cell) -> usize {
    debug_assert!(cell.index() < Bitboard::BITS);
    cell.index() % Bitboard::BITS
}

impl Bitboard {
    pub const BITS: usize = 64;
    pub const NONE: Self = Self(0);

    pub fn of(indices: &[usize]) -> Self {
        indices.iter().map(|&index| Cell::new(index)).collect()
    }

    /// Every cell of a board.
    pub fn whole(size: Size) -> Self {
        Self(u64::MAX >> (Self::BITS - size.area()))
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> bit(cell) & 1 == 1
    }

    pub fn covers(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn first(self) -> Option<Cell> {
        (self.0 != 0).then(|| Cell::new(self.0.trailing_zeros() as usize))
    }

    pub fn iter(self) -> Iter {
        Iter(self)
    }
}

impl From<Cell> for Bitboard {
    fn from(cell: Cell) -> Self {
        Self(1 << bit(cell))
    }
}

impl From<Cells> for Bitboard {
    fn from(cells: Cells) -> Self {
        Self(cells.as_word().expect("the game's boards fit a word"))
    }
}

impl From<Bitboard> for Cells {
    fn from(bits: Bitboard) -> Self {
        Self::from_word(bits.0)
    }
}

impl From<Bitboard> for Moves {
    fn from(bits: Bitboard) -> Self {
        Self::from_word(bits.0)
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<Bitboard>> $trait<T> for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                let $a = self.0;
                let $b = other.into().0;
                Self($bits)
            }
        }
    };
}

set_operator!(BitAnd, bitand, |a, b| a & b);
set_operator!(BitOr, bitor, |a, b| a | b);
set_operator!(BitXor, bitxor, |a, b| a ^ b);
set_operator!(Sub, sub, |a, b| a & !b);

impl<T: Into<Bitboard>> BitOrAssign<T> for Bitboard {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Bitboard>> FromIterator<T> for Bitboard {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |set, part| set | part)
    }
}

impl IntoIterator for Bitboard {
    type Item = Cell;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        Iter(self)
    }
}

/// The cells of a bitboard, in reading order.
#[derive(Clone)]
pub struct Iter(Bitboard);

impl Iterator for Iter {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }
}
