//! The command line. Scripts rely on these names: add to them, but do not rename them.

mod contests;
mod help;
mod output;
mod setup;
mod spending;
mod tools;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
pub use contests::{Conditions, Match, Server, Tournament, Ugi};
use encoding_rs::Encoding;
use help::{EXAMPLES, GAME_FILE, distances, levels, motifs};
pub use output::Output;
use setup::{GameChoice, MatchTerms, Opening, PositionChoice};
pub use spending::{Spending, Threads};
use strum::VariantArray;
pub use tools::{Book, Calibrate, Collect, FairStarts, Fit, Train};

use crate::bots::Bot;
use crate::games;
use crate::model::{Engines, Name};
use crate::search::Seed;
use crate::search::textbook::Method;
use crate::store::{Graphics, PictureFormat, ThemeName, one_of};

/// The help lists these apart, after a player's commands.
const FOR_ENGINE_MAKERS: [&str; 12] = [
    "match",
    "tournament",
    "ugi",
    "gomocup",
    "trace",
    "bench",
    "fair-starts",
    "book",
    "collect",
    "fit",
    "train",
    "calibrate",
];

/// A terminal arcade: Shooting Stars, Tris, Spacca, Forza and Gomoku, with an engine that proves who wins.
#[derive(Parser)]
#[command(name = "filetto", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub global: Global,
}

impl Cli {
    /// Reads the program's arguments.
    pub fn read() -> Result<Self, clap::Error> {
        let mut command = Self::command();
        let mut tools = String::new();
        for name in FOR_ENGINE_MAKERS {
            command = command.mut_subcommand(name, |tool| {
                tools += &format!("  {name:<13}{}\n", tool.get_about().expect("every command has a line of help"));
                tool.hide(true)
            });
        }
        let template = format!(
            "{{about}}\n\n{{usage-heading}} {{usage}}\n\nCommands:\n{{subcommands}}\n\nCommands for engine makers:\n{tools}\nOptions:\n{{options}}{{after-help}}"
        );
        Self::from_arg_matches(&command.help_template(template).try_get_matches()?)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Global {
    /// Colours: dark, light, colorblind, terminal or mono
    #[arg(long, global = true, value_name = "NAME", value_parser = theme)]
    pub theme: Option<ThemeName>,
    /// How boards are drawn: auto, kitty, sixel, iterm or text
    #[arg(long, global = true, value_name = "KIND", value_parser = one_of::<Graphics>)]
    pub graphics: Option<Graphics>,
    /// Send nothing but ASCII
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Add the log to this file
    #[arg(long, global = true, value_name = "PATH")]
    pub log_file: Option<PathBuf>,
    /// Name a program, to play as bot:NAME; it runs with your rights. May be repeated
    #[arg(long = "bot", global = true, value_name = "NAME=COMMAND")]
    pub bots: Vec<Bot>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open a new game at once
    Play(Play),
    /// Open a puzzle; with --json, print it
    Puzzle(Puzzle),
    /// Wait for a friend at another terminal, and show the line to send them
    Host(Host),
    /// Join the match that a friend is hosting, or rejoin it
    Join(Join),
    /// Open the analysis board
    Explore(Explore),
    /// Analyse a position, or with - one position a line from standard input
    Analyze(Analyze),
    /// Explain a position: best play to the end, and the answer to every defence
    Why(Why),
    /// Judge every move of a game
    Review(Review),
    /// Compute and print what is known of a game
    Facts(Facts),
    /// Print your ratings, streaks and best scores
    Progress(Output),
    /// List the stored games, oldest first
    History(History),
    /// List the moves that stored games made from a position, with their results
    Played(Played),
    /// Store the games in text, psq, SGF or RenLib files
    #[command(after_help = GAME_FILE)]
    Import(Import),
    /// Print a stored game as text, or as a picture
    Export {
        /// The game's number in `filetto history`
        id: i64,
        /// A picture of the last position (png), a film (gif), or for Gomoku another program's format
        #[arg(long = "as", value_name = "FORMAT", ignore_case = true, value_parser = formats())]
        format: Option<String>,
    },
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
    /// Play computers against each other
    Match(Match),
    /// Have levels and bots play all against all, and rate them
    Tournament(Tournament),
    /// Be a bot: speak UGI on standard input and output
    Ugi(Ugi),
    /// Be a Gomoku engine: speak the Gomocup protocol
    Gomocup(Server),
    /// Run a textbook search, and report its work
    Trace(Trace),
    /// Solve a fixed set of positions, and print the time and the nodes
    Bench(Threads),
    /// Search for fair starts: a few stones from which no forced win is found
    FairStarts(FairStarts),
    /// Solve the positions of a game's opening book, and print it
    Book(Book),
    /// Search for the puzzles that take too long to find on request, and print them
    Collect(Collect),
    /// Tune the weights that steer a solver, and print them
    Fit(Fit),
    /// Have an engine play itself, and fit its network to those games
    Train(Train),
    /// Rate a game's levels and puzzles by computer play
    Calibrate(Calibrate),
}

#[derive(Args)]
#[command(after_help = levels())]
pub struct Play {
    #[command(flatten)]
    pub game: PositionChoice,
    /// Who moves first: human, a level or a bot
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
    pub terms: MatchTerms,
    #[command(flatten)]
    pub spending: Spending,
}

#[derive(Args)]
#[command(after_help = None::<&str>)]
#[command(mut_arg("first", |seat| seat.hide(true)), mut_arg("second", |seat| seat.hide(true)))]
pub struct Host {
    #[command(flatten)]
    pub play: Play,
    /// What you are called
    #[arg(long, conflicts_with = "names")]
    pub name: Option<Name>,
    /// Where to listen; port 0 picks a free one [default: 0.0.0.0:4774, or a free port]
    #[arg(long, value_name = "ADDRESS:PORT")]
    pub listen: Option<String>,
}

#[derive(Args)]
pub struct Join {
    /// As the host's screen shows it
    #[arg(value_name = "ADDRESS:PORT/CODE", required = true)]
    pub line: Vec<String>,
    /// What you are called
    #[arg(long)]
    pub name: Option<Name>,
}

#[derive(Args)]
#[command(after_help = levels())]
pub struct Analyze {
    #[command(flatten)]
    pub game: PositionChoice,
    /// The moves so far, or - to read positions from standard input
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    /// The computer player to ask [default: the strongest]
    #[arg(long, value_name = "P")]
    pub player: Option<String>,
    /// Decides among equally good moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Stop after so many nodes, in place of the usual time
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// Give so many of the best moves a true value
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=400))]
    pub lines: Option<u16>,
    /// Use no opening book, so that every answer is searched
    #[arg(long)]
    pub no_book: bool,
    /// The most memory that the solver's table may take
    #[arg(long, value_name = "MB", default_value_t = Engines::USUAL_MEGABYTES as u16, value_parser = value_parser!(u16).range(1..=16_384))]
    pub table: u16,
    /// A network to play with, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
    #[command(flatten)]
    pub spending: Spending,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
