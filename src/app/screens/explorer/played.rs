//! What stored games made of the position on the analysis board.

use crate::app::Context;
use crate::model::Position;
use crate::store::{Continuation, Question};

#[derive(Clone, Debug, Default)]
pub struct Played {
    asked_about: Option<Position>,
    /// The commonest first. There are none until the store has answered.
    pub continuations: Option<Vec<Continuation>>,
}

impl Played {
    pub fn moves(&self) -> &[Continuation] {
        self.continuations.as_deref().unwrap_or_default()
    }

    pub(super) fn keep_up_with(&mut self, position: Position, cx: &mut Context) {
        if self.asked_about != Some(position) {
            *self = Self { asked_about: Some(position), continuations: None };
            cx.store(Question::Played(Box::new(position)));
        }
    }

    pub(super) fn receive(&mut self, position: Position, continuations: Vec<Continuation>) {
        if self.asked_about == Some(position) {
            self.continuations = Some(continuations);
        }
    }
}
