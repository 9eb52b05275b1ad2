//! What a person has said of a move: a mark such as `!?`, and a comment.

use std::sync::Arc;

use crate::words::is_harmless;

/// Stands for one while a comment is edited.
const LINE_BREAK: &str = "¶";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
pub enum Mark {
    #[strum(to_string = "!")]
    Good,
    #[strum(to_string = "!!")]
    Brilliant,
    #[strum(to_string = "?")]
    Poor,
    #[strum(to_string = "??")]
    Blunder,
    #[strum(to_string = "!?")]
    Interesting,
    #[strum(to_string = "?!")]
    Dubious,
}

impl Mark {
    /// The mark among the signs that follow a move. More than two say no more than two.
    pub fn among(signs: &str) -> Option<Self> {
        signs.matches(['!', '?']).take(2).collect::<String>().parse().ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    pub mark: Option<Mark>,
    /// Lines of text, with nothing else that a terminal would obey. Copies of a game share it.
    comment: Option<Arc<String>>,
}

impl Annotation {
    pub fn is_empty(&self) -> bool {
        self.mark.is_none() && self.comment.is_none()
    }

    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref().map(String::as_str)
    }

    /// Adds to the end of the comment, after a space.
    pub fn say(&mut self, text: &str) {
        let text = text.replace(|sign| sign != '\n' && !is_harmless(sign), " ");
        if text.trim().is_empty() {
            return;
        }
        let comment = Arc::make_mut(self.comment.get_or_insert_default());
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.push_str(&text.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n"));
    }

    /// Takes in what another has to say, unless it has been said.
    pub fn merge(&mut self, other: &Self) {
        self.mark = other.mark.or(self.mark);
        if let Some(more) = other.comment().filter(|more| self.comment().is_none_or(|own| !own.contains(more))) {
            self.say(more);
        }
    }

    /// Reads it as it is typed on one line: any mark first, if it can have one, and then the comment.
    pub fn from_text(text: &str, can_have_a_mark: bool) -> Self {
        let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let mark = first.parse().ok().filter(|_| can_have_a_mark);
        let mut annotation = Self { mark, comment: None };
        annotation.say(&if mark.is_some() { rest } else { text }.replace(LINE_BREAK, "\n"));
        annotation
    }

    pub fn text(&self) -> String {
        let parts = [self.mark.map(|mark| mark.to_string()), self.comment().map(|text| text.replace('\n', LINE_BREAK))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
