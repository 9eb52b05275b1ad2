//! Gentle players, who overlook what people overlook: diagonals, and the cell that their own stone makes playable.

use rand::RngExt;

use super::sight::Sight;
use crate::games::lines::Serie;
use crate::games::lines::novice::Weighing;
use crate::grid::{Cell, Cells};
use crate::model::Position;
use crate::search::{Budget, Dice};

/// How well a player sees the board, from 0 for `beginner` to 1 for `casual`.
#[derive(Clone, Copy)]
pub struct Eyes(pub f64);

pub const BEGINNER: Eyes = Eyes(0.0);
pub const CASUAL: Eyes = Eyes(1.0);

/// Each is a chance on one turn, for `beginner` and for `casual`.
const SEES_A_STRAIGHT_THREAT: [f64; 2] = [0.4, 1.0];
const SEES_A_DIAGONAL_THREAT: [f64; 2] = [0.1, 1.0];
const LOOKS_ABOVE_ITS_MOVE: [f64; 2] = [0.1, 0.95];
const SEES_FORKS: [f64; 2] = [0.0, 0.85];
/// The power to which a cell's lines count. At 1, every game would begin with a tower in the middle.
const SENSE: [f64; 2] = [0.1, 0.6];
/// How much a move's appeal wavers, as a share of it.
const WHIM: [f64; 2] = [1.0, 0.5];

impl Eyes {
    fn between(self, [beginner, casual]: [f64; 2]) -> f64 {
        beginner + (casual - beginner) * self.0
    }

    pub fn pick(self, position: Position, dice: &mut Dice) -> Cell {
        self.weigh(position, dice).best()
    }

    pub fn think(self, position: Position, budget: &Budget, dice: &mut Dice) {
        self.weigh(position, dice).note(budget);
    }

    fn weigh(self, position: Position, dice: &mut Dice) -> Weighing {
        let (sight, side) = (Sight::of(position), position.to_move());
        let (board, playable) = (sight.board, sight.playable());
        // Attention goes to a whole direction at a time.
        let glances: [f64; 4] = dice.random();
        let is_seen = |serie: &Serie| {
            let chances = if serie.direction.is_diagonal() { SEES_A_DIAGONAL_THREAT } else { SEES_A_STRAIGHT_THREAT };
            glances[serie.direction as usize] < self.between(chances)
        };
        let dangers: Cells =
            board.loci_lacking(!side, 1).filter(is_seen).map(|serie| serie.cells & board.free()).collect();
        let looks_above = dice.random_bool(self.between(LOOKS_ABOVE_ITS_MOVE));
        let wary = if looks_above { playable - sight.under(dangers) } else { playable };
        let sees_forks = dice.random_bool(self.between(SEES_FORKS));
        let forks = |sight: Sight| if sees_forks { sight.forks() } else { Cells::NONE };
        let (cells, reason) = [
            (sight.open_threats(side), "completes four in a row"),
            (dangers & playable, "blocks a three that it noticed"),
            (forks(sight), "makes two threats at once"),
            (forks(sight.passed()) & wary, "stops two threats at once"),
            (wary, "builds where the lines are"),
        ]
        .into_iter()
        .find(|(cells, _)| !cells.is_empty())
        .unwrap_or((playable, "has nothing safe left"));

        let worth = |serie: Serie| 2f32.powi((serie.cells - board.free()).len() as i32);
        let mut appeal = |cell: Cell| {
            let loci = board.loci(side).chain(board.loci(!side)).filter(|serie| serie.cells.contains(cell));
            let sense = (1.0 + loci.map(worth).sum::<f32>()).powf(self.between(SENSE) as f32);
            sense * (1.0 - (self.between(WHIM) * dice.random::<f64>()) as f32)
        };
        Weighing { appeal: cells.iter().map(|cell| (cell, appeal(cell))).collect(), reason }
    }
}
