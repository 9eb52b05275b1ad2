//! What can open over a screen and take the keys: help, a question, a line to type, a wait.

use std::time::Duration;

use super::Context;
use crate::keys::Action;
use crate::model::{Detail, Record, notation};
use crate::words::{is_harmless, sentence};

pub enum Popup {
    Help(Scroll),
    Facts(String, Scroll),
    Prompt(Prompt),
    /// A text that has gone to the clipboard, in parts that a line can be broken between.
    Copied {
        parts: Vec<String>,
        unusual_board: Option<String>,
    },
    Confirm {
        question: String,
        /// The command that a yes confirms.
        action: Action,
    },
    /// Waits for the key that an action should have.
    Binding(Action),
    Working {
        title: &'static str,
        shown_from: Duration,
        /// How many starts the job has tried, if it looks for one.
        tried: u64,
    },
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
    Title(String),
    Search(String),
}

impl Prompt {
    /// It begins with the title that there is.
    pub(super) fn for_the_title_of(record: &Record) -> Self {
        Self::Title(record.details.get(Detail::Title).unwrap_or_default().to_owned())
    }

    pub(super) fn text_mut(&mut self) -> &mut String {
        let (Self::Move(text)
        | Self::Text(_, text)
        | Self::Setup(text)
        | Self::Comment(text)
        | Self::Title(text)
        | Self::Search(text)) = self;
        text
    }

    pub(super) fn append(&mut self, more: &str, cx: &mut Context) {
        let text = self.text_mut();
        if text.len() + more.len() > notation::LINE_LIMIT {
            return cx.refuse(sentence(notation::Fault::TooLong));
        }
        // Line ends are kept, since they end a `#` comment and a row of a diagram.
        let lines = crate::text::lines(more).map(|line| line.replace(|sign| !is_harmless(sign), " "));
        *text += &lines.collect::<Vec<_>>().join("\n");
    }
}

impl Popup {
    pub(super) fn alarm(&self, cx: &Context) -> Option<Duration> {
        match *self {
            Self::Working { shown_from, .. } if shown_from > cx.now => Some(shown_from),
            _ => None,
        }
    }

    /// Whether even the quit key is only a letter here.
    pub(super) fn takes_every_key(&self) -> bool {
        matches!(self, Self::Prompt(_) | Self::Binding(_))
    }

    pub(super) fn scroll(&mut self, action: Action) {
        if let Self::Help(scroll) | Self::Facts(_, scroll) = self {
            let lines = if matches!(action, Action::PageUp | Action::PageDown) { 10 } else { 2 };
            let is_upwards = matches!(action, Action::Up | Action::PageUp);
            let top = if is_upwards { scroll.top.saturating_sub(lines) } else { scroll.top.saturating_add(lines) };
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
