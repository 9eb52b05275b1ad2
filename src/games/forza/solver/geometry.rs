//! A board as the solver lays it out: column after column, each from the floor up, with one spare bit on top.
//! The spare bits stop lines from running into the next column, and let one addition act on every column at once.

use std::sync::OnceLock;

use crate::games::bitboard::Bitboard;
use crate::games::lines::Lanes;
use crate::grid::{Cell, Size};

/// A set of cells in this layout.
pub type Bits = u64;

/// The widest board has four rows and a spare one.
pub const MOST_COLUMNS: usize = 12;

const COLUMN_FROM_THE_CENTRE: i32 = -8;
const ON_A_TOP_ROW: i32 = 6;

pub struct Geometry {
    pub size: Size,
    pub floor: Bits,
    pub board: Bits,
    /// The top row, and every second one below it. On the usual board these are the even rows.
    pub top_rows: Bits,
    /// One, two and three steps in each direction: up, along, and the two diagonals.
    steps: [Lanes; 3],
    /// The line in each direction that starts at bit 0.
    pub line: [Bits; 4],
    /// The lines through each cell.
    pub lines_through: [Lanes; 64],
    /// What each cell is worth in the order of moves, whatever is on the board.
    pub places: [i32; 64],
}

impl Geometry {
    pub fn of(size: Size) -> &'static Self {
        static MADE: [[OnceLock<Box<Geometry>>; 16]; 16] = [const { [const { OnceLock::new() }; 16] }; 16];
        MADE[size.width()][size.height()].get_or_init(|| Box::new(Self::new(size)))
    }

    fn new(size: Size) -> Self {
        let height = size.height();
        let stride = size.height() as u64 + 1;
        let floor: Bits = (0..size.width() as u64).map(|column| 1 << (column * stride)).sum();
        let step = [1, stride, stride - 1, stride + 1];
        let mut geometry = Self {
            size,
            floor,
            board: floor * ((1 << height) - 1),
            top_rows: (0..height).rev().step_by(2).map(|row| floor << row).sum(),
            steps: [1, 2, 3].map(|times| Lanes(step.map(|step| times * step))),
            line: step.map(|step| (0..4).map(|times| 1 << (times * step)).sum()),
            lines_through: [Lanes::NONE; 64],
            places: [0; 64],
        };
        let all = geometry.lines_within(geometry.board);
        geometry.lines_through = std::array::from_fn(|bit| geometry.lines_meeting(1 << bit) & all);
        geometry.places = std::array::from_fn(|bit| geometry.place(bit));
        geometry
    }

    fn place(&self, bit: usize) -> i32 {
        let half_columns_off_centre = (2 * self.column(1 << bit) + 1).abs_diff(self.size.width()) as i32;
        let is_on_a_top_row = self.top_rows & 1 << bit != 0;
        COLUMN_FROM_THE_CENTRE * half_columns_off_centre / 2
            + self.lines_through[bit].len() as i32
            + ON_A_TOP_ROW * i32::from(is_on_a_top_row)
    }

    fn stride(&self) -> usize {
        self.size.height() + 1
    }

    pub fn key_bits(&self) -> u32 {
        (self.size.width() * self.stride()) as u32
    }

    pub fn bits(&self, cells: Bitboard) -> Bits {
        let bit = |(column, row): (usize, usize)| 1 << (column * self.stride() + self.size.height() - 1 - row);
        cells.iter().map(|cell| bit(self.size.column_and_row(cell))).sum()
    }

    /// The cell of the lowest bit.
    pub fn cell(&self, bits: Bits) -> Cell {
        let column = self.column(bits);
        let level = bits.trailing_zeros() as usize % self.stride();
        Cell::new((self.size.height() - 1 - level) * self.size.width() + column)
    }

    /// The column of the lowest bit.
    pub fn column(&self, bits: Bits) -> usize {
        bits.trailing_zeros() as usize / self.stride()
    }

    pub fn column_bits(&self, column: usize) -> Bits {
        ((1 << self.size.height()) - 1) << (column * self.stride())
    }

    /// The lines that lie wholly within these cells, each as its lowest bit.
    #[inline(always)]
    pub fn lines_within(&self, cells: Bits) -> Lanes {
        let cells = Lanes([cells; 4]);
        let pairs = cells & cells >> self.steps[0];
        pairs & pairs >> self.steps[1]
    }

    #[inline(always)]
    pub fn holds_a_line(&self, cells: Bits) -> bool {
        !self.lines_within(cells).is_empty()
    }

    /// The lines that hold any of these cells, and some that run off the board.
    #[inline(always)]
    pub fn lines_meeting(&self, cells: Bits) -> Lanes {
        let cells = Lanes([cells; 4]);
        let pairs = cells | cells >> self.steps[0];
        pairs | pairs >> self.steps[1]
    }

    /// The cells that would make a line of four with these stones, whether they are free or even on the board.
    #[inline(always)]
    pub fn completions(&self, stones: Bits) -> Bits {
        let stones = Lanes([stones; 4]);
        let [one, two, three] = self.steps;
        let before = stones << one;
        let after = stones >> one;
        (before & stones << two & (stones << three | after) | after & stones >> two & (stones >> three | before))
            .merged()
            .0
    }

    /// In each column, the cells below the lowest of these, or all of them if it has none.
    #[inline(always)]
    pub fn below_lowest(&self, cells: Bits) -> Bits {
        let stops = cells | self.floor << self.size.height();
        (stops - self.floor) & !stops
    }

    /// These cells, and all that must be filled before them.
    #[inline(always)]
    pub fn with_supports(&self, mut cells: Bits) -> Bits {
        let mut reach = self.board;
        for levels in [1, 2, 4, 8] {
            // `reach` holds the cells that have so many cells of their own column from them upwards.
            cells |= cells >> levels & reach & self.board >> levels;
            reach &= reach >> levels;
        }
        cells
    }

    /// Left for right, spare bits included.
    #[inline(always)]
    pub fn mirrored(&self, bits: Bits) -> Bits {
        let stride = self.stride();
        (0..self.size.width())
            .fold(0, |mirror, column| mirror << stride | bits >> (column * stride) & ((1 << stride) - 1))
    }
}

/// Each bit by itself, from the left.
#[inline(always)]
pub fn each(mut bits: Bits) -> impl Iterator<Item = Bits> + Clone {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
