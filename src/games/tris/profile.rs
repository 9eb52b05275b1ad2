//! What is constant about Tris.

use super::coach::LESSON;
use super::look::{SCENERY, WORDS};
use super::{Tris, facts, players};
use crate::games::lines::look::OVERLAYS;
use crate::games::lines::motif::{CHAIN, FORK};
use crate::games::lines::{Board, puzzle};
use crate::model::coaching::{Facts, Motif, Puzzles};
use crate::model::notation::Numbers;
use crate::model::{Boards, Parameters, Profile};

const BOARDS: Boards = Boards::new(&[Parameters::sized(3, 3)], 3..=3);
const MOTIFS: &[Motif] = &[FORK, Motif { longest: 3, ..CHAIN }, Motif { longest: 2, ..Motif::DEFEND }];

pub static PROFILE: Profile = Profile {
    notation: &Numbers,
    overlays: OVERLAYS,
    levels: players::LEVELS,
    ladder: players::LADDER,
    calibration: include_str!("ratings.txt"),
    details: "Crosses move first. A full board is a draw. Two threats at once, a fork, cannot both be blocked.",
    puzzles: Some(&Puzzles { distances: 2..=3, motifs: MOTIFS, find: puzzle::find, collection: None }),
    lesson: LESSON,
    facts: Some(|opening, _, _, _| {
        let fields = facts::Fields::compute(Board::of(opening));
        Ok(Facts::new(fields.text(), &fields))
    }),
    traces_its_solver: true,
    usual_depth: 9,
    search_example: (".x./xoo/o.x", 3),
    ..Profile::new("tris", &Tris, &BOARDS, &WORDS, &SCENERY)
};
