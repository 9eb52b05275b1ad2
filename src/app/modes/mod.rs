//! The ways to play a game. Each is one file or folder, and implements [`Mode`].

pub(super) mod casual;
mod challenge;
pub(super) mod demo;
pub(super) mod drill;
pub(super) mod lesson;
pub mod matches;
pub(super) mod mistake;
mod mode;
pub mod puzzle;
pub(super) mod retry;
pub(super) mod rush;
pub(super) mod watch;

pub(super) use mode::Deed;
pub use mode::{Card, Choice, Mode};
