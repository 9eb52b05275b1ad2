//! The event loop. It blocks on one channel, gives each event to the app, draws, and carries out the effects.

mod abilities;
mod graphics;
mod input;
pub mod logger;
mod message;
mod painter;
mod platform;
mod stopwatch;
mod storage;
mod terminal;
mod worker;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

pub use abilities::{check_usable, needs_ascii, wants_no_color};
use graphics::{Probe, Report};
use input::{Debouncer, Input, Situation};
use message::Message;
pub use platform::{end_as_interrupted, on_interrupt, outlive_file_limits};
use stopwatch::Stopwatch;
use storage::Storage;
use terminal::Tty;
use worker::Worker;

use crate::app::jobs::Order;
use crate::app::{App, Effect, Event, Results, Target};
use crate::model::Record;
use crate::net::{Endpoint, Link};
use crate::store::{Archive, Exports, Graphics, Leftovers, PictureFormat, Reply, game_file};
use crate::ui::{self, Hotspots};

/// The first frame waits this long for the stored games, so that Continue is in it.
const PATIENCE_AT_START: Duration = Duration::from_millis(50);
/// How long a job that is continued in the background listens for a signal to quit.
const PATIENCE_IN_BACKGROUND: Duration = Duration::from_millis(300);
/// The terminal's answers would be typed into the shell if they came after the end. So within this long of asking,
/// quitting waits for them.
const PATIENCE_FOR_ANSWERS: Duration = Duration::from_millis(400);
/// However fast input comes, the screen is drawn this often.
const LONGEST_WITHOUT_A_FRAME: Duration = Duration::from_millis(30);

/// What waits until the frame is drawn, so that a move shows before the thinking starts.
enum AfterFrame {
    Worker(Order),
    Suspend,
    Copy(String),
    /// A link that is opened again after a suspension.
    Connect(Link),
}

/// Returns what came too late to be shown, and whether the terminal worked to the end.
pub fn run(app: &mut App, archive: Archive) -> (Leftovers, io::Result<()>) {
    let (sender, messages) = mpsc::channel();
    let mut arcade = Arcade {
        exports: archive.exports(),
        exporting: Vec::new(),
        probe: Probe::default(),
        asked_at: None,
        storage: Storage::spawn(archive, sender.clone()),
        worker: Worker::spawn(sender.clone(), app.cx.settings.bots.clone()),
        app,
        endpoint: None,
        sender: sender.clone(),
        stopwatch: Stopwatch::start(),
        hotspots: Hotspots::default(),
        debouncer: Debouncer::default(),
        waiting: Vec::new(),
        is_quitting: false,
        repaint: false,
    };
    arcade.update(Event::Tick);
    // The terminal is given back before the last moves are written out.
    let result = platform::watch_signals(&sender).and_then(|()| Tty::open()).and_then(|mut tty| {
        input::spawn(sender);
        arcade.ask_about_pictures(&mut tty)?;
        arcade.receive_until(&messages, Instant::now() + PATIENCE_AT_START, |message| {
            !matches!(message, Message::Input(Input::Report(_)))
        });
        let result = arcade.run(&mut tty, &messages);
        arcade.wait_for_answers(&messages);
        result
    });
    arcade.worker.obey(Order::Stop);
    if let Some(endpoint) = arcade.endpoint {
        endpoint.finish();
    }
    for thread in arcade.exporting {
        let _ = thread.join();
    }
    let mut leftovers = arcade.storage.close();
    arcade.worker.close();
    leftovers.warnings.splice(0..0, messages.try_iter().filter_map(Message::into_warning));
    let analyses: Vec<String> = arcade.app.unsaved_analyses().map(|record| game_file::write(&record)).collect();
    if !analyses.is_empty() {
        leftovers
            .warnings
            .push("These variations were not saved. `filetto import` takes them as they stand:".to_owned());
        leftovers.games += &analyses.join("\n");
    }
    leftovers.games.extend(arcade.app.cx.last_table.as_ref().map(|table| format!("{table}\n")));
    // A terminal that has been closed is no failure.
    (leftovers, if io::stdout().is_terminal() { result } else { Ok(()) })
}

