//! The state machine. An [`Event`] changes the state and returns [`Effect`]s; nothing here touches a terminal,
//! a thread, a file or a clock. Slow work is only described here, in [`jobs`], for the runtime to run.

mod connection;
mod context;
mod dealing;
mod event;
mod input;
pub mod jobs;
mod link;
mod log_pane;
pub mod modes;
mod moves;
mod play;
mod popup;
mod popup_keys;
mod screen;
mod screens;
mod session;
pub mod start;

use std::any::Any;
use std::time::Duration;

pub use connection::Connection;
pub use context::{Context, Tone};
pub use event::{Effect, Event, Target};
use jobs::{Answer, Ticket};
pub use log_pane::LogPane;
pub use play::{HintState, Motion, Overlay, Play, Thought, Trial};
pub use popup::{Popup, Prompt, Scroll};
pub use screen::{Screen, Transition};
use screen::{Wait, Waiting};
pub use screens::*;
pub use session::Session;

use crate::keys::{Action, Commands, maps};
use crate::model::Record;
use crate::model::look::Ground;
use crate::store::{Reply, Slot};

/// A wait shorter than this is not shown, since it would only flicker.
const UNSEEN_WAIT: Duration = Duration::from_millis(150);

pub struct App {
    pub cx: Context,
    pub popup: Option<Popup>,
    pub log: Option<LogPane>,
    /// The menu, and whatever is open over it.
    screens: Vec<Box<dyn Screen>>,
    /// What [`Popup::Working`] is waiting for.
    wait: Option<Wait>,
    scene: u64,
}

/// The game that a screen plays, or shows the results of.
fn session_on(screen: &dyn Screen) -> Option<&Session> {
    screen.downcast().or_else(|| Some(&screen.downcast::<Results>()?.session))
}

impl App {
    /// `first` says where to begin, if not at the menu. The first effects come with the first event.
    pub fn new(cx: Context, first: impl FnOnce(&mut Context) -> Transition) -> Self {
        let mut app =
            Self { cx, popup: None, log: None, screens: vec![Box::new(Menu::default())], wait: None, scene: 0 };
        app.on_screen(|menu, cx| {
            menu.enter(cx);
            first(cx)
        });
        app
    }

