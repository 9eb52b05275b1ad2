//! Random choices that can be repeated.

use rand::{RngExt, SeedableRng};

/// The source of every random choice. It gives the same numbers on every platform.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// Decides all of a game's random choices, so that the game can be repeated or shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    pub fn rng(self) -> Rng {
        Rng::seed_from_u64(self.0)
    }

    /// A seed of its own for the `n`th game, move or puzzle.
    pub fn branch(self, n: usize) -> Self {
        Self(self.rng().random::<u64>().wrapping_add(n as u64))
    }
}
