//! What the coach says of Spacca.

use super::Spacca;
use crate::games::lines::{Shape, idea};
use crate::grid::Move;
use crate::model::coaching::{Coach, Idea, Values};
use crate::model::{Parameters, Position};

impl Coach for Spacca {
    fn goal(&self, parameters: Parameters) -> Option<String> {
        let shape = Shape::of(parameters);
        let line = shape.win_length();
        Some(if shape.series().is_empty() {
            format!("No line of {line} fits on this board, so every game is a draw.")
        } else {
            format!(
                "Take turns to put a stone on any free cell. The first with {line} in a row, column or diagonal wins."
            )
        })
    }

    fn idea(&self, position: Position, mv: Move, values: Values) -> Idea {
        idea::of(position, mv.cell(), values.played, |pattern| {
            pattern.name(Shape::of(position.parameters()).win_length())
        })
    }
}
