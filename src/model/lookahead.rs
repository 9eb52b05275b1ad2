//! The engine of a game that brings none: alpha-beta, two plies deep, over the game's own score of a position.

use super::{Level, Position};
use crate::grid::Side;
use crate::search::textbook::{self, Method};
use crate::search::{Budget, Chance, Estimate, Reason, Score};

pub const LEVEL: Level = Level::new("lookahead", "looks at each move, and at your reply");
const PLIES: usize = 2;
/// The lead at which the odds are e to one.
const SCORE_OF_A_LOG_ODD: f32 = 30.0;

pub fn choose(position: Position, budget: &Budget) {
    let report = textbook::search(position, Method::Ordered, PLIES, budget);
    let mv = report.best.or(position.legal_moves().first()).expect("the game is not over");
    budget.note(|analysis| {
        analysis.choose(mv, Reason::BestScore { depth: PLIES });
        analysis.depth = PLIES;
        analysis.score = report.value.map(|value| Score::estimate(value.into(), Side::First));
    });
}

pub fn estimate(position: Position, budget: &Budget) -> Option<Estimate> {
    budget.spend(0).ok()?;
    let [shallow, deep] = [PLIES - 1, PLIES].map(|plies| textbook::search(position, Method::Ordered, plies, budget));
    // Whoever moved last looks better than they are, so an odd and an even depth are averaged.
    let lead = f32::from(shallow.value? + deep.value?) / 2.0 * position.to_move().sign() as f32;
    Some(Estimate { chance: Chance::from_log_odds(lead / SCORE_OF_A_LOG_ODD), best: deep.best? })
}
