//! A point is a letter and a number, with a1 at the bottom left.

use crate::grid::{Cell, Move, Size};
use crate::model::notation::{self, Axes, Coordinates, Notation};
use crate::model::{Illegal, Position};

pub struct FromTheBottom;

/// The cells of the Gomocup's openings, which are offsets from the centre such as `2,0, 1,-1`.
pub fn offsets(size: Size, text: &str) -> Option<Vec<Cell>> {
    let numbers: Vec<isize> =
        text.trim_end_matches(',').split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    pairs.iter().map(|&[right, down]| size.offset(size.centre(), right, down)).collect()
}

impl Notation for FromTheBottom {
    fn write(&self, size: Size, mv: Move) -> String {
        let (column, row) = size.column_and_row(mv.cell());
        format!("{}{}", Size::column_letter(column), size.height() - row)
    }

    fn read(&self, position: &Position, text: &str) -> Result<Move, Illegal> {
        let size = position.size();
        let range = || format!("points are a1 to {}", self.write(size, Move::new(size.width() - 1)));
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic);
        let Some((letter, row)) = letter.and_then(|letter| Some((letter, notation::number(&text[1..])?))) else {
            return Err(Illegal::Unreadable { noun: self.noun(), range: range() });
        };
        let cell =
            size.height().checked_sub(row).and_then(|row| size.at((letter.to_ascii_lowercase() - b'a').into(), row));
        cell.map(Move::from).ok_or_else(|| Illegal::OffBoard { range: range() })
    }

    fn noun(&self) -> &'static str {
        "point"
    }

    fn axes(&self, size: Size) -> Option<Axes> {
        let mut axes = Coordinates.axes(size)?;
        axes.rows.reverse();
        Some(axes)
    }

    fn unwrap(&self, size: Size, text: &str) -> Option<(String, Option<String>)> {
        let names: Vec<String> = offsets(size, text)?.into_iter().map(|cell| self.write(size, cell.into())).collect();
        // With no sign and no nought among them, they could be columns and rows.
        let is_in_doubt = !text.split(',').any(|number| number.trim().starts_with(['-', '0']));
        Some((
            names.join(" "),
            is_in_doubt.then(|| format!("the numbers are read as offsets from the centre, starting with {}", names[0])),
        ))
    }

    fn separator(&self, _size: Size) -> &'static str {
        ""
    }

    fn colours(&self) -> &'static [[char; 2]] {
        &[['●', '○'], ['b', 'w']]
    }
}
