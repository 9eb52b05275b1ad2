//! A position as the solver sees it.

use super::grid::Grid;
use crate::games::bitboard::Bitboard;
use crate::games::lines::{Board, Lanes};
use crate::grid::Cell;

/// The room that each side has left: its own stones and the free cells. Both rooms hold the free cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub mover: Bitboard,
    pub opponent: Bitboard,
}

impl Node {
    pub fn of(board: &Board) -> Self {
        let room = |side| board.stones(side) | board.free();
        Self { mover: room(board.to_move()), opponent: room(!board.to_move()) }
    }

    #[inline(always)]
    pub fn free(self) -> Bitboard {
        self.mover & self.opponent
    }

    #[inline(always)]
    pub fn after(self, cell: Cell) -> Self {
        Self { mover: self.opponent - cell, opponent: self.mover }
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// The loci that matter, the mover's first.
    #[inline(always)]
    pub fn loci<const K: usize>(self, grid: &Grid) -> [Lanes; 2] {
        [
            grid.essential::<K>(grid.within::<K>(self.mover), self.mover - self.opponent),
            grid.essential::<K>(grid.within::<K>(self.opponent), self.opponent - self.mover),
        ]
    }

    /// Forgets the stones and free cells that lie in no locus that matters.
    /// The game is the same, and many positions become one node.
    #[inline(always)]
    pub fn trimmed<const K: usize>(self, grid: &Grid) -> Self {
        let [mine, theirs] = self.loci::<K>(grid);
        let mover = grid.cells::<K>(mine);
        let opponent = grid.cells::<K>(theirs);
        let free = self.free() & (mover | opponent);
        Self { mover: mover | free, opponent: opponent | free }
    }
}

/// A node's loci, and the cells that either side could win on at once.
pub struct Tactics {
    pub free: Bitboard,
    pub mine: Lanes,
    pub theirs: Lanes,
    /// The series with so many free cells, dead ones included. They mean something only within a side's loci.
    pub lacking_two: Lanes,
    pub lacking_three: Lanes,
    pub my_wins: Bitboard,
    pub their_wins: Bitboard,
}

impl Tactics {
    #[inline(always)]
    pub fn of<const K: usize>(node: Node, grid: &Grid) -> Self {
        let free = node.free();
        let [mine, theirs] = node.loci::<K>(grid);
        let lacking = grid.lacking::<K>(free);
        let my_wins = grid.cells::<K>(mine & lacking.one) & free;
        let their_wins = grid.cells::<K>(theirs & lacking.one) & free;
        Self { free, mine, theirs, lacking_two: lacking.two, lacking_three: lacking.three, my_wins, their_wins }
    }
}
