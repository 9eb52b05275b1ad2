//! The solver for four in a row with gravity. `docs/forza.md` explains the method.

pub mod follow_up;
mod geometry;
pub mod lookahead;
mod node;
mod ordering;
mod root;
mod rounds;
mod search;
mod table;
mod team;
#[cfg(test)]
mod tests;

pub use geometry::{Geometry, each};
pub use node::{Node, Value};
pub use root::Root;
use rounds::Rounds;
use table::Table;

use crate::model::Position;
use crate::search::Budget;

/// The table, and the geometry of the board that it is about. What one search proves, the next can use.
pub struct Solver {
    table: Table,
    geometry: Option<&'static Geometry>,
}

impl Solver {
    pub fn new(megabytes: usize) -> Self {
        Self { table: Table::new(megabytes << 20), geometry: None }
    }

    /// Forgets every proof, so that the next search goes as if it were the first.
    pub fn forget(&mut self) {
        self.geometry.inspect(|geometry| self.table.clear(geometry.key_bits()));
    }

    /// Sets to work on a position whose game is not over.
    pub fn at<'a>(&'a mut self, position: Position, budget: &'a Budget) -> Root<'a> {
        self.geometry.take_if(|geometry| geometry.size != position.size());
        let geometry = self.geometry.get_or_insert_with(|| {
            let geometry = Geometry::of(position.size());
            self.table.clear(geometry.key_bits());
            geometry
        });
        let node = Node::of(position, geometry);
        Root::new(Rounds::new(geometry, &mut self.table, budget), node)
    }
}
