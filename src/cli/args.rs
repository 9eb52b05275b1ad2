//! The command line. Scripts rely on these names: add to them, but do not rename them.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use strum::VariantArray;

use super::BadInput;
use crate::engines::{Limits, Seed};
use crate::games::{GameKind, Position, Shape, Size};
use crate::store::{Start, ThemeName};

const EXAMPLES: &str = "\
Examples:
  filetto                                 open the menu
  filetto play spacca --second classic    play the 1998 design
  filetto puzzle spacca --daily           solve today's puzzle
  filetto analyze spacca d4 c3            prove who wins a position
  filetto review tris 4 0 8 1 2 5 6       find the move that lost
  filetto facts stars                     answer the puzzle's three questions

Settings and games are kept in your usual folders, or in FILETTO_HOME if it is set.
Exit status: 0 done, 1 failed, 2 bad arguments or input.";

const LEVELS: &str =
    "Levels:\n  tris     beginner, script, rules, perfect\n  spacca   beginner, casual, classic, expert, perfect";

const GAME_FILE: &str = "A game file:\n  game: spacca\n  second: classic\n  moves: d4 c3 e4";

/// A terminal arcade: Shooting Stars, Tris and Spacca, with an engine that proves who wins.
#[derive(Parser)]
#[command(name = "filetto", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub global: Global,
}

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Global {
    /// Colours: dark, light, colorblind, terminal or mono
    #[arg(long, global = true, value_name = "NAME", value_parser = theme)]
    pub theme: Option<ThemeName>,
    /// Send nothing but ASCII
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Add the log to this file
    #[arg(long, global = true, value_name = "PATH")]
    pub log_file: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open a new game at once
    Play(Play),
    /// Analyse a position, or with - one position a line from standard input
    Analyze(Analyze),
    /// Compute and print what is known of a game
    Facts(Facts),
    /// Play computers against each other
    Match(Match),
    /// Open a puzzle; with --json, print it
    Puzzle(Puzzle),
    /// Judge every move of a game
    Review(Review),
    /// List the stored games, oldest first
    History(Output),
    /// Print a stored game as text
    Export {
        /// The game's number in `filetto history`
        id: i64,
    },
    /// Store the games in a text file
    #[command(after_help = GAME_FILE)]
    Import {
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// Search for fair starts: a few stones from which neither side has a forced win
    FairStarts(FairStarts),
    /// Solve a fixed set of positions, and print the time and the nodes
    Bench(Threads),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

#[derive(Args)]
#[command(after_help = LEVELS)]
pub struct Play {
    #[command(flatten)]
    pub game: GameChoice,
    /// Who moves first: human, or a level
    #[arg(long, value_name = "P")]
    pub first: Option<String>,
    /// Who moves second
    #[arg(long, value_name = "P")]
    pub second: Option<String>,
    /// Moves already played, such as "d4 c3"
    #[arg(long)]
    pub moves: Option<String>,
    #[command(flatten)]
    pub opening: Opening,
    #[command(flatten)]
    pub effort: Effort,
}

#[derive(Args)]
#[command(after_help = LEVELS)]
pub struct Analyze {
    #[command(flatten)]
    pub game: GameChoice,
    /// The moves so far, or - to read positions from standard input
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    /// The computer player to ask
    #[arg(long, value_name = "P", default_value = "perfect")]
    pub player: String,
    /// Decides among equally good moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Use no opening book. There is none, so every answer is searched either way
    #[arg(long)]
    pub no_book: bool,
    /// The most memory that the solver's table may take
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = value_parser!(u16).range(1..=16_384))]
    pub table: u16,
    #[command(flatten)]
    pub effort: Effort,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Facts {
    #[command(flatten)]
    pub game: GameChoice,
    #[command(flatten)]
    pub effort: Effort,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
#[command(after_help = LEVELS)]
pub struct Match {
    #[command(flatten)]
    pub game: GameChoice,
    /// The level that moves first
    #[arg(long, value_name = "P")]
    pub first: String,
    /// The level that moves second
    #[arg(long, value_name = "P")]
    pub second: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Play each start twice, the second time with the colours swapped
    #[arg(long)]
    pub swap: bool,
    #[command(flatten)]
    pub opening: Opening,
    #[command(flatten)]
    pub effort: Effort,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Puzzle {
    #[command(flatten)]
    pub game: GameChoice,
    /// Win in so many moves: 2 to 7 in spacca, 2 or 3 in tris, 3 to 11 in stars
    #[arg(long, value_name = "N")]
    pub distance: Option<u8>,
    /// Today's puzzle, the same for everyone
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// The same seed gives the same puzzle
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    pub game: GameChoice,
    /// The moves of the game
    #[arg(value_name = "MOVE", required = true)]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub effort: Effort,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct FairStarts {
    /// How many to find, apart from mirror images
    #[arg(long, value_name = "N", default_value_t = 40)]
    pub count: usize,
    /// The same seed gives the same starts
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub board: BoardChoice,
}

#[derive(Args)]
pub struct GameChoice {
    #[arg(value_name = "GAME", ignore_case = true, value_parser = one_of::<GameKind>())]
    pub kind: GameKind,
    #[command(flatten)]
    board: BoardChoice,
}

#[derive(Args)]
pub struct BoardChoice {
    /// Spacca's board: sides of 3 to 10, at most 64 cells [default: 7x7]
    #[arg(long, value_name = "WxH")]
    board: Option<Size>,
    /// How many in a row win Spacca: 3 to 6 [default: 4]
    #[arg(long, value_name = "K")]
    line: Option<usize>,
}

#[derive(Args)]
pub struct Opening {
    /// An empty board, or stones already placed so that neither side is ahead
    #[arg(long, ignore_case = true, value_parser = one_of::<Start>(), default_value = "empty")]
    pub start: Start,
    /// The same seed gives the same games
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Effort {
    /// The most that one move or position may take, in milliseconds [default: 1000]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(1..=Limits::MAX_TIME.as_millis() as u64))]
    time: Option<u64>,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args)]
pub struct Threads {
    /// Threads for the solver [default: every core; for bench, 1]
    #[arg(long = "threads", value_name = "N", value_parser = value_parser!(u8).range(1..=Limits::MAX_THREADS as i64))]
    count: Option<u8>,
}

#[derive(Args)]
pub struct Output {
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
}

impl BoardChoice {
    pub fn shape(&self) -> Result<Shape, BadInput> {
        Shape::new(self.board.unwrap_or(Shape::SPACCA.size()), self.line.unwrap_or(Shape::SPACCA.line()))
            .map_err(BadInput::from)
    }
}

impl GameChoice {
    pub fn shape(&self) -> Result<Shape, BadInput> {
        if self.kind != GameKind::Spacca && (self.board.board.is_some() || self.board.line.is_some()) {
            return Err(BadInput::from("--board and --line are only for spacca"));
        }
        self.board.shape()
    }

    pub fn start(&self) -> Result<Position, BadInput> {
        Ok(self.kind.start(self.shape()?))
    }
}

impl Opening {
    pub fn check(&self, game: GameKind) -> Result<(), BadInput> {
        if self.start == Start::Fair && game != GameKind::Spacca {
            Err(BadInput::from("--start fair is only for spacca"))
        } else {
            Ok(())
        }
    }
}

impl Effort {
    pub fn time(&self) -> Option<Duration> {
        self.time.map(Duration::from_millis)
    }

    pub fn limits(&self) -> Limits {
        let threads = self.threads.count().unwrap_or_else(Limits::every_core);
        Limits { time: self.time().unwrap_or(Limits::USUAL_TIME), threads, repeatable: false }
    }
}

impl Threads {
    pub fn count(&self) -> Option<usize> {
        self.count.map(usize::from)
    }
}

/// The seed that was given, or a new one that is short enough to pass on.
pub fn seed_or_random(seed: Option<u64>) -> Seed {
    Seed(seed.unwrap_or_else(|| rand::random::<u32>().into()))
}

fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Copy + Into<&'static str> + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into())).try_map(|name| name.parse::<T>())
}

/// Themes go by several spellings, so they are not a fixed list of values.
fn theme(name: &str) -> Result<ThemeName, &'static str> {
    name.parse().map_err(|_| "the themes are dark, light, colorblind, terminal and mono")
}
