//! A swap2, from its first stone until the colours are chosen.

use super::Session;
use crate::app::{Command, Context};
use crate::grid::Side;
use crate::keys::Action;
use crate::model::swap2::{self, Stage};
use crate::referee::Act;

impl Session {
    pub fn swap2(&self) -> Option<Stage> {
        self.record().history.swap2().filter(|_| !self.is_over())
    }

    /// Whether the colour is for this keyboard to choose, now.
    pub fn must_choose(&self) -> bool {
        matches!(self.swap2(), Some(Stage::Choosing { .. }))
            && self.record().seats.takes_keys(self.position().to_move())
    }

    /// There is no best move to hint at yet, and nothing to offer.
    pub(super) fn opening_commands(&self, mut usual: Vec<Command>) -> Vec<Command> {
        use Action::*;
        usual.retain(|command| !matches!(command.action, Hint | Why | Overlay | Analyse | Redo | OfferDraw));
        let choices = Command::list([(TakeBlack, "take Black"), (TakeWhite, "take White")]);
        choices.into_iter().filter(|_| self.must_choose()).chain(usual).collect()
    }

    pub(super) fn take_colour(&mut self, colour: Side, cx: &mut Context) {
        self.submit(self.position().to_move(), Act::Move(swap2::taking(colour)), cx);
    }

    pub(super) fn lift_a_stone(&mut self, cx: &mut Context) {
        if self.record().seats.takes_keys(self.position().to_move()) && self.referee.lift_a_piece() {
            self.rewound(cx);
        } else {
            cx.refuse("There is no stone of yours to lift.");
        }
    }

    pub(super) fn announce_the_colours(&self, cx: &mut Context) {
        let [black, white] =
            Side::BOTH.map(|side| format!("{}: {}", self.record().game().piece(side).name, self.name_of(side)));
        cx.say(format!("The colours are chosen. {black}. {white}."));
    }
}
