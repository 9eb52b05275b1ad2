//! What all screens share: the settings, the records, the time, the message line, and the effects asked for.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use rand::RngExt;

use super::jobs::Scheduler;
use super::{Connection, Effect};
use crate::coach::puzzle;
use crate::grid::Cell;
use crate::keys::Action;
use crate::model::{Game, Record, Seat};
use crate::search::{Limits, Rng, Seed};
use crate::store::{
    Change, GameProgress, PictureFormat, Progress, Question, Request, Settings, Slot, Statistics, Streaks,
};

/// A warning outlasts key presses for this long, since it can arrive in the middle of play.
const WARNING_TIME: Duration = Duration::from_secs(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Refusal,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
    since: Duration,
}

pub struct LeftAnalysis {
    pub slot: Slot,
    pub record: Record,
    pub cursor: Cell,
    pub analyst: Option<Seat>,
}

pub struct Context {
    pub settings: Settings,
    /// The terminal or the locale cannot show more than ASCII.
    pub needs_ascii: bool,
    /// Stones bear the numbers of their moves.
    pub shows_numbers: bool,
    pub(super) has_focus: bool,
    pub statistics: Statistics,
    /// `None` until the records have been read.
    pub progress: Option<Progress>,
    /// The game that Continue leads to.
    pub unfinished: Option<(Slot, Record)>,
    /// The analysis boards that were left with unsaved work, so that leaving loses nothing.
    pub(super) left_analyses: Vec<LeftAnalysis>,
    /// Of the last tournament, to be printed once the screen has closed.
    pub last_table: Option<crate::tournament::Standings>,
    /// The command line has named bots, so if one does not start, that ends the program.
    pub needs_its_bots: bool,
    /// Why the program has ended itself.
    pub fatal: Option<String>,
    pub notice: Option<Notice>,
    pub connection: Connection,
    /// The time since the app started.
    pub now: Duration,
    /// When the player last did something. `None` once the demo has played, until they do again.
    pub(super) active_at: Option<Duration>,
    pub(super) jobs: Scheduler,
    pub(super) effects: Vec<Effect>,
    /// The settings as last saved, with the command line's overrides, which are therefore never saved.
    saved: Settings,
    launched: Timestamp,
    rng: Rng,
    repeatable: bool,
}

impl Context {
    /// `repeatable` is for a seed that the user gave.
    pub fn new(settings: Settings, launched: Timestamp, seed: Seed, repeatable: bool) -> Self {
        Self {
            saved: settings.clone(),
            settings,
            needs_ascii: false,
            shows_numbers: false,
            has_focus: true,
            statistics: Statistics::default(),
            progress: None,
            unfinished: None,
            left_analyses: Vec::new(),
            last_table: None,
            needs_its_bots: false,
            fatal: None,
            notice: None,
            connection: Connection::default(),
            now: Duration::ZERO,
            active_at: Some(Duration::ZERO),
            jobs: Scheduler::default(),
            effects: Vec::new(),
            launched,
            rng: seed.rng(),
            repeatable,
        }
    }

    pub fn limits(&self) -> Limits {
        let threads = self.settings.threads.unwrap_or_else(Limits::every_core);
        Limits { time: self.settings.time, threads, repeatable: self.repeatable }
    }

    pub fn timestamp(&self) -> Timestamp {
        self.launched + self.now
    }

    /// `now` leaves out the time for which the program was stopped or the machine asleep, so the date is told apart.
    pub fn set_the_date(&mut self, timestamp: Timestamp, now: Duration) {
        self.launched = timestamp - now;
    }

    pub fn today(&self) -> Date {
        puzzle::day_of(self.timestamp())
    }

    pub fn progress_in(&self, game: Game) -> GameProgress {
        self.progress.as_ref().map(|progress| progress.of(game)).unwrap_or_default()
    }

    pub fn streaks(&self) -> Streaks {
        self.progress.as_ref().map(|progress| progress.streaks).unwrap_or_default()
    }

    /// Makes a change, and asks how the player's progress stands after it.
    pub(super) fn advance(&mut self, change: Change) {
        self.store(change);
        self.store(Question::Progress);
    }

    pub(super) fn new_seed(&mut self) -> Seed {
        Seed(self.rng.random::<u32>().into())
    }

    pub(super) fn new_slot(&mut self) -> Slot {
        Slot::New(self.rng.random())
    }

    pub(super) fn store(&mut self, request: impl Into<Request>) {
        self.effects.push(Effect::Store(request.into()));
    }

    /// Does `Action::Picture` or `Action::Film`.
    pub(super) fn share(&mut self, record: &Record, action: Action) {
        let format = if action == Action::Film { PictureFormat::Gif } else { PictureFormat::Png };
        self.effects.push(Effect::Share(Box::new(record.clone()), format));
    }

    pub(super) fn save_settings(&mut self) {
        let changed = self.settings.changes_from(&self.saved);
        if !changed.is_empty() {
            self.saved = self.settings.clone();
            self.store(Request::Settings(Box::new(self.settings.clone()), changed));
        }
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone: Tone::Plain, since: self.now });
    }

    /// Takes back what was said, once a friend has made it out of date.
    pub(super) fn unsay(&mut self) {
        self.notice.take_if(|notice| notice.tone == Tone::Plain);
    }

    pub(super) fn refuse(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone: Tone::Refusal, since: self.now });
    }

    /// Logs a warning and shows it, after any that is showing.
    pub fn warn(&mut self, text: &str) {
        log::warn!("{text}");
        let earlier = self.notice.take().filter(|notice| notice.tone == Tone::Warning);
        let text = earlier.map_or_else(|| text.to_owned(), |notice| format!("{} {text}", notice.text));
        self.notice = Some(Notice { text, tone: Tone::Warning, since: self.now });
    }

    /// The player did something, so what was said about the last thing is out of date.
    pub(super) fn player_acted(&mut self) {
        self.active_at = Some(self.now);
        self.notice.take_if(|notice| notice.tone != Tone::Warning || self.now >= notice.since + WARNING_TIME);
    }
}
