//! The options of the commands that make a game's built-in data.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::Threads;
use super::setup::BoardChoice;
use crate::games;
use crate::model::Game;

#[derive(Args)]
pub struct Book {
    #[arg(value_parser = games::from_code)]
    pub game: Game,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Collect {
    #[arg(value_parser = games::from_code)]
    pub game: Game,
    /// How many games to look through
    #[arg(long, value_name = "N", default_value_t = 1_500)]
    pub games: usize,
    /// How many puzzles of each rule, motif and distance are enough
    #[arg(long, value_name = "N", default_value_t = 10)]
    pub count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Fit {
    #[arg(value_parser = games::from_code)]
    pub game: Game,
    /// The length of line to fit them for
    #[arg(long, value_name = "K", default_value_t = 4, value_parser = value_parser!(u8).range(4..=5))]
    pub line: u8,
    /// How many steps to take from the weights in use
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u16).range(1..))]
    pub rounds: u16,
    /// How many positions to make; a quarter are held back, to judge the result
    #[arg(long, value_name = "N", default_value_t = 280, value_parser = value_parser!(u16).range(4..))]
    pub positions: u16,
    /// The same seed gives the same weights
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Train {
    #[arg(value_parser = games::from_code)]
    pub game: Game,
    /// Holds the games and the best weights. Games that are copied in from other runs are used too
    #[arg(long, value_name = "DIR", default_value = "training")]
    pub folder: PathBuf,
    /// How often to play, fit and test
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub rounds: usize,
    /// How many games to play in a round
    #[arg(long, value_name = "N", default_value_t = 5_000)]
    pub games: usize,
    /// For each move
    #[arg(long, value_name = "N", default_value_t = 3_000, value_parser = value_parser!(u64).range(1..))]
    pub nodes: u64,
    /// How many of the latest games to learn from
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    pub window: usize,
    /// How often to go through them. With 0 it only plays
    #[arg(long, value_name = "N", default_value_t = 2)]
    pub passes: u8,
    /// The most openings from which the new weights play the old, with both colours, in a sequential test. With 0 they are kept untested
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    pub tests: usize,
    /// In a new folder, start from weights that know nothing, and not from those that are built in
    #[arg(long)]
    pub untrained: bool,
    /// Fit only tables of line patterns, as a start for the network and a mark for it to beat
    #[arg(long)]
    pub tables: bool,
    /// Tune the search's numbers over --games games, and leave the weights as they are
    #[arg(long, conflicts_with_all = ["untrained", "tables", "against"])]
    pub tune: bool,
    /// At the end, test the best weights against those in this file too; may be repeated
    #[arg(long, value_name = "FILE")]
    pub against: Vec<PathBuf>,
    /// The same seed gives the same games, so give each machine its own
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Calibrate {
    #[arg(value_parser = games::from_code)]
    pub game: Game,
    /// How many starts each two levels play with either colour, and how many puzzles of each kind they try
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u16).range(1..))]
    pub count: u16,
}

#[derive(Args)]
pub struct FairStarts {
    #[arg(default_value = games::FEATURED.code, value_parser = games::from_code)]
    pub game: Game,
    /// How many to find, apart from mirror images
    #[arg(long, value_name = "N", default_value_t = 40)]
    pub count: usize,
    /// The same seed gives the same starts
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub board: BoardChoice,
}
