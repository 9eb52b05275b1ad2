//! Files of records, ours and other programs'.

use encoding_rs::Encoding;

use super::{Game, Record, RuleSet};
use crate::grid::Size;

/// A file, and what the user has said of it. That holds wherever the file does not say for itself.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub bytes: &'a [u8],
    /// By its byte-order mark, or else by `encoding`, or else as UTF-8.
    pub text: &'a str,
    pub encoding: Option<&'static Encoding>,
    pub rule: Option<&'static RuleSet>,
    pub size: Option<Size>,
}

/// A game as a file gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub record: Record,
    /// It has a date or names of its own, which tell it from another game with the same moves.
    pub is_identified: bool,
    /// Neither the file nor the user has named the rule set.
    pub is_rule_assumed: bool,
    /// How it was read, if it could have been meant another way.
    pub doubt: Option<BadRecord>,
}

/// One at a time.
pub type Records<'a> = Box<dyn Iterator<Item = Result<Imported, BadRecord>> + 'a>;
type Writer = fn(&Record) -> Result<String, Unwritable>;

pub struct Format {
    /// As `export --as` takes it.
    pub name: &'static str,
    pub recognises: fn(&str) -> bool,
    /// The file is not one text in one encoding, so the reader decodes the bytes itself.
    pub decodes_its_text: bool,
    /// A file is one tree of variations, with no title of its own.
    pub is_one_tree: bool,
    pub read: fn(Game, Source) -> Records,
    pub write: Option<Writer>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct BadRecord {
    pub line: Option<usize>,
    pub cause: String,
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unwritable(pub &'static str);

impl<'a> Source<'a> {
    pub fn of_text(text: &'a str) -> Self {
        Self { bytes: text.as_bytes(), text, encoding: None, rule: None, size: None }
    }
}

impl BadRecord {
    pub fn new(line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), cause: cause.to_string() }
    }

    /// In a file that has no lines.
    pub fn in_the_file(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string() }
    }
}
