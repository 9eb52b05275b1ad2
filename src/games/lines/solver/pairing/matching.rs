//! A bipartite matching that gives each group of loci two cells of its own.

use arrayvec::ArrayVec;

use crate::games::bitboard::{Bitboard, bit};
use crate::grid::Cell;

/// Loci along one line that are to share a pair.
#[derive(Clone, Copy)]
pub struct Group {
    pub direction: usize,
    pub starts: Bitboard,
    /// The free cells that lie in all of them.
    pub choices: Bitboard,
    held: Bitboard,
}

impl Group {
    #[inline(always)]
    pub fn new(direction: usize, starts: Bitboard, choices: Bitboard) -> Self {
        Self { direction, starts, choices, held: Bitboard::NONE }
    }
}

/// Where a matching falls short: groups that between them have too few cells to choose from.
#[derive(Clone, Copy, Default)]
pub struct Crowd {
    /// A bit for each group.
    groups: u32,
    /// All their choices.
    pub cells: Bitboard,
    pub lacking: usize,
}

impl Crowd {
    #[inline(always)]
    pub fn groups(self) -> impl Iterator<Item = usize> {
        Bitboard(self.groups.into()).iter().map(Cell::index)
    }
}

pub struct Matching {
    pub groups: ArrayVec<Group, { Bitboard::BITS / 2 }>,
    /// The free cells that lie in any locus.
    pub cells: Bitboard,
    /// Those that only one line could want.
    pub uncontested: Bitboard,
    pub taken: Bitboard,
    holder: [u8; Bitboard::BITS],
}

impl Matching {
    #[inline(always)]
    pub fn new(cells: Bitboard, uncontested: Bitboard) -> Self {
        Self { groups: ArrayVec::new(), cells, uncontested, taken: Bitboard::NONE, holder: [0; Bitboard::BITS] }
    }

    #[inline(always)]
    pub fn spare_pairs(&self) -> usize {
        self.cells.len() / 2 - self.groups.len()
    }

    /// Hands out as many cells as can be.
    #[inline(always)]
    pub fn fill(&mut self) -> Crowd {
        let mut crowd = Crowd::default();
        for group in 0..self.groups.len() {
            while !self.groups[group].held.has_several() {
                let open = self.groups[group].choices - self.taken;
                if let Some(cell) = (open & self.uncontested).first().or(open.first()) {
                    self.give(cell, group);
                    continue;
                }
                // The crowd's cells lead only to each other, so they need no second try.
                let mut tried = crowd.cells;
                if !self.displace(group, &mut tried) {
                    crowd.cells = tried;
                    crowd.groups |= 1 << group;
                    crowd.lacking += 2 - self.groups[group].held.len();
                    break;
                }
            }
        }
        for cell in crowd.cells {
            crowd.groups |= 1 << self.holder[bit(cell)];
        }
        for group in crowd.groups() {
            crowd.cells |= self.groups[group].held;
        }
        crowd
    }

    /// The cells that nobody holds, or whose holders could move along to one of those.
    #[inline(always)]
    pub fn obtainable(&self) -> Bitboard {
        let mut cells = self.cells - self.taken;
        let mut before = Bitboard::NONE;
        while cells != before {
            before = cells;
            for group in &self.groups {
                cells |= if group.choices.meets(cells) { group.held } else { Bitboard::NONE };
            }
        }
        cells
    }

    /// Puts a group in the place of another, whose cells are freed, or after the last.
    #[inline(always)]
    pub fn replace(&mut self, place: usize, group: Group) {
        match self.groups.get_mut(place) {
            Some(old) => self.taken = self.taken - std::mem::replace(old, group).held,
            None => self.groups.push(group),
        }
    }

    #[inline(always)]
    fn give(&mut self, cell: Cell, group: usize) {
        self.holder[bit(cell)] = group as u8;
        self.groups[group].held |= cell;
        self.taken |= cell;
    }

    /// Finds one more cell for a group, by moving other groups along if need be.
    fn displace(&mut self, group: usize, tried: &mut Bitboard) -> bool {
        let Group { choices, held, .. } = self.groups[group];
        if let Some(cell) = (choices - self.taken).first() {
            self.give(cell, group);
            return true;
        }
        let wanted = choices - held - *tried;
        *tried |= wanted;
        for cell in wanted {
            let holder = usize::from(self.holder[bit(cell)]);
            if self.displace(holder, tried) {
                self.groups[holder].held = self.groups[holder].held - cell;
                self.give(cell, group);
                return true;
            }
        }
        false
    }
}
