//! The screens, and what the app asks of each.

use std::time::Duration;

use super::{
    Answer, Context, Entries, Explaining, Explorer, Job, Lobby, Menu, Options, Popup, Progressing, Records, Results,
    Reviewing, Searches, Session, SetupForm, Show, SlowMotion, Target,
};
use crate::keys::Action;
use crate::model::Game;
use crate::net::LinkEvent;

pub enum Screen {
    Menu(Menu),
    Game(Box<Session>),
    Results(Results),
    Review(Box<Reviewing>),
    Analysis(Box<Explorer>),
    SlowMotion(Box<SlowMotion>),
    Why(Box<Explaining>),
    Progress(Progressing),
    Records(Records),
    Options(Options),
    SetupForm(Box<SetupForm>),
    Lobby(Box<Lobby>),
    Searches(Box<Searches>),
    Entries(Box<Entries>),
    Show(Box<Show>),
}

impl Screen {
    pub(super) fn behaviour(&self) -> &dyn Behaviour {
        match self {
            Self::Menu(menu) => menu,
            Self::Game(session) => session.as_ref(),
            Self::Results(results) => results,
            Self::Review(reviewing) => reviewing.as_ref(),
            Self::Analysis(explorer) => explorer.as_ref(),
            Self::SlowMotion(slow) => slow.as_ref(),
            Self::Why(explaining) => explaining.as_ref(),
            Self::Progress(progressing) => progressing,
            Self::Records(records) => records,
            Self::Options(options) => options,
            Self::SetupForm(form) => form.as_ref(),
            Self::Lobby(lobby) => lobby.as_ref(),
            Self::Searches(searches) => searches.as_ref(),
            Self::Entries(entries) => entries.as_ref(),
            Self::Show(show) => show.as_ref(),
        }
    }

    pub(super) fn behaviour_mut(&mut self) -> &mut dyn Behaviour {
        match self {
            Self::Menu(menu) => menu,
            Self::Game(session) => session.as_mut(),
            Self::Results(results) => results,
            Self::Review(reviewing) => reviewing.as_mut(),
            Self::Analysis(explorer) => explorer.as_mut(),
            Self::SlowMotion(slow) => slow.as_mut(),
            Self::Why(explaining) => explaining.as_mut(),
            Self::Progress(progressing) => progressing,
            Self::Records(records) => records,
            Self::Options(options) => options,
            Self::SetupForm(form) => form.as_mut(),
            Self::Lobby(lobby) => lobby.as_mut(),
            Self::Searches(searches) => searches.as_mut(),
            Self::Entries(entries) => entries.as_mut(),
            Self::Show(show) => show.as_mut(),
        }
    }

    /// Whether a game that opens takes its place.
    pub(super) fn gives_way_to_a_game(&self) -> bool {
        self.session().is_some() || matches!(self, Self::SetupForm(_) | Self::Lobby(_))
    }

    /// Whether a game has just ended, or has been taken up again from its results.
    pub(super) fn is_out_of_date(&self) -> bool {
        self.session().is_some_and(|session| session.is_finished() != matches!(self, Self::Results(_)))
    }

    /// The same as [`Self::session`], or a tournament's game.
    pub fn on_show(&self) -> Option<&Session> {
        if let Self::Show(show) = self { Some(&show.session) } else { self.session() }
    }

    /// The game that is being played, or has just ended.
    pub fn session(&self) -> Option<&Session> {
        match self {
            Self::Game(session) => Some(session),
            Self::Results(results) => Some(&results.session),
            _ => None,
        }
    }
}

/// Where the app goes next.
#[derive(Default)]
pub enum Transition {
    #[default]
    Stay,
    /// Opens a screen over this one. A game or its results take the place of a game or results.
    Open(Screen),
    Popup(Popup),
    Back,
    Menu,
}

/// An action that a screen offers. One list of these decides which keys work, and feeds the footer and the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    pub action: Action,
    pub label: &'static str,
}

impl Command {
    pub(super) fn list<const N: usize>(commands: [(Action, &'static str); N]) -> Vec<Self> {
        commands.into_iter().map(|(action, label)| Self { action, label }).collect()
    }

    /// In a game that has any.
    pub(super) fn facts(game: Game) -> Option<Self> {
        game.facts.map(|_| Self { action: Action::Facts, label: "facts" })
    }

    /// All four arrows, with one meaning.
    pub(super) fn arrows(label: &'static str) -> Vec<Self> {
        Self::list([Action::Left, Action::Up, Action::Down, Action::Right].map(|action| (action, label)))
    }
}

pub(super) trait Behaviour {
    /// The most useful first, since the footer may not have room for all.
    fn commands(&self, cx: &Context) -> Vec<Command>;

    /// How many of them the footer offers, besides the ways out. The help has them all.
    fn keys_in_the_footer(&self) -> usize {
        6
    }

    /// Does one of the commands.
    fn act(&mut self, action: Action, cx: &mut Context) -> Transition;

    /// Why an action that is offered elsewhere is not offered now, if that needs saying.
    fn excuse(&self, _action: Action) -> Option<&'static str> {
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

    /// Takes the comment that was written at its prompt.
    fn commented(&mut self, _text: &str) {}

    /// Does a command that it asked about first.
    fn confirmed(&mut self, _action: Action, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Moves the cursor or the selection to what the mouse points at. Says whether a click should choose it.
    fn point(&mut self, _target: Target, _click: bool, _cx: &mut Context) -> bool {
        false
    }

    /// The background work that this state is waiting for.
    fn job(&self, _cx: &Context) -> Option<Job> {
        None
    }

    fn answer(&mut self, _answer: Answer, _cx: &mut Context) -> Transition {
        Transition::Stay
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

/// The item before or after `current`, going round at the ends.
pub(super) fn cycled<T: Copy + PartialEq>(items: &[T], current: T, action: Action) -> T {
    let step = if matches!(action, Action::Left | Action::Up) { items.len() - 1 } else { 1 };
    items.iter().position(|&item| item == current).map_or(items[0], |place| items[(place + step) % items.len()])
}
