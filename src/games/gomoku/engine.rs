//! The engine, as the rest of the program sees it: which search each level stands on.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::board::{Board, Points};
use super::levels::{EXPERT_NODES, SKILLS, Skill};
use super::rules::move_of;
use super::search::{Findings, Request, moves};
use super::searches::{GomokuEngine, chance_of};
use super::{eye, master, opening_play};
use crate::grid::Moves;
use crate::model::{self, Engine, Level, OpeningStep, Position};
use crate::search::{Budget, Estimate, Rng};

/// An estimate that is cut short before this depth says less than an earlier one may have.
const LEAST_DEPTH_TO_ESTIMATE: usize = 2;

const MOST_NODES_TO_ESTIMATE: u64 = 3_000_000;

/// Overlooks each move worth playing with the probability `share`, but spares one at random.
/// A forced move is the only one worth playing, so it is never overlooked.
fn overlooked(board: &mut Board, share: f64, rng: &mut Rng) -> Points {
    let worth_playing = moves::at_the_root(board);
    let noticed = worth_playing.iter().choose(rng);
    worth_playing.iter().filter(|&point| Some(point) != noticed && rng.random_bool(share)).collect()
}

impl Engine for GomokuEngine {
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, rng: &mut Rng) {
        budget.timer.extend_to_hard_limit();
        match SKILLS.skill(level) {
            Skill::Human(mind) => eye::think(mind, position, budget, rng),
            Skill::Overlooking(share) => {
                let mut board = self.take_up(&position);
                let excluded = overlooked(&mut board, share, rng);
                let request = Request { most_nodes: EXPERT_NODES, excluded, ..Request::MOVE };
                master::search(self, position, &board, request, budget);
            }
            Skill::Searching(most_nodes) => {
                let board = self.take_up(&position);
                master::search(self, position, &board, Request { most_nodes, ..Request::MOVE }, budget);
            }
            Skill::Full => master::think(self, position, budget),
        }
    }

    fn open(&mut self, position: Position, step: OpeningStep, level: Level, budget: &Budget, rng: &mut Rng) {
        budget.timer.extend_to_hard_limit();
        opening_play::think(self, position, step, SKILLS.skill(level), budget, rng);
    }

    fn estimate(&mut self, position: Position, budget: &Budget) -> Option<Estimate> {
        budget.spend(0).ok()?;
        let board = self.take_up(&position);
        let request = Request { is_for_a_move: false, most_nodes: MOST_NODES_TO_ESTIMATE, ..Request::MOVE };
        let Findings { depth, lines } = self.search(&board, request, budget, &|_| {});
        (depth >= LEAST_DEPTH_TO_ESTIMATE)
            .then(|| Estimate { chance: chance_of(lines[0].value), best: move_of(&position, lines[0].moves[0]) })
    }

    /// There are too many to solve each, and the search ranks the best of them itself.
    fn moves_to_solve(&self, _position: Position) -> Moves {
        Moves::NONE
    }

    fn solver(&mut self) -> Option<&mut dyn model::Solver> {
        Some(self)
    }

    fn forget(&mut self) {
        self.clear_the_tables();
    }
}
