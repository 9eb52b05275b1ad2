//! Spacca's levels, the twenty rivals from `beginner` to `perfect`, and the ladder.
//!
//! Its mistakes are a person's. The weak ones follow a few lines, and overlook some. The strong ones play the move that
//! looks natural, unless they see that lose, and they see short wins far more often than long ones.

use Skill::{Classic, Expert, Foresight, Human, Proof};
use rand::RngExt;

use super::{classic, expert, perfect};
use crate::games::best_first::{Habit, Mind};
use crate::games::bitboard::Bitboard;
use crate::games::cast;
use crate::games::lines::novice::CASUAL;
use crate::games::lines::solver::Solver;
use crate::games::lines::{Board, eye};
use crate::games::skills::{self, PERFECT, Skills};
use crate::model::{Level, Position, Rung};
use crate::search::{Budget, Rng};

pub const BEGINNER: Level = Level::new("beginner", "often overlooks your threats");
pub const CLASSIC: Level = Level { nodes_per_ms: 300, ..Level::new("classic", "the 1998 design: looks ahead") };
const EXPERT: Level = Level::new("expert", "sees wins seven moves ahead");

#[derive(Clone, Copy)]
pub enum Skill {
    Human(Mind),
    /// How many moves a win may take for it to be seen. A fraction is the chance of one more.
    Foresight(f64),
    Classic,
    Expert,
    Proof,
}

const BEGINNER_MIND: Mind = Mind::new(0.97, 25.0, 8).with(Habit::Huddles);
const CASUAL_MIND: Mind = Mind::new(0.16, 0.8, 24).with(Habit::Defends);

pub const SKILLS: Skills<Skill, 5> = Skills {
    levels: [BEGINNER, skills::CASUAL, CLASSIC, EXPERT, PERFECT],
    skills: [Human(BEGINNER_MIND), Human(CASUAL_MIND), Classic, Expert, Proof],
    steps: [
        Human(BEGINNER_MIND),
        Human(Mind::new(0.93, 14.0, 10).with(Habit::LovesTheCentre)),
        Human(Mind::new(0.76, 13.0, 10)),
        Human(Mind::new(0.81, 10.0, 12).with(Habit::ThinksSideways)),
        Human(Mind::new(0.57, 8.0, 14)),
        Human(Mind::new(0.38, 5.0, 16).with(Habit::Leaps)),
        Human(Mind::new(0.46, 4.0, 18)),
        Human(Mind::new(0.4, 2.0, 20)),
        Human(CASUAL_MIND),
        Human(Mind::new(0.18, 0.8, 28)),
        Human(Mind::new(0.02, 0.2, 8)),
        Foresight(2.9),
        Foresight(3.4),
        Foresight(3.9),
        Foresight(4.5),
        Foresight(5.2),
        Foresight(5.9),
        Foresight(6.6),
        Foresight(7.3),
        Proof,
    ],
};

pub const LADDER: &[Rung] = &[
    Rung::beat(&cast::SNAIL, BEGINNER, "stays close to its own pieces, and misses much"),
    Rung::beat(&cast::MOTH, Level::rival(2), "is drawn to the middle of the board"),
    Rung::beat(&cast::CRAB, Level::rival(4), "builds along rows, and misses diagonals"),
    Rung::beat(&cast::FROG, Level::rival(6), "jumps, and leaves gaps between its pieces"),
    Rung::beat(&cast::HEDGEHOG, skills::CASUAL, "would rather block a line than build one"),
    Rung::beat(&cast::MAGPIE, Level::rival(11), "plays much as people do"),
    Rung::beat(&cast::FOX, Level::rival(13), "finds every win in three moves"),
    Rung::beat(&cast::CLASSIC_MACHINE, CLASSIC, "the program of 1998: it weighs every line"),
    Rung::beat(&cast::OCTOPUS, Level::rival(16), "finds every win in five moves"),
    Rung::beat(&cast::OWL, EXPERT, "finds every win in seven moves"),
    Rung::beat(&cast::ORACLE, PERFECT, "the whole engine: it proves what it can"),
];

pub fn think(solver: &mut Solver, position: Position, level: Level, budget: &Budget, rng: &mut Rng) {
    let board = Board::of(position);
    match SKILLS.skill(level) {
        Human(mind) => eye::think(mind, board, Board::free, budget, rng),
        Classic => classic::think(position, budget, rng),
        Expert => expert::think(solver, position, budget, rng),
        Foresight(moves) => {
            let horizon = moves as u8 + u8::from(rng.random_bool(moves.fract()));
            let mut root = solver.at(board, budget);
            let mut natural = CASUAL.ranking(board, rng);
            let weighed: Bitboard = natural.iter().copied().collect();
            natural
                .extend(perfect::shuffled_by_promise(&root, rng).into_iter().filter(|&cell| !weighed.contains(cell)));
            expert::look_ahead(&mut root, position, natural, horizon, budget);
        }
        Proof => perfect::think(solver, position, budget, rng),
    }
}
