//! A ladder of small steps from `beginner` to `perfect`.
//!
//! On the low steps it overlooks threats. On the middle ones it sees short wins and misjudges long ones, as a person
//! does. On the high ones it finds the proved move more and more often.

use Skill::{Foresight, Noticing, Proof};
use rand::RngExt;

use super::novice::Eyes;
use super::planner::{self, Planner};
use crate::model::Level;
use crate::search::Dice;

/// A way to choose one move.
#[derive(Clone, Copy)]
pub enum Player {
    Novice(Eyes),
    Planner(Planner),
    Perfect,
}

#[derive(Clone, Copy)]
enum Skill {
    /// Its share of the way from `beginner` to `casual`.
    Noticing(f64),
    Foresight(Planner),
    /// The chance of playing as `perfect`, and not as `expert`.
    Proof(f64),
}

/// After a change, `filetto calibrate` shows whether the steps are still even, and rates them anew.
const SKILLS: [Skill; Level::STEPS.len()] = [
    Noticing(0.0),
    Noticing(0.18),
    Noticing(0.36),
    Noticing(0.52),
    Noticing(0.66),
    Noticing(0.79),
    Noticing(0.9),
    Noticing(1.0),
    Foresight(Planner { plies: 2, whim: 24 }),
    Foresight(Planner { plies: 3, whim: 12 }),
    Foresight(Planner { plies: 4, whim: 18 }),
    Foresight(Planner { plies: 4, whim: 6 }),
    Foresight(Planner { plies: 6, whim: 8 }),
    Foresight(Planner { plies: 7, whim: 4 }),
    Foresight(Planner { plies: 9, whim: 3 }),
    Proof(0.15),
    Proof(0.45),
    Proof(0.7),
    Proof(0.88),
    Proof(1.0),
];

/// Who plays this move for a step of the ladder.
pub fn player(step: usize, dice: &mut Dice) -> Player {
    match SKILLS[step] {
        Noticing(share) => Player::Novice(Eyes(share)),
        Foresight(planner) => Player::Planner(planner),
        Proof(chance) if dice.random_bool(chance) => Player::Perfect,
        Proof(_) => Player::Planner(planner::EXPERT),
    }
}
