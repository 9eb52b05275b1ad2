//! Mends a matching that falls short, by grouping one line's loci in another way.
//!
//! The fewest groups have only the middles of their lines to choose from, where the lines cross. A smaller group
//! reaches further out. The choice of a change is a guess, but every grouping is a true one.

use super::matching::{Crowd, Group, Matching};
use crate::games::bitboard::Bitboard;
use crate::games::lines::Lanes;
use crate::games::lines::solver::grid::Grid;
use crate::grid::Cell;

/// Some loci of a group go to another, which may be new.
#[derive(Clone, Copy)]
struct Change {
    promise: usize,
    from: usize,
    to: usize,
    starts: Bitboard,
}

/// A change that reaches cells which can be had comes first. One that only passes the shortage on may lead to such.
/// Within each kind, a shift to a neighbour needs no more cells, and so comes before a split.
const SHIFT_TO_OBTAINABLE: usize = 300;
const SPLIT_TO_OBTAINABLE: usize = 30;
const SHIFT_ELSEWHERE: usize = 15;
const SPLIT_ELSEWHERE: usize = 1;

/// Makes the most promising change to the crowd's groups, and says whether there was one.
/// `moved` has the loci that were shifted before, so that none goes to and fro.
#[inline(always)]
pub fn relieve(grid: &Grid, matching: &mut Matching, crowd: Crowd, moved: &mut Lanes) -> bool {
    let obtainable = matching.obtainable();
    let elsewhere = matching.cells - crowd.cells;
    let groups = &matching.groups;
    let cells = matching.cells;
    let mut best = Change { promise: 0, from: 0, to: 0, starts: Bitboard::NONE };
    for from in crowd.groups() {
        let Group { direction, starts, choices, .. } = groups[from];
        if !starts.has_several() {
            continue;
        }
        for (to, other) in groups.iter().enumerate() {
            if other.direction != direction || to == from {
                continue;
            }
            let end =
                Cell::new(if other.starts < starts { starts.0.trailing_zeros() } else { starts.0.ilog2() } as usize);
            let grown = other.choices & grid.serie(direction, end);
            if !grown.has_several() || moved.lane(direction).contains(end) {
                continue;
            }
            let old = [choices, other.choices];
            let new = [shared(grid, direction, starts - end, cells), grown];
            let promise = if reach(new, obtainable) > reach(old, obtainable) {
                SHIFT_TO_OBTAINABLE + ((new[0] & obtainable) - matching.taken).len() + (grown & obtainable).len()
            } else {
                SHIFT_ELSEWHERE * usize::from(reach(new, elsewhere) > reach(old, elsewhere))
            };
            if promise > best.promise {
                best = Change { promise, from, to, starts: end.into() };
            }
        }
        let mut later = starts;
        while later.has_several() && matching.spare_pairs() > 0 {
            later = Bitboard(later.0 & (later.0 - 1));
            let new = [shared(grid, direction, starts - later, cells), shared(grid, direction, later, cells)];
            let gained = (new[0] | new[1]) & obtainable;
            // Two groups need four cells. With three from outside, the crowd is one better off.
            let promise = match (reach(new, obtainable), reach(new, elsewhere)) {
                (had @ 3.., _) => {
                    SPLIT_TO_OBTAINABLE
                        + 10 * had
                        + 8 * (gained - matching.taken).len()
                        + 4 * (gained & matching.uncontested).len()
                }
                (had, outside @ 3..) => SPLIT_ELSEWHERE + 3 * had + outside,
                _ => 0,
            };
            if promise > best.promise {
                best = Change { promise, from, to: groups.len(), starts: later };
            }
        }
    }
    if best.promise == 0 {
        return false;
    }
    let Group { direction, starts, .. } = groups[best.from];
    let joined = groups.get(best.to).map_or(Bitboard::NONE, |group| group.starts);
    if !joined.is_empty() {
        moved.0[direction] |= best.starts.0;
    }
    for (place, starts) in [(best.from, starts - best.starts), (best.to, joined | best.starts)] {
        matching.replace(place, Group::new(direction, starts, shared(grid, direction, starts, cells)));
    }
    true
}

/// Those of `cells` that lie in all of these loci.
#[inline(always)]
fn shared(grid: &Grid, direction: usize, starts: Bitboard, mut cells: Bitboard) -> Bitboard {
    for start in starts {
        cells = cells & grid.serie(direction, start);
    }
    cells
}

/// How many of their four cells two groups could take from `cells`.
#[inline(always)]
fn reach([one, other]: [Bitboard; 2], cells: Bitboard) -> usize {
    (one & cells).len().min(2) + (other & cells).len().min(2)
}
