//! Par, by breadth-first search backwards from the ring.
//!
//! A sky's stars are the bits of a number, and a set of skies has one bit for each such number. So a word holds 64
//! skies, which differ only in the first six cells, and a shot is taken back in all of them at once.

use rand::RngExt;

use super::rules::{blast, ring};
use crate::games::bitboard::Bitboard;
use crate::grid::{Cell, Size};
use crate::search::memory::OutOfMemory;
use crate::search::{Budget, Rng, StageKind, Stopped, memory};

/// The cells that tell the skies of one word apart.
const CELLS_IN_A_WORD: usize = 6;
/// For each of those cells, the skies of a word that have a black hole there.
const HOLES: [u64; CELLS_IN_A_WORD] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];
/// Words are treated this many at a time, which the compiler turns into vector instructions.
const BLOCK: usize = 8;
/// Enough bits for the longest par, which is 29.
const PAR_BITS: usize = 5;

/// The par of every sky that the search has reached. It goes on from there when it is asked about another.
pub struct Pars {
    size: Size,
    reached: Vec<u64>,
    /// The skies of the deepest layer.
    frontier: Vec<u64>,
    /// Room for the next layer, kept since fresh memory is slow.
    spare: Vec<u64>,
    /// For each bit of a par, the skies in whose par it is set.
    digits: [Vec<u64>; PAR_BITS],
    /// How many skies are 0, 1, 2, … shots from the ring.
    layers: Vec<u64>,
    is_complete: bool,
}

impl Pars {
    pub fn new(size: Size) -> Self {
        let none = || vec![0; 1 << (size.area() - CELLS_IN_A_WORD)];
        let mut reached = none();
        let (word, bit) = place(ring(size));
        reached[word] = bit;
        let digits = [(); PAR_BITS].map(|()| none());
        Self { size, frontier: reached.clone(), spare: none(), reached, digits, layers: vec![1], is_complete: false }
    }

