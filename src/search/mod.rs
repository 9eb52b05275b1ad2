//! What all searches share: their limits, their findings and their dice. Nothing here knows the rules of a game.

mod analysis;
mod budget;
mod seed;
mod verdict;

pub use analysis::{Analysis, TableUse};
pub use budget::{Allowance, Budget, Limits, Meter, Stop, Stopped};
pub use seed::{Dice, Seed};
pub use verdict::{Distance, Finding, Score, Standing, Verdict};