struct Arcade<'a> {
    app: &'a mut App,
    storage: Storage,
    exports: Exports,
    /// The threads that draw pictures to share.
    exporting: Vec<JoinHandle<()>>,
    probe: Probe,
    /// When the terminal was last asked about pictures.
    asked_at: Option<Instant>,
    worker: Worker,
    /// The link to a friend, or the last one.
    endpoint: Option<Endpoint>,
    sender: Sender<Message>,
    stopwatch: Stopwatch,
    hotspots: Hotspots,
    debouncer: Debouncer,
    waiting: Vec<AfterFrame>,
    is_quitting: bool,
    repaint: bool,
}

impl Arcade<'_> {
    fn run(&mut self, tty: &mut Tty, messages: &Receiver<Message>) -> io::Result<()> {
        while !self.is_quitting {
            self.draw(tty)?;
            for task in std::mem::take(&mut self.waiting) {
                match task {
                    AfterFrame::Worker(order) => self.worker.obey(order),
                    AfterFrame::Suspend => self.suspend(tty, messages),
                    AfterFrame::Copy(text) => tty.copy(&text)?,
                    AfterFrame::Connect(link) => self.connect(link),
                }
            }
            if !self.repaint {
                self.wait(messages);
            }
        }
        Ok(())
    }

    /// Asks once, and again when the window of a terminal that answers changes, since its font may have.
    fn ask_about_pictures(&mut self, tty: &mut Tty) -> io::Result<()> {
        let settings = &self.app.cx.settings;
        let wants_pictures = settings.graphics != Graphics::Text && !settings.ascii.unwrap_or(self.app.cx.needs_ascii);
        let can_hear = cfg!(unix) && !abilities::is_multiplexed();
        if wants_pictures && can_hear && (self.asked_at.is_none() || (self.probe.is_answered && tty.is_resized())) {
            self.asked_at = Some(Instant::now());
            self.probe.is_answered = false;
            tty.ask_about_pictures()?;
        }
        Ok(())
    }

    fn wait_for_answers(&mut self, messages: &Receiver<Message>) {
        if let Some(asked_at) = self.asked_at
            && !self.probe.is_answered
        {
            self.receive_until(messages, asked_at + PATIENCE_FOR_ANSWERS, |message| {
                matches!(message, Message::Input(Input::Report(Report::Attributes { .. })))
            });
        }
    }

    /// Takes in messages up to the first of a kind, or until a deadline.
    fn receive_until(&mut self, messages: &Receiver<Message>, deadline: Instant, is_the_last: fn(&Message) -> bool) {
        while let Ok(message) = messages.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            let is_done = is_the_last(&message);
            self.receive(message);
            if is_done {
                break;
            }
        }
    }

    fn share(&mut self, record: Box<Record>, format: PictureFormat) {
        let exports = self.exports.clone();
        let sender = self.sender.clone();
        self.exporting.push(std::thread::spawn(move || {
            let reply = match ui::share::picture(&record, format) {
                Ok(bytes) => exports.write(record.game(), format.into(), &bytes),
                Err(cause) => Reply::Warning(format!("It cannot be exported: {cause}.")),
            };
            let _ = sender.send(Message::App(Event::Stored(reply)));
        }));
    }

    fn suspend(&mut self, tty: &mut Tty, messages: &Receiver<Message>) {
        let stopped_at = self.stopwatch.now();
        if let Some(endpoint) = self.endpoint.take() {
            endpoint.finish();
        }
        tty.suspend();
        self.stopwatch.go_back_to(stopped_at);
        self.repaint = true;
        // `kill %1` continues the job in the background, where touching the terminal would stop it again.
        let deadline = Instant::now() + PATIENCE_IN_BACKGROUND;
        while platform::is_in_background()
            && !self.is_quitting
            && let Ok(message) = messages.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.receive(message);
        }
    }

    fn draw(&mut self, tty: &mut Tty) -> io::Result<()> {
        tui_logger::move_events();
        if std::mem::take(&mut self.repaint) {
            tty.reclaim()?;
        }
        tty.capture_mouse(self.app.wants_the_mouse())?;
        self.ask_about_pictures(tty)?;
        let graphics = self.probe.choose(self.app.cx.settings.graphics, abilities::character_size());
        self.hotspots = tty.draw(graphics, |buffer, display| ui::draw(self.app, display, buffer))?;
        if let Some(popup) = &mut self.app.popup {
            popup.limit_scroll(self.hotspots.hidden_lines);
        }
        Ok(())
    }

    /// Sleeps until something happens, then takes in all that has.
    fn wait(&mut self, messages: &Receiver<Message>) {
        let first = match self.app.alarm().into_iter().chain(self.debouncer.alarm()).min() {
            Some(alarm) => {
                let slept_at = self.stopwatch.now();
                let first = messages.recv_timeout(alarm.saturating_sub(slept_at)).ok();
                self.stopwatch.wake(slept_at, alarm);
                first
            }
            None => messages.recv().ok(),
        };
        self.receive(first.unwrap_or(Message::App(Event::Tick)));
        let woke = Instant::now();
        while woke.elapsed() < LONGEST_WITHOUT_A_FRAME
            && !self.is_quitting
            && !self.is_about_to_suspend()
            && let Ok(message) = messages.try_recv()
        {
            self.receive(message);
        }
    }

    fn is_about_to_suspend(&self) -> bool {
        self.waiting.iter().any(|task| matches!(task, AfterFrame::Suspend))
    }

    fn receive(&mut self, message: Message) {
        if let Some(input) = self.debouncer.release(self.stopwatch.now(), self.app.scene()) {
            self.act_on(input);
        }
        match message {
            Message::App(event) => self.update(event),
            Message::Input(Input::Report(report)) => self.probe.hear(report),
            Message::Input(input) => {
                if self.is_quitting {
                    return;
                }
                let situation = self.situation(&input);
                for input in self.debouncer.admit(input, situation) {
                    self.act_on(input);
                }
            }
            Message::Resumed => self.repaint = true,
            Message::Suspend => self.update(Event::Suspend),
            Message::Quit => self.update(Event::Quit),
        }
    }

    fn situation(&self, input: &Input) -> Situation {
        let is_decisive = match input.clone().event(&self.hotspots) {
            Some(Event::Key(key)) => self.app.is_decisive(key),
            Some(Event::Click(target)) => matches!(target, Target::Cell(_)),
            _ => false,
        };
        let is_result = self.app.screen().is::<Results>();
        Situation { now: self.stopwatch.now(), scene: self.app.scene(), is_decisive, is_result }
    }

    fn act_on(&mut self, input: Input) {
        self.update(input.event(&self.hotspots).unwrap_or(Event::Tick));
    }

    fn update(&mut self, event: Event) {
        self.app.cx.set_the_date(jiff::Timestamp::now(), self.stopwatch.now());
        for effect in self.app.update(event, self.stopwatch.now()) {
            match effect {
                Effect::Store(request) => self.storage.send(request),
                Effect::Share(record, format) => self.share(record, format),
                Effect::Link(Some(link)) if self.is_about_to_suspend() => self.waiting.push(AfterFrame::Connect(link)),
                Effect::Link(Some(link)) => self.connect(link),
                Effect::Link(None) => {
                    if let Some(endpoint) = &self.endpoint {
                        endpoint.close();
                    }
                }
                Effect::Tell(command) => {
                    if let Some(endpoint) = &self.endpoint {
                        endpoint.tell(command);
                    }
                }
                Effect::Worker(order) => self.waiting.push(AfterFrame::Worker(order)),
                Effect::Copy(text) => self.waiting.push(AfterFrame::Copy(text)),
                Effect::Suspend => self.waiting.push(AfterFrame::Suspend),
                Effect::Quit => self.is_quitting = true,
            }
        }
    }

    fn connect(&mut self, link: Link) {
        let sender = self.sender.clone();
        let code = link.code;
        let tell = move |event| drop(sender.send(Message::App(Event::Link(code, event))));
        self.endpoint = Some(Endpoint::open(link, self.endpoint.take(), tell));
    }
}
