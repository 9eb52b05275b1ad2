//! What a person has said of a move: a mark such as `!?`, and a comment.

use std::sync::Arc;

use crate::words::is_harmless;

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
    /// Words with single spaces between them, and nothing that a terminal would obey. Copies of a game share it.
    comment: Option<Arc<String>>,
}

impl Annotation {
    pub fn is_empty(&self) -> bool {
        self.mark.is_none() && self.comment.is_none()
    }

    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref().map(String::as_str)
    }

    /// Adds words to the end of the comment.
    pub fn say(&mut self, text: &str) {
        for word in text.split(|sign: char| sign.is_whitespace() || !is_harmless(sign)).filter(|word| !word.is_empty())
        {
            let comment = Arc::make_mut(self.comment.get_or_insert_default());
            comment.extend((!comment.is_empty()).then_some(' '));
            comment.push_str(word);
        }
    }

    /// Takes in what another has to say, unless it has been said.
    pub fn merge(&mut self, other: &Self) {
        self.mark = other.mark.or(self.mark);
        if let Some(more) = other.comment().filter(|more| self.comment().is_none_or(|own| !own.contains(more))) {
            self.say(more);
        }
    }

    /// Reads it as it is typed: any mark first, then the comment.
    pub fn from_text(text: &str) -> Self {
        let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let mut annotation = Self { mark: first.parse().ok(), comment: None };
        annotation.say(if annotation.mark.is_some() { rest } else { text });
        annotation
    }

    pub fn text(&self) -> String {
        let parts = [self.mark.map(|mark| mark.to_string()), self.comment().map(str::to_owned)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
