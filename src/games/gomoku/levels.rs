//! Gomoku's levels, and a ladder of small steps from `beginner` to `master`.
//!
//! The low steps overlook lines, diagonal ones most. The middle ones have moments of that, and otherwise look a little
//! way ahead. The high ones only look ever further.

use crate::games::ladder::{self, Ladder};
use crate::model::Level;

const BEGINNER: Level = Level::new("beginner", "often overlooks your threats");
pub const EXPERT: Level = Level::new("expert", "looks several moves ahead");
pub const MASTER: Level = Level::new("master", "the computer at its strongest");

#[derive(Clone, Copy)]
pub enum Skill {
    /// Its attention, from 0 to 1.
    Noticing(f64),
    /// The share of its moves for which it searches so many nodes. For the others it is only attentive.
    Searching(f64, u64),
    Full,
}

use Skill::{Full, Noticing, Searching};

pub const LADDER: Ladder<Skill, 4> = Ladder {
    levels: [BEGINNER, ladder::CASUAL, EXPERT, MASTER],
    skills: [Noticing(0.0), Noticing(1.0), Searching(1.0, 1_800), Full],
    steps: [
        Noticing(0.0),
        Noticing(0.27),
        Noticing(0.52),
        Noticing(0.77),
        Noticing(1.0),
        Searching(0.4, 20),
        Searching(0.72, 20),
        Searching(1.0, 60),
        Searching(1.0, 130),
        Searching(1.0, 250),
        Searching(1.0, 480),
        Searching(1.0, 800),
        Searching(1.0, 1_250),
        Searching(1.0, 1_950),
        Searching(1.0, 3_200),
        Searching(1.0, 5_600),
        Searching(1.0, 10_500),
        Searching(1.0, 18_000),
        Searching(1.0, 36_000),
        Full,
    ],
};
