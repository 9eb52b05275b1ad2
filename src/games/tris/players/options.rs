//! What a player that goes by rules comes up with.

use crate::games::bitboard::Bitboard;

/// Moves that a player likes equally, and why.
pub struct Options {
    pub cells: Bitboard,
    pub reason: String,
}

/// The first choice that exists.
pub fn first_of<'a>(choices: impl IntoIterator<Item = (Bitboard, &'a str)>) -> Options {
    let (cells, reason) = choices.into_iter().find(|(cells, _)| !cells.is_empty()).unwrap_or_default();
    Options { cells, reason: reason.to_owned() }
}
