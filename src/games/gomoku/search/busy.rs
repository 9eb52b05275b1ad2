//! The positions that some thread is searching. It is only a hint, so two that share a slot do no harm.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const SLOTS: usize = 1024;

pub struct Busy(Box<[AtomicU64; SLOTS]>);

/// The position is busy until this is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Busy {
    pub fn new() -> Self {
        Self(Box::new([const { AtomicU64::new(0) }; SLOTS]))
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }

    pub fn has(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    pub fn claim(&self, key: u64) -> Claim<'_> {
        self.slot(key).store(key, Relaxed);
        Claim(self.slot(key))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
