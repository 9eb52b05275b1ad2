//! What is constant about Gomoku.

use std::time::Duration;

use super::levels::{LADDER, MASTER, SKILLS};
use super::look::{OVERLAYS, SCENERY, WORDS};
use super::notation::FromTheBottom;
use super::rules::BOARDS;
use super::{Gomoku, lesson, openings, puzzles, records, train};
use crate::model::{Benchmark, Goal, Level, Profile};

const BENCHMARKS: &[Benchmark] = &[
    Benchmark { board: "15x15 freestyle", moves: "h8 i9 k6", goal: Goal::Nodes(500_000) },
    Benchmark { board: "15x15 renju", moves: "h8 i9 f6 g9", goal: Goal::Nodes(500_000) },
    Benchmark { board: "20x20 standard", moves: "k11 l12 n9", goal: Goal::Nodes(500_000) },
];

pub static PROFILE: Profile = Profile {
    notation: &FromTheBottom,
    opening_rules: openings::RULES,
    // Filling so large a board would take minutes.
    plays_out_dead_draws: false,
    numbers_every_move: true,
    overlays: OVERLAYS,
    levels: &SKILLS.levels,
    ladder: LADDER,
    rivals: &Level::STEPS,
    calibration: include_str!("ratings.txt"),
    demo_levels: Some([MASTER; 2]),
    // A search of every move gets nowhere here.
    deepest_textbook_player: 0,
    details: "Black moves first, and a full board is a draw.",
    puzzles: Some(&puzzles::PUZZLES),
    lesson: lesson::EXERCISES,
    time_to_review: Some(Duration::from_secs(5)),
    search_example: ("o.xx.x/oxxoxo/xxx.ox/ooxoxo/oooox.", 2),
    formats: records::FORMATS,
    trainer: Some(&train::SelfPlay),
    benchmarks: BENCHMARKS,
    ..Profile::new("gomoku", &Gomoku, &BOARDS, &WORDS, &SCENERY)
};
