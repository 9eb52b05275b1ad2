//! The event loop. It blocks on one channel, gives each event to the app, draws, and carries out the effects.

mod input;
pub mod logger;
mod platform;
mod storage;
mod terminal;
mod worker;

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use storage::Storage;
use terminal::Screen;
pub use terminal::{check_usable, wants_no_color};
use worker::Worker;

use crate::app::{App, Effect, Event};
use crate::store::Archive;
use crate::ui::{self, Hotspots};

/// The first frame waits this long for the stored games, so that Continue is in it.
const PATIENCE_AT_START: Duration = Duration::from_millis(50);
/// However fast input comes, the screen is drawn this often.
const LONGEST_WITHOUT_A_FRAME: Duration = Duration::from_millis(30);

/// What the other threads send to the loop.
enum Message {
    App(Event),
    Terminal(crossterm::event::Event),
    /// The process has been stopped and continued, so the terminal may have been used by others.
    Resumed,
    Quit,
}

pub fn run(app: App, archive: Archive) -> std::io::Result<()> {
    let (sender, messages) = mpsc::channel();
    platform::watch_signals(&sender)?;
    let mut arcade = Arcade {
        app,
        storage: Storage::spawn(archive, sender.clone()),
        worker: Worker::spawn(sender.clone()),
        started: Instant::now(),
        hotspots: Hotspots::default(),
        waiting: Vec::new(),
        repaint: false,
    };
    arcade.update(Event::Tick);
    // Dropped before `arcade`, so the terminal is back before the last moves are written out.
    let mut screen = Screen::open()?;
    input::spawn(sender);
    if let Ok(message) = messages.recv_timeout(PATIENCE_AT_START) {
        arcade.receive(message);
    }
    arcade.run(&mut screen, &messages);
    Ok(())
}

struct Arcade {
    app: App,
    storage: Storage,
    worker: Worker,
    started: Instant,
    hotspots: Hotspots,
    /// Effects that wait until the frame is drawn, so that a move shows before the thinking starts.
    waiting: Vec<Effect>,
    repaint: bool,
}

impl Arcade {
    /// Runs until the player quits, or the terminal is gone.
    fn run(&mut self, screen: &mut Screen, messages: &Receiver<Message>) {
        while !self.waiting.contains(&Effect::Quit) && self.draw(screen).is_ok() {
            for effect in std::mem::take(&mut self.waiting) {
                match effect {
                    Effect::Start(ticket, job) => self.worker.start(ticket, job),
                    Effect::Stop => self.worker.stop(),
                    Effect::Suspend => {
                        screen.suspend();
                        self.repaint = true;
                    }
                    Effect::Store(_) | Effect::Quit => {}
                }
            }
            if !self.repaint {
                self.wait(messages);
            }
        }
    }

    fn draw(&mut self, screen: &mut Screen) -> std::io::Result<()> {
        tui_logger::move_events();
        if std::mem::take(&mut self.repaint) {
            screen.reclaim()?;
        }
        screen.capture_mouse(self.app.cx.settings.mouse)?;
        screen.draw(|buffer, depth| self.hotspots = ui::draw(&self.app, depth, buffer))
    }

    /// Sleeps until something happens, then takes in all that has.
    fn wait(&mut self, messages: &Receiver<Message>) {
        let first = match self.app.alarm() {
            Some(alarm) => messages.recv_timeout(alarm.saturating_sub(self.started.elapsed())).ok(),
            None => messages.recv().ok(),
        };
        self.receive(first.unwrap_or(Message::App(Event::Tick)));
        let woke = Instant::now();
        while woke.elapsed() < LONGEST_WITHOUT_A_FRAME
            && !self.waiting.iter().any(|effect| matches!(effect, Effect::Quit | Effect::Suspend))
            && let Ok(message) = messages.try_recv()
        {
            self.receive(message);
        }
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::App(event) => self.update(event),
            Message::Terminal(event) => {
                input::translate(event, &self.hotspots).into_iter().for_each(|event| self.update(event))
            }
            Message::Resumed => self.repaint = true,
            Message::Quit => self.waiting.push(Effect::Quit),
        }
    }

    fn update(&mut self, event: Event) {
        for effect in self.app.update(event, self.started.elapsed()) {
            match effect {
                Effect::Store(request) => self.storage.send(request),
                other => self.waiting.push(other),
            }
        }
    }
}
