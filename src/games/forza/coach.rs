//! What the coach says of Forza.

use super::{Forza, idea};
use crate::grid::Move;
use crate::model::coaching::{Coach, Idea, Values};
use crate::model::{Parameters, Position};

impl Coach for Forza {
    fn goal(&self, _parameters: Parameters) -> Option<String> {
        Some("Take turns to drop a disc into a column. The first with 4 in a row, column or diagonal wins.".to_owned())
    }

    fn idea(&self, position: Position, mv: Move, values: Values) -> Idea {
        idea::of(position, mv.cell(), values.played)
    }
}
