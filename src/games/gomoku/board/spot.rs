//! What is known of a free point. It is two whole words, since a load soon after narrower stores would stall.

use super::pattern::{Patterns, ThreatTable};
use super::point::Direction;
use super::view::View;
use crate::grid::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// Sixteen bits for each direction.
    shapes: u64,
    /// Sixteen bits each: Black's patterns, White's patterns, Black's threat and White's threat.
    sides: u64,
}

impl Spot {
    #[inline(always)]
    pub fn shape(self, direction: Direction) -> usize {
        usize::from((self.shapes >> (16 * direction as usize)) as u16)
    }

    #[inline(always)]
    pub(super) fn patterns(self, side: Side) -> Patterns {
        Patterns((self.sides >> (16 * side as usize)) as u16)
    }

    /// As numbers, which index the tables.
    #[inline(always)]
    pub(super) fn threats(self) -> [usize; 2] {
        [(self.sides >> 32) as usize & 15, (self.sides >> 48) as usize & 15]
    }

    #[inline(always)]
    pub(super) fn threatens_as(self, other: Self) -> bool {
        self.sides >> 32 == other.sides >> 32
    }

    /// With another view in one direction.
    #[inline(always)]
    pub(super) fn with(self, direction: Direction, view: View, threats: &ThreatTable) -> Self {
        let place = 4 * direction as usize;
        let shapes = self.shapes & !(0xffff << (4 * place)) | u64::from(view.shape) << (4 * place);
        let patterns = self.sides as u32 & !(0xf_000f << place) | view.patterns << place;
        let [black, white] = [patterns, patterns >> 16].map(|four| Patterns(four as u16).threat(threats) as u64);
        Self { shapes, sides: u64::from(patterns) | black << 32 | white << 48 }
    }
}
