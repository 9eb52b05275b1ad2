//! The 1998 state: a list of the free cells, and a value for each serie, updated move by move.

use crate::games::lines::{Board, Serie};
use crate::games::spacca::Bitboard;
use crate::grid::{Cell, Side};

/// What a serie holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locus {
    /// 0 when empty, above 0 for balls, below 0 for crosses.
    Open(i8),
    Burnt,
}

impl Locus {
    pub fn of(serie: &Serie, stones: [Bitboard; 2]) -> Self {
        match stones.map(|own| (own & serie.cells).len() as i8) {
            [balls, 0] => Self::Open(balls),
            [0, crosses] => Self::Open(-crosses),
            _ => Self::Burnt,
        }
    }
}

/// A list with no gaps: append at the end, remove anywhere by moving the last item into the gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompactList<T>(Vec<T>);

impl<T> CompactList<T> {
    pub fn items(&self) -> &[T] {
        &self.0
    }

    fn remove(&mut self, place: usize) -> T {
        self.0.swap_remove(place)
    }

    /// Undoes the last removal, order and all.
    fn restore(&mut self, place: usize, item: T) {
        self.0.push(item);
        let last = self.0.len() - 1;
        self.0.swap(place, last);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loci {
    pub series: &'static [Serie],
    pub values: Vec<Locus>,
    pub free: CompactList<Cell>,
    pub stones: [Bitboard; 2],
    pub to_move: Side,
    /// For each cell, the series that pass through it.
    through: Vec<Vec<usize>>,
    /// The values that moves have replaced, the latest last.
    replaced: Vec<Locus>,
}

impl Loci {
    /// `free` lists the board's free cells, in the order in which the search will try them.
    pub fn new(board: Board, free: Vec<Cell>) -> Self {
        let series = board.shape().series();
        let stones = Side::BOTH.map(|side| board.stones(side));
        let through = |cell| (0..series.len()).filter(|&n| series[n].cells.contains(cell)).collect();
        Self {
            series,
            values: series.iter().map(|serie| Locus::of(serie, stones)).collect(),
            free: CompactList(free),
            stones,
            to_move: board.to_move(),
            through: Bitboard::whole(board.size()).iter().map(through).collect(),
            replaced: Vec::new(),
        }
    }

    pub fn through(&self, cell: Cell) -> &[usize] {
        &self.through[cell.index()]
    }

    /// Plays the free cell at this place in the list.
    pub fn play(&mut self, place: usize) -> Cell {
        let cell = self.free.remove(place);
        let stone = self.to_move.sign() as i8;
        for &serie in &self.through[cell.index()] {
            self.replaced.push(self.values[serie]);
            self.values[serie] = match self.values[serie] {
                Locus::Open(value) if value * stone >= 0 => Locus::Open(value + stone),
                _ => Locus::Burnt,
            };
        }
        self.stones[self.to_move] |= cell;
        self.to_move = !self.to_move;
        cell
    }

    pub fn take_back(&mut self, place: usize, cell: Cell) {
        let series = &self.through[cell.index()];
        let first = self.replaced.len() - series.len();
        for (&serie, value) in series.iter().zip(self.replaced.drain(first..)) {
            self.values[serie] = value;
        }
        self.to_move = !self.to_move;
        self.stones[self.to_move] = self.stones[self.to_move] - cell;
        self.free.restore(place, cell);
    }
}
