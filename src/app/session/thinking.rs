//! What the computers have thought in this game, and how much of it may be shown.

use std::time::Duration;

use super::Session;
use crate::app::Context;
use crate::model::{Position, Seat};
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

#[derive(Clone, Debug, Default)]
pub struct Thinking {
    /// In the order of play. The last may still be running.
    pub all: Vec<Thought>,
    /// The player has turned the computer's plans on, or between two computers off.
    is_toggled: bool,
}

impl Thinking {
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
}

impl Session {
    /// Takes in a computer's figures, and logs the stages that are new.
    pub(super) fn take_thought(&mut self, analysis: Analysis, cx: &Context) {
        let Some(seat) = self.computer_to_move() else { return };
        let position = self.position();
        let ply = self.record().history.moves().len();
        let earlier = self.thinking.all.pop_if(|thought| thought.ply == ply);
        if self.shows_thinking() {
            self.log_stages(&analysis, earlier.map_or(0, |thought| thought.analysis.stages.len()));
        }
        self.thinking.all.push(Thought { position, ply, seat, analysis, reported_at: cx.now });
    }

    fn log_stages(&self, analysis: &Analysis, logged: usize) {
        for stage in analysis.stages.iter().skip(logged) {
            let name = match stage.kind {
                StageKind::Depth(depth) => format!("depth {depth}"),
                StageKind::Distance(moves) => format!("win in {moves}?"),
                StageKind::Choice => "choice".to_owned(),
            };
            let score = stage.analysis.score.map(|score| format!(" {:+}", score.value())).unwrap_or_default();
            let line = if self.shows_plans() {
                format!(" {}", self.position().move_list(&stage.analysis.pv))
            } else {
                String::new()
            };
            log::debug!("{name}{score}{line} ({} nodes)", stage.analysis.counts.nodes);
        }
    }

    /// Whether the computer's search may be shown at all. In a puzzle it would give the answer away.
    pub fn shows_thinking(&self) -> bool {
        self.task().is_none()
    }

    /// Whether moves beyond the computer's own may be shown. A person who saw them could copy them.
    pub fn shows_plans(&self) -> bool {
        self.is_over() || self.record().seats.is_watched() != self.thinking.is_toggled
    }

    pub(super) fn toggle_plans(&mut self, cx: &mut Context) {
        self.thinking.is_toggled ^= true;
        self.assist(cx);
    }

    /// What a search proved, of the position that is now on the board. That is nothing once the other side has moved.
    pub fn verdict_now(&self, thought: &Thought, verdict: Verdict) -> Option<Verdict> {
        let history = &self.record().history;
        let after_the_move = match verdict {
            Verdict::Win(distance) => Verdict::Win(Distance { moves: distance.moves.saturating_sub(1), ..distance }),
            other => other,
        };
        match history.moves().len().checked_sub(thought.ply)? {
            0 => Some(verdict),
            1 if history.position().to_move() == thought.position.to_move() => Some(after_the_move),
            1 => Some(after_the_move.reversed()),
            _ => None,
        }
    }

    /// While a search that is over is being replayed: how many of its stages are on show, and when the next will be.
    pub fn replay(&self, cx: &Context) -> Option<(usize, Duration)> {
        let thought = self.thinking.latest().filter(|_| cx.settings.animation && self.record().seats.is_watched())?;
        let length = self.pace.due(true)?.saturating_sub(thought.reported_at).mul_f32(REPLAY_SHARE);
        let stages = thought.analysis.stages.len();
        // A search that could be followed as it ran needs no replay.
        if length < SHORTEST_REPLAY || stages < 2 || thought.analysis.counts.elapsed > length {
            return None;
        }
        let each = length / stages as u32;
        let shown = (cx.now.saturating_sub(thought.reported_at).as_nanos() / each.as_nanos()) as usize + 1;
        (shown <= stages).then(|| (shown, thought.reported_at + each * shown as u32))
    }
}
