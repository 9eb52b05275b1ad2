//! What Gomoku offers to play against, and from.

use super::rules::{board_of, point_of};
use super::searches::GomokuEngine;
use super::{Gomoku, fair, novice, openings};
use crate::grid::{Move, Side};
use crate::model::{Engine, History, NoStart, Parameters, Players, Position, Setup, Start};
use crate::search::{Budget, Rng, Score, Verdict};

impl Players for Gomoku {
    /// Each side's best move, counted as a beginner would.
    fn score_of(&self, position: &Position) -> Score {
        let board = board_of(position);
        let best =
            |side| board.candidates().iter().map(|point| novice::promise(&board, point, side)).fold(1.0, f32::max);
        Score::estimate((10.0 * (best(Side::First) / best(Side::Second)).ln()) as i32, Side::First)
    }

    fn promise(&self, position: &Position, mv: Move) -> i32 {
        let board = board_of(position);
        let point = point_of(position, mv);
        let centrality = -(position.size().distance(mv.cell(), position.size().centre()) as f32) / 100.0;
        (100.0 * (Side::BOTH.map(|side| novice::promise(&board, point, side)).iter().sum::<f32>() + centrality)) as i32
    }

    fn engine(&self, megabytes: usize) -> Box<dyn Engine> {
        Box::new(GomokuEngine::new(megabytes))
    }

    fn starts(&self, _parameters: Parameters) -> Vec<Start> {
        let procedures = openings::RULES.iter().map(Start::Procedure);
        [Start::Usual, Start::Fair].into_iter().chain(procedures).collect()
    }

    fn deal_at_once(&self, setup: Setup, rng: &mut Rng) -> Option<History> {
        fair::listed(setup, rng)
    }

    fn search_start(
        &self,
        setup: Setup,
        nodes: u64,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<(History, Verdict), NoStart> {
        fair::search(setup, nodes, rng, budget)
    }
}
