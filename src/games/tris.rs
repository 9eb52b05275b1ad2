//! Tris: noughts and crosses, with the cells numbered 0 to 8.

use super::{Board, Cell, Cells, Game, GameKind, Outcome, Position, Shape, Side, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tris(Board);

impl Tris {
    pub(super) fn new() -> Self {
        Self(Board::new(Shape::TRIS))
    }

    pub fn board(self) -> Board {
        self.0
    }
}

impl Game for Tris {
    fn kind(&self) -> GameKind {
        GameKind::Tris
    }

    fn size(&self) -> Size {
        self.0.size()
    }

    fn to_move(&self) -> Side {
        self.0.to_move()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn playable(&self) -> Cells {
        self.0.free()
    }

    fn after(&self, cell: Cell) -> Position {
        Position::Tris(Self(self.0.with(cell)))
    }

    fn winning_cells(&self) -> Cells {
        self.0.winning_cells()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::notation::position;

    #[test]
    fn a_line_on_the_last_cell_is_a_win() {
        assert_eq!(position(GameKind::Tris, "0 1 3 4 5 2 7 8 6").outcome(), Some(Outcome::Won(Side::First)));
    }
}
