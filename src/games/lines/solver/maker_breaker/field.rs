//! A position of the Maker–Breaker game, with all that cannot matter taken out.

use crate::games::bitboard::Bitboard;
use crate::games::lines::Lanes;
use crate::games::lines::solver::grid::Grid;
use crate::games::lines::solver::node::Node;

#[derive(Clone, Copy)]
pub struct Field {
    pub loci: Lanes,
    /// The cells of those loci: Maker's stones, and the free ones.
    room: Bitboard,
    pub free: Bitboard,
    /// The free cells whose loci all lie along one line.
    pub lonely: Bitboard,
    /// The cells that were taken out as twins, in the step that led here.
    pub twins: Bitboard,
}

impl Field {
    /// Two free cells that lie in just the same loci are twins. Breaker answers either with the other, at no cost
    /// elsewhere, so those loci are dead. That can make more twins.
    #[inline(always)]
    pub fn new<const K: usize>(grid: &Grid, room: Bitboard, free: Bitboard) -> Self {
        let mut loci = grid.essential::<K>(grid.within::<K>(room), room - free);
        let mut twins = Bitboard::NONE;
        loop {
            let spread = grid.spread::<K>(loci);
            let room = spread.merged();
            let lonely = spread.in_one_lane() & free;
            let later_twins = grid.alike_to_one_before::<K>(loci, spread & Lanes::splat(lonely));
            if later_twins.is_empty() {
                return Self { loci, room, free: free & room, lonely, twins };
            }
            for direction in 0..4 {
                for cell in later_twins.lane(direction) {
                    let dead = loci.lane(direction) & grid.through(cell).lane(direction);
                    if let Some(start) = dead.first() {
                        let before = grid.serie(direction, start) & lonely & Bitboard(Bitboard::from(cell).0 - 1);
                        twins |= Bitboard(1 << before.0.ilog2()) | cell;
                        loci.0[direction] &= !dead.0;
                    }
                }
            }
        }
    }

    #[inline(always)]
    pub fn after<const K: usize>(&self, grid: &Grid, makers: Bitboard, breakers: Bitboard) -> Self {
        Self::new::<K>(grid, self.room - breakers, self.free - makers - breakers)
    }

    /// With Maker to move, and no stone for Breaker.
    #[inline(always)]
    pub fn node(&self) -> Node {
        Node { mover: self.room, opponent: self.free }
    }

    /// Where Maker could win at once.
    #[inline(always)]
    pub fn threats<const K: usize>(&self, grid: &Grid) -> Bitboard {
        grid.cells::<K>(self.loci & grid.lacking::<K>(self.free).one) & self.free
    }
}
