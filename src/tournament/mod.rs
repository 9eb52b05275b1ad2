//! Computers against each other: who plays whom from where, the games, and what the results say.

mod plan;
mod runner;
mod score;
mod sprt;
mod standings;

pub use plan::{Fixture, Plan};
pub use runner::{Played, run};
pub use score::{Score, digest};
pub use sprt::Sprt;
pub use standings::{Row, Standings};
