//! What the referee remembers of the clocks, besides what they show.

use std::time::Duration;

use crate::grid::Side;

/// The times themselves are in the record.
#[derive(Clone, Debug)]
pub(super) struct Clocks {
    pub settled_at: Duration,
    pub is_halted: bool,
    pub calls_time: bool,
    /// The side that reports its own time.
    pub remote: Option<Side>,
    /// The part of this turn that the remote side has not reported.
    pub unreported: Duration,
    /// Both times as each turn began, by ply, as far back as this referee has seen.
    pub turns: Vec<(usize, [Duration; 2])>,
}

impl Clocks {
    pub fn new(now: Duration) -> Self {
        Self {
            settled_at: now,
            is_halted: false,
            calls_time: true,
            remote: None,
            unreported: Duration::ZERO,
            turns: Vec::new(),
        }
    }

    pub fn swap_sides(&mut self) {
        self.remote = self.remote.map(|side| !side);
        self.turns.clear();
    }

    pub fn when_the_turn_began(&self) -> Option<[Duration; 2]> {
        self.turns.last().map(|&(_, times)| times)
    }
}
