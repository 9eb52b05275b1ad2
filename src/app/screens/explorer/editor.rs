//! Pieces being placed by hand.

use crate::grid::{Cell, Cells, Side};
use crate::model::{Arrangement, Impossible, Position, Sketch};

#[derive(Clone, Debug)]
pub struct Editor {
    /// The game and the board.
    base: Position,
    pieces: [Cells; 2],
    /// The side that is to move if the player has said so, or if the pieces do not tell.
    to_move: Side,
    is_stated: bool,
}

impl Editor {
    pub(super) fn new(base: Position) -> Self {
        let Arrangement { pieces, to_move } = *base.arrangement();
        let editor = Self { base, pieces, to_move, is_stated: false };
        Self { is_stated: editor.to_move() != to_move, ..editor }
    }

    pub fn to_move(&self) -> Side {
        let implied = self.base.game().turn(self.base.parameters(), self.pieces, None);
        implied.ok().filter(|_| !self.is_stated).unwrap_or(self.to_move)
    }

    pub fn sketch(&self) -> Sketch {
        Sketch { arrangement: Arrangement { pieces: self.pieces, to_move: self.to_move() }, ..self.base.into() }
    }

    /// What gives the digits their meaning: the position if it is one, and otherwise the bare board.
    pub(super) fn position_for_keys(&self) -> Position {
        self.position().unwrap_or(self.base.opening())
    }

    /// The position, or why there can be none like it.
    pub fn position(&self) -> Result<Position, Impossible> {
        Position::arranged(self.base.game(), self.base.parameters(), self.pieces, Some(self.to_move()))
    }

    /// From empty through each side's piece, and back to empty.
    pub(super) fn cycle(&mut self, cell: Cell) {
        let next = self.sketch().arrangement.owner(cell).map_or(0, |side| side as usize + 1);
        self.remove(cell.into());
        if let Some(&side) = self.base.game().sides.get(next) {
            self.pieces[side] |= cell;
        }
    }

    pub(super) fn remove(&mut self, cells: Cells) {
        self.pieces = self.pieces.map(|own| own - cells);
    }

    pub(super) fn change_turn(&mut self) {
        self.to_move = self.base.game().opponent(self.to_move()).unwrap_or(self.to_move);
        self.is_stated = true;
    }
}
