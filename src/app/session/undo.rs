//! Taking moves back, and playing them again.

use super::{Motion, Session, Trial};
use crate::app::{Context, Transition};
use crate::model::{History, Position};

impl Session {
    /// Takes back a resignation, or else the player's last move with the computer's reply.
    pub(in crate::app) fn undo(&mut self, cx: &mut Context) -> Transition {
        let mut history = self.record.history.clone();
        if self.record.resigned.take().is_none() {
            loop {
                if history.undo().is_none() {
                    cx.refuse("There is nothing to undo.");
                    return Transition::Stay;
                }
                if self.can_rest_at(history.position()) {
                    break;
                }
            }
        }
        log::info!("undo, back to move {}", history.moves().len());
        self.record.assisted |= !self.record.seats.is_watched();
        self.rewound(history, cx)
    }

    pub(super) fn redo(&mut self, cx: &mut Context) -> Transition {
        let mut history = self.record.history.clone();
        if history.redo().is_none() {
            cx.refuse("There is nothing to redo.");
            return Transition::Stay;
        }
        while !self.can_rest_at(history.position()) && history.redo().is_some() {}
        log::info!("redo, on to move {}", history.moves().len());
        self.rewound(history, cx)
    }

    /// Whether undo and redo may stop here without the computer at once moving on.
    fn can_rest_at(&self, position: Position) -> bool {
        self.record.seats.is_watched() || self.record.seats.takes_keys(position.to_move())
    }

    pub(super) fn rewound(&mut self, history: History, cx: &mut Context) -> Transition {
        self.record.history = history;
        self.thinking.rewind_to(self.record.history.moves().len());
        self.motion = Motion::default();
        self.trial = Trial::Open;
        self.pace.paused = self.record.seats.is_watched();
        self.moved_on(cx)
    }
}
