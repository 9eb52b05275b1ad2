//! Forza's ladder of players, and its engine.

use rand::RngExt;

use super::levels::{SKILLS, Skill};
use super::solver::{Geometry, Node, Root, Solver, Value, lookahead};
use super::{Forza, book, perfect, planner};
use crate::games::bitboard::Bitboard;
use crate::games::fair;
use crate::games::lines::{Board, eye};
use crate::grid::{Cell, Move};
use crate::model::coaching::Aim;
use crate::model::{
    self, Engine, Engines, History, Level, NoStart, Parameters, Players, Position, Refutation, Setup, Start,
};
use crate::search::{Budget, Chance, Estimate, Finding, Rng, Score, Stopped, Verdict};

/// Whoever moved last looks better than they are, so an odd and an even depth are averaged.
const PLIES_FOR_AN_ESTIMATE: [usize; 2] = [5, 6];
/// The lead at which the odds are taken to be e to one.
const WORTH_OF_A_LOG_ODD: f32 = 30.0;
/// Enough to tell, most times, whether a wrong move is only slow or throws the win away.
const NODES_TO_EXPLAIN: u64 = 500_000;

impl Players for Forza {
    fn engine(&self, megabytes: usize) -> Box<dyn Engine> {
        Box::new(ForzaEngine { solver: Solver::new(megabytes), has_book: true })
    }

    fn starts(&self, _parameters: Parameters) -> Vec<Start> {
        vec![Start::Usual, Start::Fair]
    }

    fn deal_at_once(&self, setup: Setup, rng: &mut Rng) -> Option<History> {
        super::fair::from_book(setup, rng)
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

    fn score_of(&self, position: &Position) -> Score {
        let geometry = Geometry::of(position.size());
        Score::estimate(lookahead::estimate(Node::of(*position, geometry), geometry), position.to_move())
    }

    fn promise(&self, position: &Position, mv: Move) -> i32 {
        Board::of(*position).promise(mv.cell())
    }
}

fn playable(board: &Board) -> Bitboard {
    let is_supported = |&cell: &Cell| board.size().offset(cell, 0, 1).is_none_or(|below| board.taken().contains(below));
    board.free().iter().filter(is_supported).collect()
}

/// The solver's table lasts from move to move.
struct ForzaEngine {
    solver: Solver,
    has_book: bool,
}

impl ForzaEngine {
    /// With whatever the book knows of the position.
    fn root<'a>(&'a mut self, position: Position, budget: &'a Budget) -> Root<'a> {
        let mut root = self.solver.at(position, budget);
        if self.has_book
            && let Some(entry) = book::look_up(position)
        {
            root.learn(entry.value, entry.best);
        }
        root
    }

    fn play_perfectly(&mut self, position: Position, budget: &Budget, rng: &mut Rng) {
        if !(self.has_book && book::note(position, budget)) {
            perfect::think(&mut self.solver.at(position, budget), position, rng);
        }
    }
}

impl Engine for ForzaEngine {
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, rng: &mut Rng) {
        let planner = match SKILLS.skill(level) {
            Skill::Human(mind) => return eye::think(mind, Board::of(position), playable, budget, rng),
            Skill::Proof(chance) if rng.random_bool(chance) => return self.play_perfectly(position, budget, rng),
            Skill::Proof(_) => planner::EXPERT,
            Skill::Foresight(planner) => planner,
        };
        // Being stopped is no failure: the move that was last noted is played.
        let _ = planner.think(&self.solver.at(position, budget), position, rng);
    }

    fn estimate(&mut self, position: Position, budget: &Budget) -> Option<Estimate> {
        budget.spend(0).ok()?;
        let geometry = Geometry::of(position.size());
        let best =
            |plies| lookahead::rank(Node::of(position, geometry), plies, 0, geometry, budget).ok()?.first().copied();
        let [shallow, deep] = [best(PLIES_FOR_AN_ESTIMATE[0])?, best(PLIES_FOR_AN_ESTIMATE[1])?];
        let lead = (shallow.1.0 + deep.1.0) as f32 / 2.0;
        Some(Estimate { chance: Chance::from_log_odds(lead / WORTH_OF_A_LOG_ODD), best: deep.0.into() })
    }

    fn solver(&mut self) -> Option<&mut dyn model::Solver> {
        Some(self)
    }

    fn forget(&mut self) {
        self.solver.forget();
    }

    fn close_book(&mut self) {
        self.has_book = false;
    }
}

impl model::Solver for ForzaEngine {
    fn solve(&mut self, position: Position, budget: &Budget) -> Finding {
        let mut root = self.root(position, budget);
        // What was proved before a stop still holds.
        let _ = root.solve();
        root.finding()
    }

    fn solve_weakly(&mut self, position: Position, budget: &Budget) -> Finding {
        let mut root = self.root(position, budget);
        let _ = root.prove();
        root.finding()
    }

    fn refute(
        &mut self,
        position: Position,
        mv: Move,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        let mut root = self.root(position, budget);
        let target = match aim {
            Aim::WinIn(moves) => root.win_within(moves),
            Aim::Hold => 0,
            Aim::KeepResult => match root.prove()? {
                Verdict::Win(_) => 1,
                Verdict::Draw => 0,
                Verdict::Loss(_) | Verdict::Unknown => return Ok(None),
            },
        };
        let cell = mv.cell();
        let after = position.after(mv);
        match after.final_verdict() {
            Some(verdict) => Ok((!root.move_reaches(cell, target)?).then_some(Refutation { reply: None, verdict })),
            None => refutation(&mut self.root(after, budget), 1 - target),
        }
    }
}

/// The reply that is worth `target` to the side that makes it, if there is one.
fn refutation(after: &mut Root, target: Value) -> Result<Option<Refutation>, Stopped> {
    if !after.reaches(target)? {
        return Ok(None);
    }
    let verdict = after.prove_within(NODES_TO_EXPLAIN)?;
    Ok(Some(Refutation { reply: Some(after.best().into()), verdict }))
}
