//! Plausible moves with no search, from which puzzles are made. They overlook what people overlook.

use rand::RngExt;

use super::threats::Threats;
use crate::games::bitboard::Bitboard;
use crate::games::lines::Serie;
use crate::games::lines::novice::Candidates;
use crate::grid::Cell;
use crate::model::Position;
use crate::search::Rng;

/// How well a player sees the board, from 0 for `beginner` to 1 for `casual`.
#[derive(Clone, Copy)]
pub struct Attention(pub f64);

/// Each is a chance on one turn, for `beginner` and for `casual`.
const SEES_A_STRAIGHT_THREAT: [f64; 2] = [0.4, 1.0];
const SEES_A_DIAGONAL_THREAT: [f64; 2] = [0.1, 1.0];
const LOOKS_ABOVE_ITS_MOVE: [f64; 2] = [0.1, 0.95];
const SEES_FORKS: [f64; 2] = [0.0, 0.85];
/// The power to which a cell's lines count. At 1, every game would begin with a tower in the middle.
const SENSE: [f64; 2] = [0.1, 0.6];
/// How much a move's appeal wavers, as a share of it.
const NOISE: [f64; 2] = [1.0, 0.5];

impl Attention {
    fn between(self, [beginner, casual]: [f64; 2]) -> f64 {
        beginner + (casual - beginner) * self.0
    }

    pub fn pick(self, position: Position, rng: &mut Rng) -> Cell {
        self.weigh(position, rng).best()
    }

    fn weigh(self, position: Position, rng: &mut Rng) -> Candidates {
        let seen = Threats::of(position);
        let side = position.to_move();
        let board = seen.board;
        let playable = seen.playable();
        // Attention goes to a whole direction at a time.
        let glances: [f64; 4] = rng.random();
        let is_seen = |serie: &Serie| {
            let chances = if serie.direction.is_diagonal() { SEES_A_DIAGONAL_THREAT } else { SEES_A_STRAIGHT_THREAT };
            glances[serie.direction as usize] < self.between(chances)
        };
        let dangers: Bitboard =
            board.loci_lacking(!side, 1).filter(is_seen).map(|serie| serie.cells & board.free()).collect();
        let looks_above = rng.random_bool(self.between(LOOKS_ABOVE_ITS_MOVE));
        let wary = if looks_above { playable - seen.under(dangers) } else { playable };
        let sees_forks = rng.random_bool(self.between(SEES_FORKS));
        let forks = |seen: Threats| if sees_forks { seen.forks() } else { Bitboard::NONE };
        let cells = [seen.open_threats(side), dangers & playable, forks(seen), forks(seen.passed()) & wary, wary]
            .into_iter()
            .find(|cells| !cells.is_empty())
            .unwrap_or(playable);

        let worth = |serie: Serie| 2f32.powi((serie.cells - board.free()).len() as i32);
        let mut appeal = |cell: Cell| {
            let loci = board.loci(side).chain(board.loci(!side)).filter(|serie| serie.cells.contains(cell));
            let sense = (1.0 + loci.map(worth).sum::<f32>()).powf(self.between(SENSE) as f32);
            sense * (1.0 - (self.between(NOISE) * rng.random::<f64>()) as f32)
        };
        Candidates { appeal: cells.iter().map(|cell| (cell, appeal(cell))).collect() }
    }
}
