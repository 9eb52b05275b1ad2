//! How the threads of a search keep out of each other's way.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::table::Hash;

const MARKS: usize = 1 << 12;

/// What the threads of a round share, besides the table: which nodes they are in.
pub struct Team {
    /// A mark can be overwritten or wiped too soon. Two threads then do the same work, which is only slower.
    marks: Vec<AtomicU64>,
    dismissed: AtomicBool,
    /// Shares even the smallest subtrees.
    pub is_eager: bool,
}

impl Team {
    /// Takes a move's rank below that of every move that has not been put off.
    pub const PUT_OFF: i32 = -(1 << 24);

    pub fn new(is_eager: bool) -> Self {
        let marks = std::iter::repeat_with(AtomicU64::default).take(MARKS).collect();
        Self { marks, dismissed: AtomicBool::new(false), is_eager }
    }

    pub fn dismiss(&self) {
        self.dismissed.store(true, Relaxed);
    }

    fn mark(&self, hash: Hash) -> &AtomicU64 {
        &self.marks[(hash.0 >> (64 - MARKS.ilog2())) as usize]
    }

    pub fn is_in(&self, hash: Hash) -> bool {
        self.mark(hash).load(Relaxed) == hash.0
    }

    pub fn within<T>(&self, hash: Hash, search: impl FnOnce() -> T) -> T {
        self.mark(hash).store(hash.0, Relaxed);
        let found = search();
        self.mark(hash).store(0, Relaxed);
        found
    }

    pub fn is_dismissed(&self) -> bool {
        self.dismissed.load(Relaxed)
    }
}
