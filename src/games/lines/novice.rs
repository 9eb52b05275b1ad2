//! Plausible moves with no search, for puzzles, fair starts and the order in which stronger players try moves.

use rand::RngExt;

use super::{Board, Serie};
use crate::games::bitboard::Bitboard;
use crate::grid::{Cell, Side};
use crate::search::Rng;

/// How well a player sees the board. Each chance is that of looking along a row or a column on one turn.
#[derive(Clone, Copy)]
pub struct Attention {
    /// For the enemy's threes.
    threats: f64,
    /// For the enemy's other loci.
    danger: f64,
    /// For its own loci.
    plans: f64,
    /// What is left of the first of those chances along a diagonal, and of the other two.
    diagonal_threats: f64,
    diagonals: f64,
    /// Whether it knows that two threats at once win.
    forks: bool,
    /// How much a move's appeal wavers, as a share of it.
    noise: f32,
}

pub const CASUAL: Attention = Attention {
    threats: 1.0,
    danger: 0.85,
    plans: 0.8,
    diagonal_threats: 1.0,
    diagonals: 0.8,
    forks: true,
    noise: 0.4,
};

/// A move that a casual player might make, for positions that should look as if people had played them.
pub fn plausible_move(board: Board, rng: &mut Rng) -> Cell {
    Attention { forks: false, noise: 0.8, ..CASUAL }.pick(board, rng)
}

/// The moves that a player weighed.
pub struct Candidates {
    pub appeal: Vec<(Cell, f32)>,
}

impl Candidates {
    pub fn best(&self) -> Cell {
        self.appeal.iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("the game is not over").0
    }
}

impl Attention {
    pub fn pick(&self, board: Board, rng: &mut Rng) -> Cell {
        self.weigh(board, rng).best()
    }

    /// The moves that it weighs, the most appealing first.
    pub fn ranking(&self, board: Board, rng: &mut Rng) -> Vec<Cell> {
        let mut appeal = self.weigh(board, rng).appeal;
        appeal.sort_by(|a, b| b.1.total_cmp(&a.1));
        appeal.into_iter().map(|(cell, _)| cell).collect()
    }

    fn weigh(&self, board: Board, rng: &mut Rng) -> Candidates {
        let side = board.to_move();
        let free = board.free();
        let lack = |serie: &Serie| (serie.cells & free).len();
        // Attention goes to a whole direction at a time: who overlooks one diagonal overlooks them all.
        let [at_theirs, at_mine]: [[f64; 4]; 2] = rng.random();
        let sees = |glances: [f64; 4], serie: &Serie, (chance, diagonals): (f64, f64)| {
            glances[serie.direction as usize] < if serie.direction.is_diagonal() { chance * diagonals } else { chance }
        };
        let chance = |serie: &Serie| {
            if lack(serie) == 1 { (self.threats, self.diagonal_threats) } else { (self.danger, self.diagonals) }
        };
        let theirs: Vec<Serie> = board.loci(!side).filter(|serie| sees(at_theirs, serie, chance(serie))).collect();
        let mine: Vec<Serie> =
            board.loci(side).filter(|serie| sees(at_mine, serie, (self.plans, self.diagonals))).collect();
        let threats: Bitboard =
            theirs.iter().filter(|serie| lack(serie) == 1).map(|serie| serie.cells & free).collect();
        let twos: Bitboard = theirs.iter().filter(|serie| lack(serie) == 2).map(|serie| serie.cells & free).collect();
        let forks = |side: Side| if self.forks { board.forks(side) } else { Bitboard::NONE };
        let cells = [board.threats(side), threats, forks(side), forks(!side) & twos]
            .into_iter()
            .find(|cells| !cells.is_empty())
            .unwrap_or(free);

        let worth = |serie: &Serie| 3f32.powi((board.shape().win_length() - lack(serie)) as i32);
        let focus = if board.taken().is_empty() { board.size().centre().into() } else { board.stones(!side) };
        let mut appeal = |cell: Cell| {
            let loci: f32 = mine.iter().chain(&theirs).filter(|serie| serie.cells.contains(cell)).map(worth).sum();
            // The eye stays where the action is.
            let nearest = focus.iter().map(|stone| board.size().distance(cell, stone)).min().unwrap_or(1).max(1);
            (1.0 + loci) / (nearest as f32).sqrt() * (1.0 - self.noise * rng.random::<f32>())
        };
        Candidates { appeal: cells.iter().map(|cell| (cell, appeal(cell))).collect() }
    }
}
