//! What a computer player has found out about a position, and what that cost.

use std::time::Duration;

use super::{Chance, Evaluation, News, Reason, Score, Verdict};
use crate::grid::{Move, Side};

/// The work of a search so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The positions looked at, the first included. One that is looked at again counts again.
    pub nodes: u64,
    /// The nodes that were spent below each first move, in reading order.
    pub candidates: Vec<(Move, u64)>,
    /// How often moves were left unsearched, because they could not change the choice.
    pub cutoffs: u64,
    /// How often a position was found in the table.
    pub table_hits: u64,
    pub elapsed: Duration,
}

impl Counts {
    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}

/// What a stage of a search was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageKind {
    /// Reaching this many plies.
    Depth(usize),
    /// Asking whether a proved win takes only so many moves.
    Distance(u8),
    /// Following the line that seems best, up to so many times.
    Lines(usize),
    /// Choosing among moves that are equally good.
    Choice,
}

/// The search as it stood when it finished a stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub kind: StageKind,
    /// It has no stages of its own.
    pub analysis: Analysis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableUse {
    pub used_bytes: usize,
    pub size_bytes: usize,
}

/// A move, what it is worth to its player, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq)]
pub struct Leader {
    pub evaluation: Evaluation,
    pub pv: Vec<Move>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub verdict: Verdict,
    /// The principal variation: the play that it expects. Its first move is the player's choice.
    pub pv: Vec<Move>,
    /// In an opening procedure, the side that it takes instead of moving.
    pub taken_side: Option<Side>,
    pub reason: Reason,
    /// Not every player keeps one.
    pub score: Option<Score>,
    /// The most plies that it has looked ahead.
    pub depth: usize,
    pub counts: Counts,
    /// What the side to move can expect, by a player that estimates it.
    pub chance: Option<Chance>,
    /// The best moves, the best first, from a player that gives each a value.
    pub leaders: Vec<Leader>,
    pub news: Option<News>,
    /// A bot's score for its own side, in its own units. Nothing is proved by it.
    pub claim: Option<String>,
    /// When the result was first proved.
    pub proved_at: Option<Duration>,
    pub table: Option<TableUse>,
    pub stages: Vec<Stage>,
}

impl Analysis {
    pub fn choice(&self) -> Option<Move> {
        self.pv.first().copied()
    }

    pub fn choose(&mut self, mv: impl Into<Move>, reason: impl Into<Reason>) {
        self.pv = vec![mv.into()];
        self.reason = reason.into();
    }

    pub fn take_side(&mut self, side: Side, reason: Reason) {
        self.taken_side = Some(side);
        self.reason = reason;
    }

    /// Records a verdict, with the score and the time that go with a proof.
    pub fn conclude(&mut self, verdict: Verdict, to_move: Side) {
        self.verdict = verdict;
        if let Some(score) = Score::proved(verdict, to_move) {
            self.score = Some(score);
            self.proved_at.get_or_insert(self.counts.elapsed);
        }
    }

    /// Adds the present state to the stages, in place of an earlier state of the same stage.
    pub fn finish_stage(&mut self, kind: StageKind) {
        let mut stages = std::mem::take(&mut self.stages);
        stages.pop_if(|last| last.kind == kind);
        stages.push(Stage { kind, analysis: self.clone() });
        self.stages = stages;
    }

    /// The search as it stood after so many stages, which must be at least one.
    pub fn after_stages(&self, count: usize) -> Self {
        Self { stages: self.stages[..count].to_vec(), ..self.stages[count - 1].analysis.clone() }
    }

    /// Each first move's share of the attention, the greatest first.
    pub fn shares(&self) -> Vec<(Move, f32)> {
        let mut shares: Vec<_> = self.counts.candidates.iter().map(|&(mv, nodes)| (mv, nodes as f32)).collect();
        let total: f32 = shares.iter().map(|(_, weight)| weight).sum();
        for (_, weight) in &mut shares {
            *weight /= total;
        }
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }
}
