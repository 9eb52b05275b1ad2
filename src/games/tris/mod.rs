//! Tris: noughts and crosses, with the cells numbered 0 to 8.

mod coach;
mod facts;
mod look;
mod players;

use super::lines::rules::FreePlacement;
use crate::model::{Boards, CellNames, Parameters};

pub struct Tris;

impl FreePlacement for Tris {
    const CODE: &'static str = "tris";
    const BOARDS: &'static Boards =
        &Boards { presets: &[Parameters::sized(3, 3)], sides: 3..=3, spare_rows: 0, lines: None };
    const CELL_NAMES: CellNames = CellNames::Numbers;
}

#[cfg(test)]
mod tests {
    use crate::grid::Side;
    use crate::model::Outcome;
    use crate::testing::{TRIS, position};

    #[test]
    fn a_line_on_the_last_cell_is_a_win() {
        assert_eq!(position(TRIS, "0 1 3 4 5 2 7 8 6").outcome(), Some(Outcome::Won(Side::First)));
    }
}
