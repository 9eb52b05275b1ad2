//! Tris solved by minimax over all of its positions.

use std::collections::HashMap;

use rand::seq::IteratorRandom;

use crate::engines::{Dice, Finding, Verdict, Watch};
use crate::games::{Board, Cell, Game, Position, Tris};

/// Minimax with a memory of the positions seen. It works on any board that is small enough.
#[derive(Default)]
pub struct Minimax(HashMap<Board, Verdict>);

impl Minimax {
    pub fn verdict(&mut self, board: Board) -> Verdict {
        if let Some(verdict) = Verdict::of_finished(Position::Spacca(board)).or_else(|| self.0.get(&board).copied()) {
            return verdict;
        }
        let values = board.free().iter().map(|cell| self.value_of_move(board, cell));
        let verdict = values.max_by_key(|value| value.merit()).unwrap_or_default();
        self.0.insert(board, verdict);
        verdict
    }

    pub fn value_of_move(&mut self, board: Board, cell: Cell) -> Verdict {
        self.verdict(board.with(cell)).before_move(false)
    }
}

pub fn judge(board: Board) -> Finding {
    let mut minimax = Minimax::default();
    let verdict = minimax.verdict(board);
    Finding { verdict, best: board.free().iter().find(|&cell| minimax.value_of_move(board, cell) == verdict) }
}

pub fn think(tris: Tris, watch: &Watch, dice: &mut Dice) {
    let (mut board, mut minimax, mut line) = (tris.board(), Minimax::default(), Vec::new());
    let verdict = minimax.verdict(board);
    while board.outcome().is_none() {
        let best = minimax.verdict(board);
        let cell = board.free().iter().filter(|&cell| minimax.value_of_move(board, cell) == best).choose(dice);
        line.extend(cell);
        board = board.with(cell.expect("some move has the position's value"));
    }
    let _ = watch.spend(minimax.0.len() as u64);
    watch.note(|analysis| {
        analysis.conclude(verdict, tris.to_move());
        analysis.reason = format!("searched every game from here: {}", verdict.describe(Position::Tris(tris)));
        (analysis.depth, analysis.line) = (tris.board().free().len(), line);
    });
}
