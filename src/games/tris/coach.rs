//! What the coach says of Tris.

use super::Tris;
use crate::games::lines::motif::{CHAIN, FORK};
use crate::games::lines::patterns::Pattern;
use crate::games::lines::{idea, puzzle};
use crate::games::tris::Board;
use crate::grid::Move;
use crate::model::coaching::{Aim, Coach, Exercise, FactFinder, Facts, Idea, Motif, Puzzles, Values};
use crate::model::{Parameters, Position};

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
    fn goal(&self, _parameters: Parameters) -> Option<String> {
        Some("Take turns to mark a cell. Three in a row, column or diagonal win.".to_owned())
    }

    fn details(&self) -> &'static str {
        "Crosses move first. A full board is a draw. Two threats at once, a fork, cannot both be blocked."
    }

    fn idea(&self, position: Position, mv: Move, values: Values) -> Idea {
        idea::of(position, mv.cell(), values.played, |pattern| match pattern {
            Pattern::Filetto => "three in a row",
            Pattern::DoubleThree => "a fork",
            _ => "a threat",
        })
    }

    fn puzzles(&self) -> Option<&'static Puzzles> {
        const MOTIFS: &[Motif] = &[FORK, Motif { longest: 3, ..CHAIN }, Motif { longest: 2, ..Motif::DEFEND }];
        Some(const { &Puzzles { distances: 2..=3, motifs: MOTIFS, find: puzzle::find } })
    }

    fn search_example(&self) -> (&'static str, usize) {
        (".x./xoo/o.x", 3)
    }

    fn facts(&self) -> Option<FactFinder> {
        Some(|opening, _, _, _| {
            let fields = super::facts::Fields::compute(Board::of(opening));
            Ok(Facts::new(fields.text(), &fields))
        })
    }

    fn lesson(&self) -> &'static [Exercise] {
        LESSON
    }
}
