//! What a game says when it teaches.

use std::ops::RangeInclusive;

use super::{History, Parameters, Position, Refutation};
use crate::grid::{Cell, Cells};
use crate::search::Verdict;

pub trait Coach {
    /// What the game is about, in a sentence or two.
    fn goal(&self, parameters: Parameters) -> String;

    /// The rest of its rules.
    fn details(&self) -> &'static str;

    /// A verdict in words, such as "balls win in 5".
    fn describe(&self, position: Position, verdict: Verdict) -> String;

    /// What a puzzle asks of the side to move. `moves` is written out, such as "3 more moves".
    fn task(&self, position: Position, moves: &str) -> String;

    /// What a move does.
    fn idea(&self, position: Position, cell: Cell, values: Values) -> Idea;

    /// Why a move fails, in a sentence.
    fn why_wrong(&self, position: Position, cell: Cell, refutation: Refutation) -> String;

    /// A review's remark on a move, if the game has its own way to put it.
    fn remark(&self, _position: Position, _cell: Cell, _values: Values) -> Option<String> {
        None
    }

    /// The move that decided a game.
    fn turning_point(&self, grades: &[Grade]) -> Option<usize> {
        grades.iter().rposition(|&grade| grade == Grade::Blunder)
    }

    /// The position whose shortest win is the par for a game, if the game is played against one.
    fn par_position(&self, _history: &History) -> Option<Position> {
        None
    }

    /// How many moves its puzzles can take.
    fn puzzle_distances(&self) -> RangeInclusive<u8>;

    /// The kinds of its puzzles.
    fn motifs(&self) -> &'static [Motif];

    fn lesson(&self) -> &'static [Exercise];

    /// A diagram or a move list, and a depth, at which a search is small enough to follow by eye.
    fn search_example(&self) -> (&'static str, usize);
}

/// What a position is worth to the side to move, and what one move leaves of that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Values {
    pub best: Verdict,
    pub played: Verdict,
}

/// Why a move is worth making.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Idea {
    /// Said before the move is known: "You can make an angoletto."
    pub teaser: String,
    /// Said of the move: "makes an angoletto".
    pub deed: String,
    /// The pieces that are meant.
    pub stones: Cells,
    /// Of a block, the part of the deed that does more than block.
    pub besides: Option<String>,
}

impl Idea {
    pub fn new(teaser: impl Into<String>, deed: impl Into<String>, stones: Cells) -> Self {
        Self { teaser: teaser.into(), deed: deed.into(), stones, besides: None }
    }

    /// A move that blocks the enemy, and perhaps does more.
    pub fn block(teaser: String, enemy: &str, besides: Option<String>, stones: Cells) -> Self {
        let more = besides.as_ref().map(|more| format!(" and {more}")).unwrap_or_default();
        Self { teaser, deed: format!("blocks the {enemy}{more}"), stones, besides }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Best,
    /// The result is the same, but a win takes longer or a loss comes sooner.
    Slower,
    /// The result got worse.
    Blunder,
    Unknown,
}

impl Grade {
    /// Its name in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Slower => "slower",
            Self::Blunder => "blunder",
            Self::Unknown => "unknown",
        }
    }
}

/// What a move has to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Win within so many moves, this one included.
    WinIn(u8),
    /// Keep a win a win, or a draw a draw.
    KeepResult,
    /// Not lose.
    Hold,
}

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motif {
    /// In commands and in files too, so it never changes.
    pub name: &'static str,
    pub about: &'static str,
    /// The distances at which it can be asked for.
    pub shortest: u8,
    pub longest: u8,
}

impl Motif {
    /// The distance is that of the win that is threatened.
    pub const DEFEND: Self = Self::new("defend", "a win is threatened, and few moves stop it", 2, 3);

    pub const fn new(name: &'static str, about: &'static str, shortest: u8, longest: u8) -> Self {
        Self { name, about, shortest, longest }
    }

    pub fn is_defence(self) -> bool {
        self.name == Self::DEFEND.name
    }

    pub fn distances(self) -> RangeInclusive<u8> {
        self.shortest..=self.longest
    }
}

/// The puzzle that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub distance: u8,
    /// With none, any win will do.
    pub motif: Option<Motif>,
    /// No position is passed over for being hard to prove, so the puzzle does not depend on the solver's speed.
    pub is_lasting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub history: History,
    /// Every first move that achieves the aim.
    pub solutions: Cells,
    pub motif: Motif,
}

/// One position of a lesson.
#[derive(Debug, PartialEq, Eq)]
pub struct Exercise {
    pub title: &'static str,
    pub text: &'static str,
    pub aim: Aim,
    /// A diagram, or the moves from the usual opening.
    pub position: &'static str,
}

/// What is known of a game, worked out on request.
pub struct Facts {
    /// For people: plain ASCII, in lines short enough for the smallest window.
    pub text: String,
    pub json: serde_json::Value,
    /// The same text with no solution in it.
    pub unspoilt: String,
}

impl Facts {
    pub fn new(text: String, fields: &impl serde::Serialize) -> Self {
        Self { unspoilt: text.clone(), text, json: serde_json::json!(fields) }
    }
}
