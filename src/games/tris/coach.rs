//! What the coach says of Tris.

use std::ops::RangeInclusive;

use super::Tris;
use crate::games::lines::motif::{CHAIN, FORK};
use crate::games::lines::patterns::Pattern;
use crate::games::lines::{coach, idea};
use crate::grid::Cell;
use crate::model::coaching::{Aim, Coach, Exercise, Idea, Motif, Values};
use crate::model::{Parameters, Position, Refutation};
use crate::search::Verdict;

const LESSON: &[Exercise] = &[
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
    fn goal(&self, _parameters: Parameters) -> String {
        "Take turns to mark a cell. Three in a row, column or diagonal win.".to_owned()
    }

    fn details(&self) -> &'static str {
        "Crosses move first. A full board is a draw. Two threats at once, a fork, cannot both be blocked."
    }

    fn describe(&self, position: Position, verdict: Verdict) -> String {
        coach::describe(position, verdict)
    }

    fn task(&self, position: Position, moves: &str) -> String {
        coach::task(position, moves)
    }

    fn idea(&self, position: Position, cell: Cell, values: Values) -> Idea {
        idea::of(position, cell, values.played, |pattern| match pattern {
            Pattern::Filetto => "three in a row",
            Pattern::DoubleThree => "a fork",
            _ => "a threat",
        })
    }

    fn why_wrong(&self, position: Position, cell: Cell, refutation: Refutation) -> String {
        coach::why_wrong(position, cell, refutation)
    }

    fn puzzle_distances(&self) -> RangeInclusive<u8> {
        2..=3
    }

    fn search_example(&self) -> (&'static str, usize) {
        ("1 4 2", 2)
    }

    fn motifs(&self) -> &'static [Motif] {
        const { &[FORK, Motif { longest: 3, ..CHAIN }, Motif { longest: 2, ..Motif::DEFEND }] }
    }

    fn lesson(&self) -> &'static [Exercise] {
        LESSON
    }
}
