//! What all searches share: their limits, findings and seeds, the textbook methods, and traces.
//! Nothing here knows the rules of a game.

mod analysis;
mod budget;
pub mod cpu;
mod evaluation;
pub mod memory;
mod meter;
mod seed;
pub mod textbook;
pub mod trace;
mod verdict;

pub use analysis::{Analysis, Counts, Leader, News, StageKind, TableUse};
pub use budget::{Allowance, Budget, Limits, Stop, Stopped};
pub use evaluation::{Chance, Estimate, Evaluation};
pub use meter::Meter;
pub use seed::{Rng, Seed};
pub use verdict::{Distance, Finding, Score, Standing, Verdict};
