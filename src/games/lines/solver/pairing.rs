//! Pairing strategies. If every locus of the attacker holds a pair of free cells, and no two pairs share a cell,
//! the defender answers each cell with its partner, and the attacker never fills a locus.

use arrayvec::ArrayVec;

use super::grid::Grid;
use crate::games::lines::Lanes;
use crate::grid::{Cell, Cells};

const MOST_PAIRS: usize = Cell::LIMIT / 2;

/// The paired cells, if a pairing is found. Not finding one proves nothing.
#[inline(always)]
pub fn find<const K: usize>(grid: &Grid, loci: Lanes, free: Cells) -> Option<Cells> {
    let spread = grid.spread::<K>(loci);
    let most_pairs = (spread.merged() & free).len() / 2;
    let runs = grid.run_starts(loci);
    if runs.len() > most_pairs {
        return None;
    }
    // Overlapping loci along one line can share a pair, as long as two free cells lie in all of them.
    let mut choices = ArrayVec::<Cells, MOST_PAIRS>::new();
    for direction in 0..4 {
        for first in runs.lane(direction) {
            let (mut start, mut shared) = (first, grid.serie(direction, first) & free);
            while let Some(next) = (grid.next_start(direction, start) & loci.lane(direction)).first() {
                let cells = grid.serie(direction, next) & free;
                if (shared & cells).has_several() {
                    shared = shared & cells;
                } else {
                    choices.try_push(std::mem::replace(&mut shared, cells)).ok()?;
                }
                start = next;
            }
            choices.try_push(shared).ok()?;
        }
    }
    if choices.len() > most_pairs {
        return None;
    }
    Matching { choices: &choices, holder: [0; Cell::LIMIT], taken: Cells::NONE }.complete(spread.in_one_lane())
}

/// A bipartite matching that gives each group of loci two cells of its own.
struct Matching<'a> {
    choices: &'a [Cells],
    holder: [u8; Cell::LIMIT],
    taken: Cells,
}

impl Matching<'_> {
    #[inline(always)]
    fn complete(mut self, uncontested: Cells) -> Option<Cells> {
        if self.choices.iter().copied().collect::<Cells>().len() < 2 * self.choices.len() {
            return None;
        }
        for group in 0..self.choices.len() {
            for _ in 0..2 {
                let open = self.choices[group] - self.taken;
                match (open & uncontested).first().or(open.first()) {
                    Some(cell) => self.give(cell, group),
                    None => self.displace(group, &mut Cells::default())?,
                };
            }
        }
        Some(self.taken)
    }

    fn give(&mut self, cell: Cell, group: usize) -> Cell {
        self.holder[cell.index()] = group as u8;
        self.taken |= cell;
        cell
    }

    /// Finds one more cell for a group, by moving other groups along if need be.
    fn displace(&mut self, group: usize, tried: &mut Cells) -> Option<Cell> {
        if let Some(cell) = (self.choices[group] - self.taken).first() {
            return Some(self.give(cell, group));
        }
        let held_by_others = |cell: &Cell| usize::from(self.holder[cell.index()]) != group;
        let wanted: Cells = (self.choices[group] - *tried).iter().filter(held_by_others).collect();
        *tried |= wanted;
        let freed = wanted.iter().find(|cell| self.displace(self.holder[cell.index()].into(), tried).is_some())?;
        Some(self.give(freed, group))
    }
}
