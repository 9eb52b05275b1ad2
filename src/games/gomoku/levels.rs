//! Gomoku's levels, the twenty rivals from `beginner` to `master`, and the ladder.
//!
//! The low steps overlook lines, diagonal ones most. The middle ones have moments of that, and otherwise look a little
//! way ahead. The high ones only look ever further.

use crate::games::best_first::{Habit, Mind};
use crate::games::cast;
use crate::games::skills::{self, Skills};
use crate::model::{Level, Rung};

const BEGINNER: Level = Level::new("beginner", "often overlooks your threats");
pub const EXPERT: Level = Level::new("expert", "looks several moves ahead");
pub const MASTER: Level = Level::new("master", "the computer at its strongest");

#[derive(Clone, Copy)]
pub enum Skill {
    Human(Mind),
    /// The share of its moves for which it searches so many nodes. For the others it thinks as `casual` does.
    Searching(f64, u64),
    Full,
}

use Skill::{Full, Human, Searching};

const BEGINNER_MIND: Mind = Mind::new(0.36, 4.0, 8).with(Habit::Huddles);
pub const CASUAL_MIND: Mind = Mind::new(0.005, 0.4, 24);

pub const SKILLS: Skills<Skill, 4> = Skills {
    levels: [BEGINNER, skills::CASUAL, EXPERT, MASTER],
    skills: [Human(BEGINNER_MIND), Human(CASUAL_MIND), Searching(1.0, 540), Full],
    steps: [
        Human(BEGINNER_MIND),
        Human(Mind::new(0.25, 4.0, 10)),
        Human(Mind::new(0.12, 2.5, 12).with(Habit::LovesTheCentre)),
        Human(Mind::new(0.012, 1.0, 16).with(Habit::ThinksSideways)),
        Human(CASUAL_MIND),
        Searching(0.23, 8),
        Searching(0.44, 8),
        Searching(0.8, 8),
        Searching(1.0, 20),
        Searching(1.0, 70),
        Searching(1.0, 140),
        Searching(1.0, 200),
        Searching(1.0, 290),
        Searching(1.0, 700),
        Searching(1.0, 1_150),
        Searching(1.0, 2_700),
        Searching(1.0, 6_200),
        Searching(1.0, 15_000),
        Searching(1.0, 36_000),
        Full,
    ],
};

pub const LADDER: &[Rung] = &[
    Rung::beat(&cast::SNAIL, BEGINNER, "stays close to its own pieces, and misses much"),
    Rung::beat(&cast::MOTH, Level::rival(3), "is drawn to the middle of the board"),
    Rung::beat(&cast::CRAB, Level::rival(4), "builds along rows, and misses diagonals"),
    Rung::beat(&cast::MAGPIE, skills::CASUAL, "follows a few lines, and seldom slips"),
    Rung::beat(&cast::FROG, Level::rival(7), "searches on some moves, and dozes on others"),
    Rung::beat(&cast::HEDGEHOG, Level::rival(8), "takes a quick look before most moves"),
    Rung::beat(&cast::FOX, Level::rival(9), "darts through 20 positions a move"),
    Rung::beat(&cast::SPIDER, Level::rival(11), "spins its web from 140 positions a move"),
    Rung::beat(&cast::ABACUS, Level::rival(13), "counts out 290 positions a move"),
    Rung::beat(&cast::OWL, EXPERT, "ponders 540 positions a move"),
    Rung::beat(&cast::OCTOPUS, Level::rival(15), "feels out 1,150 positions a move"),
    Rung::beat(&cast::WOLF, Level::rival(16), "tracks you through 2,700 positions a move"),
    Rung::beat(&cast::SHARK, Level::rival(17), "circles 6,200 positions a move"),
    Rung::beat(&cast::TIGER, Level::rival(18), "stalks through 15,000 positions a move"),
    Rung::beat(&cast::DRAGON, Level::rival(19), "burns through 36,000 positions a move"),
    Rung::beat(&cast::ORACLE, MASTER, "the whole engine: it proves what it can"),
];
