//! What a search is asked for, and what it finds.

use super::super::board::Points;
use super::tuning::{TUNING, Tuning};
use super::variation::Variation;

const DEEPEST: usize = 60;

/// The best lines, the best first, as they stood after a depth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub depth: usize,
    pub lines: Vec<Variation>,
}

/// What is asked of a search, besides its budget.
#[derive(Clone, Copy)]
pub struct Request {
    /// How many of the best moves get a true value.
    pub lines: usize,
    pub most_nodes: u64,
    /// No depth is begun after so many.
    pub enough_nodes: u64,
    pub most_depth: usize,
    /// With a single move to choose from, it looks no further than a value takes.
    pub is_for_a_move: bool,
    /// It goes on from the last search, and ends at the first win that it sees.
    pub is_for_a_proof: bool,
    /// They are left out at the root, unless no other point is left.
    pub excluded: Points,
    pub tuning: Tuning,
}

impl Request {
    pub const MOVE: Self = Self {
        lines: 1,
        most_nodes: u64::MAX,
        enough_nodes: u64::MAX,
        most_depth: DEEPEST,
        is_for_a_move: true,
        is_for_a_proof: false,
        excluded: Points::NONE,
        tuning: TUNING,
    };
}
