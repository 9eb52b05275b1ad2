//! A ladder of small steps from `beginner` to `perfect`.
//!
//! Its mistakes are a person's. On the low steps it overlooks lines, diagonal ones most. On the high ones it plays the
//! move that looks natural, unless it sees that lose, and it sees short wins far more often than long ones.

use Skill::{Foresight, Noticing, Proof};
use rand::RngExt;

use super::{expert, perfect};
use crate::games::lines::Board;
use crate::games::lines::novice::{CASUAL, Eyes};
use crate::games::lines::solver::Solver;
use crate::grid::Cells;
use crate::model::{Level, Position};
use crate::search::{Budget, Dice};

#[derive(Clone, Copy)]
enum Skill {
    /// Its share of the way from `beginner` to `casual`.
    Noticing(f64),
    /// How many moves a win may take for it to be seen. A fraction is the chance of one more.
    Foresight(f64),
    Proof,
}

/// After a change, `filetto calibrate` shows whether the steps are still even, and rates them anew.
const SKILLS: [Skill; Level::STEPS.len()] = [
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
];

pub fn think(solver: &mut Solver, position: Position, level: Level, budget: &Budget, dice: &mut Dice) {
    let board = Board::of(position);
    match level.step().map_or(Proof, |step| SKILLS[step]) {
        Noticing(share) => Eyes::improving(share, dice).think(board, budget, dice),
        Foresight(moves) => {
            let horizon = moves as u8 + u8::from(dice.random_bool(moves.fract()));
            let mut root = solver.at(board, budget);
            let mut natural = CASUAL.ranking(board, dice);
            let weighed: Cells = natural.iter().copied().collect();
            natural
                .extend(perfect::shuffled_by_promise(&root, dice).into_iter().filter(|&cell| !weighed.contains(cell)));
            expert::look_ahead(&mut root, position, natural, horizon, budget);
        }
        Proof => perfect::think(solver, position, budget, dice),
    }
}
