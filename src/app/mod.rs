//! The state machine. An [`Event`] changes the state and returns [`Effect`]s; nothing here touches a terminal,
//! a thread, a file or a clock. Slow work is only described here, as a [`Job`] for the runtime to run.

mod connection;
mod context;
mod entries;
mod event;
mod explaining;
mod explorer;
mod input;
mod jobs;
mod lobby;
mod log_pane;
mod menu;
mod moves;
mod options;
mod popup;
mod progress;
mod records;
mod results;
mod review;
mod screen;
mod searches;
mod session;
mod setup_form;
mod show;
mod slow_motion;
pub mod start;

use std::time::Duration;

pub use connection::Connection;
pub use context::{Context, Tone};
pub use entries::{Entries, EntryRow};
pub use event::{Effect, Event, Target};
pub use explaining::Explaining;
pub use explorer::{Explorer, ExplorerMode};
pub use jobs::{Answer, Job, Ticket};
pub use lobby::{Dealing, Lobby, LobbyRole};
pub use log_pane::LogPane;
#[cfg(test)]
pub use menu::{Extra, Group};
pub use menu::{Menu, MenuItem};
pub use options::Options;
pub use popup::{OnYes, Popup, Prompt, Scroll};
pub use progress::Progressing;
pub use records::Records;
pub use results::{Choice, Results};
pub use review::Reviewing;
pub use screen::{Command, Screen, Transition};
pub use searches::Searches;
pub use session::{HintState, Mode, Motion, Overlay, Rush, Session, Task, Thought, Trial};
pub use setup_form::{FormRow, SetupForm};
pub use show::Show;
pub use slow_motion::{Playback, SlowMotion};

use crate::keys::Action;
use crate::model::Record;
use crate::store::{Reply, Slot};

pub struct App {
    pub cx: Context,
    pub popup: Option<Popup>,
    pub log: Option<LogPane>,
    /// The menu, and whatever is open over it.
    screens: Vec<Screen>,
    job: Option<Job>,
    ticket: Ticket,
    scene: u64,
}

impl App {
    /// `first` says where to begin, if not at the menu. The first effects come with the first event.
    pub fn new(cx: Context, first: impl FnOnce(&mut Context) -> Transition) -> Self {
        let screens = vec![Screen::Menu(Menu::default())];
        let mut app = Self { cx, popup: None, log: None, screens, job: None, ticket: Ticket::default(), scene: 0 };
        app.on_screen(|screen, cx| {
            screen.enter(cx);
            first(cx)
        });
        app
    }

    pub fn screen(&self) -> &Screen {
        self.screens.last().expect("the menu is never closed")
    }

    /// The analyses that quitting would lose.
    pub fn unsaved_analyses(&self) -> impl Iterator<Item = Box<Record>> {
        let open = self
            .screens
            .iter()
            .filter_map(|screen| if let Screen::Analysis(explorer) = screen { Some(explorer.as_ref()) } else { None });
        self.cx.left_analyses.iter().chain(open).filter_map(Explorer::unsaved)
    }

    /// Everything that a key can do on this screen.
    pub fn commands(&self) -> Vec<Command> {
        let mut commands = self.screen().behaviour().commands(&self.cx);
        if self.log.is_some() {
            commands.splice(0..0, LogPane::commands());
        }
        commands.extend(self.has_points().then_some(Command { action: Action::Numbers, label: "move numbers" }));
        commands.extend(Command::list([(Action::Log, "log"), (Action::Help, "help"), (Action::Quit, "quit")]));
        commands
    }

    /// Whether a board is on show whose pieces can bear their numbers.
    fn has_points(&self) -> bool {
        let game = match self.screen() {
            Screen::Review(reviewing) => Some(reviewing.record.game()),
            Screen::Analysis(explorer) => Some(explorer.record.game()),
            screen => screen.on_show().map(|session| session.record().game()),
        };
        game.is_some_and(|game| game.scenery.ground == crate::model::look::Ground::Points)
    }

    pub fn keys_in_the_footer(&self) -> usize {
        self.screen().behaviour().keys_in_the_footer() + if self.log.is_some() { LogPane::commands().len() } else { 0 }
    }

    /// When the app next needs a [`Event::Tick`]. With `None` it can sleep until something happens.
    pub fn alarm(&self) -> Option<Duration> {
        let session = self.screen().on_show();
        let motion = session.and_then(|session| session.motion.next_frame(&self.cx));
        let replay = session.and_then(|session| session.replay(&self.cx)).map(|(_, next)| next);
        let popup = self.popup.as_ref().and_then(|popup| popup.alarm(&self.cx));
        let clock = session.and_then(|session| session.next_second(&self.cx));
        [motion, replay, popup, clock, self.screen_alarm()].into_iter().flatten().min()
    }

