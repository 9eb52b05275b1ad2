//! The timing of animations. They only decorate moves that have already been made, so they never delay a key.

use std::time::Duration;

use crate::app::Context;
use crate::grid::{Cell, Cells, Move, Side};
use crate::model::Position;
use crate::model::look::Animation;

const FRAME: Duration = Duration::from_millis(25);
const STONE: Duration = Duration::from_millis(160);
const FALL_OF_ONE_ROW: Duration = Duration::from_millis(100);
const BLAST: Duration = Duration::from_millis(380);
const WINNING_LINE: Duration = Duration::from_millis(1200);

#[derive(Clone, Debug, Default)]
pub struct Motion {
    /// The latest two moves, the last one last.
    moves: Vec<Timed>,
}

#[derive(Clone, Copy, Debug)]
struct Timed {
    cell: Cell,
    /// The cells whose contents it changed.
    changed: Cells,
    from: Duration,
    length: Duration,
    wins: bool,
}

impl Motion {
    /// A reply that comes at once waits for the stone before it to land, so that the eye sees two moves.
    pub fn add(&mut self, mv: Move, before: Position, is_reply: bool, cx: &Context) {
        let Some(cell) = before.cell_of(mv).filter(|_| cx.settings.animation) else { return };
        let landed = self.moves.last().filter(|_| is_reply).map_or(cx.now, |last| last.from + last.length);
        let length = match before.game().scenery.animation {
            Animation::Landing => STONE,
            // From twice the height, a fall takes less than twice as long.
            Animation::Falling => FALL_OF_ONE_ROW.mul_f32((before.size().column_and_row(cell).1 as f32 + 1.0).sqrt()),
            Animation::Burst => BLAST,
        };
        self.moves.drain(..self.moves.len().saturating_sub(1));
        let from = landed.clamp(cx.now, cx.now + BLAST);
        let after = before.after(mv);
        let changed = Side::BOTH.map(|side| before.pieces(side) ^ after.pieces(side)).into_iter().collect();
        self.moves.push(Timed { cell, changed, from, length, wins: !after.winning_cells().is_empty() });
    }

    /// How far the move on a cell has got, from 0 to 1, if it is still moving.
    pub fn progress(&self, cell: Cell, now: Duration) -> Option<f32> {
        let timed = self.moves.iter().rfind(|timed| timed.cell == cell)?;
        fraction(now, timed.from, timed.length)
    }

    /// The last move, the cells that it changed and how far it has got, if it is still moving.
    pub fn latest(&self, now: Duration) -> Option<(Cell, Cells, f32)> {
        let last = self.moves.last()?;
        Some((last.cell, last.changed, fraction(now, last.from, last.length)?))
    }

    /// How far the flash along the winning line has got, if it is still moving.
    pub fn celebration(&self, now: Duration) -> Option<f32> {
        self.moves.last().filter(|last| last.wins).and_then(|last| fraction(now, last.from + last.length, WINNING_LINE))
    }

    /// When the last move has come to rest.
    pub fn lands_at(&self) -> Duration {
        self.moves.last().map_or(Duration::ZERO, |last| last.from + last.length)
    }

    /// The same, with the flash along a winning line.
    pub fn ends_at(&self) -> Duration {
        let wins = self.moves.last().is_some_and(|last| last.wins);
        self.lands_at() + if wins { WINNING_LINE } else { Duration::ZERO }
    }

    pub fn next_frame(&self, cx: &Context) -> Option<Duration> {
        (cx.now < self.ends_at()).then(|| cx.now + FRAME)
    }
}

fn fraction(now: Duration, from: Duration, length: Duration) -> Option<f32> {
    (now < from + length).then(|| now.saturating_sub(from).div_duration_f32(length))
}
