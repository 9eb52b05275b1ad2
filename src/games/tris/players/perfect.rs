//! Tris solved by minimax over all of its positions.

use rand::seq::IteratorRandom;

use crate::games::lines::{Board, Minimax};
use crate::grid::Move;
use crate::model::Position;
use crate::search::{Budget, Finding, Meter, Reason, Rng};

pub fn solve(board: Board) -> Finding {
    let mut minimax = Minimax::default();
    let verdict = minimax.verdict(board);
    Finding {
        verdict,
        best: board.free().iter().find(|&cell| minimax.value_of_move(board, cell) == verdict).map(Move::from),
    }
}

pub fn think(position: Position, budget: &Budget, rng: &mut Rng) {
    let mut board = Board::of(position);
    let mut minimax = Minimax::default();
    let mut line = Vec::new();
    let mut meter = Meter::new(budget);
    meter.count(1);
    for cell in board.free() {
        meter.turn_to(Some(cell.into()));
        minimax.value_of_move(board, cell);
        meter.count(std::mem::take(&mut minimax.nodes) as usize);
    }
    meter.table_hits = minimax.table_hits;
    drop(meter);
    // From here on the table has every answer.
    let verdict = minimax.verdict(board);
    while board.outcome().is_none() {
        let best = minimax.verdict(board);
        let cell = board.free().iter().filter(|&cell| minimax.value_of_move(board, cell) == best).choose(rng);
        line.extend(cell.map(Move::from));
        board = board.with(cell.expect("some move has the position's value"));
    }
    budget.note(|analysis| {
        analysis.conclude(verdict, position.to_move());
        analysis.reason = Reason::Exhaustive;
        analysis.depth = position.legal_moves().len();
        analysis.pv = line;
    });
}
