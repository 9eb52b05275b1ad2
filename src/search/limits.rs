//! What a search is given: how much it may spend, and what it is asked for.

use std::sync::LazyLock;
use std::time::Duration;

use crate::grid::Moves;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub threads: usize,
    /// Count nodes on one thread instead of racing the clock, so that a seed gives the same game again.
    pub repeatable: bool,
}

impl Limits {
    pub const USUAL_TIME: Duration = Duration::from_secs(1);
    /// The longest time that a user can ask for.
    pub const MAX_TIME: Duration = Duration::from_secs(24 * 60 * 60);
    pub const MAX_THREADS: usize = 64;

    pub fn one_thread(time: Duration) -> Self {
        Self { time, threads: 1, repeatable: false }
    }

    pub fn every_core() -> usize {
        // Asking the system reads several files, so it is done once.
        static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        Self::MAX_THREADS.min(*CORES)
    }
}

/// What a search of many positions may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub in_all: Duration,
    pub each: Duration,
    pub nodes_in_all: u64,
    pub threads: usize,
}

impl Allowance {
    pub fn shared(in_all: Duration, threads: usize) -> Self {
        Self { in_all, each: in_all, nodes_in_all: u64::MAX, threads }
    }

    pub fn for_each(each: Duration, threads: usize) -> Self {
        Self { in_all: Duration::MAX, each, nodes_in_all: u64::MAX, threads }
    }

    /// Only nodes count, on one thread, so the findings are the same on every machine.
    pub fn counted(nodes_in_all: u64) -> Self {
        Self { nodes_in_all, ..Self::shared(Duration::MAX, 1) }
    }
}

/// How far a search is to go, and which moves it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    /// A limit on the nodes as they are counted, however slow each is.
    pub most_nodes: u64,
    /// In plies.
    pub most_depth: usize,
    /// Multi-PV: how many of the best moves get a true value.
    pub lines: usize,
    /// The best move is to be sought among the others.
    pub excluded: Moves,
}

impl Scope {
    pub const BEST_MOVE: Self = Self { most_nodes: u64::MAX, most_depth: usize::MAX, lines: 1, excluded: Moves::NONE };

    pub fn of_lines(lines: usize) -> Self {
        Self { lines, ..Self::BEST_MOVE }
    }

    pub fn of_nodes(most_nodes: u64) -> Self {
        Self { most_nodes, ..Self::BEST_MOVE }
    }
}
