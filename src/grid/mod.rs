//! What every board is made of: cells, a size, and the sides that play on it.

mod cells;
mod side;
mod size;

pub use cells::{Cell, Cells};
pub use side::Side;
pub use size::{Mirror, Size};
