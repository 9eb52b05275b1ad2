//! Other programs as players. `docs/bots.md` says what they are sent, and when they forfeit.

mod claims;
mod client;
mod computers;
mod folder;
pub mod gomocup;
mod lifeline;
mod process;
mod program;
mod protocol;
mod roster;
mod ugi;

pub use computers::Computers;
pub use folder::in_a_folder;
pub use process::TIME_TO_END;
pub use program::NotStarted;
pub use protocol::Protocol;
pub use roster::{BadBot, Bot, Roster};
