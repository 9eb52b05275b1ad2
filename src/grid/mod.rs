//! What every board is made of: cells, moves, a size, and the sides that play on it.

mod cell;
mod set;
mod side;
mod size;

pub use cell::{Cell, Move};
pub use set::{Cells, Moves};
pub use side::Side;
pub use size::{Mirror, Size};
