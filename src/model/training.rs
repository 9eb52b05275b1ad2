//! How a game learns from playing itself. Weights are bytes, and a game is a line, so that the caller can keep both.

use std::ops::Range;

use super::Game;
use crate::search::{Seed, Stop};

/// What the weights are fitted as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A worth for each pattern and no more, which a network has to beat.
    Tables,
    Network,
}

/// What one stage of training may use.
#[derive(Clone, Copy)]
pub struct TrainingStage<'a> {
    pub game: Game,
    /// For each move.
    pub nodes: u64,
    pub form: Form,
    pub threads: usize,
    pub seed: Seed,
    pub stop: &'a Stop,
}

#[derive(Debug, thiserror::Error)]
pub enum BadTraining {
    #[error("the file of weights is not of this network")]
    Weights,
    #[error("{0} is not a game of training")]
    Game(String),
    #[error("the training was stopped; the same command goes on with it")]
    Stopped,
}

pub trait Trainer: Sync {
    fn built_in(&self) -> Vec<u8>;

    fn untrained(&self, seed: Seed) -> Vec<u8>;

    /// Plays the games of these numbers, and passes on each as it ends.
    fn play_itself(
        &self,
        weights: &[u8],
        numbers: Range<usize>,
        stage: TrainingStage,
        keep: &(dyn Fn(&str) + Sync),
    ) -> Result<(), BadTraining>;

    fn fit(
        &self,
        weights: &[u8],
        games: &[&str],
        passes: usize,
        stage: TrainingStage,
        report: &dyn Fn(&str),
    ) -> Result<Vec<u8>, BadTraining>;

    /// The first's share of the points, from so many openings, each played with both colours.
    fn compare(
        &self,
        weights: [&[u8]; 2],
        openings: usize,
        stage: TrainingStage,
        report: &(dyn Fn(usize) + Sync),
    ) -> Result<f64, BadTraining>;
}
