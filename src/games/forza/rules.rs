//! The rules of a game of lines, with gravity.

use super::{Forza, USUAL};
use crate::games::lines::rules;
use crate::grid::{Cell, Cells, Mirror, Side, Size};
use crate::model::look::Look;
use crate::model::{Arrangement, Boards, CellNames, Ending, Parameters, Position, Rules};

const BOARDS: Boards = Boards {
    presets: &[
        USUAL,
        Parameters::sized(5, 4),
        Parameters::sized(6, 5),
        Parameters::sized(8, 7),
        Parameters::sized(9, 6),
    ],
    sides: 4..=15,
    spare_rows: 1,
    lines: None,
};

/// The cells that stand on the floor or on one of `stones`.
fn supported(size: Size, stones: Cells) -> Cells {
    let floor = size.cells() - Cells(size.cells().0 >> size.width());
    floor | Cells(stones.0 >> size.width())
}

/// Where a stone would land in each column that is not full, even if the game is over.
pub fn landings(position: Position) -> Cells {
    let stones: Cells = position.arrangement().pieces.into_iter().collect();
    supported(position.size(), stones) - stones
}

impl Rules for Forza {
    fn code(&self) -> &'static str {
        "forza"
    }

    fn sides(&self) -> &'static [Side] {
        &Side::BOTH
    }

    fn boards(&self) -> &'static Boards {
        &BOARDS
    }

    fn cell_names(&self) -> CellNames {
        CellNames::Columns
    }

    fn playable(&self, position: Position) -> Cells {
        landings(position)
    }

    fn refusal(&self) -> &'static str {
        "that column is full"
    }

    /// In a full column it is the top cell, which is refused.
    fn move_at(&self, position: Position, cell: Cell) -> Cell {
        let column = |cell| position.size().column_and_row(cell).0;
        landings(position).iter().find(|&landing| column(landing) == column(cell)).unwrap_or(Cell::new(column(cell)))
    }

    fn is_same_in(&self, mirror: Mirror) -> bool {
        mirror.keeps_rows()
    }

    fn after(&self, position: Position, cell: Cell) -> Arrangement {
        rules::after(position, cell)
    }

    fn ending(&self, parameters: Parameters, arrangement: Arrangement) -> Option<Ending> {
        rules::ending(parameters, arrangement)
    }

    fn is_dead(&self, position: Position) -> bool {
        rules::is_dead(position)
    }

    fn turn(&self, parameters: Parameters, pieces: [Cells; 2], stated: Option<Side>) -> Result<Side, String> {
        let stones: Cells = pieces.into_iter().collect();
        if let Some(floating) = (stones - supported(parameters.size, stones)).first() {
            let column = CellNames::Columns.write(parameters.size, floating);
            return Err(format!("a stone in column {column} has a free cell under it"));
        }
        rules::turn(self.scenery().pieces, parameters, pieces, stated)
    }
}
