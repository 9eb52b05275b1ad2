//! The progress screen: one game's ratings at a time.

use crate::app::screen::cycled;
use crate::app::{Context, Screen, Transition};
use crate::games;
use crate::keys::{Action, Commands, maps};
use crate::model::Game;

pub struct Progressing {
    pub game: Game,
}

impl Screen for Progressing {
    fn commands(&self, _: &Context) -> Commands {
        maps::RATINGS.commands()
    }

    fn act(&mut self, action: Action, _cx: &mut Context) -> Transition {
        self.game = cycled(games::ALL, self.game, action);
        if action == Action::Back { Transition::Back } else { Transition::Stay }
    }
}
