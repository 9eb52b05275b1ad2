//! What the computers have thought in this game, and how much of it may be shown.

use std::time::Duration;

use crate::model::{History, Position, Record, Seat};
use crate::search::{Analysis, Distance, StageKind, Verdict};

/// A replay fills this share of the pause before a move. The finished search stands for the rest.
const REPLAY_SHARE: f32 = 0.75;
const SHORTEST_REPLAY: Duration = Duration::from_millis(200);

/// A computer player's search.
#[derive(Clone, Debug)]
pub struct Thought {
    pub position: Position,
    /// How many moves had been made.
    pub ply: usize,
    pub seat: Seat,
    pub analysis: Analysis,
    /// When its last figures came in.
    reported_at: Duration,
}

#[derive(Clone, Debug)]
pub struct Thinking {
    /// In the order of play. The last may still be running.
    pub all: Vec<Thought>,
    /// It is not shown where it would give an answer away.
    pub is_shown: bool,
    pub(super) shows_plans: bool,
}

impl Thinking {
    pub(super) fn new(shows_plans: bool) -> Self {
        Self { all: Vec::new(), is_shown: true, shows_plans }
    }

    pub fn latest(&self) -> Option<&Thought> {
        self.all.last()
    }

    /// A side's search that is running, or its last.
    pub fn of(&self, side: crate::grid::Side) -> Option<&Thought> {
        self.all.iter().rfind(|thought| thought.position.to_move() == side)
    }

    pub(super) fn rewind_to(&mut self, ply: usize) {
        self.all.retain(|thought| thought.ply < ply);
    }

    /// Takes in the figures of the side to move, and logs the stages that are new.
    pub(super) fn take(&mut self, record: &Record, seat: Seat, analysis: Analysis, now: Duration) {
        let position = record.history.position();
        let ply = record.history.moves().len();
        let earlier = self.all.pop_if(|thought| thought.ply == ply);
        if self.is_shown {
            self.log_stages(position, &analysis, earlier.map_or(0, |thought| thought.analysis.stages.len()));
        }
        self.all.push(Thought { position, ply, seat, analysis, reported_at: now });
    }

    fn log_stages(&self, position: Position, analysis: &Analysis, logged: usize) {
        for stage in analysis.stages.iter().skip(logged) {
            let name = match stage.kind {
                StageKind::Depth(depth) => format!("depth {depth}"),
                StageKind::Distance(moves) => format!("win in {moves}?"),
                StageKind::Lines(steps) => format!("step {steps}"),
                StageKind::Choice => "choice".to_owned(),
            };
            let score = stage.analysis.score.map(|score| format!(" {:+}", score.value())).unwrap_or_default();
            let line =
                if self.shows_plans { format!(" {}", position.move_list(&stage.analysis.pv)) } else { String::new() };
            log::debug!("{name}{score}{line} ({} nodes)", stage.analysis.counts.nodes);
        }
    }
}

impl Thought {
    /// What a search proved, of the position that is now on the board. That is nothing once the other side has moved.
    pub fn verdict_now(&self, history: &History, verdict: Verdict) -> Option<Verdict> {
        let after_the_move = match verdict {
            Verdict::Win(distance) => Verdict::Win(Distance { moves: distance.moves.saturating_sub(1), ..distance }),
            other => other,
        };
        match history.moves().len().checked_sub(self.ply)? {
            0 => Some(verdict),
            1 if history.position().to_move() == self.position.to_move() => Some(after_the_move),
            1 => Some(after_the_move.reversed()),
            _ => None,
        }
    }

    /// The stages are spread over the time until its move is `due`.
    pub(super) fn replay(&self, due: Duration, now: Duration) -> Option<(usize, Duration)> {
        let length = due.saturating_sub(self.reported_at).mul_f32(REPLAY_SHARE);
        let stages = self.analysis.stages.len();
        // A search that could be followed as it ran needs no replay.
        if length < SHORTEST_REPLAY || stages < 2 || self.analysis.counts.elapsed > length {
            return None;
        }
        let each = length / stages as u32;
        let shown = (now.saturating_sub(self.reported_at).as_nanos() / each.as_nanos()) as usize + 1;
        (shown <= stages).then(|| (shown, self.reported_at + each * shown as u32))
    }
}
