//! Spacca's ladder of players, and its engine.

use std::time::Duration;

use super::facts::Facts;
use super::{Spacca, USUAL, classic, expert, fair, perfect, rival};
use crate::games::lines::solver::{self, Solver};
use crate::games::lines::{Board, novice, puzzle};
use crate::grid::{Cell, Side};
use crate::model::coaching::{self, Aim, Order, Puzzle};
use crate::model::{
    Benchmark, Engine, Fitter, History, Level, Parameters, Players, Position, Refutation, Seat, Seats, Setup, Start,
};
use crate::search::textbook::Method;
use crate::search::{Allowance, Budget, Dice, Finding, Score, Stop, Stopped, Verdict};

pub const BEGINNER: Level = Level::new("beginner", "short-sighted; misses diagonals");
const CASUAL: Level = Level::new("casual", "blocks and forks, but never plans");
const CLASSIC: Level = Level { nodes_per_ms: 300, ..Level::new("classic", "the 1998 design: alpha-beta search") };
const EXPERT: Level = Level::new("expert", "sees every win seven moves ahead");
pub const PERFECT: Level = Level::new("perfect", "proves the result, then plays it");

const BENCHMARKS: &[Benchmark] = &[
    Benchmark { board: "7x7/4", moves: "start", with_distance: true },
    Benchmark { board: "7x7/4", moves: "b3", with_distance: true },
    Benchmark { board: "7x7/4", moves: "a1", with_distance: true },
    Benchmark { board: "7x7/4", moves: "g5 d4 g7 b4 e4", with_distance: true },
    Benchmark { board: "7x7/4", moves: "a4", with_distance: false },
    Benchmark { board: "7x7/4", moves: "a1 c2", with_distance: false },
    Benchmark { board: "7x7/4", moves: "c5 d6 d5", with_distance: false },
    Benchmark { board: "7x7/4", moves: "d1 d3", with_distance: false },
    Benchmark { board: "5x5/4", moves: "start", with_distance: false },
    Benchmark { board: "9x4/4", moves: "start", with_distance: false },
    Benchmark { board: "8x4/4", moves: "start", with_distance: false },
    Benchmark { board: "7x7/5", moves: "start", with_distance: false },
    Benchmark { board: "8x7/5", moves: "start", with_distance: false },
];

impl Players for Spacca {
    fn levels(&self) -> &'static [Level] {
        &[BEGINNER, CASUAL, CLASSIC, EXPERT, PERFECT]
    }

    fn methods(&self) -> &'static [Method] {
        &Method::ALL
    }

    fn usual_depth(&self) -> usize {
        3
    }

    fn estimate(&self, position: Position) -> Score {
        Score::estimate(classic::evaluate(Board::of(position)), Side::First)
    }

    fn promise(&self, position: Position, cell: Cell) -> i32 {
        Board::of(position).promise(cell)
    }

    fn rivals(&self) -> &'static [Level] {
        &Level::STEPS
    }

    fn calibration(&self) -> &'static str {
        include_str!("ratings.txt")
    }

    fn engine(&self, megabytes: usize) -> Box<dyn Engine> {
        Box::new(SpaccaEngine(Solver::new(megabytes)))
    }

    fn starts(&self, _parameters: Parameters) -> Vec<Start> {
        vec![Start::Usual, Start::Fair]
    }

    fn deal_at_once(&self, setup: Setup, dice: &mut Dice) -> Option<History> {
        fair::listed(setup, dice)
    }

    /// The 1998 design estimates, and the solver proves.
    fn demo(&self, opening: Position, dice: &mut Dice) -> Option<(History, Seats)> {
        let history = fair::listed(Setup { position: opening, start: Start::Fair }, dice)?;
        Some((history, Seats::new(opening.game(), |side| Seat::Computer([CLASSIC, PERFECT][side]))))
    }

    fn fitter(&self) -> Option<Fitter> {
        Some(solver::fit)
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        BENCHMARKS
    }
}

/// The solver's table lasts from move to move.
struct SpaccaEngine(Solver);

impl Engine for SpaccaEngine {
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, dice: &mut Dice) {
        match level {
            BEGINNER => novice::BEGINNER.think(Board::of(position), budget, dice),
            CASUAL => novice::CASUAL.think(Board::of(position), budget, dice),
            CLASSIC => classic::think(position, budget, dice),
            EXPERT => expert::think(&mut self.0, position, budget, dice),
            PERFECT => perfect::think(&mut self.0, position, budget, dice),
            _ => rival::think(&mut self.0, position, level, budget, dice),
        }
    }

    fn solve(&mut self, position: Position, budget: &Budget) -> Finding {
        let mut root = self.0.at(Board::of(position), budget);
        // What was proved before a stop still holds.
        let _ = root.prove(|_| true).and_then(|_| root.shorten(|_, _| {}));
        root.finding()
    }

    fn prove(&mut self, position: Position, budget: &Budget) -> Finding {
        self.0.result(Board::of(position), budget)
    }

    fn forget(&mut self) {
        self.0.forget();
    }

    fn refute(
        &mut self,
        position: Position,
        cell: Cell,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        self.0.at(Board::of(position), budget).refute(cell, aim)
    }

    fn puzzle(&mut self, opening: Position, order: Order, dice: &mut Dice, stop: &Stop) -> Option<Puzzle> {
        puzzle::find(&mut self.0, opening, order, dice, stop)
    }

    fn facts(
        &mut self,
        opening: Position,
        allowance: Option<Allowance>,
        threads: usize,
        stop: &Stop,
    ) -> coaching::Facts {
        // Time enough for every result on the usual board, and for most on the others.
        let time = Duration::from_millis(if opening.parameters() == USUAL { 800 } else { 5_000 });
        let facts = Facts::compute(self, opening, allowance.unwrap_or(Allowance::shared(time, threads)), stop);
        coaching::Facts::new(facts.text(), &facts)
    }

    fn search_start(
        &mut self,
        setup: Setup,
        nodes: u64,
        dice: &mut Dice,
        stop: &Stop,
    ) -> Result<(History, Verdict), String> {
        fair::search(&mut self.0, setup, nodes, dice, stop)
    }
}