#[command(mut_arg("time", |time| time.help("The most that it may take, in milliseconds [default: 10000]")))]
pub struct Why {
    #[command(flatten)]
    pub game: PositionChoice,
    /// The moves so far
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub spending: Spending,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct History {
    /// Only the games whose title, names or details hold all of these words
    #[arg(long, value_name = "WORDS", num_args = 1.., allow_negative_numbers = true)]
    pub search: Vec<String>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Played {
    #[command(flatten)]
    pub game: PositionChoice,
    /// The moves so far
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Import {
    /// The files, or - for standard input. One with a mistake does not stop the others
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The rule set of a game whose file names none
    #[arg(long, value_name = "R")]
    pub rule: Option<String>,
    /// The board of a game whose file names none
    #[arg(long, value_name = "WxH")]
    pub board: Option<String>,
    /// The encoding of a file that names none, such as gbk, shift_jis or windows-1250 [default: utf-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected an encoding such as gbk, shift_jis or windows-1250")
}

fn formats() -> PossibleValuesParser {
    let formats = games::ALL.iter().flat_map(|game| game.formats);
    let records = formats.filter(|format| format.write.is_some()).map(|format| format.name);
    PossibleValuesParser::new(records.chain(PictureFormat::VARIANTS.iter().map(|&format| format.into())))
}

#[derive(Args)]
pub struct Explore {
    #[command(flatten)]
    pub game: PositionChoice,
    /// The moves so far, with any variations in brackets
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    /// A level or a bot to ask, in place of the coach
    #[arg(long, value_name = "P")]
    pub player: Option<String>,
    #[command(flatten)]
    pub spending: Spending,
}

#[derive(Args)]
#[command(mut_arg("time", |time| time.help("The most that the search may take, in milliseconds [default: 10000]")))]
#[command(mut_arg("count", |threads| threads.hide(true)))]
pub struct Trace {
    #[command(flatten)]
    pub game: PositionChoice,
    /// The moves so far
    #[arg(value_name = "MOVE")]
    pub moves: Vec<String>,
    #[arg(long, ignore_case = true, default_value = "alphabeta", value_parser = methods())]
    pub method: Method,
    /// How many moves to look ahead, by both sides [default: what suits the game]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=64))]
    pub depth: Option<u8>,
    /// Print every node that is visited, in place of the counts
    #[arg(long, value_name = "FORMAT", ignore_case = true, conflicts_with = "json")]
    pub tree: Option<super::tree::TreeFormat>,
    #[command(flatten)]
    pub spending: Spending,
    #[command(flatten)]
    pub output: Output,
}

fn methods() -> impl TypedValueParser<Value = Method> {
    let named = |code: String| {
        Method::ALL.into_iter().find(|method| method.code().eq_ignore_ascii_case(&code)).ok_or("no such method")
    };
    PossibleValuesParser::new(Method::ALL.map(Method::code)).try_map(named)
}

#[derive(Args)]
pub struct Facts {
    #[command(flatten)]
    pub game: GameChoice,
    #[command(flatten)]
    pub spending: Spending,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
#[command(after_help = motifs())]
pub struct Puzzle {
    #[command(flatten)]
    pub game: GameChoice,
    #[arg(long, value_name = "N", help = distances())]
    pub distance: Option<u8>,
    /// The kind of puzzle
    #[arg(long, value_name = "M", conflicts_with = "daily")]
    pub motif: Option<String>,
    /// Today's puzzle, the same for everyone on the same date
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// The same seed gives the same puzzle, and so does the number that the screen shows
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    pub game: PositionChoice,
    /// The moves of the game
    #[arg(value_name = "MOVE", required_unless_present = "position")]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub spending: Spending,
    #[command(flatten)]
    pub output: Output,
}

/// The seed that was given, or a new one that is short enough to pass on.
pub fn seed_or_random(seed: Option<u64>) -> Seed {
    Seed(seed.unwrap_or_else(|| rand::random::<u32>().into()))
}

/// Themes go by several spellings, so they are not a fixed list of values.
fn theme(name: &str) -> Result<ThemeName, &'static str> {
    name.parse().map_err(|_| "the themes are dark, light, colorblind, terminal and mono")
}
