//! The series of a board: every line of cells that would win on it.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use crate::games::bitboard::Bitboard;
use crate::grid::{Cell, Size};
use crate::model::Parameters;

/// The widths and heights that any game of lines can have.
const LENGTHS: RangeInclusive<usize> = 3..=15;
pub const LINES: RangeInclusive<usize> = 3..=6;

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
    pub cells: Bitboard,
    pub start: Cell,
    pub direction: Direction,
    /// Its end cells that have a wall right behind them.
    pub wall_ends: Bitboard,
}

/// A board's size and the length of line that wins on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    size: Size,
    line: u8,
}

impl Shape {
    /// Where the parameters give no line, it is four, or a whole row if that is shorter.
    pub fn of(parameters: Parameters) -> Self {
        Self { size: parameters.size, line: parameters.win_length.unwrap_or(parameters.size.width().min(4) as u8) }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn win_length(self) -> usize {
        self.line.into()
    }

    /// Every serie: the rows, the columns, then the two diagonals, each in reading order.
    pub fn series(self) -> &'static [Serie] {
        const SIZES: usize = *LENGTHS.end() + 1 - *LENGTHS.start();
        const KINDS: usize = *LINES.end() + 1 - *LINES.start();
        static SERIES: [[[OnceLock<Vec<Serie>>; KINDS]; SIZES]; SIZES] =
            [const { [const { [const { OnceLock::new() }; KINDS] }; SIZES] }; SIZES];
        let width = self.size.width() - LENGTHS.start();
        let height = self.size.height() - LENGTHS.start();
        SERIES[width][height][self.win_length() - LINES.start()].get_or_init(|| {
            let starts = |direction| self.size.cells().iter().filter_map(move |start| self.serie(start, direction));
            Direction::ALL.into_iter().flat_map(starts).collect()
        })
    }

    /// The cells of the series that these stones fill.
    pub fn filled_by(self, stones: Bitboard) -> Bitboard {
        self.series().iter().map(|serie| serie.cells).filter(|&cells| stones.covers(cells)).collect()
    }

    fn serie(self, start: Cell, direction: Direction) -> Option<Serie> {
        let (right, down) = direction.step();
        let cells = (0..self.line as isize).map(|n| self.size.offset(start, n * right, n * down));
        let cells: Bitboard = cells.collect::<Option<_>>()?;
        let at_wall =
            |&cell: &Cell| [1, -1].iter().any(|way| self.size.offset(cell, way * right, way * down).is_none());
        Some(Serie { cells, start, direction, wall_ends: cells.iter().filter(at_wall).collect() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::shape;

    #[test]
    fn spacca_has_88_series() {
        let series = shape("7x7/4").series();
        assert_eq!(series.len(), 88);
        assert_eq!(series.iter().filter(|serie| serie.direction.is_diagonal()).count(), 32);
        for cells in [[0, 1, 2, 3], [0, 8, 16, 24]] {
            assert!(series.iter().any(|serie| serie.cells == Bitboard::of(&cells)));
        }
    }

    #[test]
    fn mirrors_map_series_to_series() {
        for shape in ["7x7/4", "5x5/4", "9x4/4", "8x8/5"].map(shape) {
            for (mirror, serie) in shape.size().mirrors().flat_map(|m| shape.series().iter().map(move |s| (m, s))) {
                assert!(shape.series().iter().any(|other| other.cells == mirror.cells(serie.cells)));
            }
        }
    }
}
