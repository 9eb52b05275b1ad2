//! What the coach says of Spacca.

use std::ops::RangeInclusive;

use super::{Spacca, lesson};
use crate::games::lines::motif::{ANGOLETTO, CHAIN, FORK, ICS, OCCHIELLO, QUIET, TEMPO};
use crate::games::lines::{Shape, coach, idea};
use crate::grid::Cell;
use crate::model::coaching::{Coach, Exercise, Idea, Motif, Values};
use crate::model::{Parameters, Position, Refutation};
use crate::search::Verdict;

impl Coach for Spacca {
    fn goal(&self, parameters: Parameters) -> String {
        let shape = Shape::of(parameters);
        let line = shape.line();
        if shape.series().is_empty() {
            format!("No line of {line} fits on this board, so every game is a draw.")
        } else {
            format!(
                "Take turns to put a stone on any free cell. The first with {line} in a row, column or diagonal wins."
            )
        }
    }

    fn details(&self) -> &'static str {
        "Balls move first, and a full board is a draw. A line that a player can still fill is a locus."
    }

    fn describe(&self, position: Position, verdict: Verdict) -> String {
        coach::describe(position, verdict)
    }

    fn task(&self, position: Position, moves: &str) -> String {
        coach::task(position, moves)
    }

    fn idea(&self, position: Position, cell: Cell, values: Values) -> Idea {
        idea::of(position, cell, values.played, |pattern| pattern.name(Shape::of(position.parameters()).line()))
    }

    fn why_wrong(&self, position: Position, cell: Cell, refutation: Refutation) -> String {
        coach::why_wrong(position, cell, refutation)
    }

    fn puzzle_distances(&self) -> RangeInclusive<u8> {
        2..=7
    }

    fn search_example(&self) -> (&'static str, usize) {
        ("...../.o.../.ox../.o.../.x...", 2)
    }

    fn motifs(&self) -> &'static [Motif] {
        &[OCCHIELLO, FORK, ANGOLETTO, ICS, CHAIN, TEMPO, QUIET, Motif::DEFEND]
    }

    fn lesson(&self) -> &'static [Exercise] {
        lesson::EXERCISES
    }
}
