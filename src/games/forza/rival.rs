//! Forza's levels, and a ladder of small steps from `beginner` to `perfect`.
//!
//! On the low steps it overlooks threats. On the middle ones it sees short wins and misjudges long ones, as a person
//! does. On the high ones it finds the proved move more and more often.

use Skill::{Foresight, Noticing, Proof};

use super::planner::{self, Planner};
use crate::games::ladder::{self, CASUAL, Ladder};
use crate::model::Level;

pub const BEGINNER: Level = Level::new("beginner", "often overlooks your threats");
const CLASSIC: Level = Level::new("classic", "looks four moves ahead");
pub const EXPERT: Level = Level::new("expert", "sees wins six moves ahead");
pub const PERFECT: Level = Level { nodes_per_ms: 10_000, ..ladder::PERFECT };

#[derive(Clone, Copy)]
pub enum Skill {
    /// Its share of the way from `beginner` to `casual`.
    Noticing(f64),
    Foresight(Planner),
    /// The chance of playing as `perfect`, and not as `expert`.
    Proof(f64),
}

pub const LADDER: Ladder<Skill, 5> = Ladder {
    levels: [BEGINNER, CASUAL, CLASSIC, EXPERT, PERFECT],
    skills: [Noticing(0.0), Noticing(1.0), Foresight(planner::CLASSIC), Foresight(planner::EXPERT), Proof(1.0)],
    steps: [
        Noticing(0.0),
        Noticing(0.18),
        Noticing(0.36),
        Noticing(0.52),
        Noticing(0.66),
        Noticing(0.79),
        Noticing(0.9),
        Noticing(1.0),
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
