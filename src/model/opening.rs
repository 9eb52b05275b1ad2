//! Opening procedures: starts that the players make themselves, by placing pieces and choosing sides.
//!
//! The rule itself belongs to its game. Until the procedure is over, the referee keeps whoever is to act in the seat of
//! the side to move. A choice of sides makes the pieces so far a preset, so the next step follows from two counts.

use crate::grid::{Cells, Move, Side, Size};

#[derive(Debug)]
pub struct OpeningRule {
    /// Its name in commands and in files.
    pub code: &'static str,
    /// A few words on it, for the menu.
    pub about: &'static str,
    /// What is to be done next. There is nothing once the game itself has begun.
    pub step: fn(OpeningState) -> Option<OpeningStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningState {
    pub size: Size,
    pub pieces_placed: usize,
    /// How many were placed when sides were last chosen. It is 0 until then.
    pub pieces_at_last_choice: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningStep {
    /// It is for the player who placed the first piece. That names the players, who take their steps in turn.
    pub is_the_openers: bool,
    /// How many pieces the player places in a row, from here on. With none, they have to choose a side.
    pub to_place: usize,
    /// Where the next piece may go.
    pub cells: Cells,
    /// They may choose a side instead of placing.
    pub may_choose: bool,
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Move(Move),
    TakeSide(Side),
}

impl PartialEq for OpeningRule {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for OpeningRule {}
