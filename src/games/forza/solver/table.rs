//! The transposition table, shared by all threads without locks: an entry is one word, so it cannot be torn.
//!
//! The hash is one-to-one, and a bucket's place and an entry's check hold all of it between them, so two positions are
//! never mistaken for each other. The table starts small enough for the cache, and doubles in place when it is crowded.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::geometry::Bits;
use super::node::Value;
use crate::search::{TableUse, cpu, memory};

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 512;
const CHECK_BITS: u32 = 48;
/// Any odd number makes the hash one-to-one. This one mixes well.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A key, mixed, in the highest bits of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hash(pub u64);

/// What is proved of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: Value,
    pub upper: Value,
}

impl Bounds {
    pub const NONE: Self = Self { lower: -32, upper: 31 };

    /// What a search found when it was asked for `target`.
    #[inline(always)]
    pub fn found(value: Value, target: Value) -> Self {
        if value >= target { Self { lower: value, ..Self::NONE } } else { Self { upper: value, ..Self::NONE } }
    }

    /// The bound that answers whether the value reaches `target`, if either does.
    #[inline(always)]
    pub fn answer(self, target: Value) -> Option<Value> {
        if self.lower >= target { Some(self.lower) } else { (self.upper < target).then_some(self.upper) }
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }
}

/// From the top: the check, six bits for each bound, and four for the work. A vacant entry is 0, and bounds nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry(u64);

impl Entry {
    const VACANT: Self = Self(0);
    const MOST_WORTH: u64 = 15;

    #[inline(always)]
    fn new(check: u64, Bounds { lower, upper }: Bounds, worth: u64) -> Self {
        Self(
            check << 16
                | ((lower - Bounds::NONE.lower) as u64) << 10
                | ((Bounds::NONE.upper - upper) as u64) << 4
                | worth,
        )
    }

    #[inline(always)]
    fn check(self) -> u64 {
        self.0 >> 16
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        Bounds {
            lower: Bounds::NONE.lower + (self.0 >> 10 & 63) as Value,
            upper: Bounds::NONE.upper - (self.0 >> 4 & 63) as Value,
        }
    }

