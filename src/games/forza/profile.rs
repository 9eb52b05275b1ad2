//! What is constant about Forza.

use super::levels::{EXPERT, LADDER, PERFECT, SKILLS};
use super::look::{OVERLAYS, SCENERY, WORDS};
use super::notation::Columns;
use super::puzzle::{self, STACK, ZUGZWANG};
use super::{Forza, USUAL, book, facts, lesson};
use crate::games::bitboard::Bitboard;
use crate::games::lines::motif::{CHAIN, FORK, QUIET, TEMPO};
use crate::model::coaching::{Motif, Puzzles};
use crate::model::{Benchmark, Boards, Goal, Level, Parameters, Profile};

/// `perfect` proves its move on each of these within its second. Larger boards can be typed.
const PRESETS: &[Parameters] = &[USUAL, Parameters::sized(5, 4), Parameters::sized(6, 5), Parameters::sized(8, 4)];
const BOARDS: Boards = Boards { most_cells: Bitboard::BITS, spare_rows: 1, ..Boards::new(PRESETS, 4..=15) };
const MOTIFS: &[Motif] = &[FORK, STACK, CHAIN, ZUGZWANG, TEMPO, QUIET, Motif::DEFEND];
const BENCHMARKS: &[Benchmark] = &[
    Benchmark { board: "7x6", moves: "44444", goal: Goal::Distance },
    Benchmark { board: "7x6", moves: "4536274", goal: Goal::Distance },
    Benchmark { board: "7x6", moves: "53352476", goal: Goal::Distance },
    Benchmark { board: "6x5", moves: "start", goal: Goal::Distance },
    Benchmark { board: "8x4", moves: "start", goal: Goal::Result },
];

pub static PROFILE: Profile = Profile {
    notation: &Columns,
    overlays: OVERLAYS,
    levels: &SKILLS.levels,
    ladder: LADDER,
    rivals: &Level::STEPS,
    calibration: include_str!("ratings.txt"),
    demo_levels: Some([EXPERT, PERFECT]),
    details: "Red moves first, and a full board is a draw. A threat is a free cell that would complete a line; \
         whoever plays under it loses. You cannot pass, so on the usual board threats on odd rows suit Red, \
         and those on even rows Yellow.",
    puzzles: Some(&Puzzles { distances: 2..=7, motifs: MOTIFS, find: puzzle::find, collection: None }),
    lesson: lesson::EXERCISES,
    facts: Some(facts::find),
    usual_depth: 5,
    search_example: ("ox.../oo.../xxxoo/xoxox", 2),
    book_writer: Some(book::write),
    benchmarks: BENCHMARKS,
    ..Profile::new("forza", &Forza, &BOARDS, &WORDS, &SCENERY)
};
