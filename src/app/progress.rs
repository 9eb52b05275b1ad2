//! The progress screen: one game's ratings at a time.

use super::screen::{Behaviour, cycled};
use super::{Command, Context, Transition};
use crate::games;
use crate::keys::Action;
use crate::model::Game;

pub struct Progressing {
    pub game: Game,
}

impl Behaviour for Progressing {
    fn commands(&self, _: &Context) -> Vec<Command> {
        Command::list([(Action::Left, "game"), (Action::Right, "game"), (Action::Back, "back")])
    }

    fn act(&mut self, action: Action, _cx: &mut Context) -> Transition {
        self.game = cycled(games::ALL, self.game, action);
        if action == Action::Back { Transition::Back } else { Transition::Stay }
    }
}
