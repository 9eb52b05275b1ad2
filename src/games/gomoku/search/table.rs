//! The transposition table. An entry is one word, so the threads share it with no lock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::super::board::Point;
use super::Value;
use super::busy::Busy;
use crate::search::{cpu, memory};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub best: Option<Point>,
    pub value: Value,
    pub depth: f32,
    pub bound: Bound,
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    pub busy: Busy,
    /// Counts the searches.
    age: u64,
    /// Entries from before this age count as empty, so forgetting costs nothing.
    oldest: u64,
}

// From the lowest bit: 16 for the value, 10 for the move, 8 for the depth, 2 for the bound, 6 for the age, and 22 of the key.
const MOVE_SHIFT: u32 = 16;
const DEPTH_SHIFT: u32 = 26;
const BOUND_SHIFT: u32 = 34;
const AGE_SHIFT: u32 = 36;
const NO_MOVE: u64 = 1023;
const AGES: u64 = 64;
const CHECK: u64 = !0 << 42;
const STEPS_IN_A_PLY: f32 = 4.0;
/// A mere bound does not replace what the same search found from so much deeper.
const STEPS_WORTH_KEEPING: i64 = 12;

fn age_of(word: u64) -> u64 {
    (word >> AGE_SHIFT) % AGES
}

fn steps_of(word: u64) -> i64 {
    (word >> DEPTH_SHIFT & 255) as i64
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let mut buckets = Vec::new();
        let count = memory::reserve(&mut buckets, (bytes / size_of::<Bucket>()).max(1), 1024);
        buckets.resize_with(count, Bucket::default);
        Self { buckets, busy: Busy::new(), age: 1, oldest: 1 }
    }

    pub fn begin_a_search(&mut self) {
        self.age += 1;
        if self.age >= AGES {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 1;
        self.oldest = 1;
    }

    pub fn forget(&mut self) {
        self.oldest = self.age + 1;
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(((key & 0xffff_ffff) * self.buckets.len() as u64) >> 32) as usize]
    }

    pub fn prefetch(&self, key: u64) {
        cpu::prefetch(self.bucket(key));
    }

    fn holds(&self, word: u64, key: u64) -> bool {
        (word ^ key) & CHECK == 0 && age_of(word) >= self.oldest
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let word = self.bucket(key).0.iter().map(|slot| slot.load(Relaxed)).find(|&word| self.holds(word, key))?;
        Some(Entry {
            value: (word as i16).into(),
            best: Some(word >> MOVE_SHIFT & NO_MOVE)
                .filter(|&index| index != NO_MOVE)
                .map(|index| Point::from_index(index as usize)),
            depth: steps_of(word) as f32 / STEPS_IN_A_PLY,
            bound: [Bound::Upper, Bound::Lower, Bound::Exact, Bound::Exact][(word >> BOUND_SHIFT & 3) as usize],
        })
    }

    /// It takes the place of the same position, or else of the shallowest and oldest.
    pub fn put(&self, key: u64, Entry { best, value, depth, bound }: Entry) {
        let worth = |word: u64| match age_of(word) {
            _ if self.holds(word, key) => i64::MIN,
            age if age < self.oldest => i64::MIN + 1,
            age => steps_of(word) + 16 * age as i64,
        };
        let slot = self.bucket(key).0.iter().min_by_key(|slot| worth(slot.load(Relaxed))).expect("a bucket has slots");
        let old = slot.load(Relaxed);
        let steps = (depth * STEPS_IN_A_PLY) as u8;
        let is_the_same = self.holds(old, key);
        if is_the_same
            && bound != Bound::Exact
            && age_of(old) == self.age
            && steps_of(old) > i64::from(steps) + STEPS_WORTH_KEEPING
        {
            return;
        }
        let best =
            best.map_or(if is_the_same { old >> MOVE_SHIFT & NO_MOVE } else { NO_MOVE }, |point| point.index() as u64);
        let fields = u64::from(value as u16)
            | best << MOVE_SHIFT
            | u64::from(steps) << DEPTH_SHIFT
            | (bound as u64) << BOUND_SHIFT;
        slot.store(fields | self.age << AGE_SHIFT | key & CHECK, Relaxed);
    }
}
