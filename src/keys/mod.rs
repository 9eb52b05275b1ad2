//! Keys, the actions that they stand for, each screen's key map, and the user's own bindings.

mod action;
mod bindings;
mod commands;
mod key;
pub mod maps;

pub use action::Action;
pub use bindings::{BadBinding, Bindings};
pub use commands::{Command, Commands};
pub use key::Key;