    pub fn within_memory(size: Size) -> Result<Self, OutOfMemory> {
        let sets = PAR_BITS + 3;
        if size.area() < 20 || memory::has_room_for(sets << size.area() >> 3) {
            Ok(Self::new(size))
        } else {
            Err(OutOfMemory)
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn layers(&self) -> &[u64] {
        &self.layers
    }

    /// The fewest shots that win from a sky, if the search has reached it.
    pub fn known(&self, sky: Bitboard) -> Option<u8> {
        let (word, bit) = place(sky);
        let digit = |(power, skies): (usize, &Vec<u64>)| u8::from(skies[word] & bit != 0) << power;
        (self.reached[word] & bit != 0).then(|| self.digits.iter().enumerate().map(digit).sum())
    }

    /// The fewest shots that win from a sky, if any do.
    pub fn of(&mut self, sky: Bitboard, budget: &Budget) -> Result<Option<u8>, Stopped> {
        self.search_until(budget, |pars| pars.known(sky).is_some())?;
        Ok(self.known(sky))
    }

    /// Adds layers until something is true, or every sky that can be won is reached.
    pub fn search_until(&mut self, budget: &Budget, is_enough: impl Fn(&Self) -> bool) -> Result<(), Stopped> {
        while !self.is_complete && !is_enough(self) {
            budget.spend(0)?;
            // The ring itself is counted with the first layer.
            let root = u64::from(self.layers.len() == 1);
            let _ = budget.spend(root + self.deepen());
            budget.note(|analysis| {
                analysis.depth = self.layers.len() - 1;
                analysis.finish_stage(StageKind::Depth(analysis.depth));
            });
        }
        Ok(())
    }

    /// Reaches the skies that are one shot further from the ring, and counts them.
    fn deepen(&mut self) -> u64 {
        let mut next = std::mem::take(&mut self.spare);
        next.fill(0);
        for cell in Bitboard::whole(self.size) {
            take_back(cell, blast(self.size, cell), &self.frontier, &mut next);
        }
        for (new, reached) in next.iter_mut().zip(&mut self.reached) {
            *new &= !*reached;
            *reached |= *new;
        }
        let par = self.layers.len();
        for (_, skies) in self.digits.iter_mut().enumerate().filter(|(power, _)| par >> power & 1 == 1) {
            for (skies, new) in skies.iter_mut().zip(&next) {
                *skies |= new;
            }
        }
        let count = next.iter().map(|new| u64::from(new.count_ones())).sum();
        self.spare = std::mem::replace(&mut self.frontier, next);
        self.is_complete = count == 0;
        self.layers.extend((count > 0).then_some(count));
        count
    }

    /// The shots that begin a shortest win from a sky that has been reached.
    pub fn best_shots(&self, sky: Bitboard) -> Bitboard {
        let Some(left) = self.known(sky).and_then(|par| par.checked_sub(1)) else { return Bitboard::NONE };
        sky.iter().filter(|&cell| self.known(sky ^ blast(self.size, cell)) == Some(left)).collect()
    }

    /// Any sky of this par, each as likely as another.
    pub fn random_sky(&mut self, par: u8, rng: &mut Rng, budget: &Budget) -> Result<Option<Bitboard>, Stopped> {
        self.search_until(budget, |pars| pars.layers.len() > par.into())?;
        let Some(&count) = self.layers.get(usize::from(par)) else { return Ok(None) };
        let in_word = |word: usize| {
            let digits = self.digits.iter().enumerate();
            digits.fold(self.reached[word], |skies, (power, set)| {
                skies & if par >> power & 1 == 1 { set[word] } else { !set[word] }
            })
        };
        let skies = |word: usize| {
            Bitboard(in_word(word)).iter().map(move |bit| Bitboard((word << CELLS_IN_A_WORD | bit.index()) as u64))
        };
        Ok((0..self.reached.len()).flat_map(skies).nth(rng.random_range(0..count) as usize))
    }
}

/// The word that holds a sky, and its bit there.
fn place(sky: Bitboard) -> (usize, u64) {
    ((sky.0 >> CELLS_IN_A_WORD) as usize, 1 << (sky.0 % 64))
}

/// Adds to `before` each sky from which a shot at `cell` leads into `after`. A shot leaves a black hole, and flipping
/// the same patch again takes it back.
fn take_back(cell: Cell, blast: Bitboard, after: &[u64], before: &mut [u64]) {
    // The cell and its blast lie partly within a word, partly among the words of a block, and partly among blocks.
    let star = place(cell.into()).0;
    let flips = place(blast).0;
    let holes_in_a_word = HOLES.get(cell.index()).copied().unwrap_or(u64::MAX);
    let holes: [u64; BLOCK] = std::array::from_fn(|word| if word & star == 0 { holes_in_a_word } else { 0 });
    let flips_in_a_word = Bitboard(blast.0 % 64);
    let before = before.as_chunks_mut::<BLOCK>().0;
    for (index, block) in after.as_chunks::<BLOCK>().0.iter().enumerate() {
        if index & (star / BLOCK) != 0 || block.iter().fold(0, |any, word| any | word) == 0 {
            continue;
        }
        let mut skies: [u64; BLOCK] = std::array::from_fn(|word| block[word] & holes[word]);
        for flipped in flips_in_a_word {
            let holes = HOLES[flipped.index()];
            let shift = 1 << flipped.index();
            skies = skies.map(|word| (word & holes) << shift | (word & !holes) >> shift);
        }
        for (word, target) in before[index ^ (flips / BLOCK)].iter_mut().enumerate() {
            *target |= skies[word ^ (flips % BLOCK)];
        }
    }
}

/// The most shots that any sky of a size needs. `filetto facts stars --board WxH` works it out.
pub fn longest(size: Size) -> u8 {
    match size.area() {
        9 => 11,
        12 | 15 => 13,
        16 => 12,
        20 => 21,
        _ => 29,
    }
}

/// One star in the middle can be won only where the sky has a true middle.
pub fn has_a_middle(size: Size) -> bool {
    size.area() % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Seed;

    #[test]
    fn every_size_has_its_known_counts_and_longest_par() {
        let budget = Budget::unlimited();
        for (width, height, winnable, central) in [
            (3, 3, 511, Some(11)),
            (3, 4, 2_047, None),
            (5, 3, 8_191, Some(13)),
            (4, 4, 4_095, None),
            (5, 4, 524_287, None),
            (5, 5, 33_554_431, Some(29)),
        ] {
            let size = Size::new(width, height);
            let mut pars = Pars::new(size);
            pars.search_until(&budget, |_| false).unwrap();
            assert_eq!(
                (pars.layers.iter().sum::<u64>(), pars.known(size.centre().into())),
                (winnable, central),
                "{size}"
            );
            assert_eq!((usize::from(longest(size)), has_a_middle(size)), (pars.layers.len() - 1, central.is_some()));
            for par in [1, 6, longest(size)] {
                let sky = pars.random_sky(par, &mut Seed(par.into()).rng(), &budget).unwrap().unwrap();
                let nearest = sky.iter().filter_map(|cell| pars.known(sky ^ blast(size, cell))).min();
                assert_eq!((pars.known(sky), nearest), (Some(par), Some(par - 1)));
            }
        }
    }
}
