//! What a game says about its moves.

use super::{Arrangement, Boards, Ending, Parameters, Position};
use crate::grid::{Cell, Cells, Mirror, Side, Size};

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

    /// The move that is meant by naming a cell or pointing at it.
    fn move_at(&self, _position: Position, cell: Cell) -> Cell {
        cell
    }

    fn is_same_in(&self, _mirror: Mirror) -> bool {
        true
    }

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
    /// The column alone, from 1. Where each is one digit, they can be run together.
    Columns,
}

impl CellNames {
    pub fn write(self, size: Size, cell: Cell) -> String {
        let (column, row) = size.column_and_row(cell);
        match self {
            Self::Numbers => cell.index().to_string(),
            Self::Coordinates => format!("{}{}", Size::column_letter(column), row + 1),
            Self::Columns => (column + 1).to_string(),
        }
    }

    pub fn read(self, size: Size, text: &str) -> Result<Cell, Illegal> {
        let letter = text.bytes().next().filter(|byte| byte.is_ascii_alphabetic() && self != Self::Columns);
        let digits = if letter.is_some() { &text[1..] } else { text };
        let number = super::notation::number(digits).ok_or(Illegal::NotACell(self, size))?;
        let cell = match (letter, self) {
            (Some(letter), _) => {
                number.checked_sub(1).and_then(|row| size.at((letter.to_ascii_lowercase() - b'a').into(), row))
            }
            (None, Self::Numbers) => size.cell(number),
            (None, Self::Columns) => number.checked_sub(1).and_then(|column| size.at(column, 0)),
            (None, Self::Coordinates) => number.checked_sub(1).and_then(|index| size.cell(index)),
        };
        cell.ok_or(Illegal::OffBoard(self, size))
    }

    /// What a name stands for.
    pub fn noun(self) -> &'static str {
        if self == Self::Columns { "column" } else { "cell" }
    }

    /// Whether each digit of a number is a move of its own.
    pub fn runs_together(self, size: Size) -> bool {
        self == Self::Columns && size.width() < 10
    }

    fn range(self, size: Size) -> String {
        let last = self.write(size, Cell::new(size.area() - 1));
        match self {
            Self::Numbers => format!("cells are 0 to {last}"),
            Self::Columns => format!("columns are 1 to {last}"),
            Self::Coordinates => format!("cells are a1 to {last}, or 1 to {}", size.area()),
        }
    }
}

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("that is not a {} ({})", .0.noun(), .0.range(*.1))]
    NotACell(CellNames, Size),
    #[error("that is off the board ({})", .0.range(*.1))]
    OffBoard(CellNames, Size),
    #[error("{0}")]
    Unplayable(&'static str),
    #[error("the game is already over")]
    GameOver,
    #[error("a game is limited to 10,000 moves")]
    GameTooLong,
}
