//! The files in which other programs keep a game's records.

use super::{Record, RuleSet};

/// One at a time, each with whether the file gave its date.
pub type Records<'a> = Box<dyn Iterator<Item = Result<(Record, bool), BadRecord>> + 'a>;
/// The rule and the date are for a record that gives none.
type Reader = for<'a> fn(&'a str, Option<&'static RuleSet>, jiff::Timestamp) -> Records<'a>;
type Writer = fn(&Record) -> Result<String, Unwritable>;

pub struct Format {
    /// As `export --as` takes it.
    pub name: &'static str,
    pub recognises: fn(&str) -> bool,
    /// The label of the encoding that a file says it is in.
    pub encoding: fn(&str) -> Option<&str>,
    pub read: Reader,
    pub write: Option<Writer>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadRecord {
    pub line: usize,
    pub cause: String,
}

impl BadRecord {
    pub fn new(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unwritable(pub &'static str);
