//! Pictures in the terminal.

mod gallery;
mod probe;
mod protocol;

pub use gallery::Gallery;
pub use probe::{Probe, QUESTIONS, Report};
pub use protocol::{KITTY_DELETE_ALL, Protocol};
