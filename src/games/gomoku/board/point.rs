//! Points of the board, and sets of them, laid out so that a step along a line is one addition.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::grid::{Cell, Size};

const STRIDE: usize = 32;
pub const LONGEST_SIDE: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Row,
    Column,
    Falling,
    Rising,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Falling, Self::Rising];

    /// What one step adds to a point's index.
    pub const fn stride(self) -> i32 {
        [1, STRIDE as i32, STRIDE as i32 + 1, STRIDE as i32 - 1][self as usize]
    }

    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::Falling | Self::Rising)
    }
}

impl Point {
    pub const COUNT: usize = STRIDE * LONGEST_SIDE;

    pub const fn at(column: usize, row: usize) -> Self {
        Self((row * STRIDE + column) as u16)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    pub fn of(cell: Cell, size: Size) -> Self {
        let (column, row) = size.column_and_row(cell);
        Self::at(column, row)
    }

    pub fn cell(self, size: Size) -> Cell {
        Cell::new(self.row() * size.width() + self.column())
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn column(self) -> usize {
        self.index() % STRIDE
    }

    pub const fn row(self) -> usize {
        self.index() / STRIDE
    }

    /// The point so many steps away, which must be on the board.
    #[inline(always)]
    pub fn step(self, direction: Direction, steps: i32) -> Self {
        Self((i32::from(self.0) + direction.stride() * steps) as u16)
    }

    /// In king's moves.
    pub fn distance(self, other: Self) -> usize {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }

    /// Whether one five could hold both.
    pub fn is_in_line_with(self, other: Self) -> bool {
        let across = self.column().abs_diff(other.column());
        let down = self.row().abs_diff(other.row());
        (across == 0 || down == 0 || across == down) && across.max(down) <= 4
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points([u64; Point::COUNT / 64]);

impl Points {
    pub const NONE: Self = Self([0; Point::COUNT / 64]);

    pub fn whole(size: Size) -> Self {
        let mut whole = Self::NONE;
        for row in 0..size.height() {
            whole.add_to_row(row, (1 << size.width()) - 1);
        }
        whole
    }

    fn add_to_row(&mut self, row: usize, columns: u32) {
        self.0[row / 2] |= u64::from(columns) << (row % 2 * STRIDE);
    }

    /// Adds the points within two steps, and those three steps away in a line. Some may be off the board.
    #[inline(always)]
    pub fn add_around(&mut self, point: Point) {
        self.stamp(point, [0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001]);
    }

    /// The points that could share a five with this one. Some may be off the board.
    pub fn in_line_with(point: Point) -> Self {
        const STAR: [u32; 9] = [
            0b100010001,
            0b010010010,
            0b001010100,
            0b000111000,
            0b111111111,
            0b000111000,
            0b001010100,
            0b010010010,
            0b100010001,
        ];
        let mut points = Self::NONE;
        points.stamp(point, STAR);
        points
    }

    /// Adds a square picture, with its middle on a point.
    #[inline(always)]
    fn stamp<const SIDE: usize>(&mut self, middle: Point, rows: [u32; SIDE]) {
        for (n, columns) in rows.into_iter().enumerate() {
            let row = (middle.row() + n).wrapping_sub(SIDE / 2);
            if row < LONGEST_SIDE {
                self.add_to_row(row, (columns << middle.column()) >> (SIDE / 2));
            }
        }
    }

    #[inline(always)]
    pub fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.index() % 64);
    }

    #[inline(always)]
    pub fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Point> + Clone {
        let mut word = 0;
        let mut bits = self.0[0];
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let index = 64 * word + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Point::from_index(index))
        })
    }

    #[inline(always)]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|n| combine(self.0[n], other.0[n])))
    }
}

impl BitOr for Points {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, |one, other| one | other)
    }
}

impl BitOrAssign for Points {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Points {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, |one, other| one & other)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |one, other| one & !other)
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::NONE;
        for point in points {
            set.insert(point);
        }
        set
    }
}
