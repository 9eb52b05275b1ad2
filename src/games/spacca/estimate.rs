//! A guess at a position that the solver cannot reach.

use crate::games::lines::{Board, Serie};
use crate::grid::{Cell, Side};
use crate::search::{Chance, Estimate};

/// At this rate the chances are those of games between two `casual` players, which a test checks.
const LOG_ODDS_OF_A_POTENTIAL: f32 = 0.8;

/// By the Erdős–Selfridge potential: a locus counts a half to the power of the stones that it lacks. A stone doubles
/// its own side's loci and burns the other's, so it gains the sum of both.
pub fn of(board: Board) -> Option<Estimate> {
    let side = board.to_move();
    let free = board.free();
    let weight = |serie: Serie| 0.5_f32.powi((serie.cells & free).len() as i32);
    let gain = |cell: Cell| -> f32 {
        Side::BOTH
            .into_iter()
            .flat_map(|side| board.loci(side))
            .filter(|serie| serie.cells.contains(cell))
            .map(weight)
            .sum()
    };
    let urgent = [board.threats(side), board.threats(!side), free].into_iter().find(|cells| !cells.is_empty())?;
    let (best, gained) = urgent.iter().map(|cell| (cell, gain(cell))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let potential = |side| board.loci(side).map(weight).sum::<f32>();
    // The other side will answer, so the turn is worth half of a move.
    let lead = potential(side) - potential(!side) + gained / 2.0;
    Some(Estimate { chance: Chance::from_log_odds(LOG_ODDS_OF_A_POTENTIAL * lead), best: best.into() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::spacca::fair::starters_share;
    use crate::search::Seed;
    use crate::testing::{random_board, shape};

    #[test]
    fn the_chances_are_those_of_casual_games() {
        let rng = &mut Seed(1).rng();
        // The points that were promised and won, on boards that look bad, even and good.
        let mut bands = [[0.0; 3]; 3];
        for stones in (2..14).cycle().take(240) {
            let board = random_board(shape("8x8/5"), stones, rng);
            let chance = of(board).unwrap().chance.value();
            let band = &mut bands[usize::from(chance > 0.45) + usize::from(chance > 0.65)];
            *band = [band[0] + chance, band[1] + starters_share(board, 4, rng), band[2] + 1.0];
        }
        assert!(
            bands.iter().all(|[promised, won, boards]| *boards > 20.0 && (promised - won).abs() / boards < 0.07),
            "{bands:?}"
        );
    }
}
