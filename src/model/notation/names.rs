//! How a game names its moves, and how a player points at them.

use crate::grid::{Cell, Move, Size};
use crate::model::{Illegal, Position};

pub trait Notation: Sync {
    fn write(&self, size: Size, mv: Move) -> String;

    /// The move that a name stands for, legal or not.
    fn read(&self, position: &Position, text: &str) -> Result<Move, Illegal>;

    /// What a name stands for.
    fn noun(&self) -> &'static str {
        "cell"
    }

    /// A move's name in a sentence.
    fn in_words(&self, size: Size, mv: Move) -> String {
        self.write(size, mv)
    }

    /// Where a move shows on the board, if it does.
    fn cell_of(&self, mv: Move) -> Option<Cell> {
        Some(mv.cell())
    }

    /// The move that is meant by pointing at a cell.
    fn move_at(&self, _position: &Position, cell: Cell) -> Move {
        cell.into()
    }

    /// The keys that play a move directly.
    fn keys(&self, _position: &Position) -> Vec<(char, Move)> {
        Vec::new()
    }

    /// The names along the board's edges. With none, each cell shows its move's name.
    fn axes(&self, _size: Size) -> Option<Axes> {
        None
    }

    /// The moves of a text that is in a form of the game's own, such as a web address, and any doubt about them.
    fn unwrap(&self, _size: Size, _text: &str) -> Option<(String, Option<String>)> {
        None
    }

    /// Other pairs of signs by which people draw the two sides, the likelier to move first before the other.
    fn colours(&self) -> &'static [[char; 2]] {
        &[]
    }

    /// What other programs put between the moves of a position.
    fn separator(&self, size: Size) -> &'static str {
        if self.runs_together(size) { "" } else { " " }
    }

    /// Whether each digit of a number is a move of its own.
    fn runs_together(&self, _size: Size) -> bool {
        false
    }
}

pub struct Axes {
    /// From the left.
    pub columns: Vec<String>,
    /// From the top.
    pub rows: Vec<String>,
    /// What to tell a player who moves the cursor up or down, if only its column counts.
    pub why_rows_do_not_count: Option<&'static str>,
}

/// A column's letter and a row's number from the top. Numbers from 1, in reading order, are read too.
pub struct Coordinates;

/// From 0, in reading order. Coordinates are read too.
pub struct Numbers;

/// Reads coordinates, or a number in reading order that starts from `first`.
fn read_cell(size: Size, text: &str, first: usize, range: impl Fn() -> String) -> Result<Move, Illegal> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic);
    let digits = if letter.is_some() { &text[1..] } else { text };
    let number = number(digits).ok_or_else(|| Illegal::Unreadable { noun: "cell", range: range() })?;
    let cell = match letter {
        Some(letter) => number.checked_sub(1).and_then(|row| size.at((letter.to_ascii_lowercase() - b'a').into(), row)),
        None => number.checked_sub(first).and_then(|index| size.cell(index)),
    };
    cell.map(Move::from).ok_or_else(|| Illegal::OffBoard { range: range() })
}

impl Notation for Coordinates {
    fn write(&self, size: Size, mv: Move) -> String {
        let (column, row) = size.column_and_row(mv.cell());
        format!("{}{}", Size::column_letter(column), row + 1)
    }

    fn read(&self, position: &Position, text: &str) -> Result<Move, Illegal> {
        let size = position.size();
        let area = position.size().area();
        read_cell(size, text, 1, || {
            format!("cells are a1 to {}, or 1 to {area}", self.write(size, Move::new(area - 1)))
        })
    }

    fn axes(&self, size: Size) -> Option<Axes> {
        Some(Axes {
            columns: (0..size.width()).map(|column| Size::column_letter(column).to_string()).collect(),
            rows: (1..=size.height()).map(|row| row.to_string()).collect(),
            why_rows_do_not_count: None,
        })
    }
}

impl Notation for Numbers {
    fn write(&self, _size: Size, mv: Move) -> String {
        mv.index().to_string()
    }

    fn read(&self, position: &Position, text: &str) -> Result<Move, Illegal> {
        read_cell(position.size(), text, 0, || format!("cells are 0 to {}", position.size().area() - 1))
    }

    /// A bare number could be taken for a count, or a value.
    fn in_words(&self, size: Size, mv: Move) -> String {
        format!("cell {}", self.write(size, mv))
    }

    /// On a board of up to ten cells, each digit plays the cell of that number.
    fn keys(&self, position: &Position) -> Vec<(char, Move)> {
        let key = |index: usize| Some((char::from_digit(index as u32, 10)?, Move::new(index)));
        (0..position.size().area()).map(key).collect::<Option<_>>().unwrap_or_default()
    }
}

/// Reads plain digits. A number too big to hold is still a number, and off every board.
pub fn number(text: &str) -> Option<usize> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().unwrap_or(usize::MAX))
}
