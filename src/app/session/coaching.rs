//! Hints, overlays and par during a game.

use super::Session;
use super::computer::teaching_limits;
use crate::app::screen::cycled;
use crate::app::{Answer, Context, Job};
use crate::coach::hint::Hint;
use crate::coach::sharpness::Sharpness;
use crate::coach::survey::MoveValues;
use crate::keys::Action;
use crate::model::{Game, Start};
use crate::search::Analysis;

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
        let own = (0..game.overlays.len()).map(Self::Own);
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
    /// The search for par, in a game that has one.
    pub par: Option<Analysis>,
    /// Of a fair start, once it is worked out.
    pub sharpness: Option<Sharpness>,
}

impl Coaching {
    pub(super) fn forget_position(&mut self) {
        (self.hint, self.values, self.values_are_final) = Default::default();
    }

    /// After a failure, so that nothing is asked for again by itself.
    pub(super) fn give_up(&mut self) {
        self.forget_position();
        self.overlay = Overlay::Off;
        self.par.get_or_insert_default();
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
            Answer::Par(analysis) => self.coaching.par = Some(analysis),
            Answer::Sharpness(sharpness) => self.coaching.sharpness = Some(sharpness),
            Answer::Values { values, finished } => {
                self.coaching.values = values;
                self.coaching.values_are_final = finished;
            }
            _ => {}
        }
    }

    fn shown_move(&mut self, hint: Hint) -> HintState {
        self.cursor = self.position().cell_of(hint.mv).unwrap_or(self.cursor);
        HintState::Move(hint)
    }

    pub(super) fn cycle_overlay(&mut self, cx: &mut Context) {
        self.coaching.overlay = self.coaching.overlay.next(self.record().game());
        self.assist(cx);
    }

    pub(super) fn coaching_job(&self, cx: &Context) -> Option<Job> {
        let position = self.position();
        let coaching = &self.coaching;
        if let HintState::Asked { .. } = coaching.hint {
            return Some(Job::Hint { position, seed: self.record().seed, limits: teaching_limits(cx) });
        }
        let wants_values = coaching.overlay == Overlay::Values && !coaching.values_are_final;
        wants_values.then(|| Job::Values { position, threads: cx.limits().threads }).or_else(|| self.sharpness_job())
    }

    pub(super) fn par_job(&self) -> Option<Job> {
        self.record().game().par_position(&self.record().history).filter(|_| self.coaching.par.is_none()).map(Job::Par)
    }

    fn sharpness_job(&self) -> Option<Job> {
        let history = &self.record().history;
        let is_wanted = history.setup().start == Start::Fair && self.slot().is_some();
        let is_early = history.played().len() < 2 && self.coaching.sharpness.is_none();
        (is_wanted && is_early).then(|| Job::Sharpness(self.posed()))
    }
}
