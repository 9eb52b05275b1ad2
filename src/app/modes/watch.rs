//! Games between computers, one after another. None is stored unless the watcher keeps it.

use std::time::Duration;

use super::{Card, Choice, Mode};
use crate::app::play::{computer, help};
use crate::app::{Context, Play, Session, Transition, dealing};
use crate::keys::{Action, Commands, maps};
use crate::model::Record;
use crate::referee::Referee;
use crate::store::Slot;

const TIME_FOR_THE_RESULT: Duration = Duration::from_secs(10);

struct Watch {
    next_game_at: Option<Duration>,
    /// The watcher has turned to something else about this game, so the next waits to be asked for.
    lingers: bool,
}

pub fn open(record: Record, slot: Slot, cx: &mut Context) -> Transition {
    let kept = matches!(slot, Slot::Loaded(_)).then_some(slot);
    let mut play = Play { slot: kept, ..Play::new(Referee::new(record, cx.now), cx) };
    computer::begin(&mut play, cx);
    // A game that is over from the start was opened to be looked at.
    let lingers = play.is_over();
    Session::open(play, Watch { next_game_at: None, lingers })
}

fn another(play: &Play, cx: &mut Context) -> Transition {
    dealing::game(cx, play.record().history.setup(), play.record().seats)
}

impl Mode for Watch {
    fn commands(&self, play: &Play) -> Commands {
        let has_facts = play.record().game().facts.is_some();
        computer::fit_commands(
            maps::WATCHING.commands().when(has_facts, &[Action::Facts]).when(play.slot.is_none(), &[Action::Save]),
            play,
        )
    }

    fn commands_afterwards(&self, _play: &Play) -> Commands {
        maps::RESULTS.commands().only(&[Action::Undo])
    }

    fn act(&mut self, action: Action, play: &mut Play, cx: &mut Context) -> Transition {
        match action {
            Action::NewGame => return another(play, cx),
            Action::Save => {
                play.slot = Some(cx.new_slot());
                play.save(cx);
                cx.say("It is kept in Past games.");
            }
            _ => return help::act(action, play, cx),
        }
        Transition::Stay
    }

    fn work(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        help::think_and_coach(play, cx);
        Transition::Stay
    }

    fn choices(&self, play: &Play, _cx: &Context) -> Vec<Choice> {
        let mut choices = vec![Choice::new("Another game", another).on_key(Action::NewGame, "another")];
        if play.slot.is_none() {
            choices.push(Choice::acting("Keep this game", Action::Save).on_key(Action::Save, "keep"));
        }
        choices.extend(Choice::review(play));
        choices
    }

    fn follow_up(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        // After a bot's failure its last words have to stay in view.
        let goes_on = play.is_over() && !self.lingers && play.failure.is_none();
        self.next_game_at = goes_on.then(|| self.next_game_at.unwrap_or(cx.now + TIME_FOR_THE_RESULT));
        Transition::Stay
    }

    fn turn_away(&mut self, _play: &mut Play, _cx: &mut Context) {
        self.lingers = true;
    }

    fn card(&self, _play: &Play, _cx: &Context) -> Option<Card> {
        self.next_game_at?;
        Some(Card { title: "Next".to_owned(), text: None, note: Some("Another game begins in a moment.".to_owned()) })
    }

    fn alarm(&self, _play: &Play) -> Option<Duration> {
        self.next_game_at
    }

    fn wake(&mut self, play: &mut Play, cx: &mut Context) -> Transition {
        self.next_game_at = None;
        self.lingers = true;
        another(play, cx)
    }
}
