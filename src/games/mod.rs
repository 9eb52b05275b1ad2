//! The rules and notation of each game.

mod board;
mod cells;
mod history;
pub mod notation;
mod shape;
pub mod stars;
mod tris;

use std::ops::{Deref, Index, IndexMut, Not};

pub use board::Board;
pub use cells::{Cell, Cells};
pub use history::History;
pub use shape::{Direction, Serie, Shape, Size};
pub use stars::Sky;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
pub use tris::Tris;

/// What the rest of the program needs to know about a position of any game.
pub trait Game {
    fn kind(&self) -> GameKind;
    fn size(&self) -> Size;
    fn to_move(&self) -> Side;
    fn outcome(&self) -> Option<Outcome>;
    /// The cells that could be played, were the game not over.
    fn playable(&self) -> Cells;
    /// The position after a move that is known to be legal.
    fn after(&self, cell: Cell) -> Position;

    /// Why a cell on the board is not playable.
    fn refusal(&self) -> Illegal {
        Illegal::Taken
    }

    /// The cells that won the game, if it is won.
    fn winning_cells(&self) -> Cells;

    fn cell_name(&self, cell: Cell) -> String {
        cell.index().to_string()
    }

    fn parse_cell(&self, text: &str) -> Result<Cell, Illegal> {
        let number = notation::number(text).ok_or_else(|| Illegal::NotACell(self.cell_range()))?;
        self.size().cell(number).ok_or_else(|| Illegal::OffBoard(self.cell_range()))
    }

    /// How cells are written, for error messages.
    fn cell_range(&self) -> String {
        format!("0 to {}", self.size().area() - 1)
    }
}

/// A position of any of the games. It is small, so moves return a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Stars(Sky),
    Tris(Tris),
    Spacca(Board),
}

impl Deref for Position {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Stars(sky) => sky,
            Self::Tris(tris) => tris,
            Self::Spacca(board) => board,
        }
    }
}

impl Position {
    pub fn legal_moves(&self) -> Cells {
        if self.outcome().is_some() { Cells::NONE } else { self.playable() }
    }

    pub fn play(&self, cell: Cell) -> Result<Self, Illegal> {
        if self.outcome().is_some() {
            Err(Illegal::GameOver)
        } else if !self.size().cells().contains(cell) {
            Err(Illegal::OffBoard(self.cell_range()))
        } else if !self.playable().contains(cell) {
            Err(self.refusal())
        } else {
            Ok(self.after(cell))
        }
    }

    /// The stones, in the games that are played by lining them up.
    pub fn board(&self) -> Option<Board> {
        match *self {
            Self::Stars(_) => None,
            Self::Tris(tris) => Some(tris.board()),
            Self::Spacca(board) => Some(board),
        }
    }

    pub fn cell_names(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
        cells.into_iter().map(|cell| self.cell_name(cell)).collect()
    }

    /// The cells written as a move list.
    pub fn move_list(&self, cells: &[Cell]) -> String {
        self.cell_names(cells.iter().copied()).join(" ")
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GameKind {
    Stars,
    Tris,
    Spacca,
}

impl GameKind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Stars => "Shooting Stars",
            Self::Tris => "Tris",
            Self::Spacca => "Spacca",
        }
    }

    /// The opening position. Only Spacca has a choice of shapes.
    pub fn start(self, shape: Shape) -> Position {
        match self {
            Self::Stars => Position::Stars(Sky::START),
            Self::Tris => Position::Tris(Tris::new()),
            Self::Spacca => Position::Spacca(Board::new(shape)),
        }
    }

    pub fn is_solitaire(self) -> bool {
        self == Self::Stars
    }

    /// The sides that someone plays.
    pub fn sides(self) -> &'static [Side] {
        if self.is_solitaire() { &[Side::First] } else { &Side::BOTH }
    }

    /// What a side's pieces are called, in the plural.
    pub fn side_name(self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Stars, _) => "stars",
            (Self::Tris, Side::First) | (Self::Spacca, Side::Second) => "crosses",
            (Self::Tris, Side::Second) => "noughts",
            (Self::Spacca, Side::First) => "balls",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Turns this side's score into the first player's, and back.
    pub fn sign(self) -> i32 {
        if self == Self::First { 1 } else { -1 }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// How a game ended. A lost solitaire counts as won by the absent second player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Side),
    Draw,
}

impl Outcome {
    /// The `winner` of the JSON and of stored games.
    pub fn winner_name(self) -> String {
        match self {
            Self::Won(side) => side.to_string(),
            Self::Draw => "draw".to_owned(),
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("that is not a cell (cells are {0})")]
    NotACell(String),
    #[error("that is off the board (cells are {0})")]
    OffBoard(String),
    #[error("that cell is taken")]
    Taken,
    #[error("there is no star there")]
    NoStar,
    #[error("the game is already over")]
    GameOver,
    #[error("a game is limited to 10,000 moves")]
    GameTooLong,
}
