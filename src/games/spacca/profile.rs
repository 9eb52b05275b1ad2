//! What is constant about Spacca.

use super::levels::{CLASSIC, LADDER, SKILLS};
use super::look::{SCENERY, WORDS};
use super::{LARGE, LONG, Spacca, USUAL, book, facts, lesson};
use crate::games::bitboard::Bitboard;
use crate::games::lines::look::OVERLAYS;
use crate::games::lines::motif::{ANGOLETTO, CHAIN, FORK, ICS, OCCHIELLO, QUIET, TEMPO};
use crate::games::lines::{LINES, puzzle, solver};
use crate::games::skills::PERFECT;
use crate::model::coaching::{Motif, Puzzles};
use crate::model::{Benchmark, Boards, Goal, Level, Parameters, Profile};

const PRESETS: &[Parameters] = &[USUAL, Parameters::sized(5, 5).with_win_length(4), LONG, LARGE];
const BOARDS: Boards = Boards { most_cells: Bitboard::BITS, win_lengths: Some(LINES), ..Boards::new(PRESETS, 3..=10) };
const MOTIFS: &[Motif] = &[OCCHIELLO, FORK, ANGOLETTO, ICS, CHAIN, TEMPO, QUIET, Motif::DEFEND];
const BENCHMARKS: &[Benchmark] = &[
    Benchmark { board: "7x7/4", moves: "start", goal: Goal::Distance },
    Benchmark { board: "7x7/4", moves: "b3", goal: Goal::Distance },
    Benchmark { board: "7x7/4", moves: "a1", goal: Goal::Distance },
    Benchmark { board: "7x7/4", moves: "g5 d4 g7 b4 e4", goal: Goal::Distance },
    Benchmark { board: "7x7/4", moves: "a4", goal: Goal::Result },
    Benchmark { board: "7x7/4", moves: "a1 c2", goal: Goal::Result },
    Benchmark { board: "7x7/4", moves: "c5 d6 d5", goal: Goal::Result },
    Benchmark { board: "7x7/4", moves: "d1 d3", goal: Goal::Result },
    Benchmark { board: "5x5/4", moves: "start", goal: Goal::Result },
    Benchmark { board: "9x4/4", moves: "start", goal: Goal::Result },
    Benchmark { board: "8x4/4", moves: "start", goal: Goal::Result },
    Benchmark { board: "7x7/5", moves: "start", goal: Goal::Result },
    Benchmark { board: "8x7/5", moves: "start", goal: Goal::Result },
];

pub static PROFILE: Profile = Profile {
    overlays: OVERLAYS,
    levels: &SKILLS.levels,
    ladder: LADDER,
    rivals: &Level::STEPS,
    calibration: include_str!("ratings.txt"),
    // The 1998 design estimates, and the solver proves.
    demo_levels: Some([CLASSIC, PERFECT]),
    details: "● moves first, and a full board is a draw.",
    puzzles: Some(&Puzzles { distances: 2..=7, motifs: MOTIFS, find: puzzle::find, collection: None }),
    lesson: lesson::EXERCISES,
    facts: Some(facts::find),
    traces_its_solver: true,
    usual_depth: 3,
    search_example: ("oxx.x/..x.o/ooxox/xooox", 2),
    book_writer: Some(book::write),
    fitter: Some(solver::fit),
    benchmarks: BENCHMARKS,
    ..Profile::new("spacca", &Spacca, &BOARDS, &WORDS, &SCENERY)
};
