//! What the game screen and the results ask of a mode.

use std::time::Duration;

use crate::app::{Context, Play, Transition};
use crate::grid::Side;
use crate::keys::{Action, Command, Commands};
use crate::model::Rung;
use crate::net::{Link, LinkEvent};
use crate::referee::Act;

pub trait Mode {
    /// What its key map offers during the game.
    fn commands(&self, play: &Play) -> Commands;

    /// Does one of its own commands, during the game or after it.
    fn act(&mut self, action: Action, play: &mut Play, cx: &mut Context) -> Transition;

    /// Polls its jobs, the most urgent first.
    fn work(&mut self, play: &mut Play, cx: &mut Context) -> Transition;

    /// What the results offer to do next, the likeliest first. The first three are listed, and the rest have only their keys.
    fn choices(&self, play: &Play, cx: &Context) -> Vec<Choice>;

    /// The commands of the results that are no choice in their list.
    fn commands_afterwards(&self, _play: &Play) -> Commands {
        Commands::default()
    }

    fn takes_moves(&self) -> bool {
        true
    }

    /// Whether a move that is refuted can be taken back.
    fn offers_another_try(&self) -> bool {
        true
    }

    /// Takes a move or a choice of sides from the keyboard.
    fn submit(&mut self, side: Side, act: Act, play: &mut Play, cx: &mut Context) {
        play.submit(side, act, cx);
    }

    /// Looks at how the game stands, after each of the other calls.
    fn follow_up(&mut self, _play: &mut Play, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    fn is_finished(&self, play: &Play) -> bool {
        play.is_over()
    }

    /// The player has picked a choice that leaves the results.
    fn turn_away(&mut self, _play: &mut Play, _cx: &mut Context) {}

    /// What the panel says of the player's task, if there is one.
    fn card(&self, _play: &Play, _cx: &Context) -> Option<Card> {
        None
    }

    /// A figure for the top of the panel, in large digits.
    fn large_figure(&self, _cx: &Context) -> Option<String> {
        None
    }

    /// What the results say in large letters, if not who won.
    fn banner(&self) -> Option<&'static str> {
        None
    }

    /// What the results say, if not who won.
    fn headline(&self, _play: &Play) -> Option<String> {
        None
    }

    /// Nobody has asked for it, so any key leaves it.
    fn is_unattended(&self) -> bool {
        false
    }

    // The rest are as in `Screen`.

    fn confirmed(&mut self, _action: Action, _play: &mut Play, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    fn excuse(&self, _action: Action) -> Option<&'static str> {
        None
    }

    fn link(&self) -> Option<&Link> {
        None
    }

    fn hear(&mut self, _event: LinkEvent, _play: &mut Play, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    fn next_frame(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    fn alarm(&self, _play: &Play) -> Option<Duration> {
        None
    }

    fn wake(&mut self, _play: &mut Play, _cx: &mut Context) -> Transition {
        Transition::Stay
    }
}

pub struct Card {
    pub title: String,
    pub text: Option<String>,
    /// In smaller print.
    pub note: Option<String>,
}

/// One entry in the list on the results.
pub struct Choice {
    pub label: String,
    /// The key that takes it directly.
    pub shortcut: Option<Command>,
    /// The rung that it leads to.
    pub rung: Option<&'static Rung>,
    pub(in crate::app) deed: Deed,
}

type Opener = Box<dyn Fn(&Play, &mut Context) -> Transition>;

pub(in crate::app) enum Deed {
    Leave(Opener),
    /// It goes to [`Mode::act`].
    Act(Action),
}

impl Choice {
    pub(in crate::app) fn new(
        label: impl Into<String>,
        open: impl Fn(&Play, &mut Context) -> Transition + 'static,
    ) -> Self {
        Self { label: label.into(), shortcut: None, rung: None, deed: Deed::Leave(Box::new(open)) }
    }

    pub(super) fn acting(label: &str, action: Action) -> Self {
        Self { label: label.to_owned(), shortcut: None, rung: None, deed: Deed::Act(action) }
    }

    pub(in crate::app) fn on_key(self, action: Action, label: &'static str) -> Self {
        Self { shortcut: Some(Command { action, label }), ..self }
    }

    /// There is none for a game with no moves.
    pub(super) fn review(play: &Play) -> Option<Self> {
        let review =
            Self::new("Review the game", |play, _| Transition::Review(Box::new(play.record().clone()), play.slot));
        let has_moves = !play.record().history.played().is_empty();
        has_moves.then(|| review.on_key(Action::Review, "review"))
    }
}
