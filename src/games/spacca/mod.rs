//! Spacca: four in a row on 7×7, with no gravity, and the same on other boards.

mod book;
mod classic;
mod coach;
mod estimate;
mod expert;
mod facts;
mod fair;
mod lesson;
mod levels;
mod look;
mod perfect;
mod players;
mod profile;
#[cfg(test)]
mod tests;

pub use profile::PROFILE;

use super::bitboard::Bitboard;
use super::lines::{self, Board};
use crate::grid::Side;
use crate::model::{Arrangement, Ending, Parameters, Position, Rules};

const USUAL: Parameters = Parameters::sized(7, 7).with_win_length(4);
const LARGE: Parameters = Parameters::sized(8, 8).with_win_length(5);
const LONG: Parameters = Parameters::sized(9, 4).with_win_length(4);

pub struct Spacca;

impl Rules for Spacca {
    fn ending(&self, parameters: Parameters, arrangement: &Arrangement) -> Option<Ending> {
        lines::rules::ending(parameters, arrangement)
    }

    fn can_win(&self, position: &Position, side: Side) -> bool {
        Board::of(*position).can_win(side)
    }
}
