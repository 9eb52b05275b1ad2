//! What a game says when it teaches.

use std::ops::RangeInclusive;

use super::{History, Parameters, Position};
use crate::grid::{Cells, Move, Moves};
use crate::model::Game;
use crate::search::memory::OutOfMemory;
use crate::search::{Allowance, Rng, Seed, Stop, Verdict};

/// Every part has a default, or may be lacking.
pub trait Coach {
    /// What the game is about, in a sentence or two, if its card does not say enough.
    fn goal(&self, _parameters: Parameters) -> Option<String> {
        None
    }

    /// A verdict in words, such as "balls win in 5".
    fn describe(&self, position: &Position, verdict: Verdict) -> String {
        match position.winner(verdict).map(|(side, distance)| (position.game().piece(side), distance)) {
            Some((winners, distance)) if distance.moves == 0 => format!("{} won", winners.does("have")),
            Some((winners, distance)) => format!("{} in {distance}", winners.does("win")),
            None if verdict == Verdict::Draw => "a draw".to_owned(),
            None => "not proved".to_owned(),
        }
    }

    /// The name of the opening that a game has passed through.
    fn opening_name(&self, _history: &History) -> Option<&'static str> {
        None
    }

    /// What a puzzle asks of the side to move. `moves` is the distance written out, such as "3 more moves".
    fn task(&self, _position: Position, _distance: u8, moves: &str) -> String {
        format!("Win in {moves}.")
    }

    /// What a move does.
    fn idea(&self, position: Position, mv: Move, _values: Values) -> Idea {
        if position.threats(position.to_move()).contains(mv) {
            Idea::new("You can win at once.", "wins", Cells::NONE)
        } else {
            Idea::new("Nothing wins at once. Look for the move that does most.", "does the most", Cells::NONE)
        }
    }

    /// Why a move fails, in a sentence.
    fn why_wrong(&self, position: Position, mv: Move, aim: Aim, refutation: Refutation) -> String {
        refutation.in_words(position, mv, aim)
    }

    /// A review's remark on a move, if the game has its own way to put it.
    fn remark(&self, _position: Position, _mv: Move, _values: Values) -> Option<String> {
        None
    }

    /// The move that decided a game, by what is proved.
    fn turning_point(&self, verdicts: &[MoveVerdict]) -> Option<usize> {
        verdicts.iter().rposition(|&verdict| verdict == MoveVerdict::Blunder)
    }

    /// The position whose shortest win is the par for a game, if the game is played against one.
    fn par_position(&self, _history: &History) -> Option<Position> {
        None
    }
}

/// A game's supply of puzzles.
pub struct Puzzles {
    /// How many moves they can take.
    pub distances: RangeInclusive<u8>,
    pub motifs: &'static [Motif],
    /// A puzzle on this board. The same seed gives the same one.
    pub find: fn(opening: Position, PuzzleSpec, &mut Rng, &Stop) -> Option<Puzzle>,
    pub collection: Option<Collection>,
}

/// The puzzles that take too long to find on request. They are all on the usual board.
pub struct Collection {
    /// Whether a kind of puzzle comes from it.
    pub holds: fn(distance: u8, Option<Motif>) -> bool,
    /// Searches for them, and writes the table that is built in.
    pub collect: fn(Game, Collecting) -> String,
}

#[derive(Clone, Copy)]
pub struct Collecting<'a> {
    pub games: usize,
    pub most_of_a_kind: usize,
    pub seed: Seed,
    pub stop: &'a Stop,
    /// It is told how many games have been played, and how many puzzles found.
    pub report: &'a dyn Fn(usize, usize),
}

impl Game {
    /// How many moves its puzzles can take. With no puzzles, the range is empty.
    pub fn puzzle_distances(self) -> RangeInclusive<u8> {
        self.puzzles.map_or(RangeInclusive::new(1, 0), |puzzles| puzzles.distances.clone())
    }

    pub fn motifs(self) -> &'static [Motif] {
        self.puzzles.map_or(&[], |puzzles| puzzles.motifs)
    }
}

