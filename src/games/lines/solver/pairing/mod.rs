//! Pairing strategies. If every locus of the attacker holds a pair of free cells, and no two pairs share a cell,
//! the defender answers each cell with its partner, and the attacker never fills a locus.
//!
//! Loci along one line can share a pair, so they are put in groups, and a matching gives each group two cells.

mod matching;
mod regrouping;

use matching::{Group, Matching};

use super::grid::Grid;
use crate::games::bitboard::Bitboard;
use crate::games::lines::Lanes;

/// How far a position is from having a pairing. That none was found proves nothing.
#[derive(Clone, Copy)]
pub struct Shortfall {
    /// The fewest pairs that could cover the loci.
    pub groups: usize,
    /// The cells that the groups wanted and did not get.
    pub cells: usize,
}

/// As [`find`], after a quick count that spares most positions the search.
#[inline(always)]
pub fn if_likely<const K: usize>(grid: &Grid, loci: Lanes, free: Bitboard, regroupings: usize) -> Option<Bitboard> {
    let has_room = 2 * grid.run_starts(loci).len() <= (grid.cells::<K>(loci) & free).len();
    if has_room { find::<K>(grid, loci, free, regroupings).ok() } else { None }
}

/// The paired cells. If the fewest groups crowd each other, they are regrouped up to so many times.
#[inline(always)]
pub fn find<const K: usize>(
    grid: &Grid,
    loci: Lanes,
    free: Bitboard,
    regroupings: usize,
) -> Result<Bitboard, Shortfall> {
    let spread = grid.spread::<K>(loci);
    let mut matching = Matching::new(spread.merged() & free, spread.in_one_lane());
    let mut groups = 0;
    for direction in 0..4 {
        let mut left = loci.lane(direction);
        while let Some(first) = left.first() {
            let line = grid.serie(direction, first);
            let mut group = Group::new(direction, first.into(), line & free);
            for next in (left & line) - first {
                let shared = group.choices & grid.serie(direction, next);
                if !shared.has_several() {
                    break;
                }
                group = Group::new(direction, group.starts | next, shared);
            }
            left = left - group.starts;
            groups += 1;
            let _ = matching.groups.try_push(group);
        }
    }
    if 2 * groups > matching.cells.len() {
        return Err(Shortfall { groups, cells: 2 * groups - matching.cells.len() });
    }
    let mut moved = Lanes::NONE;
    for done in 0.. {
        let crowd = matching.fill();
        if crowd.lacking == 0 {
            break;
        }
        // A split takes two more cells, and frees at most two.
        let is_hopeless = done == regroupings || crowd.lacking > 2 * matching.spare_pairs() + 1;
        if is_hopeless || !regrouping::relieve(grid, &mut matching, crowd, &mut moved) {
            return Err(Shortfall { groups, cells: crowd.lacking });
        }
    }
    Ok(matching.taken)
}
