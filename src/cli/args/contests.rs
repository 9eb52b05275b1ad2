//! The commands in which programs play each other.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::help::levels;
use super::setup::{GameChoice, Opening, PositionChoice};
use super::{Output, Spending};
use crate::model::TimeControl;
use crate::search::Limits;
use crate::tournament::Sprt;

#[derive(Args)]
#[command(after_help = levels())]
pub struct Match {
    #[command(flatten)]
    pub conditions: Conditions,
    /// The level or bot that moves first
    #[arg(long, value_name = "P")]
    pub first: String,
    /// The level or bot that moves second
    #[arg(long, value_name = "P")]
    pub second: String,
    /// How many games to play [default: 10; with --sprt, until it decides]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub games: Option<u32>,
    /// Play each start twice, the second time with the colours swapped
    #[arg(long)]
    pub swap: bool,
    /// Stop once it is clear whether the first is stronger by ELO0 or by ELO1, such as 0,20
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    pub sprt: Option<Sprt>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
#[command(after_help = levels())]
pub struct Tournament {
    #[command(flatten)]
    pub conditions: Conditions,
    /// Two or more levels and bots
    #[arg(value_name = "PLAYER", required_unless_present = "folder")]
    pub players: Vec<String>,
    /// Enter every program and Python file in a folder, each named after its file; they run with your rights
    #[arg(long = "bots", value_name = "FOLDER")]
    pub folder: Option<PathBuf>,
    /// Write the standings to a file for a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// How many games each two players play
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Show it full-screen: one game, while the others run behind it
    #[arg(long, conflicts_with = "json")]
    pub watch: bool,
    /// Store its games
    #[arg(long)]
    pub save: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Conditions {
    #[command(flatten)]
    pub game: PositionChoice,
    #[command(flatten)]
    pub opening: Opening,
    /// A file with a move list on each line; each is played from both sides
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "par"])]
    pub openings: Option<PathBuf>,
    /// Each player's time for a game: 3+2 (minutes, and seconds added a move) or 30s
    #[arg(long, value_name = "C")]
    pub clock: Option<TimeControl>,
    /// How many games to play at a time [default: 1 in a match; in a tournament, one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=Limits::MAX_THREADS as i64))]
    pub concurrency: Option<u8>,
    #[command(flatten)]
    pub spending: Spending,
}

#[derive(Args)]
#[command(after_help = levels())]
pub struct Ugi {
    #[command(flatten)]
    pub game: GameChoice,
    #[command(flatten)]
    pub server: Server,
}

#[derive(Args, Default)]
pub struct Server {
    /// The level that plays [default: the strongest]
    #[arg(long, value_name = "LEVEL")]
    pub player: Option<String>,
    /// Threads for the search, until the other program asks for more [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=Limits::MAX_THREADS as i64))]
    pub threads: Option<u8>,
    /// A network to play with, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
}
