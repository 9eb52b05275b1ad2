//! Wins by an unbroken chain of threats, and the zone in which they can be stopped.
//!
//! The search follows only threats that build on the last one. It is quick, and what it finds is certain;
//! the wins that it misses are left to the full searches.

use super::grid::Grid;
use super::node::Node;
use crate::games::bitboard::Bitboard;
use crate::games::lines::Lanes;
use crate::grid::Cell;
use crate::search::Meter;
use crate::search::cpu::for_this_cpu;

#[derive(Clone, Copy, Debug)]
pub struct Chain {
    pub first: Cell,
    pub moves: u8,
    /// One more enemy stone outside these cells would not stop the chain.
    pub zone: Bitboard,
    /// Its threats, and every cell that they threaten.
    pub cells: Bitboard,
}

/// A chain of at most `limit` moves for the mover, who has no win in one.
#[inline(always)]
pub fn find<const K: usize>(grid: &Grid, meter: &mut Meter, node: Node, limit: u8) -> Option<Chain> {
    extend::<K>(grid, meter, node, limit, &!Lanes::NONE)
}

for_this_cpu!(
    fn extend<const K: usize>(
        grid: &Grid,
        meter: &mut Meter,
        node: Node,
        limit: u8,
        building_on: &Lanes,
    ) -> Option<Chain> {
        let free = node.free();
        let lacking = grid.lacking::<K>(free);
        let my_twos = grid.within::<K>(node.mover) & lacking.two;
        if limit < 2 || my_twos.is_empty() {
            return None;
        }
        meter.count(1);
        let theirs = grid.within::<K>(node.opponent);
        let must_block = grid.cells::<K>(theirs & lacking.one) & free;
        let threatening = match must_block.len() {
            0 => grid.cells::<K>(my_twos & *building_on) & free,
            1 => grid.cells::<K>(my_twos) & must_block,
            _ => return None,
        };
        // A stone in one of the enemy's twos would let the enemy answer a threat by winning.
        let counters = |cell| grid.cells::<K>(theirs & lacking.two & !grid.through(cell)) & free;
        let blocks = |cell| (grid.cells::<K>(my_twos & grid.through(cell)) & free) - cell;
        for cell in threatening {
            let blocks = blocks(cell);
            if blocks.has_several() {
                let needed = if blocks.len() == 2 { blocks } else { Bitboard::NONE };
                return Some(Chain {
                    first: cell,
                    moves: 2,
                    zone: counters(cell) | needed | cell,
                    cells: blocks | cell,
                });
            }
        }
        if limit == 2 {
            return None;
        }
        for cell in threatening {
            let block = blocks(cell).first()?;
            if let Some(rest) = extend::<K>(grid, meter, node.after(cell).after(block), limit - 1, &grid.through(cell))
            {
                let zone = rest.zone | counters(cell) | cell | block;
                let cells = rest.cells | cell | block;
                return Some(Chain { first: cell, moves: rest.moves + 1, zone, cells });
            }
        }
        None
    }
);

/// The moves of `candidates` that do not lose to a chain of at most `limit` moves,
/// and the length of the longest chain that ruled one out. Neither side has a win in one.
#[inline(always)]
pub fn defences<const K: usize>(
    grid: &Grid,
    meter: &mut Meter,
    node: Node,
    candidates: Bitboard,
    limit: u8,
) -> (Bitboard, u8) {
    let Some(threat) = find::<K>(grid, meter, node.passed(), limit) else { return (candidates, 0) };
    let mut left = candidates & threat.zone;
    let mut longest = threat.moves;
    for cell in left {
        if left.contains(cell)
            && let Some(chain) = find::<K>(grid, meter, node.after(cell), limit)
        {
            // The chain beats this move with any other outside its zone thrown in, so it beats that one alone.
            left = left & chain.zone;
            longest = longest.max(chain.moves);
        }
    }
    (left, longest)
}
