//! What the coach is showing during a game.

use crate::app::screen::cycled;
use crate::coach::hint::Hint;
use crate::coach::sharpness::Sharpness;
use crate::coach::survey::MoveValues;
use crate::keys::Action;
use crate::model::Game;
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
    pub fn next(self, game: Game) -> Self {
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
    /// In a puzzle, the moves that are left to win in. A hint has to keep to that.
    pub win_in: Option<u8>,
    pub overlay: Overlay,
    pub values: MoveValues,
    pub values_are_final: bool,
    /// The search for par, in a game that has one.
    pub par: Option<Analysis>,
    /// Of a fair start, once it is worked out.
    pub sharpness: Option<Sharpness>,
    pub(super) has_tried_sharpness: bool,
    /// The player has been told, since the last move, that help would make the game unrated.
    pub(super) has_warned: bool,
}

impl Coaching {
    pub(super) fn forget_position(&mut self) {
        self.hint = HintState::Unasked;
        self.values.clear();
        self.values_are_final = false;
        self.has_warned = false;
    }

    /// After a failure, so that nothing is asked for again by itself.
    pub(super) fn give_up(&mut self) {
        self.forget_position();
        self.overlay = Overlay::Off;
        self.par.get_or_insert_default();
        self.has_tried_sharpness = true;
    }
}
