//! The whole app, driven by keys and read off the screen, with no terminal, thread or clock.

mod arcade;
mod coaching;
mod exploring;
mod forza;
mod fuzz;
mod gomoku;
mod hands;
mod keeping;
mod link;
mod looks;
mod matches;
mod menu;
mod pictures;
mod playing;
mod returning;
mod studying;
mod tournaments;
mod toy;
mod watching;

use std::sync::Mutex;
use std::time::Duration;

use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{ColorDepth, Display, Hotspots, draw};
use crate::app::jobs::{Answer, AnyJob, Order, Ticket};
use crate::app::{
    App, Context, Effect, Event, Explorer, Extra, Group, Menu, Play, Popup, Results, Session, Target, Transition, start,
};
use crate::bots::Computers;
use crate::keys::Key;
use crate::model::{Game, Seats};
use crate::net::protocol::Message;
use crate::net::{self, Link};
use crate::search::{Budget, Seed, Stop};
use crate::store::{Archive, Database, Progress, Question, Reply, Request, Settings, SettingsFile};
use crate::testing::{self, FORZA, SPACCA, STARS, TRIS};

/// Does the runtime's part. The computer thinks only when told to, so a test decides what comes first.
struct Rig {
    app: App,
    computers: Computers,
    /// `None` throws writes away, which is quicker.
    archive: Option<Archive>,
    job: Option<(Ticket, AnyJob, Stop)>,
    now: Duration,
    window: Rect,
    depth: ColorDepth,
    has_quit: bool,
    clipboard: String,
    /// It lets a winning line play out before it does anything else.
    sees_the_show_out: bool,
    /// The link that the app has asked for, and what it has sent that is not yet delivered.
    link: Option<Link>,
    outbox: Vec<Message>,
}

impl Rig {
    fn start(home: Option<&tempfile::TempDir>, first: impl FnOnce(&mut Context) -> Transition) -> Self {
        let loaded =
            home.map(|home| (SettingsFile::load(home.path().join("config.toml")), home.path().join("filetto.db")));
        let (archive, settings) = match loaded {
            Some(((file, settings, _), games)) => (Some(Archive::new(Database::new(games), file)), settings),
            None => (None, Settings::default()),
        };
        let mut settings = settings;
        settings.time = Duration::from_millis(500);
        settings.threads = Some(1);
        let app = App::new(Context::new(settings, Timestamp::UNIX_EPOCH, Seed(1), true), first);
        let computers = Computers::new(app.cx.settings.bots.clone());
        let window = Rect::new(0, 0, 80, 24);
        let mut rig = Self {
            app,
            computers,
            archive,
            job: None,
            now: Duration::ZERO,
            window,
            depth: ColorDepth::True,
            has_quit: false,
            clipboard: String::new(),
            sees_the_show_out: true,
            link: None,
            outbox: Vec::new(),
        };
        rig.send(Event::Tick);
        rig
    }

    fn menu() -> Self {
        Self::start(None, |_| Transition::Stay)
    }

    fn game(game: Game, players: [&str; 2], moves: &str) -> Self {
        Self::start(None, game_of(game, players, moves))
    }