    fn screen_alarm(&self) -> Option<Duration> {
        // The demo does not start over someone who is reading.
        let is_reading = matches!(self.screen(), Screen::Menu(_)) && (self.popup.is_some() || self.log.is_some());
        self.screen().behaviour().alarm(&self.cx).filter(|_| !is_reading)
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
            Event::Answer(ticket, answer) if ticket == self.ticket => self.answer(answer),
            Event::Stored(reply) => self.stored(reply),
            Event::Link(code, event) => self.hear(code, event),
            Event::Suspend => self.suspend(),
            Event::Quit => self.quit(),
            Event::Answer(..) | Event::Tick => {}
        }
        if self.screen_alarm().is_some_and(|alarm| alarm <= now) {
            self.on_screen(|screen, cx| screen.wake(cx));
        }
        self.keep_job_in_step();
        self.keep_link_in_step();
        std::mem::take(&mut self.cx.effects)
    }

    /// The job follows from the state. So the computer can neither miss its turn nor answer a position that is gone.
    fn keep_job_in_step(&mut self) {
        let wanted = self.popup.as_ref().and_then(Popup::job).or_else(|| self.screen().behaviour().job(&self.cx));
        if wanted != self.job {
            self.ticket = self.ticket.next();
            self.cx.effects.push(wanted.clone().map_or(Effect::Stop, |job| Effect::Start(self.ticket, job)));
            self.job = wanted;
        }
    }

    /// While a line is on show to be copied, the mouse is left to the terminal.
    pub fn wants_the_mouse(&self) -> bool {
        self.cx.settings.mouse && !matches!(self.screen(), Screen::Lobby(_))
    }

    /// Changes whenever what is in front of the player does, so that a key or a click would mean something new.
    pub fn scene(&self) -> u64 {
        self.scene
    }

    pub fn is_demo(&self) -> bool {
        self.screen().session().is_some_and(|session| matches!(session.mode(), Mode::Demo))
    }

    fn quit(&mut self) {
        if let Some(Screen::Game(session)) = self.screens.last_mut() {
            screen::Behaviour::leave(session.as_mut(), &mut self.cx);
        }
        self.cx.effects.push(Effect::Quit);
    }

    fn answer(&mut self, answer: Answer) {
        if let (Answer::Searched(count), Some(Popup::Working { tried, .. })) = (&answer, &mut self.popup) {
            return *tried = *count;
        }
        match self.popup.take_if(|popup| popup.job().is_some()) {
            Some(_) => {
                let transition = popup::answer(answer, &mut self.cx);
                self.go(transition);
            }
            None => self.on_screen(|screen, cx| screen.answer(answer, cx)),
        }
    }

    fn stored(&mut self, reply: Reply) {
        match (reply, self.screens.last_mut()) {
            (Reply::Warning(text), _) => self.cx.warn(&text),
            (Reply::Done(text), _) => self.cx.say(text),
            (Reply::Statistics(statistics), _) => self.cx.statistics = statistics,
            (Reply::Progress(progress), screen) => {
                self.cx.progress = Some(progress);
                if let Some(Screen::Game(session)) = screen {
                    session.meet_the_rival(&self.cx);
                }
            }
            (Reply::Unfinished(stored), _) => {
                self.cx.unfinished = stored.map(|stored| (Slot::Loaded(stored.revision), stored.record))
            }
            (Reply::Games { before, games }, Some(Screen::Records(records))) => records.receive(before, games),
            (Reply::LinkedMatches(matches), Some(Screen::Lobby(lobby))) => {
                let transition = lobby.take_up(matches, &mut self.cx);
                self.go(transition);
            }
            (Reply::Games { .. } | Reply::LinkedMatches(_), _) => {}
        }
    }

    fn on_screen(&mut self, change: impl FnOnce(&mut dyn screen::Behaviour, &mut Context) -> Transition) {
        let transition = self.screens.last_mut().map(|screen| change(screen.behaviour_mut(), &mut self.cx));
        self.go(transition.unwrap_or_default());
    }

    /// The results follow from the game too. They take its place when it is over, and give way if it no longer is.
    fn keep_results_in_step(&mut self) {
        let Some(place) = self.screens.iter().position(Screen::is_out_of_date) else { return };
        self.close_screens_from(place + 1);
        match self.screens.pop() {
            Some(Screen::Game(session)) => self.screens.push(Screen::Results(Results::new(session, &self.cx))),
            Some(Screen::Results(results)) => self.screens.push(Screen::Game(results.session)),
            other => self.screens.extend(other),
        }
        self.arrive();
    }

    fn close_screens_from(&mut self, place: usize) {
        for mut screen in self.screens.drain(place..).rev() {
            screen.behaviour_mut().leave(&mut self.cx);
        }
    }

    fn go(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Popup(popup) => {
                self.scene += 1;
                self.popup = Some(popup);
            }
            Transition::Open(screen) => {
                while self.screens.pop_if(|top| top.gives_way_to_a_game() && screen.session().is_some()).is_some() {}
                self.screens.push(screen);
                self.arrive();
            }
            Transition::Back | Transition::Menu => {
                self.close_screens_from(if let Transition::Back = transition {
                    (self.screens.len() - 1).max(1)
                } else {
                    1
                });
                self.arrive();
            }
        }
        self.keep_results_in_step();
    }

    /// Another screen has come to the top.
    fn arrive(&mut self) {
        self.scene += 1;
        // A half-typed move, or a question, is about a game that has just ended.
        self.popup.take_if(|popup| matches!(popup, Popup::Prompt(_) | Popup::Confirm { .. }));
        if let Some(screen) = self.screens.last_mut() {
            screen.behaviour_mut().enter(&mut self.cx);
        }
    }
}
