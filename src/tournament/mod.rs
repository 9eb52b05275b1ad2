//! Computers against each other: the schedule, the game loop and the tally.
//!
//! Matches, tournaments on and off the screen, calibration and training all play by these.

mod duel;
mod lineup;
mod plan;
pub mod ratings;
mod runner;
pub mod schedule;
mod score;
mod sprt;
mod standings;

pub use duel::{Duel, Duellists, Work};
pub use lineup::{Instance, Lineup};
pub use plan::{Fixture, Plan};
pub use runner::{Happening, Played, run, run_watched};
pub use score::{Score, digest};
pub use sprt::Sprt;
pub use standings::{Row, Standings};
