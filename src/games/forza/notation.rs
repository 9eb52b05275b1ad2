//! A move is named by its column, from 1, and numbered by the cell where its stone lands.

use super::rules::landings;
use crate::grid::{Cell, Move, Size};
use crate::model::notation::{self, Axes, Notation};
use crate::model::{Illegal, Position};

pub struct Columns;

/// In a full column it is the top cell, which is refused.
pub fn drop_in(position: &Position, column: usize) -> Cell {
    let is_in_it = |&cell: &Cell| position.size().column_and_row(cell).0 == column;
    landings(position).iter().find(is_in_it).unwrap_or(Cell::new(column))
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
            None => Err(Illegal::Unreadable { noun: self.noun(), range: range() }),
        }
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
