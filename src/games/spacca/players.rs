//! Spacca's ladder of players, and its engine.

use super::levels::{self, SKILLS};
use super::{Spacca, classic, estimate};
use crate::games::fair;
use crate::games::lines::Board;
use crate::games::lines::solver::Solver;
use crate::grid::{Move, Side};
use crate::model::{self, Engine, Engines, History, Level, NoStart, Parameters, Players, Position, Setup, Start};
use crate::search::{Budget, Estimate, Rng, Score, Verdict};

impl Players for Spacca {
    fn score_of(&self, position: &Position) -> Score {
        Score::estimate(classic::evaluate(Board::of(*position)), Side::First)
    }

    fn promise(&self, position: &Position, mv: Move) -> i32 {
        Board::of(*position).promise(mv.cell())
    }

    fn engine(&self, megabytes: usize) -> Box<dyn Engine> {
        Box::new(SpaccaEngine { solver: Solver::new(megabytes), has_book: true })
    }

    fn starts(&self, _parameters: Parameters) -> Vec<Start> {
        vec![Start::Usual, Start::Fair]
    }

    fn deal_at_once(&self, setup: Setup, rng: &mut Rng) -> Option<History> {
        super::fair::listed(setup, rng)
    }

    fn search_start(
        &self,
        setup: Setup,
        nodes: u64,
        rng: &mut Rng,
        budget: &Budget,
    ) -> Result<(History, Verdict), NoStart> {
        fair::search(Solver::new(Engines::USUAL_MEGABYTES), setup, nodes, rng, budget)
    }
}

/// The solver's table lasts from move to move.
struct SpaccaEngine {
    solver: Solver,
    has_book: bool,
}

impl Engine for SpaccaEngine {
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, rng: &mut Rng) {
        let uses_the_book = self.has_book && matches!(SKILLS.skill(level), levels::Skill::Proof);
        if !(uses_the_book && super::book::note(position, budget)) {
            levels::think(&mut self.solver, position, level, budget, rng);
        }
    }

    fn estimate(&mut self, position: Position, budget: &Budget) -> Option<Estimate> {
        budget.spend(0).ok()?;
        estimate::of(Board::of(position))
    }

    fn solver(&mut self) -> Option<&mut dyn model::Solver> {
        Some(&mut self.solver)
    }

    fn forget(&mut self) {
        self.solver.forget();
    }

    fn close_book(&mut self) {
        self.has_book = false;
    }
}
