//! A move at the root, with the play that is expected after it.

use super::super::board::{Board, ForcedMove, Point, Threat};
use super::table::Table;
use super::value::Value;

const LONG_ENOUGH: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    pub value: Value,
    pub moves: Vec<Point>,
}

impl Variation {
    /// A cutoff ends a variation early, but the table often knows how it goes on.
    pub fn extend_from(&mut self, table: &Table, board: &mut Board) {
        let mut played = 0;
        let mut is_won = false;
        while let Some(&point) = self.moves.get(played) {
            is_won |= board.threat(point, board.to_move()) == Threat::Five;
            board.play(point);
            played += 1;
            if played == self.moves.len() && played < LONG_ENOUGH && !is_won {
                self.moves.extend(known_best_move(table, board));
            }
        }
        for _ in 0..played {
            board.undo();
        }
    }
}

fn known_best_move(table: &Table, board: &mut Board) -> Option<Point> {
    let side = board.to_move();
    let point = match board.forced_move() {
        ForcedMove::Win(point) | ForcedMove::Block(point) | ForcedMove::Lose(point) => point,
        ForcedMove::None => match board.first_making(side, Threat::OpenFour) {
            Some(point) => point,
            None => table.get(board.key())?.best?,
        },
    };
    // The entry may be that of another position with the same key.
    (board.free().contains(point) && board.allows(point, side)).then_some(point)
}
