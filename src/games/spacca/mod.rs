//! Spacca: four in a row on 7×7, with no gravity, and the same on other boards.

mod book;
mod classic;
mod coach;
mod estimate;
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

use super::bitboard::Bitboard;
use super::lines::{self, Board, LINES};
use crate::grid::Side;
use crate::model::{Arrangement, Boards, Ending, Parameters, Position, Rules};

const USUAL: Parameters = Parameters::sized(7, 7).with_win_length(4);
const LONG: Parameters = Parameters::sized(9, 4).with_win_length(4);
const LARGE: Parameters = Parameters::sized(8, 8).with_win_length(5);

pub struct Spacca;

const PRESETS: &[Parameters] = &[USUAL, Parameters::sized(5, 5).with_win_length(4), LONG, LARGE];

impl Rules for Spacca {
    fn code(&self) -> &'static str {
        "spacca"
    }

    fn boards(&self) -> &'static Boards {
        const { &Boards { most_cells: Bitboard::BITS, win_lengths: Some(LINES), ..Boards::new(PRESETS, 3..=10) } }
    }

    fn ending(&self, parameters: Parameters, arrangement: &Arrangement) -> Option<Ending> {
        lines::rules::ending(parameters, arrangement)
    }

    fn can_win(&self, position: &Position, side: Side) -> bool {
        Board::of(*position).can_win(side)
    }
}
