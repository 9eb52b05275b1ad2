//! How a command tells of a mistake.

use std::fmt::Display;
use std::io::{self, Write};

use crate::words::is_harmless;

/// The user's mistake, not the program's failure: the exit status is 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(pub String);

impl BadInput {
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

/// Writes to standard error. Messages can quote the user's text, so control characters are spelt out.
pub fn complain(message: impl Display) {
    let spelt = |letter: char| {
        if !is_harmless(letter) && letter != '\n' { letter.escape_default().collect() } else { letter.to_string() }
    };
    let _ = writeln!(io::stderr(), "filetto: {}", message.to_string().chars().map(spelt).collect::<String>());
}
