//! The rules of a game of lines, with gravity.

use std::collections::HashSet;

use super::Forza;
use super::gravity::{landings, supported};
use super::notation::Columns;
use crate::games::bitboard::Bitboard;
use crate::games::lines::{Board, rules};
use crate::grid::{Cells, Mirror, Move, Moves, Side, Size};
use crate::model::notation::Notation;
use crate::model::{Arrangement, Ending, Impossible, Parameters, Position, Rules};

/// Whether the sides can take turns to lift a top stone, `side` first, until none is left.
/// A search that runs long gives the benefit of the doubt.
fn can_be_taken_back(size: Size, pieces: [Bitboard; 2], side: Side, tried: &mut HashSet<u64>) -> bool {
    const MOST_TRIED: usize = 100_000;
    let stones = pieces[0] | pieces[1];
    if stones.is_empty() || tried.len() > MOST_TRIED {
        return true;
    }
    let tops = pieces[side] - Bitboard(stones.0 << size.width());
    tried.insert(stones.0) && tops.iter().any(|top| can_be_taken_back(size, pieces.map(|own| own - top), !side, tried))
}

impl Rules for Forza {
    fn ending(&self, parameters: Parameters, arrangement: &Arrangement) -> Option<Ending> {
        rules::ending(parameters, arrangement)
    }

    fn playable(&self, position: &Position) -> Moves {
        landings(position).into()
    }

    fn refusal(&self, _position: &Position, _mv: Move) -> &'static str {
        "that column is full"
    }

    fn is_same_in(&self, mirror: Mirror) -> bool {
        mirror.keeps_rows()
    }

    fn can_win(&self, position: &Position, side: Side) -> bool {
        Board::of(*position).can_win(side)
    }

    fn is_reachable(&self, position: &Position) -> bool {
        let pieces = position.arrangement().pieces.map(Bitboard::from);
        can_be_taken_back(position.size(), pieces, !position.to_move(), &mut HashSet::new())
    }

    fn check(&self, Parameters { size, .. }: Parameters, pieces: [Cells; 2]) -> Result<(), Impossible> {
        let stones: Bitboard = pieces.into_iter().collect();
        let Some(floating) = (stones - supported(size, stones)).first() else { return Ok(()) };
        Err(Impossible::Placement(format!(
            "a stone in {} has a free cell under it",
            Columns.in_words(size, floating.into())
        )))
    }
}