    /// `now` is the time since the app started.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.cx.now = now;
        match event {
            Event::Key(key) => self.key(key),
            Event::AltKey => self.cx.say("Keys with Alt do nothing."),
            Event::Paste(text) => self.paste(&text),
            Event::Hover(target) => self.point(target, false),
            Event::Click(target) => self.point(target, true),
            Event::Wheel(action) => self.wheel(action),
            Event::Answer(ticket, answer) => self.poll_the_job(Some((ticket, answer))),
            Event::Stored(reply) => self.stored(reply),
            Event::Link(code, event) => self.hear(code, event),
            Event::Suspend => self.suspend(),
            Event::Quit => self.quit(),
            Event::Focus(has_focus) => self.focus(has_focus),
            Event::Tick => {}
        }
        if self.screen_alarm().is_some_and(|alarm| alarm <= now) {
            self.on_screen(|screen, cx| screen.wake(cx));
        }
        self.poll_the_job(None);
        if let Some(order) = self.cx.jobs.order() {
            self.cx.effects.push(Effect::Worker(order));
        }
        self.keep_link_in_step();
        std::mem::take(&mut self.cx.effects)
    }

    pub fn screen(&self) -> &dyn Screen {
        self.screens.last().expect("the menu is never closed").as_ref()
    }

    pub fn session(&self) -> Option<&Session> {
        session_on(self.screen())
    }

    /// The analyses that quitting would lose.
    pub fn unsaved_analyses(&self) -> impl Iterator<Item = Box<Record>> {
        let left = self.cx.left_analyses.iter().map(|left| whole_tree(&left.record));
        let open = self.screens.iter().filter_map(|screen| screen.downcast::<Explorer>()?.unsaved());
        left.chain(open)
    }

    /// Everything that a key can do on this screen.
    pub fn commands(&self) -> Commands {
        let everywhere = maps::EVERYWHERE.commands().when(self.has_points(), &[Action::Numbers]);
        let everywhere = everywhere.when(self.screen().position_on_show().is_some(), &[Action::Copy]);
        self.log_commands().then(self.screen().commands(&self.cx)).then(everywhere)
    }

    fn log_commands(&self) -> Commands {
        if self.log.is_some() { maps::LOG.commands() } else { Commands::default() }
    }

    /// Whether a board is on show whose pieces can bear their numbers.
    fn has_points(&self) -> bool {
        self.screen().position_on_show().is_some_and(|position| position.game().scenery.ground == Ground::Points)
    }

    pub fn keys_in_the_footer(&self) -> usize {
        self.screen().keys_in_the_footer() + self.log_commands().len()
    }

    /// When the app next needs an [`Event::Tick`]. With `None` it can sleep until something happens.
    pub fn alarm(&self) -> Option<Duration> {
        let popup = self.popup.as_ref().and_then(|popup| popup.alarm(&self.cx));
        [self.screen().next_frame(&self.cx), popup, self.screen_alarm()].into_iter().flatten().min()
    }

    fn screen_alarm(&self) -> Option<Duration> {
        // The demo does not start over someone who is reading.
        let is_reading = self.screen().is::<Menu>() && (self.popup.is_some() || self.log.is_some());
        if is_reading { None } else { self.screen().alarm(&self.cx) }
    }

    /// While a line is on show to be copied, the mouse is left to the terminal.
    pub fn wants_the_mouse(&self) -> bool {
        self.cx.settings.mouse && !self.screen().is::<Lobby>() && !matches!(self.popup, Some(Popup::Copied { .. }))
    }

    /// Changes whenever what is in front of the player does, so that a key or a click would mean something new.
    pub fn scene(&self) -> u64 {
        self.scene
    }

    pub fn is_demo(&self) -> bool {
        self.session().is_some_and(|session| session.mode.is_unattended())
    }

    /// A wait comes before the screen under it.
    fn poll_the_job(&mut self, answer: Option<(Ticket, Answer)>) {
        self.cx.jobs.begin_a_round(answer);
        let (Some(Popup::Working { tried, .. }), Some(wait)) = (&mut self.popup, &mut self.wait) else {
            return self.on_screen(|screen, cx| screen.work(cx));
        };
        match wait(&mut self.cx) {
            Waiting::Still => {}
            Waiting::Tried(count) => *tried = count,
            Waiting::Over(transition) => {
                self.popup = None;
                self.go(transition);
            }
        }
    }

    /// The demo is for someone who is looking.
    fn focus(&mut self, has_focus: bool) {
        self.cx.has_focus = has_focus;
        self.cx.active_at = Some(self.cx.now);
        if !has_focus && self.is_demo() {
            self.go(Transition::Menu);
        }
    }

    fn quit(&mut self) {
        if self.screen().is::<Session>() {
            self.on_screen(|session, cx| {
                session.leave(cx);
                Transition::Stay
            });
        }
        self.cx.effects.push(Effect::Quit);
    }

    fn stored(&mut self, reply: Reply) {
        match reply {
            Reply::Warning(text) => self.cx.warn(&text),
            Reply::Done(text) => self.cx.say(text),
            Reply::Statistics(statistics) => self.cx.statistics = statistics,
            Reply::Progress(progress) => self.cx.progress = Some(progress),
            Reply::Unfinished(stored) => {
                self.cx.unfinished = stored.map(|stored| (Slot::Loaded(stored.revision), stored.record));
            }
            Reply::Games(_)
            | Reply::LinkedMatches(_)
            | Reply::Played(..)
            | Reply::Review(..)
            | Reply::MissedLines(..) => self.on_screen(|screen, cx| screen.stored(reply, cx)),
        }
    }

    fn on_screen(&mut self, change: impl FnOnce(&mut dyn Screen, &mut Context) -> Transition) {
        let screen = self.screens.last_mut().expect("the menu is never closed");
        let transition = change(screen.as_mut(), &mut self.cx);
        self.go(transition);
    }

    fn go(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Open(screen) => self.open(screen),
            Transition::Play(record) => {
                let game = start::new_record(*record, &mut self.cx);
                self.go(game);
            }
            Transition::Review(record, slot) => self.open(Box::new(Reviewing::new(*record, slot))),
            Transition::PastGames(selection) => self.open(Box::new(Records::of(selection))),
            Transition::Popup(popup) => {
                self.scene += 1;
                self.popup = Some(popup);
            }
            Transition::Wait(title, wait) => {
                self.wait = Some(wait);
                let shown_from = self.cx.now + UNSEEN_WAIT;
                self.go(Transition::Popup(Popup::Working { title, shown_from, tried: 0 }));
            }
            Transition::Back => {
                self.close_screens_from((self.screens.len() - 1).max(1));
                self.arrive();
            }
            Transition::Menu => {
                self.close_screens_from(1);
                self.arrive();
            }
        }
        self.keep_results_in_step();
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        if screen.is::<Session>() {
            while self.session().is_some() || self.screen().is::<SetupForm>() || self.screen().is::<Lobby>() {
                self.screens.pop();
            }
        }
        self.screens.push(screen);
        self.arrive();
    }

    /// The results follow from the game too. They take its place when it is over, and give way if it no longer is.
    fn keep_results_in_step(&mut self) {
        let is_out_of_date = |screen: &dyn Screen| {
            session_on(screen).is_some_and(|session| session.is_finished() != screen.is::<Results>())
        };
        let Some(place) = self.screens.iter().position(|screen| is_out_of_date(screen.as_ref())) else { return };
        self.close_screens_from(place + 1);
        let old: Box<dyn Any> = self.screens.remove(place);
        match old.downcast::<Session>() {
            Ok(session) => self.screens.push(Box::new(Results::new(*session, &self.cx))),
            Err(other) => {
                let results = other.downcast::<Results>().expect("only these two hold a session");
                self.screens.push(Box::new(results.session));
            }
        }
        self.arrive();
    }

    fn close_screens_from(&mut self, place: usize) {
        for mut screen in self.screens.drain(place..).rev() {
            screen.leave(&mut self.cx);
        }
    }

    /// Another screen has come to the top.
    fn arrive(&mut self) {
        self.scene += 1;
        // A half-typed move, or a question, is about a game that has just ended.
        self.popup.take_if(|popup| matches!(popup, Popup::Prompt(_) | Popup::Confirm { .. }));
        if let Some(screen) = self.screens.last_mut() {
            screen.enter(&mut self.cx);
        }
    }
}
