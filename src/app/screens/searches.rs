//! After a game: each of the computer's searches, with its moves named.

use crate::app::{Context, Play, Screen, Target, Thought, Transition};
use crate::keys::{Action, Commands, maps};
use crate::model::Record;

pub struct Searches {
    pub record: Record,
    /// At least one, in the order of play.
    pub thoughts: Vec<Thought>,
    pub shown: usize,
}

impl Searches {
    pub(super) fn open(play: &Play) -> Transition {
        let searches = Self { record: play.record().clone(), thoughts: play.thinking.all.clone(), shown: 0 };
        Transition::open(searches)
    }
}

impl Screen for Searches {
    fn commands(&self, _: &Context) -> Commands {
        maps::SEARCHES.commands()
    }

    fn act(&mut self, action: Action, _cx: &mut Context) -> Transition {
        let last = self.thoughts.len() - 1;
        self.shown = match action {
            Action::Left | Action::Up => self.shown.saturating_sub(1),
            Action::Right | Action::Down => last.min(self.shown + 1),
            Action::First => 0,
            Action::Last => last,
            _ => return Transition::Back,
        };
        Transition::Stay
    }

    fn point(&mut self, target: Target, click: bool, _cx: &mut Context) -> bool {
        if let (Target::Item(n), true) = (target, click) {
            self.shown = n.min(self.thoughts.len() - 1);
        }
        false
    }
}
