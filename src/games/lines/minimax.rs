//! Exact values by plain minimax, for Tris and for checking the solver.

use std::collections::HashMap;

use super::Board;
use crate::grid::Cell;
use crate::search::Verdict;

/// Minimax with a memory of the positions seen. It works on any board that is small enough.
#[derive(Default)]
pub struct Minimax(HashMap<Board, Verdict>);

impl Minimax {
    pub fn verdict(&mut self, board: Board) -> Verdict {
        if let Some(verdict) = board.final_verdict().or_else(|| self.0.get(&board).copied()) {
            return verdict;
        }
        let values = board.free().iter().map(|cell| self.value_of_move(board, cell));
        let verdict = values.max_by_key(|value| value.merit()).unwrap_or_default();
        self.0.insert(board, verdict);
        verdict
    }

    pub fn positions_seen(&self) -> usize {
        self.0.len()
    }

    pub fn value_of_move(&mut self, board: Board, cell: Cell) -> Verdict {
        self.verdict(board.with(cell)).reversed().before_own_move()
    }
}
