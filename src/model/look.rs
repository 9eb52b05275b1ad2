//! How a game looks, as plain data. Only `ui` turns it into characters and colours.

use super::{Game, History, Parameters, Position, Setup};
use crate::grid::{Cell, Move, Side};
use crate::search::Verdict;
use crate::words::counted;

pub trait Look {
    /// What to show of the move under the cursor.
    fn preview(&self, _position: Position, _mv: Move) -> Vec<Label> {
        Vec::new()
    }

    /// The rules and the shapes worth knowing, in small pictures.
    fn pictures(&self, _parameters: Parameters) -> Vec<Picture> {
        Vec::new()
    }

    /// A line on how the game is going. `par` is unknown until it has been worked out.
    fn progress(&self, _history: &History, _par: Verdict) -> Option<String> {
        None
    }

    /// One seat's lasting score.
    fn score(&self, wins: u32, _losses: u32) -> String {
        counted(wins as usize, "win")
    }

    /// What to add when a game has been won.
    fn praise(&self, _history: &History) -> Option<String> {
        None
    }

    /// For the menu: a few words on a board.
    fn about_board(&self, parameters: Parameters) -> String {
        counted(parameters.size.area(), "cell")
    }

    /// For the menu: what a start is called, and a few words on it.
    fn about_start(&self, setup: Setup) -> (String, &'static str) {
        (setup.start.code(), "no stone is placed")
    }
}

pub struct Words {
    pub title: &'static str,
    /// What it is, in one short line.
    pub card: &'static str,
    /// The name that people know it by.
    pub known_as: &'static str,
    /// What a turn is called, and what a player does in it: "move" and "play".
    pub turn: &'static str,
    pub verb: &'static str,
    /// The offer of another game like the last.
    pub again: &'static str,
    /// The heading over its pictures.
    pub pictures: &'static str,
    /// How to read the value of every move.
    pub values_key: &'static str,
    /// What is known of a fair start that is not proved to be a draw.
    pub unproved_start: &'static str,
    /// What the records call the shortest wins, if it is an honour to win in few moves.
    pub fewest: Option<&'static str>,
}

impl Words {
    /// The words of a game for two.
    pub const fn new(title: &'static str, known_as: &'static str, card: &'static str) -> Self {
        Self {
            title,
            card,
            known_as,
            turn: "move",
            verb: "play",
            again: "Rematch",
            pictures: "Shapes to know",
            values_key: "W5 wins in 5 moves, L4 loses in 4, = draws. ~60 is a guess: 60%.",
            unproved_start: "no win found",
            fewest: None,
        }
    }
}

pub struct Scenery {
    pub ground: Ground,
    /// One for each side.
    pub pieces: &'static [Sprite],
    /// What a cell with no piece shows.
    pub vacancy: Option<Sprite>,
    pub animation: Animation,
    /// A diagram of a small position, for its card in the menu.
    pub example: &'static str,
}

impl Scenery {
    /// Pieces that land on a ground that is otherwise bare.
    pub const fn new(ground: Ground, pieces: &'static [Sprite], example: &'static str) -> Self {
        Self { ground, pieces, vacancy: None, animation: Animation::Landing, example }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Chequered,
    /// Lines between the cells, as on paper.
    Ruled,
    /// A grid, with the pieces where its lines cross.
    Points,
    /// Upright lanes, with the rows numbered from the floor.
    Columns,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    /// The new piece grows into its cell.
    Landing,
    /// The new piece drops in from the top of its column.
    Falling,
    /// Sparks fly from the cell that was played to each that changes.
    Burst,
}

/// A colour by its role. The theme says what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Ink,
    Quiet,
    Accent,
    Good,
    Bad,
    Cool,
    Warm,
    Red,
    Gold,
    Dusk,
    /// Stones that are really of these colours, whatever the theme.
    Black,
    White,
}

/// What a piece looks like. Each painter knows how to draw every form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Ball,
    /// Flat, with a raised rim.
    Disc,
    HoledDisc,
    Nought,
    Cross,
    Star,
    BlackHole,
}

#[derive(Clone, Copy)]
pub struct Sprite {
    /// In the plural, or with a capital as one player's name.
    pub name: &'static str,
    /// In a diagram.
    pub letter: char,
    /// In a line of text, and on the smallest boards.
    pub sign: &'static str,
    pub tint: Tint,
    pub form: Form,
}

impl Sprite {
    fn is_one_player(&self) -> bool {
        self.name.starts_with(char::is_uppercase)
    }

    /// "Black", or "●".
    pub fn as_a_player(&self) -> &'static str {
        if self.is_one_player() { self.name } else { self.sign }
    }

    /// "balls win", or "Black wins".
    pub fn does(&self, verb: &str) -> String {
        match verb {
            _ if !self.is_one_player() => format!("{} {verb}", self.name),
            "have" => format!("{} has", self.name),
            _ => format!("{} {verb}s", self.name),
        }
    }

    /// "the balls", or "Black".
    pub fn with_article(&self) -> String {
        format!("{}{}", if self.is_one_player() { "" } else { "the " }, self.name)
    }
}

/// Words on a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub cell: Cell,
    pub text: String,
    /// For a cell that is too narrow for the text, which is never cut.
    pub brief: String,
    pub tint: Tint,
}

impl Label {
    pub fn new(cell: Cell, text: impl Into<String>, tint: Tint) -> Self {
        Self { cell, text: text.into(), brief: String::new(), tint }
    }

    /// On the cell of a move, if it has one.
    pub fn of_move(position: Position, mv: Move, text: impl Into<String>, tint: Tint) -> Option<Self> {
        Some(Self::new(position.cell_of(mv)?, text, tint))
    }

    pub fn or_briefly(self, brief: impl Into<String>) -> Self {
        Self { brief: brief.into(), ..self }
    }
}

pub struct Overlay {
    pub title: &'static str,
    /// How to read it.
    pub key: &'static str,
    /// Later labels cover earlier ones.
    pub labels: fn(Position) -> Vec<Label>,
}

pub struct Picture {
    pub title: &'static str,
    /// A few words under it, where there is room.
    pub about: &'static str,
    /// A sign for each cell.
    pub rows: Vec<Vec<(&'static str, Tint)>>,
}

impl Game {
    pub fn piece(self, side: Side) -> &'static Sprite {
        &self.scenery.pieces[side as usize]
    }
}
