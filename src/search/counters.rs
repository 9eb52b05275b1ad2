//! The work of a search, as its threads add to it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::time::Duration;

use super::Counts;
use crate::grid::Move;

pub struct Counters {
    pub(super) nodes: AtomicU64,
    /// What the slow kinds of node cost beyond one each.
    pub(super) surcharge: AtomicU64,
    pub(super) cutoffs: AtomicU64,
    pub(super) table_hits: AtomicU64,
    by_first_move: [AtomicU64; Move::LIMIT],
    /// How far into that list the counts reach, which on a small board is not far.
    first_moves: AtomicUsize,
}

impl Counters {
    pub(super) fn new() -> Self {
        Self {
            nodes: AtomicU64::new(0),
            surcharge: AtomicU64::new(0),
            cutoffs: AtomicU64::new(0),
            table_hits: AtomicU64::new(0),
            by_first_move: [const { AtomicU64::new(0) }; Move::LIMIT],
            first_moves: AtomicUsize::new(0),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The nodes, with a slow one counted as several. Limits on nodes go by this, so that they stand for a like time.
    pub fn effort(&self) -> u64 {
        self.nodes() + self.surcharge.load(Relaxed)
    }

    /// Says that so many of the nodes were spent below a first move.
    pub fn credit(&self, mv: impl Into<Move>, nodes: u64) {
        let index = mv.into().index();
        self.by_first_move[index].fetch_add(nodes, Relaxed);
        self.first_moves.fetch_max(index + 1, Relaxed);
    }

    pub(super) fn read(&self, elapsed: Duration) -> Counts {
        let mut candidates = Vec::new();
        for index in 0..self.first_moves.load(Relaxed) {
            let nodes = self.by_first_move[index].load(Relaxed);
            if nodes > 0 {
                candidates.push((Move::new(index), nodes));
            }
        }
        Counts {
            nodes: self.nodes(),
            candidates,
            cutoffs: self.cutoffs.load(Relaxed),
            table_hits: self.table_hits.load(Relaxed),
            elapsed,
        }
    }
}
