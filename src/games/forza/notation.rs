//! A move is named by its column, from 1, and numbered by the cell where its stone lands.

use super::gravity::landings;
use crate::grid::{Cell, Move, Size};
use crate::model::notation::{self, Axes, Notation};
use crate::model::{Illegal, Position};

pub struct Columns;

/// In a full column it is the top cell, which is refused.
pub fn drop_in(position: &Position, column: usize) -> Cell {
    let is_in_it = |&cell: &Cell| position.size().column_and_row(cell).0 == column;
    landings(position).iter().find(is_in_it).unwrap_or(Cell::new(column))
}

/// A column's letter, perhaps with the row in which its stone lands, counted from the floor.
fn read_lettered(position: &Position, text: &str) -> Option<Result<Move, Illegal>> {
    let size = position.size();
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let column = Some(usize::from(letter.to_ascii_lowercase() - b'a')).filter(|&column| column < size.width())?;
    let landing = drop_in(position, column);
    let row = size.height() - size.column_and_row(landing).1;
    let lands_there = text.len() == 1 || notation::number(&text[1..])? == row;
    Some(if lands_there {
        Ok(landing.into())
    } else {
        Err(Illegal::Unplayable("a stone does not land there; row 1 is at the bottom"))
    })
}

impl Notation for Columns {
    fn write(&self, size: Size, mv: Move) -> String {
        (size.column_and_row(mv.cell()).0 + 1).to_string()
    }

    fn read(&self, position: &Position, text: &str) -> Result<Move, Illegal> {
        let width = position.size().width();
        let range = || format!("columns are 1 to {width}");
        match notation::number(text) {
            Some(column) if (1..=width).contains(&column) => Ok(drop_in(position, column - 1).into()),
            Some(_) => Err(Illegal::OffBoard { range: range() }),
            None => read_lettered(position, text)
                .unwrap_or_else(|| Err(Illegal::Unreadable { noun: self.noun(), range: range() })),
        }
    }

    fn unwrap(&self, size: Size, text: &str) -> Option<(String, Option<String>)> {
        if let Some((_, query)) = text.split_once("pos=").filter(|_| !text.contains(char::is_whitespace)) {
            return Some((query.split(['&', '#']).next()?.to_owned(), None));
        }
        // Pons' test sets give each position's score after its moves.
        let [moves, last] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let is_a_score = last.parse::<i8>().is_ok_and(|score| usize::from(score.unsigned_abs()) <= size.area() / 2);
        if !is_a_score || notation::number(moves).is_none() || !self.runs_together(size) {
            return None;
        }
        // One column is no run, so `4 4` is two moves.
        (moves.len() > 1 || last.starts_with(['-', '0']))
            .then(|| (moves.to_owned(), Some(format!("the last word, {last}, is taken for a score, and left out"))))
    }

    fn colours(&self) -> &'static [[char; 2]] {
        &[['r', 'y'], ['🔴', '🟡'], ['🔴', '🔵'], ['🟡', '🔵'], ['r', 'b']]
    }

    fn noun(&self) -> &'static str {
        "column"
    }

    /// A bare number could be taken for a count.
    fn in_words(&self, size: Size, mv: Move) -> String {
        format!("column {}", self.write(size, mv))
    }

    fn move_at(&self, position: &Position, cell: Cell) -> Move {
        drop_in(position, position.size().column_and_row(cell).0).into()
    }

    /// On a wider board, the other columns are reached by the arrows.
    fn keys(&self, position: &Position) -> Vec<(char, Move)> {
        ('1'..='9')
            .zip(0..position.size().width())
            .map(|(key, column)| (key, drop_in(position, column).into()))
            .collect()
    }

    fn axes(&self, size: Size) -> Option<Axes> {
        Some(Axes {
            columns: (1..=size.width()).map(|column| column.to_string()).collect(),
            rows: (1..=size.height()).rev().map(|row| row.to_string()).collect(),
            why_rows_do_not_count: Some("A stone falls by itself."),
        })
    }

    fn runs_together(&self, size: Size) -> bool {
        size.width() < 10
    }
}
