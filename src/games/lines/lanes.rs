//! Sets of series, laid out so that one vector instruction treats all four directions.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr};

use crate::games::bitboard::Bitboard;

/// One bitboard for each direction. In a set of series, a bit stands for the one that starts at that cell.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Lanes(pub [u64; 4]);

impl Lanes {
    pub const NONE: Self = Self([0; 4]);

    #[inline(always)]
    pub fn splat(cells: Bitboard) -> Self {
        Self([cells.0; 4])
    }

    /// The union of the four lanes.
    #[inline(always)]
    pub fn merged(self) -> Bitboard {
        let [a, b, c, d] = self.0;
        Bitboard(a | b | c | d)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.merged().is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// The bits that are set in exactly one lane.
    #[inline(always)]
    pub fn in_one_lane(self) -> Bitboard {
        let [a, b, c, d] = self.0;
        Bitboard((a | b | c | d) & !(a & b | c & d | (a | b) & (c | d)))
    }

    /// The bits that are set in three lanes or all.
    #[inline(always)]
    pub fn in_three_lanes(self) -> Bitboard {
        let [a, b, c, d] = self.0;
        Bitboard(a & b & (c | d) | c & d & (a | b))
    }

    #[inline(always)]
    pub fn lane(self, direction: usize) -> Bitboard {
        Bitboard(self.0[direction])
    }
}

macro_rules! lane_by_lane {
    ($trait:ident, $method:ident, $operator:tt) => {
        impl $trait for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
let a = self.0;
let b = other.0;
                Self([a[0] $operator b[0], a[1] $operator b[1], a[2] $operator b[2], a[3] $operator b[3]])
            }
        }
    };
}

lane_by_lane!(BitAnd, bitand, &);
lane_by_lane!(BitOr, bitor, |);
lane_by_lane!(Shl, shl, <<);
lane_by_lane!(Shr, shr, >>);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([!a, !b, !c, !d])
    }
}
