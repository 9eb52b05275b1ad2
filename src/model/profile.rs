//! All that is constant about a game, as one value.

use std::time::Duration;

use super::coaching::{Exercise, FactFinder, Puzzles};
use super::game::Definition;
use super::look::{Overlay, Scenery, Words};
use super::notation::{Coordinates, Notation};
use super::{Benchmark, Boards, BookWriter, Fitter, Format, Level, OpeningRule, Rung, Trainer, lookahead};
use crate::grid::Side;

pub struct Profile {
    /// Its name in commands and in files, which never changes.
    pub code: &'static str,
    /// What it does.
    pub definition: &'static dyn Definition,

    // The rules.
    pub boards: &'static Boards,
    /// The sides that have a seat.
    pub sides: &'static [Side],
    pub notation: &'static dyn Notation,
    pub opening_rules: &'static [OpeningRule],
    /// Between computers, a game that nobody can win any more is played to its last cell.
    pub plays_out_dead_draws: bool,

    // The look.
    /// Each move has a number of its own. Otherwise both sides' moves share one, as in chess.
    pub numbers_every_move: bool,
    pub words: &'static Words,
    pub scenery: &'static Scenery,
    /// They come before the value of every move.
    pub overlays: &'static [Overlay],

    // The computer players.
    /// At least one, the weakest first.
    pub levels: &'static [Level],
    /// What the menu offers to beat, the easiest first.
    pub ladder: &'static [Rung],
    /// Twenty small steps, the weakest first, for [`Level::RIVAL`] to choose from.
    pub rivals: &'static [Level],
    /// What `filetto calibrate` prints for the game.
    pub calibration: &'static str,
    /// Two levels that are worth watching from a fair start.
    pub demo_levels: Option<[Level; 2]>,
    /// The greatest N of the players `minimax:N` and `alphabeta:N`.
    pub deepest_textbook_player: usize,

    // Teaching.
    /// The rules, beyond the goal.
    pub details: &'static str,
    pub puzzles: Option<&'static Puzzles>,
    pub lesson: &'static [Exercise],
    pub facts: Option<FactFinder>,
    /// About how long a whole review takes, if it would otherwise go on for ever.
    pub time_to_review: Option<Duration>,
    /// Whether slow motion can step through its solver.
    pub traces_its_solver: bool,
    /// How deep the textbook searches go, unless they are told.
    pub usual_depth: usize,
    /// A diagram or a move list, and a depth, at which a search is small enough to follow by eye.
    pub search_example: (&'static str, usize),

    // Files, and the tools of an engine's maker.
    /// The kinds of file, besides our own, in which its games are kept.
    pub formats: &'static [Format],
    pub book_writer: Option<BookWriter>,
    /// Tunes the weights that steer its solver.
    pub fitter: Option<Fitter>,
    pub trainer: Option<&'static dyn Trainer>,
    /// What `filetto bench` runs.
    pub benchmarks: &'static [Benchmark],
}

impl Profile {
    /// A game for two, with one level and nothing to teach.
    pub const fn new(
        code: &'static str,
        definition: &'static dyn Definition,
        boards: &'static Boards,
        words: &'static Words,
        scenery: &'static Scenery,
    ) -> Self {
        Self {
            code,
            definition,
            boards,
            sides: &Side::BOTH,
            notation: &Coordinates,
            opening_rules: &[],
            plays_out_dead_draws: true,
            numbers_every_move: false,
            words,
            scenery,
            overlays: &[],
            levels: &[lookahead::LEVEL],
            ladder: &[],
            rivals: &[],
            calibration: "",
            demo_levels: None,
            deepest_textbook_player: 20,
            details: "",
            puzzles: None,
            lesson: &[],
            facts: None,
            time_to_review: None,
            traces_its_solver: false,
            usual_depth: 2,
            search_example: ("", 1),
            formats: &[],
            book_writer: None,
            fitter: None,
            trainer: None,
            benchmarks: &[],
        }
    }
}

impl std::ops::Deref for Profile {
    type Target = dyn Definition;

    fn deref(&self) -> &Self::Target {
        self.definition
    }
}
