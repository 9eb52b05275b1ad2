//! The Spacca players.

mod classic;
mod expert;
pub mod fair;
mod novice;
mod perfect;
pub mod solver;
#[cfg(test)]
mod tests;

pub use novice::plausible_move;
use solver::Solver;

use super::{Dice, Level, Watch};
use crate::games::Board;

pub(super) fn think(solver: &mut Solver, board: Board, level: Level, watch: &Watch, dice: &mut Dice) {
    match level {
        Level::Beginner => novice::BEGINNER.think(board, watch, dice),
        Level::Casual => novice::CASUAL.think(board, watch, dice),
        Level::Classic => classic::think(board, watch, dice),
        Level::Expert => expert::think(solver, board, watch, dice),
        _ => perfect::think(solver, board, watch, dice),
    }
}
