//! How sharp a position is: how few of its moves do not lose.

use crate::model::{Engine, Position};
use crate::search::{Budget, Standing, Stop};

const NODES_FOR_A_MOVE: u64 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sharpness {
    pub moves: usize,
    /// Those that are proved to lose. The rest hold, or are too hard to tell.
    pub losing: usize,
}

impl Sharpness {
    pub fn of(engine: &mut dyn Engine, position: Position, stop: &Stop) -> Self {
        let loses = |&mv: &_| {
            let after = position.after(mv);
            let budget = Budget::counting(NODES_FOR_A_MOVE, stop);
            let verdict = engine.solve_weakly(after, &budget).verdict;
            position.value_of_move(mv, verdict).standing() == Standing::Loss
        };
        Self { moves: position.legal_moves().len(), losing: position.legal_moves().iter().filter(loses).count() }
    }
}
