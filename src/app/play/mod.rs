//! A game on the board, whatever its mode: the referee, the cursor, and what the computer and the coach are showing.

mod coaching;
pub(super) mod computer;
pub(super) mod help;
mod motion;
mod pace;
mod state;
mod thinking;

pub use coaching::{HintState, Overlay};
pub use motion::Motion;
pub use state::{Play, Trial};
pub use thinking::Thought;