    #[inline(always)]
    fn worth(self) -> u64 {
        self.0 & Self::MOST_WORTH
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

pub struct Table {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    most_buckets: usize,
    key_bits: u32,
    /// The hash's highest bits, for which the check has no room. A bucket's place always has at least so many.
    unchecked_bits: u32,
    pub used: usize,
}

impl Table {
    pub fn new(most_bytes: usize) -> Self {
        let most_buckets = 1 << (most_bytes / size_of::<Bucket>()).max(FIRST_BUCKETS).ilog2();
        Self { buckets: Vec::new(), most_buckets, key_bits: 0, unchecked_bits: 0, used: 0 }
    }

    /// Empties the table and makes it small again. It must be cleared before its first use.
    pub fn clear(&mut self, key_bits: u32) {
        self.buckets.clear();
        if self.buckets.capacity() == 0 {
            self.most_buckets = memory::reserve(&mut self.buckets, self.most_buckets, FIRST_BUCKETS);
        }
        self.key_bits = key_bits;
        self.unchecked_bits = key_bits.saturating_sub(CHECK_BITS);
        self.buckets.resize_with(FIRST_BUCKETS.max(1 << self.unchecked_bits), Bucket::default);
        self.used = 0;
    }

    pub fn usage(&self) -> TableUse {
        let size_bytes = self.most_buckets.max(self.buckets.len()) * size_of::<Bucket>();
        TableUse { used_bytes: (self.used * size_of::<Entry>()).min(size_bytes), size_bytes }
    }

    /// How many more entries can be filled before the table should grow.
    pub fn headroom(&self) -> usize {
        if self.buckets.len() >= self.most_buckets {
            usize::MAX
        } else {
            (self.buckets.len() * WAYS * 3 / 4).saturating_sub(self.used)
        }
    }

    /// Doubles the table if it is crowded.
    pub fn make_room(&mut self) {
        let old = self.buckets.len();
        if self.headroom() > old / 8 {
            return;
        }
        self.buckets.resize_with(2 * old, Bucket::default);
        // Each bucket splits into two at twice its place, by the hash's next bit.
        let next_bit = CHECK_BITS - 1 - (old.ilog2() - self.unchecked_bits);
        for place in (0..old).rev() {
            let entries = std::mem::take(&mut self.buckets[place]).0.map(AtomicU64::into_inner);
            for (way, entry) in entries.into_iter().enumerate() {
                *self.buckets[2 * place + (Entry(entry).check() >> next_bit & 1) as usize].0[way].get_mut() = entry;
            }
        }
    }

    /// Also starts fetching the bucket.
    #[inline(always)]
    pub fn hash(&self, key: Bits) -> Hash {
        let hash = Hash(key.wrapping_mul(MULTIPLIER) << (64 - self.key_bits));
        cpu::prefetch(self.bucket(hash));
        hash
    }

    #[inline(always)]
    fn bucket(&self, hash: Hash) -> &Bucket {
        &self.buckets[(hash.0 >> (64 - self.buckets.len().trailing_zeros())) as usize]
    }

    #[inline(always)]
    fn check(&self, hash: Hash) -> u64 {
        hash.0 << self.unchecked_bits >> (64 - CHECK_BITS)
    }

    #[inline(always)]
    pub fn get(&self, hash: Hash) -> Bounds {
        let check = self.check(hash);
        let mut found = Entry::VACANT;
        for way in &self.bucket(hash).0 {
            let entry = Entry(way.load(Relaxed));
            found = std::hint::select_unpredictable(entry.check() == check, entry, found);
        }
        found.bounds()
    }

    /// Stores bounds that took `work` expansions to find, over the bucket's cheapest. Says whether a vacant entry was filled.
    /// If two threads write at once, one of two true entries is lost.
    #[inline(always)]
    pub fn put(&self, hash: Hash, bounds: Bounds, work: u64) -> bool {
        let bucket = self.bucket(hash);
        let check = self.check(hash);
        let worth = (1 + u64::from((work + 1).ilog2()) * 2 / 3).min(Entry::MOST_WORTH);
        // The same position comes before any other, and then the least worth. The way is in the lowest bits.
        let rank = |way: usize| {
            let entry = Entry(bucket.0[way].load(Relaxed));
            (u64::from(entry.check() != check) * (1 + entry.worth())) as usize * WAYS + way
        };
        let slot = &bucket.0[rank(0).min(rank(1)).min(rank(2).min(rank(3))) % WAYS];
        let old = Entry(slot.load(Relaxed));
        let known = if old.check() == check { old } else { Entry::VACANT };
        slot.store(Entry::new(check, bounds.and(known.bounds()), worth.max(known.worth())).0, Relaxed);
        old == Entry::VACANT
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::search::Seed;

    #[test]
    fn growing_keeps_every_entry_and_a_key_that_differs_in_one_bit_is_not_found() {
        for key_bits in [20, 49, 64] {
            let mut table = Table::new(16 << 20);
            let mut rng = Seed(4).rng();
            table.clear(key_bits);
            let keys: Vec<Bits> = (0..20).map(|_| rng.random::<u64>() >> (64 - key_bits)).collect();
            let bounds = |key: Bits| Bounds { lower: -((key % 30) as Value), upper: (key % 29) as Value };
            assert!(keys.iter().all(|&key| table.put(table.hash(key), bounds(key), key % 1000)));
            while table.headroom() < usize::MAX {
                table.used = usize::MAX;
                table.make_room();
                for &key in &keys {
                    assert_eq!(table.get(table.hash(key)), bounds(key));
                    assert!((0..key_bits).all(|bit| table.get(table.hash(key ^ 1 << bit)) == Bounds::NONE));
                }
            }
        }
    }
}
