//! The rules that every game of lines has.

use super::Shape;
use crate::games::bitboard::Bitboard;
use crate::model::{Arrangement, Ending, Outcome, Parameters};

pub fn ending(parameters: Parameters, arrangement: &Arrangement) -> Option<Ending> {
    let last_mover = !arrangement.to_move;
    let stones = arrangement.pieces.map(Bitboard::from);
    let filled = Shape::of(parameters).filled_by(stones[last_mover]);
    let is_full = stones[0] | stones[1] == Bitboard::whole(parameters.size);
    let outcome = if filled.is_empty() { is_full.then_some(Outcome::Draw)? } else { Outcome::Won(last_mover) };
    Some(Ending { outcome, cells: filled.into() })
}
