//! Swap2, a start that the players make themselves.
//!
//! One places three pieces. The other takes a side, or places two more and lets the first take one. Until then the referee
//! keeps whoever is to act in the seat of the side to move. The choice makes the pieces a preset, so the stage follows
//! from the history alone.

use super::{History, Start};
use crate::grid::{Move, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// With this one, so many pieces are still to be placed.
    Placing {
        left: usize,
    },
    Choosing {
        may_add: bool,
    },
}

/// The choice of a side, as a move that no position has.
pub const fn taking(side: Side) -> Move {
    Move::new(Move::LIMIT - 2 + side as usize)
}

pub fn colour_taken_by(mv: Move) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| taking(side) == mv)
}

impl History {
    /// How far a swap2 has got, until the sides are chosen.
    pub fn swap2(&self) -> Option<Stage> {
        match self.moves().len() {
            _ if self.setup().start != Start::Swap2 || self.preset() > 0 => None,
            placed @ 0..3 => Some(Stage::Placing { left: 3 - placed }),
            4 => Some(Stage::Placing { left: 1 }),
            placed @ (3 | 5) => Some(Stage::Choosing { may_add: placed == 3 }),
            _ => None,
        }
    }
}
