//! The five points on either side of one point of a line, and what the tables make of them.

use super::Pattern;
use super::pattern::{PatternTable, RAYS, Ray};
use crate::grid::Side;

/// Two bits for each point: none if it is free, one for each side's stone, and both for a wall.
#[derive(Clone, Copy)]
pub struct Window(pub(super) u64);

pub(super) const REACH: i32 = 5;
pub(super) const WALL: u64 = 3;

pub(super) const fn stone(side: Side) -> u64 {
    side as u64 + 1
}

/// The nearest four points on either side, in either order. The network knows a line by this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u16);

/// Up to four points before a wall, each free, black or white.
const HALF_SHAPES: usize = 1 + 3 + 9 + 27 + 81;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub(super) struct Half {
    rays: [Ray; 2],
    shape: u8,
}

const fn halves(is_backwards: bool) -> [Half; 1024] {
    let mut table = [Half { rays: [0; 2], shape: 0 }; 1024];
    let mut bits = 0;
    while bits < 1024 {
        // From the farthest point inwards, so that a nearer block overwrites all beyond it.
        let mut half = Half { rays: [1; 2], shape: 0 };
        let mut distance = 5;
        while distance > 0 {
            distance -= 1;
            let point = (bits >> (2 * if is_backwards { 4 - distance } else { distance }) & 3) as u8;
            half.rays[0] = if point & 2 != 0 { 1 } else { half.rays[0] << 1 | point };
            half.rays[1] = if point & 1 != 0 { 1 } else { half.rays[1] << 1 | point >> 1 };
            half.shape = if point == WALL as u8 || distance == 4 { 0 } else { 3 * half.shape + point + 1 };
        }
        table[bits] = half;
        bits += 1;
    }
    table
}

static HALVES: [[Half; 1024]; 2] = [halves(true), halves(false)];

/// The places of a word's set bits.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(place as usize)
    })
}

impl Window {
    /// From the ten bits behind the middle, and the ten ahead.
    pub(super) fn of_halves(back: usize, on: usize) -> Self {
        Self((back | on << 12) as u64)
    }

    #[inline(always)]
    pub(super) fn bits_of_halves(self) -> [usize; 2] {
        [self.0 as usize & 1023, (self.0 >> 12) as usize & 1023]
    }

    #[inline(always)]
    pub(super) fn halves(self) -> [Half; 2] {
        let [back, on] = self.bits_of_halves();
        [HALVES[0][back], HALVES[1][on]]
    }

    /// What a stone of this side in the middle makes.
    #[inline(always)]
    pub fn pattern(self, side: Side, table: &PatternTable) -> Pattern {
        let [back, on] = self.halves().map(|half| usize::from(half.rays[side]) % RAYS);
        table[back][on]
    }

    #[inline(always)]
    pub fn shape(self) -> Shape {
        let [back, on] = self.halves().map(|half| u16::from(half.shape));
        Shape(back.max(on) * (back.max(on) + 1) / 2 + back.min(on))
    }

    pub fn owner(self, steps: i32) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.0 >> (2 * (steps + REACH)) & WALL == stone(side))
    }

    /// With a stone on a free point.
    #[inline(always)]
    pub fn with(self, steps: i32, side: Side) -> Self {
        Self(self.0 | stone(side) << (2 * (steps + REACH)))
    }

    /// The lower bit of each free point within `reach`, apart from the middle.
    #[inline(always)]
    pub(super) fn free_bits(self, reach: i32) -> u64 {
        let within = (0x15_5555 >> (4 * (REACH - reach)) << (2 * (REACH - reach))) & !(1 << (2 * REACH));
        !(self.0 | self.0 >> 1) & within
    }

    /// The steps to those points.
    #[inline(always)]
    pub fn free_steps(self, reach: i32) -> impl Iterator<Item = i32> {
        ones(self.free_bits(reach)).map(|place| place as i32 / 2 - REACH)
    }

    /// With the colours changed.
    pub fn reversed(self) -> Self {
        Self((self.0 & 0x15_5555) << 1 | self.0 >> 1 & 0x15_5555)
    }

    pub fn has_a_stone(self) -> bool {
        (self.0 ^ self.0 >> 1) & 0x15_5555 != 0
    }
}

impl Shape {
    pub const COUNT: usize = HALF_SHAPES * (HALF_SHAPES + 1) / 2;

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// A window of each shape, in their order. Its fifth points are free, or behind a wall.
    pub fn examples() -> impl Iterator<Item = Window> {
        let half = |shape: usize, sign: i32| {
            let mut bits = 0;
            let mut rest = shape as u64;
            for distance in 1..REACH {
                bits |= rest.checked_sub(1).map_or(WALL, |code| code % 3) << (2 * (REACH + sign * distance));
                rest = rest.saturating_sub(1) / 3;
            }
            bits
        };
        (0..HALF_SHAPES)
            .flat_map(move |larger| (0..=larger).map(move |other| Window(half(larger, -1) | half(other, 1))))
    }
}
