//! What is constant about Shooting Stars.

use super::coach::{LESSON, RING};
use super::look::{OVERLAYS, SCENERY, WORDS};
use super::par::Pars;
use super::{Stars, facts, players, skies};
use crate::grid::Side;
use crate::model::coaching::{Facts, Puzzles};
use crate::model::notation::Numbers;
use crate::model::{Boards, Parameters, Profile};

const PRESETS: &[Parameters] =
    &[Parameters::sized(3, 3), Parameters::sized(4, 4), Parameters::sized(5, 4), Parameters::sized(5, 5)];
const BOARDS: Boards = Boards::new(PRESETS, 3..=5);

pub static PROFILE: Profile = Profile {
    sides: &[Side::First],
    notation: &Numbers,
    overlays: OVERLAYS,
    levels: &[players::PERFECT],
    ladder: skies::LADDER,
    calibration: include_str!("ratings.txt"),
    details: "An empty sky loses, and a black hole cannot be shot.",
    puzzles: Some(&Puzzles {
        distances: RING.shortest..=RING.longest,
        motifs: &[RING],
        find: players::puzzle,
        collection: None,
    }),
    lesson: LESSON,
    facts: Some(|opening, _, _, _| {
        let fields = facts::Fields::compute(&mut Pars::within_memory(opening.size())?, opening);
        Ok(Facts { unspoilt: fields.text(false), ..Facts::new(fields.text(true), &fields) })
    }),
    usual_depth: 5,
    search_example: ("4 1 0 2 7 6 4 1", 3),
    ..Profile::new("stars", &Stars, &BOARDS, &WORDS, &SCENERY)
};
