//! Every position and every game of Tris, counted.

use std::collections::HashMap;

use serde::Serialize;

use crate::games::lines::{Board, Minimax};
use crate::grid::Side;
use crate::model::Outcome;
use crate::search::Standing;
use crate::words::grouped;

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Fields {
    positions: u64,
    games: u64,
    first_wins: u64,
    second_wins: u64,
    draws: u64,
    result: Standing,
}

/// The games from here that the first player wins, that the second wins, and that are drawn.
fn games(board: Board, seen: &mut HashMap<Board, [u64; 3]>) -> [u64; 3] {
    if let Some(&counts) = seen.get(&board) {
        return counts;
    }
    let counts = match board.outcome() {
        Some(Outcome::Won(Side::First)) => [1, 0, 0],
        Some(Outcome::Won(Side::Second)) => [0, 1, 0],
        Some(_) => [0, 0, 1],
        None => board
            .free()
            .iter()
            .map(|cell| games(board.with(cell), seen))
            .fold([0; 3], |a, b| [0, 1, 2].map(|n| a[n] + b[n])),
    };
    seen.insert(board, counts);
    counts
}

impl Fields {
    pub fn compute(start: Board) -> Self {
        let mut seen = HashMap::new();
        let [first_wins, second_wins, draws] = games(start, &mut seen);
        let result = Minimax::default().verdict(start).standing();
        Self {
            positions: seen.len() as u64,
            games: first_wins + second_wins + draws,
            first_wins,
            second_wins,
            draws,
            result,
        }
    }

    pub fn text(&self) -> String {
        let rows = [
            ("Positions", self.positions),
            ("Games", self.games),
            ("  won by X", self.first_wins),
            ("  won by O", self.second_wins),
            ("  drawn", self.draws),
        ];
        let rows = rows.map(|(name, count)| format!("{name:<12}{:>8}\n", grouped(count))).concat();
        format!("{rows}With best play the game is a {}.", self.result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::TRIS;

    #[test]
    fn positions_and_games_are_counted() {
        let expected = Fields {
            positions: 5_478,
            games: 255_168,
            first_wins: 131_184,
            second_wins: 77_904,
            draws: 46_080,
            result: Standing::Draw,
        };
        assert_eq!(Fields::compute(Board::of(TRIS.usual_opening())), expected);
    }
}
