//! The players that look a fixed way ahead, and guess the rest.

use rand::RngExt;

use super::solver::Root;
use super::solver::lookahead::{self, Worth};
use crate::grid::Cell;
use crate::model::Position;
use crate::search::{Reason, Rng, Score, StageKind, Stopped};

#[derive(Clone, Copy)]
pub struct Planner {
    pub plies: usize,
    /// It may take a move whose guess is this much worse than the best.
    pub noise: i32,
}

pub const CLASSIC: Planner = Planner { plies: 4, noise: 8 };
pub const EXPERT: Planner = Planner { plies: 10, noise: 2 };

impl Planner {
    /// Notes its move after each depth, so that being stopped costs only the last. Returns the last, with the best worth.
    pub fn think(self, root: &Root, position: Position, rng: &mut Rng) -> Result<(Cell, Worth), Stopped> {
        let budget = root.budget();
        let side = position.to_move();
        let mut found = Err(Stopped);
        for depth in (1..=self.plies).filter(|depth| *depth == 1 || depth % 2 == self.plies % 2) {
            let mut ranked = lookahead::rank(root.node(), depth, self.noise, root.geometry(), budget)?;
            let best = ranked[0].1;
            let verdict = ranked[0].1.verdict(root.node());
            ranked.sort_by_cached_key(|&(_, Worth(worth))| -worth - rng.random_range(0..=self.noise));
            found = Ok((ranked[0].0, best));
            budget.note(|analysis| {
                let reason = if verdict.is_proved() { Reason::Proved } else { Reason::LooksGood { depth } };
                analysis.choose(ranked[0].0, reason);
                analysis.score = Some(Score::estimate(best.0, side));
                analysis.depth = analysis.depth.max(depth);
                analysis.conclude(verdict, side);
                analysis.finish_stage(StageKind::Depth(depth));
            });
            if verdict.is_proved() {
                break;
            }
        }
        found
    }
}
