//! Other programs as players. `docs/bots.md` says what they are sent, and when they forfeit.

mod claims;
pub mod gomocup;
mod lifeline;
mod process;
mod program;
mod roster;
mod stable;
mod ugi;

pub use process::TIME_TO_END;
pub use program::NotStarted;
pub use roster::{BadBot, Bot, Protocol, Roster};
pub use stable::{Stable, Stall};
