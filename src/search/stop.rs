//! Ending a search from another thread.

use std::sync::Arc;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

/// Tells a search on another thread to finish with what it has.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicU8>);

impl Stop {
    const HURRIED: u8 = 1;
    const CANCELLED: u8 = 2;

    pub fn raise(&self) {
        self.0.store(Self::CANCELLED, Relaxed);
    }

    /// Its move is still wanted, so a player that cannot be stopped is waited for.
    pub fn hurry(&self) {
        self.0.fetch_max(Self::HURRIED, Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed) >= Self::HURRIED
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed) == Self::CANCELLED
    }
}

/// The search was told to stop, or reached a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;
