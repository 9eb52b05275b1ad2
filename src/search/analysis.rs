//! What a computer player has found out about a position.

use std::time::Duration;

use super::{Score, Verdict};
use crate::grid::{Cell, Side};

/// A finished stage of a search: one row of the panel.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub depth: usize,
    pub score: Score,
    pub nodes: u64,
    pub line: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableUse {
    pub used_bytes: usize,
    pub size_bytes: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub verdict: Verdict,
    /// The expected play. Its first move is the player's choice.
    pub line: Vec<Cell>,
    pub reason: String,
    pub score: Score,
    pub depth: usize,
    pub nodes: u64,
    pub elapsed: Duration,
    /// When the result was first proved.
    pub proved_at: Option<Duration>,
    pub table: Option<TableUse>,
    pub stages: Vec<Stage>,
}

impl Analysis {
    pub fn choice(&self) -> Option<Cell> {
        self.line.first().copied()
    }

    pub fn choose(&mut self, cell: Cell, reason: impl Into<String>) {
        self.line = vec![cell];
        self.reason = reason.into();
    }

    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }

    /// Records a verdict, with the score and the time that go with a proof.
    pub fn conclude(&mut self, verdict: Verdict, to_move: Side) {
        self.verdict = verdict;
        if let Some(score) = Score::proved(verdict, to_move) {
            self.score = score;
            self.proved_at.get_or_insert(self.elapsed);
        }
    }

    /// Adds the present state to the stages, in place of an earlier one of the same depth.
    pub fn finish_stage(&mut self) {
        self.stages.pop_if(|last| last.depth == self.depth && last.score == self.score);
        self.stages.push(Stage { depth: self.depth, score: self.score, nodes: self.nodes, line: self.line.clone() });
    }
}
