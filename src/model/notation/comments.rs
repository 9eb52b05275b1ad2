//! Comments in a move list: from `{` to `}`, and from `#` to the end of the line.

use super::{BadMoves, Fault};

/// A closing brace would end a comment, and white space is folded, so these are written as JSON would escape them.
const BRACE: &str = "\\u007d";
const LINE_BREAK: &str = "\\u000a";
const SPACE: &str = "\\u0020";
const BACKSLASH: &str = "\\u005c";

/// One line, with its comments set apart.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// Each with its place in the text.
    pub comments: Vec<(usize, String)>,
    /// What follows a `#`.
    pub aside: String,
}

impl Line {
    /// The line from a place in its text on. It keeps every comment.
    pub fn from(&self, start: usize) -> Self {
        let comments = self.comments.iter().map(|(place, text)| (place.saturating_sub(start), text.clone())).collect();
        Self { number: self.number, text: self.text[start..].to_owned(), comments, aside: self.aside.clone() }
    }

    /// Takes over the comments of a line that follows, and has nothing else.
    pub fn absorb(&mut self, next: Self) {
        for (_, more) in next.comments {
            match self.comments.last_mut().filter(|(place, _)| *place >= self.text.len()) {
                Some((_, comment)) => comment.extend([" ", &more]),
                None => self.comments.push((self.text.len(), more)),
            }
        }
    }
}

/// Sets comments apart, line by line.
#[derive(Clone, Copy, Default)]
pub struct Comments {
    open_since_line: Option<usize>,
}

impl Comments {
    pub fn strip(&mut self, number: usize, whole: &str) -> Line {
        let mut line = Line { number, ..Line::default() };
        let mut rest = whole;
        while !rest.is_empty() {
            if self.open_since_line.is_some() {
                let closed = rest.split_once('}');
                let (comment, after) = closed.unwrap_or((rest, ""));
                line.comments.push((line.text.len(), comment.to_owned()));
                line.text.extend((!line.text.is_empty()).then_some(' '));
                (self.open_since_line, rest) = (self.open_since_line.filter(|_| closed.is_none()), after);
                continue;
            }
            let (text, after) = rest.split_at(rest.find(['{', '#']).unwrap_or(rest.len()));
            // Files that are joined end to end have a byte-order mark in the middle.
            let text = text.replace('\u{feff}', "");
            line.text += if line.text.is_empty() { text.trim_start() } else { &text };
            self.open_since_line = after.starts_with('{').then_some(number);
            rest = after.strip_prefix('{').unwrap_or_default();
            after.strip_prefix('#').unwrap_or_default().clone_into(&mut line.aside);
        }
        line.text.truncate(line.text.trim_end().len());
        for (place, _) in &mut line.comments {
            *place = line.text.len().min(*place);
        }
        line
    }

    pub fn finish(self) -> Result<(), BadMoves> {
        self.open_since_line.map_or(Ok(()), |line| Err(BadMoves { line, fault: Fault::Unclosed('{') }))
    }
}

pub fn write(comment: &str) -> String {
    let escaped = comment.replace("\\u00", &format!("{BACKSLASH}u00")).replace('}', BRACE).replace('\n', LINE_BREAK);
    format!("{{{}}}", escaped.replace("  ", &SPACE.repeat(2)))
}

/// The text of what stands between braces.
pub fn read(written: &str) -> String {
    let folded = written.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    folded.replace(BRACE, "}").replace(LINE_BREAK, "\n").replace(SPACE, " ").replace(BACKSLASH, "\\")
}
