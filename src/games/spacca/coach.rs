//! What the coach says of Spacca.

use super::{Spacca, facts, lesson};
use crate::games::lines::motif::{ANGOLETTO, CHAIN, FORK, ICS, OCCHIELLO, QUIET, TEMPO};
use crate::games::lines::{Shape, idea, puzzle};
use crate::grid::Move;
use crate::model::coaching::{Coach, Exercise, FactFinder, Idea, Motif, Puzzles, Values};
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

    fn details(&self) -> &'static str {
        "● moves first, and a full board is a draw."
    }

    fn idea(&self, position: Position, mv: Move, values: Values) -> Idea {
        idea::of(position, mv.cell(), values.played, |pattern| {
            pattern.name(Shape::of(position.parameters()).win_length())
        })
    }

    fn puzzles(&self) -> Option<&'static Puzzles> {
        const MOTIFS: &[Motif] = &[OCCHIELLO, FORK, ANGOLETTO, ICS, CHAIN, TEMPO, QUIET, Motif::DEFEND];
        Some(const { &Puzzles { distances: 2..=7, motifs: MOTIFS, find: puzzle::find } })
    }

    fn search_example(&self) -> (&'static str, usize) {
        ("xo.o./oo..o/xxoxx/xoxxo", 2)
    }

    fn facts(&self) -> Option<FactFinder> {
        Some(facts::find)
    }

    fn lesson(&self) -> &'static [Exercise] {
        lesson::EXERCISES
    }
}
