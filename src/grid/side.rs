//! The sides of a game.

use std::ops::{Index, IndexMut, Not};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Its name in files and in JSON.
    pub fn code(self) -> &'static str {
        ["first", "second"][self]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| side.code().eq_ignore_ascii_case(code))
    }

    /// Turns this side's score into the first player's, and back.
    pub fn sign(self) -> i32 {
        if self == Self::First { 1 } else { -1 }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
