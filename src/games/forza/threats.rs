//! What can be seen on the board with no search. A threat is a free cell that would complete a line, at any height.

use super::gravity::landings;
use crate::games::bitboard::Bitboard;
use crate::games::lines::Board;
use crate::grid::{Cell, Side};
use crate::model::Position;

#[derive(Clone, Copy)]
pub struct Threats {
    pub position: Position,
    pub board: Board,
}

impl Threats {
    pub fn of(position: Position) -> Self {
        Self { position, board: Board::of(position) }
    }

    pub fn after(self, cell: Cell) -> Self {
        Self::of(self.position.after(cell))
    }

    /// The same stones, with the other side to move.
    pub fn passed(self) -> Self {
        let game = self.position.game();
        let pieces = self.position.arrangement().pieces;
        let passed = Position::arranged(game, self.position.parameters(), pieces, Some(!self.position.to_move()));
        passed.map_or(self, Self::of)
    }

    pub fn playable(self) -> Bitboard {
        landings(&self.position)
    }

    /// The cells right under these.
    pub fn under(self, cells: Bitboard) -> Bitboard {
        Bitboard(cells.0 << self.position.size().width()) & Bitboard::whole(self.position.size())
    }

    /// The threats that can be played now.
    pub fn open_threats(self, side: Side) -> Bitboard {
        self.board.threats(side) & self.playable()
    }

    /// The lower of each two threats that stand one on the other. Blocking it opens the upper.
    pub fn stacks(self, side: Side) -> Bitboard {
        let threats = self.board.threats(side);
        threats & self.under(threats)
    }

    /// The moves after which the other side cannot win at once.
    pub fn safe_moves(self) -> Bitboard {
        let enemy = !self.position.to_move();
        let is_safe = |&cell: &Cell| self.after(cell).open_threats(enemy).is_empty();
        self.playable().iter().filter(is_safe).collect()
    }

    /// The safe moves that threaten to win in two ways, or in one whose block opens another.
    pub fn forks(self) -> Bitboard {
        let side = self.position.to_move();
        let forks = |&cell: &Cell| {
            let after = self.after(cell);
            let open = self.after(cell).open_threats(side);
            open.has_several() || open.meets(after.stacks(side))
        };
        self.safe_moves().iter().filter(forks).collect()
    }

    /// From 1 at the floor.
    pub fn row(self, cell: Cell) -> usize {
        self.position.size().height() - self.position.size().column_and_row(cell).1
    }

    /// Whether a side gets this cell if the board fills with every move answered in its own column.
    pub fn suits(self, side: Side, cell: Cell) -> bool {
        let gets_the_last_cell = (self.board.free().len() % 2 == 1) == (side == self.position.to_move());
        self.position.size().column_and_row(cell).1.is_multiple_of(2) == gets_the_last_cell
    }
}
