//! Cells and moves.

/// A cell, counted from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The most cells that a board can have.
    pub const LIMIT: usize = 400;

    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::LIMIT);
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move, by a number that only its game gives a meaning to. Shared code passes it on, and asks the game's
/// notation for its name and for the cell to show it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub struct Move(u16);

impl Move {
    /// One for each cell, and some over for moves that are on none, such as a pass.
    pub const LIMIT: usize = 448;

    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::LIMIT);
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// For a game that numbers its moves by their cells.
    pub const fn cell(self) -> Cell {
        Cell::new(self.index())
    }
}

/// For a game that numbers its moves by their cells.
impl From<Cell> for Move {
    fn from(cell: Cell) -> Self {
        Self(cell.0)
    }
}
