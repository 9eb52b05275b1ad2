//! A game, as the rest of the program holds it.

use std::fmt;
use std::ops::Deref;

use super::coaching::Coach;
use super::look::Look;
use super::{Arrangement, Parameters, Players, Position, Profile, Rules};
use crate::grid::{Cells, Side};
use crate::words::sentence;

/// All that a game does. Only [`Rules::ending`] has no default.
pub trait Definition: Rules + Players + Coach + Look + Sync {}

impl<T: Rules + Players + Coach + Look + Sync> Definition for T {}

#[derive(Clone, Copy)]
pub struct Game(&'static Profile);

impl Game {
    pub const fn new(profile: &'static Profile) -> Self {
        Self(profile)
    }

    /// The position from which the game is usually played on a board.
    pub fn opening(self, parameters: Parameters) -> Position {
        let pieces = [self.opening_pieces(parameters), Cells::NONE];
        Position::new(self, parameters, Arrangement { pieces, to_move: Side::First })
    }

    pub fn usual_opening(self) -> Position {
        self.opening(self.boards.usual())
    }

    /// What the game is about, in a sentence or two.
    pub fn about(self, parameters: Parameters) -> String {
        self.goal(parameters).unwrap_or_else(|| sentence(self.words.card))
    }

    /// How many moves share a number in a list of moves.
    pub fn moves_to_a_number(self) -> usize {
        if self.numbers_every_move { 1 } else { self.sides.len() }
    }

    /// What a list of moves calls the move that has so many before it.
    pub fn move_number(self, ply: usize) -> usize {
        ply / self.moves_to_a_number() + 1
    }

    /// The side that plays against `side`, if anyone does.
    pub fn opponent(self, side: Side) -> Option<Side> {
        self.sides.iter().copied().find(|&other| other != side)
    }
}

impl Deref for Game {
    type Target = Profile;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code)
    }
}
