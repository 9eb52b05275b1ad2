//! Tris: noughts and crosses, with the cells numbered 0 to 8.

mod coach;
mod facts;
mod look;
mod players;
mod profile;

pub use profile::PROFILE;

use super::lines::{self, Board};
use crate::grid::Side;
use crate::model::{Arrangement, Ending, Parameters, Position, Rules};

pub struct Tris;

impl Rules for Tris {
    fn ending(&self, parameters: Parameters, arrangement: &Arrangement) -> Option<Ending> {
        lines::rules::ending(parameters, arrangement)
    }

    fn can_win(&self, position: &Position, side: Side) -> bool {
        Board::of(*position).can_win(side)
    }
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
