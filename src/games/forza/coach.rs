//! What the coach says of Forza.

use std::ops::RangeInclusive;

use super::puzzle::{STACK, ZUGZWANG};
use super::solver::{Geometry, Node, lookahead};
use super::{Forza, idea, lesson};
use crate::games::lines::coach;
use crate::games::lines::motif::{CHAIN, FORK, QUIET, TEMPO};
use crate::grid::Cell;
use crate::model::coaching::{Coach, Exercise, Idea, Motif, Values};
use crate::model::{Parameters, Position, Refutation};
use crate::search::{Budget, Score, Verdict};

const PLIES_FOR_AN_ESTIMATE: usize = 4;

impl Coach for Forza {
    fn goal(&self, _parameters: Parameters) -> String {
        "Take turns to drop a stone into a column. The first with 4 in a row, column or diagonal wins.".to_owned()
    }

    fn details(&self) -> &'static str {
        "Balls move first, and a full board is a draw. A threat is a free cell that would complete a line; \
         whoever plays under it loses. You cannot pass, so on the usual board threats on odd rows suit the balls, \
         and those on even rows the crosses."
    }

    fn describe(&self, position: Position, verdict: Verdict) -> String {
        coach::describe(position, verdict)
    }

    fn task(&self, position: Position, moves: &str) -> String {
        coach::task(position, moves)
    }

    fn idea(&self, position: Position, cell: Cell, values: Values) -> Idea {
        idea::of(position, cell, values.played)
    }

    fn why_wrong(&self, position: Position, cell: Cell, refutation: Refutation) -> String {
        coach::why_wrong(position, cell, refutation)
    }

    /// The opening can take longer to prove than a review has.
    fn remark(&self, position: Position, cell: Cell, values: Values) -> Option<String> {
        let after = position.after(cell);
        match (values.best, values.played) {
            (_, Verdict::Unknown) => Some(after.unproved(estimate(after))),
            (Verdict::Unknown, _) => {
                Some(format!("the position before it is {}", position.unproved(estimate(position))))
            }
            _ => None,
        }
    }

    fn puzzle_distances(&self) -> RangeInclusive<u8> {
        2..=7
    }

    fn motifs(&self) -> &'static [Motif] {
        &[FORK, STACK, CHAIN, ZUGZWANG, TEMPO, QUIET, Motif::DEFEND]
    }

    fn lesson(&self) -> &'static [Exercise] {
        lesson::EXERCISES
    }

    fn search_example(&self) -> (&'static str, usize) {
        ("...../...../..x../.oo..", 3)
    }
}

fn estimate(position: Position) -> Option<Score> {
    let (geometry, budget) = (Geometry::of(position.size()), Budget::unlimited());
    let ranked = lookahead::rank(Node::of(position, geometry), PLIES_FOR_AN_ESTIMATE, 0, geometry, &budget).ok()?;
    Some(Score::estimate(ranked.first()?.1.0, position.to_move()))
}
