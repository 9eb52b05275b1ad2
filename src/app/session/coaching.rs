//! Hints and overlays during a game.

use super::Session;
use super::jobs::teaching_limits;
use crate::app::screen::cycled;
use crate::app::{Answer, Context, Job};
use crate::coach::hint::Hint;
use crate::coach::survey::MoveValues;
use crate::keys::Action;
use crate::model::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    Off,
    /// One of the game's own, by its place among them.
    Own(usize),
    Values,
}

impl Overlay {
    pub(in crate::app) fn next(self, game: Game) -> Self {
        let own = (0..game.overlays().len()).map(Self::Own);
        let overlays: Vec<Self> = [Self::Off].into_iter().chain(own).chain([Self::Values]).collect();
        cycled(&overlays, self, Action::Right)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum HintState {
    #[default]
    Unasked,
    /// `twice` if the player has already asked again, for the move itself.
    Asked {
        twice: bool,
    },
    Idea(Hint),
    Move(Hint),
}

#[derive(Clone, Debug, Default)]
pub struct Coaching {
    pub hint: HintState,
    pub overlay: Overlay,
    pub values: MoveValues,
    pub values_are_final: bool,
}

impl Coaching {
    pub(super) fn forget_position(&mut self) {
        *self = Self { overlay: self.overlay, ..Self::default() };
    }
}

impl Session {
    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        self.try_again();
        if !self.is_players_turn(cx) {
            return;
        }
        self.assist(cx);
        self.coaching.hint = match std::mem::take(&mut self.coaching.hint) {
            HintState::Unasked => HintState::Asked { twice: false },
            HintState::Asked { .. } => HintState::Asked { twice: true },
            HintState::Idea(hint) | HintState::Move(hint) => self.shown_move(hint),
        };
    }

    pub(super) fn take_advice(&mut self, answer: Answer) {
        match answer {
            Answer::Hint(hint) if self.coaching.hint == (HintState::Asked { twice: true }) => {
                self.coaching.hint = self.shown_move(hint)
            }
            Answer::Hint(hint) => self.coaching.hint = HintState::Idea(hint),
            Answer::Values { values, finished } => {
                self.coaching.values = values;
                self.coaching.values_are_final = finished;
            }
            _ => {}
        }
    }

    fn shown_move(&mut self, hint: Hint) -> HintState {
        self.cursor = hint.cell;
        HintState::Move(hint)
    }

    pub(super) fn cycle_overlay(&mut self, cx: &mut Context) {
        self.coaching.overlay = self.coaching.overlay.next(self.record.game());
        self.assist(cx);
    }

    pub(super) fn coaching_job(&self, cx: &Context) -> Option<Job> {
        let position = self.position();
        let coaching = &self.coaching;
        if let HintState::Asked { .. } = coaching.hint {
            return Some(Job::Hint { position, seed: self.record.seed, limits: teaching_limits(cx) });
        }
        let wants_values = coaching.overlay == Overlay::Values && !coaching.values_are_final;
        wants_values.then(|| Job::Values { position, threads: cx.limits().threads })
    }
}
