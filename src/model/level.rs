//! Our own computer players.

use super::Game;
use crate::search::{Budget, Limits, Stop};

/// One of a game's computer players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// In commands and in files too, so it never changes.
    pub name: &'static str,
    pub about: &'static str,
    /// Few enough that they run out before the clock does, even on a slow machine.
    pub nodes_per_ms: u64,
}

macro_rules! steps {
    ($($step:literal)*) => { [$(Self::new(concat!("rival:", $step), "one of twenty even steps")),*] };
}

impl Level {
    /// Stands for the rival that suits the player, until their rating is known.
    pub const RIVAL: Self = Self::new("rival", "as strong as you, by your rating");

    /// A game's rivals, the weakest first.
    pub const STEPS: [Self; 20] = steps!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);

    pub const fn new(name: &'static str, about: &'static str) -> Self {
        Self { name, about, nodes_per_ms: 3_000 }
    }

    /// `rival:N`.
    pub const fn rival(number: usize) -> Self {
        Self::STEPS[number - 1]
    }

    /// Its place among the steps, if it is one.
    pub fn step(self) -> Option<usize> {
        Self::STEPS.iter().position(|step| step.name == self.name)
    }

    /// What it may spend on a move.
    pub fn budget(self, limits: Limits, stop: &Stop) -> Budget<'static> {
        let nodes = if limits.repeatable { limits.time.as_millis() as u64 * self.nodes_per_ms } else { u64::MAX };
        Budget::new(limits, stop).capped(nodes).prompt()
    }
}

impl Game {
    /// The strongest level.
    pub fn best_level(self) -> Level {
        *self.levels.last().expect("every game has a computer player")
    }
}
