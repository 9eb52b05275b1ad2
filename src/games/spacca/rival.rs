//! Spacca's levels, and a ladder of small steps from `beginner` to `perfect`.
//!
//! Its mistakes are a person's. On the low steps it overlooks lines, diagonal ones most. On the high ones it plays the
//! move that looks natural, unless it sees that lose, and it sees short wins far more often than long ones.

use Skill::{Classic, Expert, Foresight, Noticing, Novice, Proof};
use rand::RngExt;

use super::{classic, expert, perfect};
use crate::games::bitboard::Bitboard;
use crate::games::ladder::{self, Ladder, PERFECT};
use crate::games::lines::Board;
use crate::games::lines::novice::{self, Attention, CASUAL};
use crate::games::lines::solver::Solver;
use crate::model::{Level, Position};
use crate::search::{Budget, Rng};

pub const BEGINNER: Level = Level::new("beginner", "often overlooks your threats");
pub const CLASSIC: Level = Level { nodes_per_ms: 300, ..Level::new("classic", "the 1998 design: looks ahead") };
const EXPERT: Level = Level::new("expert", "sees wins seven moves ahead");

#[derive(Clone, Copy)]
pub enum Skill {
    Novice(&'static Attention),
    /// Its share of the way from `beginner` to `casual`.
    Noticing(f64),
    /// How many moves a win may take for it to be seen. A fraction is the chance of one more.
    Foresight(f64),
    Classic,
    Expert,
    Proof,
}

pub const LADDER: Ladder<Skill, 5> = Ladder {
    levels: [BEGINNER, ladder::CASUAL, CLASSIC, EXPERT, PERFECT],
    skills: [Novice(&novice::BEGINNER), Novice(&CASUAL), Classic, Expert, Proof],
    steps: [
        Noticing(0.0),
        Noticing(0.13),
        Noticing(0.27),
        Noticing(0.41),
        Noticing(0.55),
        Noticing(0.68),
        Noticing(0.8),
        Noticing(0.91),
        Noticing(1.0),
        Foresight(1.8),
        Foresight(2.4),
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

pub fn think(solver: &mut Solver, position: Position, level: Level, budget: &Budget, rng: &mut Rng) {
    let board = Board::of(position);
    match LADDER.skill(level) {
        Novice(attention) => attention.think(board, budget, rng),
        Classic => classic::think(position, budget, rng),
        Expert => expert::think(solver, position, budget, rng),
        Noticing(share) => Attention::improving(share, rng).think(board, budget, rng),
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