    fn send(&mut self, event: Event) {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Worker(Order::Start(ticket, job)) => self.job = Some((ticket, job, Stop::default())),
                Effect::Worker(Order::Hurry) => {
                    if let Some((_, _, stop)) = &self.job {
                        stop.hurry();
                    }
                }
                Effect::Worker(Order::Stop) => {
                    if let Some((_, _, stop)) = &self.job {
                        stop.raise();
                    }
                }
                Effect::Store(Request::Ask(Question::Progress)) if self.archive.is_none() => {
                    self.send(Event::Stored(Reply::Progress(Progress::default())));
                }
                Effect::Store(request) => {
                    let replies =
                        self.archive.as_mut().map(|archive| archive.serve(vec![request], || true)).unwrap_or_default();
                    for reply in replies {
                        self.send(Event::Stored(reply));
                    }
                }
                Effect::Link(link) => self.link = link,
                Effect::Tell(net::Command::Send(message)) => self.outbox.push(message),
                Effect::Tell(net::Command::Reserve(_)) => {}
                Effect::Copy(text) => self.clipboard = text,
                Effect::Share(..) | Effect::Suspend => {}
                Effect::Quit => self.has_quit = true,
            }
        }
        if let Some(Popup::Help(_) | Popup::Facts(..)) = self.app.popup {
            let hidden = self.frame().1.hidden_lines;
            if let Some(popup) = &mut self.app.popup {
                popup.limit_scroll(hidden);
            }
        }
        if self.sees_the_show_out && self.is_playing_out() {
            self.wait(100);
        }
    }

    fn is_playing_out(&self) -> bool {
        self.app.screen().downcast::<Results>().is_some_and(|results| results.is_playing_out(&self.app.cx))
    }

    /// Presses keys, named as in the settings and parted by spaces, while the computer waits.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.send(Event::Key(key.parse().unwrap()));
        }
        self
    }

    /// Presses keys, and lets the computer finish after each.
    fn play(&mut self, keys: &str) -> &mut Self {
        keys.split(' ').fold(self, |rig, key| rig.press(key).think())
    }

    fn type_move(&mut self, text: &str) -> &mut Self {
        for letter in format!(":{text}").chars() {
            self.send(Event::Key(Key::Char(letter)));
        }
        self.press("Enter")
    }

    fn play_the_best_move(&mut self) -> &mut Self {
        let position = self.session().position();
        let best = position.game().usual_engine().solve(position, &Budget::unlimited()).best;
        self.type_move(&position.move_name(best.unwrap())).think()
    }

    /// Does the running job, and returns its answers without delivering them.
    fn answers(&mut self) -> Vec<Event> {
        let Some((ticket, job, stop)) = self.job.take() else { return Vec::new() };
        let answers = Mutex::new(Vec::new());
        let report = |answer: Answer| answers.lock().unwrap().push(Event::Answer(ticket, answer));
        report(job.run(&mut self.computers, &stop, &report));
        answers.into_inner().unwrap()
    }

    fn think(&mut self) -> &mut Self {
        while self.job.is_some() {
            for answer in self.answers() {
                self.send(answer);
            }
            self.sit_out_the_pause();
        }
        self.sit_out_the_pause();
        self
    }

    /// Waits as a player would for a reply that is paced.
    fn sit_out_the_pause(&mut self) {
        let is_held = |play: &Play| play.pace.held.is_some() && !play.record().seats.is_watched();
        let is_paused = |rig: &Self| rig.app.session().is_some_and(|session| is_held(&session.play));
        while is_paused(self)
            && let Some(alarm) = self.app.alarm()
        {
            self.now = self.now.max(alarm);
            self.send(Event::Tick);
        }
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.send(Event::Tick);
        self
    }

    fn frame(&self) -> (Buffer, Hotspots) {
        let mut buffer = Buffer::empty(self.window);
        let hotspots = draw(&self.app, Display { depth: self.depth, character: None }, &mut buffer).hotspots;
        (buffer, hotspots)
    }

    fn rows(&self) -> Vec<String> {
        let buffer = self.frame().0;
        self.window.rows().map(|row| row.positions().map(|at| buffer[at].symbol()).collect()).collect()
    }

    fn text(&self) -> String {
        self.rows().join("\n")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in\n{}", self.text());
        self
    }

    fn target_at(&self, column: u16, row: u16) -> Option<Target> {
        self.frame().1.at(column, row)
    }

    /// Clicks where some text is.
    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let rows = self.shows(text).rows();
        let (row, column) =
            (0..).zip(&rows).find_map(|(n, row)| Some((n, row[..row.find(text)?].chars().count()))).unwrap();
        self.send(Event::Click(self.target_at(column as u16, row).unwrap()));
        self
    }

    /// From the menu, by way of its group.
    fn open(&mut self, extra: Extra) -> &mut Self {
        if self.app.screen().downcast::<Menu>().is_some_and(|menu| menu.open_group.is_some()) {
            self.press("Esc");
        }
        let group = Group::ALL.iter().find(|group| group.extras.contains(&extra)).unwrap();
        if group.extras.len() > 1 { self.click(group.name) } else { self }.click(extra.name)
    }

    fn sized(&mut self, width: u16, height: u16) -> &mut Self {
        self.window = Rect::new(0, 0, width, height);
        self
    }

    fn session(&self) -> &Play {
        &self.app.session().unwrap().play
    }

    fn moves(&self) -> String {
        self.session().record().history.move_names().join(" ")
    }

    fn is_at_menu(&self) -> bool {
        self.app.screen().is::<Menu>()
    }
}

fn game_of(game: Game, players: [&str; 2], moves: &str) -> impl FnOnce(&mut Context) -> Transition {
    let history = testing::history(game, moves);
    let players = testing::seats(game, players);
    move |cx| start::game_from(cx, history, players, Seed(1))
}
