//! Gomoku's levels, the twenty rivals from `beginner` to `master`, and the ladder.
//!
//! The low steps overlook lines, diagonal ones most. The middle ones search as `expert` does, but overlook some of their
//! own moves. The high ones only look ever further.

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
    /// It searches as `expert` does, but on each turn overlooks this share of its moves.
    Overlooking(f64),
    /// It searches so many nodes.
    Searching(u64),
    Full,
}

use Skill::{Full, Human, Overlooking, Searching};

const BEGINNER_MIND: Mind = Mind::new(0.36, 4.0, 8).with(Habit::Huddles);
const CASUAL_MIND: Mind = Mind::new(0.005, 0.4, 24);
pub const EXPERT_NODES: u64 = 540;

pub const SKILLS: Skills<Skill, 4> = Skills {
    levels: [BEGINNER, skills::CASUAL, EXPERT, MASTER],
    skills: [Human(BEGINNER_MIND), Human(CASUAL_MIND), Searching(EXPERT_NODES), Full],
    steps: [
        Human(BEGINNER_MIND),
        Human(Mind::new(0.25, 4.0, 10)),
        Human(Mind::new(0.12, 2.5, 12).with(Habit::LovesTheCentre)),
        Human(Mind::new(0.012, 1.0, 16).with(Habit::ThinksSideways)),
        Human(CASUAL_MIND),
        Overlooking(0.72),
        Overlooking(0.67),
        Overlooking(0.58),
        Overlooking(0.47),
        Overlooking(0.4),
        Overlooking(0.33),
        Overlooking(0.26),
        Overlooking(0.18),
        Searching(700),
        Searching(1_150),
        Searching(2_400),
        Searching(5_400),
        Searching(15_000),
        Searching(30_000),
        Full,
    ],
};

pub const LADDER: &[Rung] = &[
    Rung::beat(&cast::SNAIL, BEGINNER, "stays close to its own pieces, and misses much"),
    Rung::beat(&cast::MOTH, Level::rival(3), "is drawn to the middle of the board"),
    Rung::beat(&cast::CRAB, Level::rival(4), "builds along rows, and misses diagonals"),
    Rung::beat(&cast::MAGPIE, skills::CASUAL, "follows a few lines, and seldom slips"),
    Rung::beat(&cast::FROG, Level::rival(7), "looks ahead, but often hops past the best move"),
    Rung::beat(&cast::HEDGEHOG, Level::rival(8), "smells a trap, but misses many chances"),
    Rung::beat(&cast::FOX, Level::rival(9), "sets traps, but misses half its chances"),
    Rung::beat(&cast::SPIDER, Level::rival(11), "spins long plans with a few holes"),
    Rung::beat(&cast::ABACUS, Level::rival(13), "counts ahead, and seldom drops a bead"),
    Rung::beat(&cast::OWL, EXPERT, "overlooks no move, and sees 540 positions"),
    Rung::beat(&cast::OCTOPUS, Level::rival(15), "feels out 1,150 positions a move"),
    Rung::beat(&cast::WOLF, Level::rival(16), "tracks 2,400 positions a move"),
    Rung::beat(&cast::SHARK, Level::rival(17), "circles 5,400 positions a move"),
    Rung::beat(&cast::TIGER, Level::rival(18), "stalks through 15,000 positions a move"),
    Rung::beat(&cast::DRAGON, Level::rival(19), "burns through 30,000 positions a move"),
    Rung::beat(&cast::ORACLE, MASTER, "the whole engine, proofs and all"),
];
