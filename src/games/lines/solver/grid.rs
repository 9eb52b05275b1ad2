//! Questions about all series at once, answered by shifting bitboards. `K` is the length of a line.

use super::weights::Weights;
use crate::games::bitboard::{Bitboard, bit};
use crate::games::lines::{Direction, Lanes, Shape};
use crate::grid::Cell;

/// One byte for each cell, aligned for vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Bytes(pub [u8; Bitboard::BITS]);

pub struct Grid {
    pub shape: Shape,
    pub weights: Weights,
    /// How many bits one step along each direction is.
    step: Lanes,
    series: Lanes,
    through: [Lanes; Bitboard::BITS],
    cells: [[Bitboard; Bitboard::BITS]; 4],
    /// Like `cells`, with all bits of a cell's byte set.
    bytes: [[Bytes; Bitboard::BITS]; 4],
}

/// Series by how many free cells they have.
#[derive(Clone, Copy)]
pub struct Lacking {
    pub one: Lanes,
    pub two: Lanes,
    pub three: Lanes,
}

impl Grid {
    pub fn new(shape: Shape, weights: Weights) -> Box<Self> {
        let step =
            Direction::ALL.map(Direction::step).map(|(right, down)| down * shape.size().width() as isize + right);
        let mut grid = Box::new(Self {
            shape,
            weights,
            step: Lanes(step.map(|bits| bits as u64)),
            series: Lanes::NONE,
            through: [Lanes::NONE; Bitboard::BITS],
            cells: [[Bitboard::NONE; Bitboard::BITS]; 4],
            bytes: [[Bytes([0; Bitboard::BITS]); Bitboard::BITS]; 4],
        });
        for serie in shape.series() {
            let direction = serie.direction as usize;
            let start = bit(serie.start);
            grid.series.0[direction] |= 1 << start;
            grid.cells[direction][start] = serie.cells;
            for cell in serie.cells {
                grid.through[bit(cell)].0[direction] |= 1 << start;
                grid.bytes[direction][start].0[bit(cell)] = u8::MAX;
            }
        }
        grid
    }

    #[inline(always)]
    pub fn through(&self, cell: Cell) -> Lanes {
        self.through[bit(cell)]
    }

    #[inline(always)]
    pub fn serie(&self, direction: usize, start: Cell) -> Bitboard {
        self.cells[direction][bit(start)]
    }

    #[inline(always)]
    pub fn serie_bytes(&self, direction: usize, start: Cell) -> &Bytes {
        &self.bytes[direction][bit(start)]
    }

    /// The series that lie wholly within `room`.
    #[inline(always)]
    pub fn within<const K: usize>(&self, room: Bitboard) -> Lanes {
        let mut ahead = Lanes::splat(room);
        let mut series = self.series & ahead;
        for _ in 1..K {
            ahead = ahead >> self.step;
            series = series & ahead;
        }
        series
    }

    /// The cells of these series, direction by direction.
    #[inline(always)]
    pub fn spread<const K: usize>(&self, series: Lanes) -> Lanes {
        let mut cells = series;
        for _ in 1..K {
            cells = series | cells << self.step;
        }
        cells
    }

    #[inline(always)]
    pub fn cells<const K: usize>(&self, series: Lanes) -> Bitboard {
        self.spread::<K>(series).merged()
    }

    /// For each `n` below `N`, the series with more than `n` of these cells.
    #[inline(always)]
    pub fn holding<const K: usize, const N: usize>(&self, cells: Bitboard) -> [Lanes; N] {
        let mut ahead = Lanes::splat(cells);
        let mut more_than = [Lanes::NONE; N];
        for _ in 0..K {
            for n in (1..N).rev() {
                more_than[n] = more_than[n] | more_than[n - 1] & ahead;
            }
            more_than[0] = more_than[0] | ahead;
            ahead = ahead >> self.step;
        }
        more_than
    }

    #[inline(always)]
    pub fn lacking<const K: usize>(&self, free: Bitboard) -> Lacking {
        let [one, two, three, four] = self.holding::<K, 4>(free);
        Lacking { one: one & !two, two: two & !three, three: three & !four }
    }

    /// Drops each locus whose free cells include all those of its neighbour: it can never be filled first.
    #[inline(always)]
    pub fn essential<const K: usize>(&self, loci: Lanes, stones: Bitboard) -> Lanes {
        let overlapping = loci & loci >> self.step;
        let stone_before = Lanes::splat(stones);
        let mut stone_after = stone_before;
        for _ in 0..K {
            stone_after = stone_after >> self.step;
        }
        loci & !((overlapping & stone_before) << self.step | overlapping & stone_after & !stone_before)
    }

    /// The first serie of each unbroken run of them.
    #[inline(always)]
    pub fn run_starts(&self, series: Lanes) -> Lanes {
        series & !(series << self.step)
    }

    /// Those of `cells` that lie in just the same series as an earlier one, direction by direction.
    #[inline(always)]
    pub fn alike_to_one_before<const K: usize>(&self, series: Lanes, cells: Lanes) -> Lanes {
        let mut ends = series;
        for _ in 1..K {
            ends = ends << self.step;
        }
        // From each cell, step along until a serie ends or another starts.
        let mut reached = Lanes::NONE;
        for _ in 1..K {
            reached = ((reached | cells) & !ends) << self.step & !series;
        }
        reached & cells
    }
}
