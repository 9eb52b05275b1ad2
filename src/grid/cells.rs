//! Cells, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

/// A cell, counted from 0 in reading order. In every game a move is a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The most cells a board can have: one bit each in [`Cells`].
    pub const LIMIT: usize = 64;

    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::LIMIT);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares the solver its bounds checks.
        self.0 as usize % Self::LIMIT
    }
}

/// A set of cells, as a bitboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(pub u64);

impl Cells {
    pub const NONE: Self = Self(0);

    pub fn of(indices: &[usize]) -> Self {
        indices.iter().map(|&index| Cell::new(index)).collect()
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
        self.0 >> cell.index() & 1 == 1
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

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<Cells>> $trait<T> for Cells {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }
    };
}

set_operator!(BitAnd, bitand, |a, b| a & b);
set_operator!(BitOr, bitor, |a, b| a | b);
set_operator!(BitXor, bitxor, |a, b| a ^ b);
set_operator!(Sub, sub, |a, b| a & !b);

impl<T: Into<Cells>> BitOrAssign<T> for Cells {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |set, part| set | part)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = Iter;

    fn into_iter(self) -> Iter {
        Iter(self)
    }
}

/// The cells of a set, in reading order.
#[derive(Clone)]
pub struct Iter(Cells);

impl Iterator for Iter {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(cell)
    }
}
