//! What the app asks of every screen.

use std::any::Any;
use std::time::Duration;

use super::jobs::{Job, Poll};
use super::{Context, Popup, Prompt, Target};
use crate::keys::{Action, Commands};
use crate::model::{History, Position, Record};
use crate::net::{Link, LinkEvent};
use crate::store::{Reply, Selection, Slot};
use crate::words::sentence;

pub trait Screen: Any {
    /// What its key map offers just now.
    fn commands(&self, cx: &Context) -> Commands;

    /// How many of them the footer offers, besides the ways out. The help has them all.
    fn keys_in_the_footer(&self) -> usize {
        6
    }

    /// Does one of the commands.
    fn act(&mut self, action: Action, cx: &mut Context) -> Transition;

    /// Ends an animation that holds the screen up. Says whether there was one, in which case the key does nothing else.
    fn skip_the_show(&mut self, _cx: &Context) -> bool {
        false
    }

    /// Why an action that is offered elsewhere is not offered now, if that needs saying.
    fn excuse(&self, _action: Action) -> Option<&'static str> {
        None
    }

    /// The position on its board, if it has one.
    fn position_on_show(&self) -> Option<Position> {
        None
    }

    /// The moves that lead to that position.
    fn moves_on_show(&self) -> Option<History> {
        None
    }

    /// The link to a friend that it needs.
    fn link(&self) -> Option<&Link> {
        None
    }

    /// Takes in what has happened on its link.
    fn hear(&mut self, _event: LinkEvent, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Takes a digit that is bound to no action, if digits mean anything here.
    fn digit(&mut self, _digit: char, _cx: &mut Context) -> Option<Transition> {
        None
    }

    /// Takes the line that was typed at its prompt.
    fn typed(&mut self, _text: &str, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Takes a comment or a title once it is entered, and a search as it is typed.
    fn written(&mut self, _prompt: &Prompt, _cx: &mut Context) {}

    /// Does a command that it asked about first.
    fn confirmed(&mut self, _action: Action, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Moves the cursor or the selection to what the mouse points at. Says whether a click should choose it.
    fn point(&mut self, _target: Target, _click: bool, _cx: &mut Context) -> bool {
        false
    }

    /// Polls the job that its state is waiting for, and takes in the answer. It is called after every event.
    fn work(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Takes the store's reply to a question of its own.
    fn stored(&mut self, _reply: Reply, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// When it next has to be drawn again, though nothing has happened.
    fn next_frame(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// When `wake` should next be called.
    fn alarm(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    fn wake(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _cx: &mut Context) {}

    /// The screen is about to close, for whatever reason.
    fn leave(&mut self, _cx: &mut Context) {}
}

impl dyn Screen {
    pub fn downcast<T: Screen>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn is<T: Screen>(&self) -> bool {
        self.downcast::<T>().is_some()
    }
}

/// Where the app goes next.
#[derive(Default)]
pub enum Transition {
    #[default]
    Stay,
    /// Opens a screen over this one. A game takes the place of a game, its results or its set-up.
    Open(Box<dyn Screen>),
    /// These three are for screens that are themselves opened from those that they open, and so cannot import them.
    Play(Box<Record>),
    /// With the place where the game is stored, if it is.
    Review(Box<Record>, Option<Slot>),
    PastGames(Selection),
    Popup(Popup),
    /// Shows a title until a job is done. The player can give up.
    Wait(&'static str, Wait),
    Back,
    Menu,
}

/// Polls a job.
pub type Wait = Box<dyn FnMut(&mut Context) -> Waiting>;

pub enum Waiting {
    Still,
    /// So many starts have been tried.
    Tried(u64),
    Over(Transition),
}

impl Transition {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    /// Waits for a job that tells nothing until it is done.
    pub(super) fn after<J: Job<Progress = ()> + Clone>(
        title: &'static str,
        job: J,
        then: impl Fn(J::Output, &mut Context) -> Self + 'static,
    ) -> Self {
        let wait = move |cx: &mut Context| match cx.jobs.poll(job.clone()) {
            Poll::Pending | Poll::Progress(()) => Waiting::Still,
            Poll::Done(output) => Waiting::Over(then(output, cx)),
            Poll::Failed(cause) => {
                cx.refuse(sentence(cause));
                Waiting::Over(Self::Stay)
            }
        };
        Self::Wait(title, Box::new(wait))
    }

    /// A yes goes to [`Screen::confirmed`].
    pub(super) fn confirm(question: impl Into<String>, action: Action) -> Self {
        Self::Popup(Popup::Confirm { question: question.into(), action })
    }
}

/// The item before or after `current`, going round at the ends.
pub(super) fn cycled<T: Copy + PartialEq>(items: &[T], current: T, action: Action) -> T {
    let step = if matches!(action, Action::Left | Action::Up) { items.len() - 1 } else { 1 };
    match items.iter().position(|&item| item == current) {
        Some(place) => items[(place + step) % items.len()],
        None => items[0],
    }
}
