//! What all searches share: their limits, findings and seeds, the textbook methods, and traces.
//! Nothing here knows the rules of a game.

mod analysis;
mod budget;
mod counters;
pub mod cpu;
mod evaluation;
mod limits;
pub mod memory;
mod meter;
mod progress;
mod reason;
mod seed;
mod stop;
pub mod textbook;
mod timer;
pub mod trace;
mod verdict;

pub use analysis::{Analysis, Counts, Leader, StageKind, TableUse};
pub use budget::Budget;
pub use evaluation::{Chance, Estimate, Evaluation};
pub use limits::{Allowance, Limits, Scope};
pub use meter::Meter;
pub use progress::Listener;
pub use reason::{News, Reason};
pub use seed::{Rng, Seed};
pub use stop::{Stop, Stopped};
pub use verdict::{Distance, Finding, Score, Standing, Verdict};
