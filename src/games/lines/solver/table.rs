//! The transposition table, shared by all threads without locks.
//!
//! A slot holds the whole node, not a hash of it, so two positions are never mistaken for each other.
//! The table starts small and doubles in place, so memory is touched only when a search needs it.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU64, AtomicUsize, fence};

use super::bit_field::BitField;
use super::node::Node;
use crate::games::bitboard::Bitboard;
use crate::search::{TableUse, cpu, memory};

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 256;
/// Growing checks this often whether it should stop.
const BUCKETS_PER_CHECK: usize = 8192;

/// What an entry answers about its node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryKind {
    Win = 1,
    Hold = 2,
    Distance = 3,
    MakerBreaker = 4,
}

/// An answer, in whatever form its search packs it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub cells: Bitboard,
    /// No more than fit in [`PAYLOAD`].
    pub bits: u64,
}

/// A slot's last word.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Tag(u64);

const PAYLOAD: BitField = BitField::first(48);
/// 0 in a vacant slot, and in one that is being written.
const KIND: BitField = PAYLOAD.then(3);
/// The logarithm of the work that the entry took.
const WORTH: BitField = KIND.then(5);
/// Lets a reader see that the slot changed under it.
const WRITES: BitField = WORTH.then(8);

impl Tag {
    const WRITING: Self = Self(1);

    fn new(bits: u64, kind: EntryKind, worth: u32, previous: Self) -> Self {
        let worth = WORTH.put(WORTH.most().min(worth.into()));
        Self(bits | KIND.put(kind as u64) | worth | WRITES.put(WRITES.get(previous.0) + 1))
    }

    fn answers(self, kind: EntryKind) -> bool {
        KIND.get(self.0) == kind as u64
    }

    fn worth(self) -> u32 {
        WORTH.get(self.0) as u32
    }
}

/// The nodes fill the first cache line, so a miss does not load the second.
#[derive(Default)]
#[repr(C, align(128))]
struct Bucket {
    nodes: [[AtomicU64; 2]; WAYS],
    tags: [AtomicU64; WAYS],
    cells: [AtomicU64; WAYS],
}

impl Bucket {
    #[inline(always)]
    fn node(&self, way: usize) -> Node {
        Node { mover: Bitboard(self.nodes[way][0].load(Relaxed)), opponent: Bitboard(self.nodes[way][1].load(Relaxed)) }
    }

    #[inline(always)]
    fn write(&self, way: usize, node: Node, cells: Bitboard, tag: Tag) {
        self.nodes[way][0].store(node.mover.0, Relaxed);
        self.nodes[way][1].store(node.opponent.0, Relaxed);
        self.cells[way].store(cells.0, Relaxed);
        self.tags[way].store(tag.0, Release);
    }
}

pub struct Table {
    /// A power of two of them.
    buckets: Vec<Bucket>,
    most_buckets: usize,
    used: AtomicUsize,
}

impl Table {
    pub fn new(most_bytes: usize) -> Self {
        let most_buckets = 1 << (most_bytes / size_of::<Bucket>()).max(FIRST_BUCKETS).ilog2();
        Self { buckets: Vec::new(), most_buckets, used: AtomicUsize::new(0) }
    }

    /// Empties the table and makes it small again. It must be cleared before its first use.
    pub fn clear(&mut self) {
        self.buckets.clear();
        if self.buckets.capacity() == 0 {
            self.most_buckets = memory::reserve(&mut self.buckets, self.most_buckets, FIRST_BUCKETS);
        }
        self.buckets.resize_with(FIRST_BUCKETS, Bucket::default);
        self.used = AtomicUsize::new(0);
    }

    pub fn usage(&self) -> TableUse {
        let used_bytes = self.used.load(Relaxed) * size_of::<Bucket>() / WAYS;
        TableUse { used_bytes, size_bytes: self.most_buckets * size_of::<Bucket>() }
    }

    pub fn count_filled(&self, slots: usize) {
        self.used.fetch_add(slots, Relaxed);
    }

    /// How many more slots can be filled before the table should grow.
    pub fn headroom(&self) -> usize {
        if self.buckets.len() == self.most_buckets {
            return usize::MAX;
        }
        (self.buckets.len() * WAYS * 2 / 5).saturating_sub(self.used.load(Relaxed))
    }

