//! The solver for lines on any free cell. `docs/solver.md` explains the method.

mod bit_field;
mod bounded;
mod dfpn;
mod examine;
mod forcing;
mod grid;
mod heuristic;
mod maker_breaker;
mod narration;
mod node;
mod pairing;
mod proof;
mod pruning;
mod root;
mod rounds;
mod table;
#[cfg(test)]
mod tests;
mod weights;
mod worker;

use grid::Grid;
pub use root::Root;
use rounds::Rounds;
use table::Table;
use weights::Weights;
pub use weights::fitting::fit;

use crate::games::lines::{Board, Shape};
use crate::grid::Move;
use crate::model::coaching::Aim;
use crate::model::{Position, Refutation};
use crate::search::{Budget, Finding, Stopped};

/// The table, and the geometry of the board that it is about. What one search proves, the next can use.
pub struct Solver {
    table: Table,
    grid: Option<Box<Grid>>,
}

#[cfg(test)]
impl Default for Solver {
    fn default() -> Self {
        Self::new(crate::model::Engines::USUAL_MEGABYTES)
    }
}

impl Solver {
    pub fn new(megabytes: usize) -> Self {
        Self { table: Table::new(megabytes << 20), grid: None }
    }

    /// Forgets every proof, so that the next search goes as if it were the first.
    pub fn forget(&mut self) {
        if self.grid.is_some() {
            self.table.clear();
        }
    }

    /// Has it guess by other weights, for as long as the board stays the same.
    fn guess_by(&mut self, shape: Shape, weights: Weights) {
        self.grid = Some(Grid::new(shape, weights));
        self.table.clear();
    }

    /// Who wins, as far as the budget allows.
    pub fn result(&mut self, board: Board, budget: &Budget) -> Finding {
        let mut root = self.at(board, budget);
        let _ = root.prove(|_| true);
        root.finding()
    }

    /// Sets to work on a board whose game is not over.
    pub fn at<'a>(&'a mut self, board: Board, budget: &'a Budget) -> Root<'a> {
        self.grid.take_if(|grid| grid.shape != board.shape());
        let grid = self.grid.get_or_insert_with(|| {
            self.table.clear();
            Grid::new(board.shape(), Weights::for_line(board.shape().win_length()))
        });
        Root::new(Rounds { grid, table: &mut self.table, budget, deepest: 0, first_move: None }, board)
    }
}

impl crate::model::Solver for Solver {
    fn solve(&mut self, position: Position, budget: &Budget) -> Finding {
        let mut root = self.at(Board::of(position), budget);
        // What was proved before a stop still holds.
        let _ = root.prove(|_| true).and_then(|_| root.shorten(|_, _| {}));
        root.finding()
    }

    fn solve_weakly(&mut self, position: Position, budget: &Budget) -> Finding {
        self.result(Board::of(position), budget)
    }

    fn refute(
        &mut self,
        position: Position,
        mv: Move,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        self.at(Board::of(position), budget).refute(mv.cell(), aim)
    }
}
