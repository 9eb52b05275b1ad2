//! What the coach says of Tris.

use super::Tris;
use crate::games::lines::idea;
use crate::games::lines::patterns::Pattern;
use crate::grid::Move;
use crate::model::coaching::{Aim, Coach, Exercise, Idea, Values};
use crate::model::{Parameters, Position};

pub const LESSON: &[Exercise] = &[
    Exercise {
        title: "Three in a row",
        text: "Three marks in a row, a column or a diagonal win. Complete yours.",
        aim: Aim::WinIn(1),
        position: "0 1 4 2",
    },
    Exercise {
        title: "Block",
        text: "Two noughts need one more cell. Take it before they do.",
        aim: Aim::KeepResult,
        position: "0 4 8 1",
    },
    Exercise {
        title: "Fork",
        text: "A move that makes two threats is a fork, and only one can be blocked. Make one, then win.",
        aim: Aim::WinIn(2),
        position: "0 1 4 8",
    },
];

impl Coach for Tris {
    fn goal(&self, _parameters: Parameters) -> Option<String> {
        Some("Take turns to mark a cell. Three in a row, column or diagonal win.".to_owned())
    }

    fn idea(&self, position: Position, mv: Move, values: Values) -> Idea {
        idea::of(position, mv.cell(), values.played, |pattern| match pattern {
            Pattern::Filetto => "three in a row",
            Pattern::DoubleThree => "a fork",
            _ => "a threat",
        })
    }
}
