//! The 1998 evaluation: a weighted sum of the started loci, a bonus for a double three, and the wall correction.

use super::loci::{Loci, Locus};
use crate::games::lines::{Board, Serie};
use crate::games::spacca::Bitboard;
use crate::grid::{Cell, Side};
use crate::search::Score;

/// A locus's worth by the stones it lacks. A lone three is soon blocked, so it is worth little more than a two.
const WEIGHT_BY_LACK: [i32; 7] = [0, 7, 6, 2, 1, 1, 0];
/// For each cell that two twos share: a stone there makes two threes.
const OVERLAP_BONUS: i32 = 5;
const DOUBLE_THREE_BONUS: i32 = 90;

/// One side's started loci.
#[derive(Clone, Copy, Default)]
pub struct Assets {
    sum: i32,
    /// The cells that would complete a three. Two threes that need the same cell are one threat.
    pub threats: Bitboard,
    in_a_two: Bitboard,
    in_several_twos: Bitboard,
}

pub fn assets(loci: &Loci) -> [Assets; 2] {
    count(loci.series, loci.stones, loci.values.iter().copied())
}

/// The score of a board, with no state carried from move to move.
pub fn of_board(board: Board) -> i32 {
    let series = board.shape().series();
    let stones = board.both_sides();
    score(count(series, stones, series.iter().map(|serie| Locus::of(serie, stones))))
}

fn count(series: &[Serie], stones: [Bitboard; 2], values: impl Iterator<Item = Locus>) -> [Assets; 2] {
    let mut assets = [Assets::default(); 2];
    for (serie, locus) in series.iter().zip(values) {
        let value = match locus {
            Locus::Open(0) | Locus::Burnt => continue,
            Locus::Open(value) => value,
        };
        let side = if value > 0 { Side::First } else { Side::Second };
        let own = &mut assets[side];

        let free = serie.cells - stones[side];
        let lack = free.len();
        // Stones that lean on the wall can never become an occhiello, so one block always stops them.
        let against_wall = serie.wall_ends.meets(stones[side]);
        own.sum += WEIGHT_BY_LACK[lack] / if against_wall { 2 } else { 1 };
        match lack {
            1 => own.threats |= free,
            2 => {
                own.in_several_twos |= own.in_a_two & free;
                own.in_a_two |= free;
            }
            _ => {}
        }
    }
    assets
}

/// How much a stone on this cell would build and burn, to try the liveliest moves first.
pub fn liveliness(loci: &Loci, cell: Cell) -> i32 {
    let worth = |&serie: &usize| match loci.values[serie] {
        Locus::Open(value) => 1 << (2 * value.unsigned_abs()),
        Locus::Burnt => 0,
    };
    loci.through(cell).iter().map(worth).sum()
}

/// The score from the balls' side.
pub fn score(assets: [Assets; 2]) -> i32 {
    let [balls, crosses] = assets.map(|own| {
        let double_three = if own.threats.has_several() { DOUBLE_THREE_BONUS } else { 0 };
        own.sum + OVERLAP_BONUS * own.in_several_twos.len() as i32 + double_three
    });
    (balls - crosses).clamp(-Score::BEST_ESTIMATE, Score::BEST_ESTIMATE)
}
