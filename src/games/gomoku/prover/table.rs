//! What the prover knows of each position. A slot holds the whole 64-bit key.

use super::super::board::Point;
use super::Question;
use crate::search::memory;

/// The proof and disproof numbers: guesses at the work to show that the attacker wins, and that it does not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    pub proof: u32,
    pub disproof: u32,
}

impl Numbers {
    pub const NEVER: u32 = 1 << 30;
    pub const PROVED: Self = Self { proof: 0, disproof: Self::NEVER };
    pub const DISPROVED: Self = Self { proof: Self::NEVER, disproof: 0 };
}

/// A win for the attacker, whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// The attacker's moves, at most.
    pub moves: u8,
    /// The attacker's move, or the longest defence.
    pub best: Point,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    /// It holds whatever was asked, unlike the numbers.
    win: Option<Win>,
    asked: Option<Question>,
    numbers: Numbers,
    work: u32,
}

pub struct Table {
    buckets: Vec<[Slot; 4]>,
    most_buckets: usize,
    used: usize,
}

const FIRST_BUCKETS: usize = 256;

impl Table {
    pub fn new(bytes: usize) -> Self {
        let most_buckets = (bytes / size_of::<[Slot; 4]>()).max(FIRST_BUCKETS);
        Self { buckets: vec![Default::default(); FIRST_BUCKETS], most_buckets, used: 0 }
    }

    pub fn clear(&mut self) {
        if self.used > 0 {
            (self.buckets, self.used) = (vec![Default::default(); FIRST_BUCKETS], 0);
        }
    }

    fn slot(&self, key: u64) -> Option<&Slot> {
        self.buckets[key as usize & (self.buckets.len() - 1)].iter().find(|slot| slot.key == key)
    }

    pub fn win(&self, key: u64) -> Option<Win> {
        self.slot(key)?.win
    }

    pub fn numbers(&self, key: u64, question: Question) -> Option<Numbers> {
        let slot = self.slot(key)?;
        let is_won = slot.win.is_some_and(|win| win.moves <= question.most_moves);
        if is_won { Some(Numbers::PROVED) } else { (slot.asked == Some(question)).then_some(slot.numbers) }
    }

    pub fn put(&mut self, key: u64, question: Question, numbers: Numbers, win: Option<Win>, work: u64) {
        if self.used > 2 * self.buckets.len() {
            self.grow();
        }
        let slot = self.place(key);
        slot.win = [slot.win, win].into_iter().flatten().min_by_key(|win| win.moves);
        (slot.asked, slot.numbers) = (Some(question), numbers);
        slot.work = slot.work.saturating_add(work as u32 + 1);
    }

    /// A position's slot. A new one pushes out the one that took least work.
    fn place(&mut self, key: u64) -> &mut Slot {
        let index = key as usize & (self.buckets.len() - 1);
        let slot =
            self.buckets[index].iter_mut().min_by_key(|slot| (slot.key != key, slot.work)).expect("a bucket has slots");
        if slot.key != key {
            self.used += usize::from(slot.work == 0);
            *slot = Slot { key, ..Slot::default() };
        }
        slot
    }

    /// While it grows, both the old and the new are in memory.
    fn grow(&mut self) {
        let count = 2 * self.buckets.len();
        if count + count / 2 > self.most_buckets || !memory::has_room_for(count * size_of::<[Slot; 4]>()) {
            return self.used = 1;
        }
        self.used = 0;
        for slot in std::mem::replace(&mut self.buckets, vec![Default::default(); count])
            .into_iter()
            .flatten()
            .filter(|slot| slot.work > 0)
        {
            *self.place(slot.key) = slot;
        }
    }
}
