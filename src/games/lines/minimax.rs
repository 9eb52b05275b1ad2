//! Exact values by plain minimax, for Tris and for checking the solver.

use std::collections::HashMap;

use super::Board;
use crate::grid::Cell;
use crate::search::Verdict;

/// Minimax with a memory of the positions seen. It works on any board that is small enough.
#[derive(Default)]
pub struct Minimax {
    table: HashMap<Board, Verdict>,
    pub nodes: u64,
    pub table_hits: u64,
}

impl Minimax {
    pub fn verdict(&mut self, board: Board) -> Verdict {
        self.nodes += 1;
        if let Some(verdict) = board.final_verdict() {
            return verdict;
        }
        if let Some(&verdict) = self.table.get(&board) {
            self.table_hits += 1;
            return verdict;
        }
        let values = board.free().iter().map(|cell| self.value_of_move(board, cell));
        let verdict = values.max_by_key(|value| value.merit()).unwrap_or_default();
        self.table.insert(board, verdict);
        verdict
    }

    pub fn value_of_move(&mut self, board: Board, cell: Cell) -> Verdict {
        self.verdict(board.with(cell)).reversed().before_own_move()
    }
}
