//! What a game says about its moves.

use super::{Arrangement, Boards, Ending, Parameters, Position};
use crate::grid::{Cell, Cells, Side, Size};

pub trait Rules {
    /// Its name in commands and in files, which never changes.
    fn code(&self) -> &'static str;

    /// The sides that have a seat.
    fn sides(&self) -> &'static [Side];

    fn boards(&self) -> &'static Boards;

    fn cell_names(&self) -> CellNames;

    /// The first side's pieces, before any move.
    fn opening_pieces(&self, _parameters: Parameters) -> Cells {
        Cells::NONE
    }

    /// The cells that could be played, were the game not over.
    fn playable(&self, position: Position) -> Cells;

    /// Why the other cells cannot be.
    fn refusal(&self) -> &'static str;

    /// The board after a move that is known to be legal.
    fn after(&self, position: Position, cell: Cell) -> Arrangement;

    /// How the game has ended, if it has.
    fn ending(&self, parameters: Parameters, arrangement: Arrangement) -> Option<Ending>;

    /// Whether nobody can win any more, although there are moves left.
    fn is_dead(&self, _position: Position) -> bool {
        false
    }

    /// Checks pieces that were placed by hand, and says whose move it is. `stated` is who was said to move.
    fn turn(&self, parameters: Parameters, pieces: [Cells; 2], stated: Option<Side>) -> Result<Side, String>;
}

/// How moves are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellNames {
    /// From 0, in reading order. Coordinates are read too.
    Numbers,
    /// A column's letter and a row's number. Numbers from 1, in reading order, are read too.
    Coordinates,
}

impl CellNames {
    pub fn write(self, size: Size, cell: Cell) -> String {
        let (column, row) = size.column_and_row(cell);
        match self {
            Self::Numbers => cell.index().to_string(),
            Self::Coordinates => format!("{}{}", Size::column_letter(column), row + 1),
        }
    }

    pub fn read(self, size: Size, text: &str) -> Result<Cell, Illegal> {
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic);
        let digits = if letter.is_some() { &text[1..] } else { text };
        let number = super::notation::number(digits).ok_or_else(|| Illegal::NotACell(self.range(size)))?;
        let cell = match (letter, self) {
            (Some(letter), _) => {
                number.checked_sub(1).and_then(|row| size.at((letter.to_ascii_lowercase() - b'a').into(), row))
            }
            (None, Self::Numbers) => size.cell(number),
            (None, Self::Coordinates) => number.checked_sub(1).and_then(|index| size.cell(index)),
        };
        cell.ok_or_else(|| Illegal::OffBoard(self.range(size)))
    }

    /// For error messages.
    pub fn range(self, size: Size) -> String {
        let last = self.write(size, Cell::new(size.area() - 1));
        match self {
            Self::Numbers => format!("0 to {last}"),
            Self::Coordinates => format!("a1 to {last}, or 1 to {}", size.area()),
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
    #[error("{0}")]
    Unplayable(&'static str),
    #[error("the game is already over")]
    GameOver,
    #[error("a game is limited to 10,000 moves")]
    GameTooLong,
}
