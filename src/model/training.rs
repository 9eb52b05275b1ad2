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
pub enum BadWeights {
    #[error("it is not a file of weights for this network")]
    Foreign,
    #[error("the file of weights is damaged or cut short")]
    Damaged,
}

/// What plays a test match: weights, and the search's numbers if those are not the built-in ones.
#[derive(Clone, Copy)]
pub struct Entrant<'a> {
    pub weights: &'a [u8],
    pub tuning: Option<&'a str>,
}

impl<'a> Entrant<'a> {
    pub fn with(weights: &'a [u8]) -> Self {
        Self { weights, tuning: None }
    }
}

/// How the first of two entrants has done.
#[derive(Clone, Copy)]
pub struct Comparison {
    pub games: usize,
    pub share: f64,
    /// By the sequential test, if that has been decided.
    pub is_stronger: Option<bool>,
}

#[derive(Debug, thiserror::Error)]
pub enum BadTraining {
    #[error(transparent)]
    Weights(#[from] BadWeights),
    #[error("it is not a file of the search's numbers: {0}")]
    Tuning(String),
    #[error("{0} is not a game of training")]
    Game(String),
    #[error("the training was stopped; the same command goes on with it")]
    Stopped,
}

pub trait Trainer: Sync {
    fn built_in(&self) -> Vec<u8>;

    fn check(&self, weights: &[u8]) -> Result<(), BadWeights>;

    /// Has every engine of the game use these weights. It is for the start of the program.
    fn put_in_play(&self, weights: &[u8]) -> Result<(), BadWeights>;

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

    /// Plays so many openings, each with both colours. A match that `is_sequential` ends once its test is decided.
    fn compare(
        &self,
        entrants: [Entrant; 2],
        openings: usize,
        is_sequential: bool,
        stage: TrainingStage,
        report: &(dyn Fn(usize) + Sync),
    ) -> Result<Comparison, BadTraining>;

    /// One step of tuning the search's numbers, out of so many. Returns the new numbers.
    fn tune(&self, from: Entrant, step: usize, steps: usize, stage: TrainingStage) -> Result<String, BadTraining>;

    fn games_in_a_step_of_tuning(&self) -> usize;
}
