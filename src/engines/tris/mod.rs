//! The Tris players. Each names the moves that it would be happy with, and the dice pick one.

mod beginner;
mod perfect;
mod rules;
mod script;
#[cfg(test)]
mod tests;

pub use perfect::Minimax;
pub(super) use perfect::judge;
use rand::seq::IteratorRandom;

use super::{Dice, Level, Watch, choose};
use crate::games::{Cells, Tris};

/// Moves that a player likes equally, and why.
pub struct Options {
    pub cells: Cells,
    pub reason: String,
}

pub(super) fn think(tris: Tris, level: Level, watch: &Watch, dice: &mut Dice) {
    let board = tris.board();
    let options = match level {
        Level::Beginner => beginner::options(board, dice),
        Level::Script => script::options(board),
        Level::Rules => rules::options(board),
        _ => return perfect::think(tris, watch, dice),
    };
    let cell = options.cells.iter().choose(dice).expect("every player has a move while a cell is free");
    choose(watch, cell, options.reason);
}

/// The first choice that exists.
fn first_of<'a>(choices: impl IntoIterator<Item = (Cells, &'a str)>) -> Options {
    let (cells, reason) = choices.into_iter().find(|(cells, _)| !cells.is_empty()).unwrap_or_default();
    Options { cells, reason: reason.to_owned() }
}
