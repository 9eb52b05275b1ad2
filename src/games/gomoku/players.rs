//! What Gomoku offers to play against, and from.

use std::time::Duration;

use super::engine::GomokuEngine;
use super::levels::{LADDER, MASTER};
use super::rules::{board_of, point_of};
use super::{Gomoku, fair, novice, records, train};
use crate::grid::{Move, Side};
use crate::model::{
    Benchmark, Engine, Format, History, Level, NoStart, Parameters, Players, Position, Setup, Start, Trainer,
};
use crate::search::{Budget, Rng, Score, Verdict};

const BENCHMARKS: &[Benchmark] = &[
    Benchmark { board: "15x15 freestyle", moves: "h8 i9 k6", with_distance: false },
    Benchmark { board: "15x15 renju", moves: "h8 i9 f6 g9", with_distance: false },
    Benchmark { board: "20x20 standard", moves: "k11 l12 n9", with_distance: false },
];

impl Players for Gomoku {
    /// Each side's best move, counted as a beginner would.
    fn score_of(&self, position: &Position) -> Score {
        let board = board_of(position);
        let best =
            |side| board.candidates().iter().map(|point| novice::promise(&board, point, side)).fold(1.0, f32::max);
        Score::estimate((10.0 * (best(Side::First) / best(Side::Second)).ln()) as i32, Side::First)
    }

    fn promise(&self, position: &Position, mv: Move) -> i32 {
        let (board, point) = (board_of(position), point_of(position, mv));
        let centrality = -(position.size().distance(mv.cell(), position.size().centre()) as f32) / 100.0;
        (100.0 * (Side::BOTH.map(|side| novice::promise(&board, point, side)).iter().sum::<f32>() + centrality)) as i32
    }

    fn levels(&self) -> &'static [Level] {
        &LADDER.levels
    }

    fn rivals(&self) -> &'static [Level] {
        &Level::STEPS
    }

    fn calibration(&self) -> &'static str {
        include_str!("ratings.txt")
    }

    fn engine(&self, megabytes: usize) -> Box<dyn Engine> {
        Box::new(GomokuEngine::new(megabytes))
    }

    fn is_unsolved(&self) -> bool {
        true
    }

    fn time_to_review(&self) -> Option<Duration> {
        Some(Duration::from_secs(5))
    }

    fn starts(&self, _parameters: Parameters) -> Vec<Start> {
        vec![Start::Usual, Start::Fair, Start::Swap2]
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

    fn demo_levels(&self) -> Option<[Level; 2]> {
        Some([MASTER; 2])
    }

    fn trainer(&self) -> Option<&'static dyn Trainer> {
        Some(&train::SelfPlay)
    }

    fn formats(&self) -> &'static [Format] {
        records::FORMATS
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        BENCHMARKS
    }
}