/// Works out what is known of the game on a board. With no allowance, it takes the time that the game thinks right.
pub type FactFinder = fn(opening: Position, Option<Allowance>, threads: usize, &Stop) -> Result<Facts, OutOfMemory>;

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
    pub effect: String,
    /// The pieces that are meant.
    pub stones: Cells,
    pub is_a_block: bool,
    /// Of a block, the part of the effect that does more than block.
    pub besides: Option<String>,
}

impl Idea {
    pub fn new(teaser: impl Into<String>, effect: impl Into<String>, stones: impl Into<Cells>) -> Self {
        let stones = stones.into();
        Self { teaser: teaser.into(), effect: effect.into(), stones, is_a_block: false, besides: None }
    }

    /// A bare block is none, and nor is an idea that rests on no pieces.
    pub fn is_an_attack(&self) -> bool {
        if self.is_a_block { self.besides.is_some() } else { !self.stones.is_empty() }
    }

    /// A move that blocks the enemy, and perhaps does more.
    pub fn block(teaser: String, besides: Option<String>, stones: impl Into<Cells>) -> Self {
        let stones = stones.into();
        let more = besides.as_ref().map(|more| format!(" and {more}")).unwrap_or_default();
        Self { teaser, effect: format!("blocks the threat{more}"), stones, is_a_block: true, besides }
    }
}

/// What is proved of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveVerdict {
    Best,
    /// The result is the same, but a win takes longer or a loss comes sooner.
    Slower,
    /// The result got worse.
    Blunder,
    Unknown,
}

impl MoveVerdict {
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

/// The answer to a move that misses its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub reply: Option<Move>,
    /// On the position after the move.
    pub verdict: Verdict,
}

impl Refutation {
    pub fn in_words(self, position: Position, mv: Move, aim: Aim) -> String {
        let Self { reply, verdict } = self;
        let reply = reply.map(|reply| position.after(mv).move_in_words(reply));
        let with = |words: &str| reply.as_ref().map(|reply| format!(" {words} {reply}")).unwrap_or_default();
        match (verdict, aim) {
            (Verdict::Win(_), _) => format!("That loses{}.", with("to")),
            (Verdict::Draw, _) => format!("That only draws{}.", with("after")),
            (Verdict::Loss(_), Aim::WinIn(moves)) => format!("That wins, but not in {moves}."),
            (_, Aim::WinIn(1)) => "That does not win at once.".to_owned(),
            (_, Aim::WinIn(moves)) => format!("That does not win in {moves}{}.", with("against the reply")),
            _ => format!("No win is found after that{}.", with("and the reply")),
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
    /// The distance is then that of the win that is threatened.
    pub is_defence: bool,
}

impl Motif {
    pub const DEFEND: Self = Self::defence("defend", "a win is threatened, and few moves stop it", 2, 3);

    pub const fn new(name: &'static str, about: &'static str, shortest: u8, longest: u8) -> Self {
        Self { name, about, shortest, longest, is_defence: false }
    }

    pub const fn defence(name: &'static str, about: &'static str, shortest: u8, longest: u8) -> Self {
        Self { is_defence: true, ..Self::new(name, about, shortest, longest) }
    }

    pub fn distances(self) -> RangeInclusive<u8> {
        self.shortest..=self.longest
    }
}

/// The puzzle that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleSpec {
    pub distance: u8,
    /// With none, any win will do.
    pub motif: Option<Motif>,
    /// No position is passed over for being hard to prove, so the puzzle does not depend on the solver's speed.
    pub is_lasting: bool,
}

impl PuzzleSpec {
    pub fn is_defence(self) -> bool {
        self.motif.is_some_and(|motif| motif.is_defence)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub history: History,
    /// Every first move that achieves the aim.
    pub solutions: Moves,
    pub motif: Motif,
}

/// One position of a lesson.
#[derive(Debug, PartialEq, Eq)]
pub struct Exercise {
    pub title: &'static str,
    pub text: &'static str,
    pub aim: Aim,
    /// A diagram, or the moves from the opening. A board other than the usual one goes first, with a colon.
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
