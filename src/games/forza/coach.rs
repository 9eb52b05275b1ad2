//! What the coach says of Forza.

use super::puzzle::{STACK, ZUGZWANG};
use super::{Forza, facts, idea, lesson, puzzle};
use crate::games::lines::motif::{CHAIN, FORK, QUIET, TEMPO};
use crate::grid::Move;
use crate::model::coaching::{Coach, Exercise, FactFinder, Idea, Motif, Puzzles, Values};
use crate::model::{Parameters, Position};

impl Coach for Forza {
    fn goal(&self, _parameters: Parameters) -> Option<String> {
        Some("Take turns to drop a disc into a column. The first with 4 in a row, column or diagonal wins.".to_owned())
    }

    fn details(&self) -> &'static str {
        "Red moves first, and a full board is a draw. A threat is a free cell that would complete a line; \
         whoever plays under it loses. You cannot pass, so on the usual board threats on odd rows suit Red, \
         and those on even rows Yellow."
    }

    fn idea(&self, position: Position, mv: Move, values: Values) -> Idea {
        idea::of(position, mv.cell(), values.played)
    }

    fn puzzles(&self) -> Option<&'static Puzzles> {
        const MOTIFS: &[Motif] = &[FORK, STACK, CHAIN, ZUGZWANG, TEMPO, QUIET, Motif::DEFEND];
        Some(const { &Puzzles { distances: 2..=7, motifs: MOTIFS, find: puzzle::find } })
    }

    fn facts(&self) -> Option<FactFinder> {
        Some(facts::find)
    }

    fn lesson(&self) -> &'static [Exercise] {
        lesson::EXERCISES
    }

    fn search_example(&self) -> (&'static str, usize) {
        ("ox.../oo.../xxxoo/xoxox", 2)
    }
}
