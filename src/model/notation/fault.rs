//! What can be wrong with a move list.

use crate::model::{Illegal, diagram};

/// The longest line of moves that is read, in bytes.
pub const LINE_LIMIT: usize = 64 * 1024;
pub const DEEPEST_VARIATION: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("move {place} ({text}): {reason}")]
    Move { place: usize, text: String, reason: Illegal },
    #[error("{0} reads as a move number, but no move follows it")]
    DanglingNumber(String),
    #[error("{text} reads as a move number, but move {expected} comes here")]
    OutOfSequence { text: String, expected: usize },
    #[error("{0} follows the result of the game")]
    AfterResult(String),
    #[error("a variation in brackets has to follow the move that it replaces")]
    StrayVariation,
    #[error("the variation that starts with {0} repeats a move that is already given there")]
    Repeated(String),
    #[error("variations are limited to {DEEPEST_VARIATION} within each other")]
    TooDeep,
    #[error("a {0} is opened and never closed")]
    Unclosed(char),
    #[error("{0}")]
    Diagram(diagram::BadDiagram),
    #[error("it is longer than the limit of 64 KiB")]
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct BadMoves {
    pub line: usize,
    pub fault: Fault,
}
