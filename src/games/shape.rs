//! The geometry of a board: its size, its series and its mirror images.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{Cell, Cells};

const SIDES: std::ops::RangeInclusive<usize> = 3..=10;
const LINES: std::ops::RangeInclusive<usize> = 3..=6;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is WxH, such as 7x7, with sides of 3 to 10, at most 64 cells, and a line of 3 to 6")]
pub struct BadShape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub const THREE_BY_THREE: Self = Self { width: 3, height: 3 };

    pub fn new(width: usize, height: usize) -> Result<Self, BadShape> {
        let fits = SIDES.contains(&width) && SIDES.contains(&height) && width * height <= Cell::LIMIT;
        fits.then_some(Self { width: width as u8, height: height as u8 }).ok_or(BadShape)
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
        Cells(u64::MAX >> (Cell::LIMIT - self.area()))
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

    /// The cell so far to the right and down, unless that is past a wall.
    pub fn offset(self, cell: Cell, right: isize, down: isize) -> Option<Cell> {
        let (column, row) = self.column_and_row(cell);
        self.at(column.checked_add_signed(right)?, row.checked_add_signed(down)?)
    }

    /// How many king's moves lie between two cells.
    pub fn distance(self, from: Cell, to: Cell) -> usize {
        let (from, to) = (self.column_and_row(from), self.column_and_row(to));
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
    }

    /// The board's symmetries, the identity first: eight for a square, else four.
    pub fn mirrors(self) -> impl Iterator<Item = Mirror> {
        let count = if self.width == self.height { 8 } else { 4 };
        (0..count).map(move |n| Mirror { size: self, sideways: n & 1 != 0, upended: n & 2 != 0, turned: n & 4 != 0 })
    }
}

impl FromStr for Size {
    type Err = BadShape;

    fn from_str(text: &str) -> Result<Self, BadShape> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(BadShape)?;
        Self::new(width.trim().parse().map_err(|_| BadShape)?, height.trim().parse().map_err(|_| BadShape)?)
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
    pub fn cell(self, cell: Cell) -> Cell {
        let (column, row) = self.size.column_and_row(cell);
        let column = if self.sideways { self.size.width() - 1 - column } else { column };
        let row = if self.upended { self.size.height() - 1 - row } else { row };
        let (column, row) = if self.turned { (row, column) } else { (column, row) };
        Cell::new(row * self.size.width() + column)
    }

    pub fn cells(self, cells: Cells) -> Cells {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Row,
    Column,
    Diagonal,
    Antidiagonal,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Diagonal, Self::Antidiagonal];

    /// One step along it, to the right and down. Every step leads later in reading order.
    pub fn step(self) -> (isize, isize) {
        match self {
            Self::Row => (1, 0),
            Self::Column => (0, 1),
            Self::Diagonal => (1, 1),
            Self::Antidiagonal => (-1, 1),
        }
    }

    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::Diagonal | Self::Antidiagonal)
    }
}

/// Just enough cells in a line to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Serie {
    pub cells: Cells,
    pub start: Cell,
    pub direction: Direction,
}

/// A board's size and the length of line that wins on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    size: Size,
    line: u8,
}

impl Shape {
    pub const TRIS: Self = Self::known(3, 3, 3);
    pub const SPACCA: Self = Self::known(7, 7, 4);
    pub const PRESETS: [Self; 4] = [Self::SPACCA, Self::known(5, 5, 4), Self::known(9, 4, 4), Self::known(8, 8, 5)];

    const fn known(width: u8, height: u8, line: u8) -> Self {
        Self { size: Size { width, height }, line }
    }

    pub fn new(size: Size, line: usize) -> Result<Self, BadShape> {
        LINES.contains(&line).then_some(Self { size, line: line as u8 }).ok_or(BadShape)
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn line(self) -> usize {
        self.line.into()
    }

    /// Every serie: the rows, the columns, then the two diagonals, each in reading order.
    pub fn series(self) -> &'static [Serie] {
        static SERIES: [[[OnceLock<Vec<Serie>>; 4]; 8]; 8] =
            [const { [const { [const { OnceLock::new() }; 4] }; 8] }; 8];
        let (width, height) = (self.size.width() - SIDES.start(), self.size.height() - SIDES.start());
        SERIES[width][height][self.line() - LINES.start()].get_or_init(|| {
            let starts = |direction| self.size.cells().iter().filter_map(move |start| self.serie(start, direction));
            Direction::ALL.into_iter().flat_map(starts).collect()
        })
    }

    fn serie(self, start: Cell, direction: Direction) -> Option<Serie> {
        let (right, down) = direction.step();
        let cells = (0..self.line as isize).map(|n| self.size.offset(start, n * right, n * down));
        Some(Serie { cells: cells.collect::<Option<_>>()?, start, direction })
    }
}

/// Reads `7x7/4`. A size alone has the usual line of four.
impl FromStr for Shape {
    type Err = BadShape;

    fn from_str(text: &str) -> Result<Self, BadShape> {
        match text.split_once('/') {
            Some((size, line)) => Self::new(size.parse()?, line.trim().parse().map_err(|_| BadShape)?),
            None => Self::new(text.parse()?, Self::SPACCA.line()),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.size, self.line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacca_has_88_series() {
        let series = Shape::SPACCA.series();
        assert_eq!(series.len(), 88);
        assert_eq!(series.iter().filter(|serie| serie.direction.is_diagonal()).count(), 32);
        for cells in [[0, 1, 2, 3], [0, 8, 16, 24]] {
            assert!(series.iter().any(|serie| serie.cells == Cells::of(&cells)));
        }
    }

    #[test]
    fn shapes_past_the_limits_are_refused() {
        for text in ["2x7/3", "11x3/3", "9x8/4", "7x7/2", "7x7/7", "7", "x/4", "99999999999999999999x3/3"] {
            assert_eq!(text.parse::<Shape>(), Err(BadShape), "{text}");
        }
        assert_eq!("10 × 6 / 6".parse::<Shape>().unwrap().to_string(), "10x6/6");
    }

    #[test]
    fn mirrors_map_series_to_series() {
        for shape in Shape::PRESETS {
            for (mirror, serie) in shape.size().mirrors().flat_map(|m| shape.series().iter().map(move |s| (m, s))) {
                assert!(shape.series().iter().any(|other| other.cells == mirror.cells(serie.cells)));
            }
        }
    }
}
