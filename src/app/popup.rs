//! What can open over a screen and take the keys: help, a question, a line to type, a wait.

use std::time::Duration;

use strum::VariantArray;

use super::{Answer, App, Context, Job, Task, Transition, start};
use crate::keys::{Action, Key};
use crate::model::Date;
use crate::model::Record;
use crate::model::notation;
use crate::store::Change;
use crate::words::{is_harmless, sentence};

/// A wait shorter than this is not shown, since it would only flicker.
const UNSEEN_WAIT: Duration = Duration::from_millis(150);

pub enum Popup {
    Help(Scroll),
    Facts(String, Scroll),
    Prompt(Prompt),
    Confirm {
        question: String,
        on_yes: OnYes,
    },
    /// Waits for the key that an action should have.
    Binding(Action),
    Working {
        title: &'static str,
        job: Box<Job>,
        shown_from: Duration,
        /// How many starts the job has tried, if it looks for one.
        tried: u64,
    },
}

/// What a yes does.
pub enum OnYes {
    Store(Box<Change>),
    Command(Action),
}

#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub top: u16,
    /// How many lines the last frame had no room for. It is unknown until one is drawn.
    hidden: Option<u16>,
}

pub enum Prompt {
    Move(String),
    /// Whatever a screen asks for under this label.
    Text(&'static str, String),
    Setup(String),
    Comment(String),
}

impl Prompt {
    fn text_mut(&mut self) -> &mut String {
        let (Self::Move(text) | Self::Text(_, text) | Self::Setup(text) | Self::Comment(text)) = self;
        text
    }

    pub(super) fn append(&mut self, more: &str, cx: &mut Context) {
        let text = self.text_mut();
        if text.len() + more.len() > notation::LINE_LIMIT {
            return cx.refuse(sentence(notation::Fault::TooLong));
        }
        // Line ends are kept, since they end a `#` comment and a row of a diagram.
        let lines = notation::lines(more).map(|line| line.replace(|sign| !is_harmless(sign), " "));
        *text += &lines.collect::<Vec<_>>().join("\n");
    }
}

impl Popup {
    pub(super) fn confirm(question: impl Into<String>, on_yes: OnYes) -> Transition {
        Transition::Popup(Self::Confirm { question: question.into(), on_yes })
    }

    pub(super) fn working(cx: &Context, title: &'static str, job: Job) -> Transition {
        Transition::Popup(Self::Working { title, job: Box::new(job), shown_from: cx.now + UNSEEN_WAIT, tried: 0 })
    }

    pub(super) fn job(&self) -> Option<Job> {
        if let Self::Working { job, .. } = self { Some(Job::clone(job)) } else { None }
    }

    pub(super) fn alarm(&self, cx: &Context) -> Option<Duration> {
        if let Self::Working { shown_from, .. } = *self { Some(shown_from).filter(|&from| from > cx.now) } else { None }
    }

    /// Whether even the quit key is only a letter here.
    pub(super) fn takes_every_key(&self) -> bool {
        matches!(self, Self::Prompt(_) | Self::Binding(_))
    }

    pub(super) fn scroll(&mut self, action: Action) {
        if let Self::Help(scroll) | Self::Facts(_, scroll) = self {
            let lines = if matches!(action, Action::PageUp | Action::PageDown) { 10 } else { 2 };
            let top = scroll.top.saturating_add_signed(if matches!(action, Action::Up | Action::PageUp) {
                -lines
            } else {
                lines
            });
            scroll.top = top.min(scroll.hidden.unwrap_or(top));
        }
    }

    /// Learns how many of its lines did not fit, so that scrolling stops at the end.
    pub fn limit_scroll(&mut self, hidden: u16) {
        if let Self::Help(scroll) | Self::Facts(_, scroll) = self {
            *scroll = Scroll { top: scroll.top.min(hidden), hidden: Some(hidden) };
        }
    }
}

/// Gives a key to a popup that has been taken out of the app, and puts it back unless the key closes it.
pub(super) fn key(app: &mut App, mut popup: Popup, key: Key) {
    let cx = &mut app.cx;
    let action = cx.settings.keys.action(key);
    match (&mut popup, key, action) {
        (_, Key::Esc, _) => return,
        (Popup::Prompt(Prompt::Move(text) | Prompt::Text(_, text)), Key::Enter, _) => {
            return app.on_screen(|screen, cx| screen.typed(text, cx));
        }
        (Popup::Prompt(Prompt::Comment(text)), Key::Enter, _) => {
            return app.on_screen(|screen, _| {
                screen.commented(text);
                Transition::Stay
            });
        }
        (Popup::Prompt(Prompt::Setup(text)), Key::Enter, _) => {
            match cx.settings.setup(cx.settings.game).read_change(text) {
                Ok(setup) => {
                    cx.settings.set_setup(setup);
                    return cx.save_settings();
                }
                Err(cause) => cx.refuse(sentence(&cause)),
            }
        }
        (Popup::Prompt(prompt), Key::Backspace, _) => drop(prompt.text_mut().pop()),
        (Popup::Prompt(prompt), Key::Char(letter), _) => prompt.append(&letter.to_string(), cx),
        (Popup::Prompt(_), ..) => {}
        (Popup::Binding(bound), ..) => {
            let keys = if key == Key::Backspace { Vec::new() } else { vec![key] };
            return rebind(*bound, &keys, cx);
        }
        (Popup::Confirm { on_yes: OnYes::Command(action), .. }, Key::Char('y' | 'Y'), _) => {
            return app.on_screen(|screen, cx| screen.confirmed(*action, cx));
        }
        (Popup::Confirm { on_yes: OnYes::Store(request), .. }, Key::Char('y' | 'Y'), _) => {
            cx.store(Change::clone(request));
            return app.on_screen(|screen, cx| {
                screen.enter(cx);
                Transition::Stay
            });
        }
        (
            Popup::Help(_) | Popup::Facts(..),
            _,
            Some(action @ (Action::Up | Action::Down | Action::PageUp | Action::PageDown)),
        ) => {
            popup.scroll(action);
        }
        (Popup::Working { .. }, ..) if action != Some(Action::Back) => {}
        _ => return,
    }
    app.popup = Some(popup);
}

/// What a wait leads to.
pub(super) fn answer(answer: Answer, cx: &mut Context) -> Transition {
    match answer {
        Answer::Facts(text) => Transition::Popup(Popup::Facts(text, Scroll::default())),
        Answer::Puzzle(request, puzzle) => start::challenge(cx, puzzle.history, Task::Puzzle(request, puzzle.motif)),
        Answer::Dealt(record, verdict) => {
            start::say_how_fair(verdict, cx);
            start::new_record(Record { date: Date::Moment(cx.timestamp()), ..*record }, cx)
        }
        Answer::Failed(cause) => {
            cx.refuse(sentence(&cause));
            Transition::Stay
        }
        _ => Transition::Stay,
    }
}

/// Says so if that takes a key from another action, whose row may be out of view.
fn rebind(action: Action, keys: &[Key], cx: &mut Context) {
    let map = &mut cx.settings.keys;
    let had_it =
        |other: &Action| !other.shares_keys_with(action) && map.keys(*other).iter().any(|key| keys.contains(key));
    let loser = Action::VARIANTS.iter().copied().find(had_it);
    if let Err(cause) = map.bind(action, keys) {
        return cx.refuse(format!("{cause}."));
    }
    if let Some(loser) = loser {
        let left = map.keys(loser).first().map_or("no key".to_owned(), |key| format!("only {key}"));
        cx.say(format!("That key was for \"{}\", which now has {left}.", loser.words()));
    }
    cx.save_settings();
}