    /// Doubles the table if it is crowded. If `go_on` fails, entries may be lost, which costs only time.
    pub fn make_room<E>(&mut self, go_on: impl Fn() -> Result<(), E>) -> Result<(), E> {
        let old = self.buckets.len();
        if self.headroom() > old / 8 {
            return Ok(());
        }
        for index in 0..old {
            if index % BUCKETS_PER_CHECK == 0 {
                go_on().inspect_err(|_| self.buckets.truncate(old))?;
            }
            let lower = &self.buckets[index];
            let upper = Bucket::default();
            for way in 0..WAYS {
                let node = lower.node(way);
                if hash(node) & old != 0 {
                    upper.write(
                        way,
                        node,
                        Bitboard(lower.cells[way].load(Relaxed)),
                        Tag(lower.tags[way].load(Relaxed)),
                    );
                    lower.write(way, Node { mover: Bitboard::NONE, opponent: Bitboard::NONE }, Bitboard::NONE, Tag(0));
                }
            }
            self.buckets.push(upper);
        }
        Ok(())
    }

    #[inline(always)]
    fn bucket(&self, node: Node) -> &Bucket {
        &self.buckets[hash(node) & (self.buckets.len() - 1)]
    }

    #[inline(always)]
    pub fn prefetch(&self, node: Node) {
        cpu::prefetch(self.bucket(node));
    }

    #[inline(always)]
    pub fn get(&self, node: Node, kind: EntryKind) -> Option<Entry> {
        let bucket = self.bucket(node);
        for way in 0..WAYS {
            if bucket.node(way) != node {
                continue;
            }
            // A sequence lock: what is read between two equal tags belongs together.
            let tag = Tag(bucket.tags[way].load(Acquire));
            let same = bucket.node(way) == node;
            let cells = Bitboard(bucket.cells[way].load(Relaxed));
            fence(Acquire);
            if same && tag.answers(kind) && tag.0 == bucket.tags[way].load(Relaxed) {
                return Some(Entry { cells, bits: PAYLOAD.get(tag.0) });
            }
        }
        None
    }

    /// Stores an entry that took `work` visits to find, over the bucket's cheapest. Says whether a vacant slot was filled.
    #[inline(always)]
    pub fn put(&self, node: Node, kind: EntryKind, entry: Entry, work: u64) -> bool {
        let bucket = self.bucket(node);
        let mut worth = work.saturating_add(2).ilog2();
        let mut way = 0;
        let mut old = Tag(u64::MAX);
        for candidate in 0..WAYS {
            let tag = Tag(bucket.tags[candidate].load(Relaxed));
            if tag.answers(kind) && bucket.node(candidate) == node {
                way = candidate;
                old = tag;
                worth = worth.max(tag.worth());
                break;
            }
            if tag.worth() < old.worth() {
                way = candidate;
                old = tag;
            }
        }
        // If another thread is writing this slot, let it: a lost entry is only found again.
        if old == Tag::WRITING || bucket.tags[way].compare_exchange(old.0, Tag::WRITING.0, Acquire, Relaxed).is_err() {
            return false;
        }
        fence(Release);
        bucket.write(way, node, entry.cells, Tag::new(entry.bits, kind, worth, old));
        old.0 == 0
    }
}

#[inline(always)]
fn hash(node: Node) -> usize {
    let mixed = node.mover.0.wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ node.opponent.0.wrapping_mul(0xc2b2_ae3d_27d4_eb4f).rotate_left(32);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    fn node(n: u64) -> Node {
        Node { mover: Bitboard(n), opponent: Bitboard(!n) }
    }

    #[test]
    fn growing_keeps_entries_and_stops_at_the_limit() {
        let mut table = Table::new(128 << 10);
        table.clear();
        for n in 1..3000 {
            table.count_filled(table.put(node(n), EntryKind::Win, Entry { cells: Bitboard(n), bits: n }, n).into());
            let found = |table: &Table| (1..=n).filter(|&n| table.get(node(n), EntryKind::Win).is_some()).count();
            if table.headroom() == 0 {
                let before = found(&table);
                table.make_room(|| Ok::<_, ()>(())).unwrap();
                assert_eq!(found(&table), before);
            }
        }
        assert_eq!(table.buckets.len() * size_of::<Bucket>(), 128 << 10);
        assert!(table.get(node(2999), EntryKind::Hold).is_none());
    }

    #[test]
    fn threads_never_read_a_torn_entry() {
        let mut table = Table::new(0);
        table.clear();
        let crowded: Vec<u64> = (1..20_000).filter(|&n| hash(node(n)).is_multiple_of(FIRST_BUCKETS)).collect();
        let found = AtomicUsize::new(0);
        std::thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| {
                    for &n in crowded.iter().cycle().take(100_000) {
                        table.put(node(n), EntryKind::Win, Entry { cells: Bitboard(n), bits: n }, 0);
                        if let Some(entry) = table.get(node(n), EntryKind::Win) {
                            assert_eq!((entry.bits, entry.cells.0), (n, n));
                            found.fetch_add(1, Relaxed);
                        }
                    }
                });
            }
        });
        // Misses prove nothing. A thread that is paused in the middle of a write makes the others miss for a while.
        assert!(found.into_inner() > 30_000);
    }
}
