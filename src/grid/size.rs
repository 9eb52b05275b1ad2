//! The width and height of a board, and its mirror images.

use std::fmt;

use super::{Cell, Cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        assert!(width * height <= Cell::LIMIT, "a board has at most 400 cells");
        Self { width: width as u8, height: height as u8 }
    }

    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn height(self) -> usize {
        self.height.into()
    }

    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    pub fn cells(self) -> Cells {
        Cells::below(self.area())
    }

    pub fn cell(self, index: usize) -> Option<Cell> {
        (index < self.area()).then(|| Cell::new(index))
    }

    pub fn at(self, column: usize, row: usize) -> Option<Cell> {
        (column < self.width() && row < self.height()).then(|| Cell::new(row * self.width() + column))
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.height() / 2 * self.width() + self.width() / 2)
    }

    pub fn column_and_row(self, cell: Cell) -> (usize, usize) {
        (cell.index() % self.width(), cell.index() / self.width())
    }

    pub fn column_letter(column: usize) -> char {
        char::from(b'a' + column as u8)
    }

    /// The cell so far to the right and down, unless that is past a wall.
    pub fn offset(self, cell: Cell, right: isize, down: isize) -> Option<Cell> {
        let (column, row) = self.column_and_row(cell);
        self.at(column.checked_add_signed(right)?, row.checked_add_signed(down)?)
    }

    /// How many king's moves lie between two cells.
    pub fn distance(self, from: Cell, to: Cell) -> usize {
        let from = self.column_and_row(from);
        let to = self.column_and_row(to);
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
    }

    /// The board's symmetries, the identity first: eight for a square, else four.
    pub fn mirrors(self) -> impl Iterator<Item = Mirror> {
        let count = if self.width == self.height { 8 } else { 4 };
        (0..count).map(move |n| Mirror { size: self, sideways: n & 1 != 0, upended: n & 2 != 0, turned: n & 4 != 0 })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// A reflection or rotation that maps the board onto itself.
#[derive(Clone, Copy)]
pub struct Mirror {
    size: Size,
    sideways: bool,
    upended: bool,
    turned: bool,
}

impl Mirror {
    /// Of the cells that some mirror makes equal to `cell` while it leaves the pieces as they are, the first.
    pub fn representative<S>(mirrors: impl Iterator<Item = Self>, pieces: [S; 2], cell: Cell) -> Cell
    where
        S: Copy + PartialEq + IntoIterator<Item = Cell> + FromIterator<Cell>,
    {
        let symmetries = mirrors.filter(|mirror| pieces.map(|own| mirror.cells(own)) == pieces);
        symmetries.map(|mirror| mirror.cell(cell)).fold(cell, Cell::min)
    }

    pub fn keeps_rows(self) -> bool {
        !self.upended && !self.turned
    }

    pub fn cell(self, cell: Cell) -> Cell {
        let (column, row) = self.size.column_and_row(cell);
        let column = if self.sideways { self.size.width() - 1 - column } else { column };
        let row = if self.upended { self.size.height() - 1 - row } else { row };
        let (column, row) = if self.turned { (row, column) } else { (column, row) };
        Cell::new(row * self.size.width() + column)
    }

    pub fn cells<S: IntoIterator<Item = Cell> + FromIterator<Cell>>(self, cells: S) -> S {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }
}
