//! Spacca: four in a row on 7×7, with no gravity, and the same on other boards.

mod classic;
mod coach;
mod expert;
mod facts;
mod fair;
mod lesson;
mod look;
mod perfect;
mod players;
mod rival;
#[cfg(test)]
mod tests;

use super::lines::LINES;
use super::lines::rules::FreePlacement;
use crate::model::{Boards, CellNames, Parameters};

const USUAL: Parameters = Parameters::sized(7, 7).with_line(4);
const LARGE: Parameters = Parameters::sized(8, 8).with_line(5);

pub struct Spacca;

impl FreePlacement for Spacca {
    const CODE: &'static str = "spacca";
    const BOARDS: &'static Boards = &Boards {
        presets: &[USUAL, Parameters::sized(5, 5).with_line(4), Parameters::sized(9, 4).with_line(4), LARGE],
        sides: 3..=10,
        spare_rows: 0,
        lines: Some(LINES),
    };
    const CELL_NAMES: CellNames = CellNames::Coordinates;
}
