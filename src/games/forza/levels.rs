//! Forza's levels, the twenty rivals from `beginner` to `perfect`, and the ladder.
//!
//! On the low steps it overlooks threats. On the middle ones it sees short wins and misjudges long ones, as a person
//! does. On the high ones it finds the proved move more and more often.

use Skill::{Foresight, Human, Proof};

use super::planner::{self, Planner};
use crate::games::best_first::{Habit, Mind};
use crate::games::cast;
use crate::games::skills::{self, CASUAL, Skills};
use crate::model::{Level, Rung};

pub const BEGINNER: Level = Level::new("beginner", "often overlooks your threats");
const CLASSIC: Level = Level::new("classic", "looks four moves ahead");
pub const EXPERT: Level = Level::new("expert", "sees wins six moves ahead");
pub const PERFECT: Level = Level { nodes_per_ms: 10_000, ..skills::PERFECT };

#[derive(Clone, Copy)]
pub enum Skill {
    Human(Mind),
    Foresight(Planner),
    /// The chance of playing as `perfect`, and not as `expert`.
    Proof(f64),
}

const BEGINNER_MIND: Mind = Mind::new(0.87, 14.0, 8).with(Habit::Huddles);
const CASUAL_MIND: Mind = Mind::new(0.03, 2.0, 24);

pub const SKILLS: Skills<Skill, 5> = Skills {
    levels: [BEGINNER, CASUAL, CLASSIC, EXPERT, PERFECT],
    skills: [
        Human(BEGINNER_MIND),
        Human(CASUAL_MIND),
        Foresight(planner::CLASSIC),
        Foresight(planner::EXPERT),
        Proof(1.0),
    ],
    steps: [
        Human(BEGINNER_MIND),
        Human(Mind::new(0.75, 12.0, 10)),
        Human(Mind::new(0.62, 9.0, 12).with(Habit::LovesTheCentre)),
        Human(Mind::new(0.48, 8.0, 14)),
        Human(Mind::new(0.4, 6.0, 16)),
        Human(Mind::new(0.33, 4.0, 18).with(Habit::ThinksSideways)),
        Human(Mind::new(0.18, 3.0, 20)),
        Human(CASUAL_MIND),
        Foresight(Planner { plies: 2, noise: 24 }),
        Foresight(Planner { plies: 3, noise: 12 }),
        Foresight(Planner { plies: 4, noise: 18 }),
        Foresight(Planner { plies: 4, noise: 6 }),
        Foresight(Planner { plies: 6, noise: 8 }),
        Foresight(Planner { plies: 7, noise: 4 }),
        Foresight(Planner { plies: 9, noise: 3 }),
        Proof(0.15),
        Proof(0.45),
        Proof(0.7),
        Proof(0.88),
        Proof(1.0),
    ],
};

pub const LADDER: &[Rung] = &[
    Rung::beat(&cast::SNAIL, BEGINNER, "stays close to its own pieces, and misses much"),
    Rung::beat(&cast::MOTH, Level::rival(3), "is drawn to the middle of the board"),
    Rung::beat(&cast::CRAB, Level::rival(6), "builds along rows, and misses diagonals"),
    Rung::beat(&cast::MAGPIE, CASUAL, "follows a few lines, and seldom slips"),
    Rung::beat(&cast::HEDGEHOG, Level::rival(10), "sees every threat to win at once"),
    Rung::beat(&cast::FOX, CLASSIC, "looks four moves ahead, and sets forks"),
    Rung::beat(&cast::OCTOPUS, Level::rival(14), "looks seven moves ahead"),
    Rung::beat(&cast::OWL, EXPERT, "looks ten moves ahead"),
    Rung::beat(&cast::DRAGON, Level::rival(17), "plays the proved move about half the time"),
    Rung::beat(&cast::ORACLE, PERFECT, "the whole engine: it proves what it can"),
];
