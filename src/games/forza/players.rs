//! Forza's ladder of players, and its engine.

use super::rival::{self, Player};
use super::solver::{Geometry, Node, Root, Solver, Value, lookahead};
use super::{Forza, book, facts, fair, novice, perfect, planner, puzzle};
use crate::games::lines::Board;
use crate::grid::Cell;
use crate::model::coaching::{Aim, Facts, Order, Puzzle};
use crate::model::{
    Benchmark, BookWriter, Engine, History, Level, Parameters, Players, Position, Refutation, Seat, Seats, Setup, Start,
};
use crate::search::textbook::Method;
use crate::search::{Allowance, Budget, Dice, Finding, Score, Stop, Stopped, Verdict};

pub const BEGINNER: Level = Level::new("beginner", "often overlooks your threats");
const CASUAL: Level = Level::new("casual", "blocks and forks, but never plans");
const CLASSIC: Level = Level::new("classic", "alpha-beta search, four plies deep");
const EXPERT: Level = Level::new("expert", "sees every win six moves ahead");
pub const PERFECT: Level = Level { nodes_per_ms: 10_000, ..Level::new("perfect", "proves the result, then plays it") };

/// Enough to tell, most times, whether a wrong move is only slow or throws the win away.
const NODES_TO_EXPLAIN: u64 = 500_000;

const BENCHMARKS: &[Benchmark] = &[
    Benchmark { board: "7x6", moves: "44444", with_distance: true },
    Benchmark { board: "7x6", moves: "4536274", with_distance: true },
    Benchmark { board: "7x6", moves: "53352476", with_distance: true },
    Benchmark { board: "6x5", moves: "start", with_distance: true },
    Benchmark { board: "8x4", moves: "start", with_distance: false },
];

impl Players for Forza {
    fn levels(&self) -> &'static [Level] {
        &[BEGINNER, CASUAL, CLASSIC, EXPERT, PERFECT]
    }

    fn rivals(&self) -> &'static [Level] {
        &Level::STEPS
    }

    fn calibration(&self) -> &'static str {
        include_str!("ratings.txt")
    }

    fn engine(&self, megabytes: usize) -> Box<dyn Engine> {
        Box::new(ForzaEngine { solver: Solver::new(megabytes), has_book: true })
    }

    fn starts(&self, _parameters: Parameters) -> Vec<Start> {
        vec![Start::Usual, Start::Fair]
    }

    fn deal_at_once(&self, setup: Setup, dice: &mut Dice) -> Option<History> {
        fair::from_book(setup, dice)
    }

    /// From a fair start, so that the search is not over before it begins.
    fn demo(&self, opening: Position, dice: &mut Dice) -> Option<(History, Seats)> {
        let history = fair::from_book(Setup { position: opening, start: Start::Fair }, dice)?;
        Some((history, Seats::new(opening.game(), |side| Seat::Computer([EXPERT, PERFECT][side]))))
    }

    fn methods(&self) -> &'static [Method] {
        &[Method::Minimax, Method::AlphaBeta, Method::Ordered]
    }

    fn usual_depth(&self) -> usize {
        5
    }

    fn estimate(&self, position: Position) -> Score {
        let geometry = Geometry::of(position.size());
        Score::estimate(lookahead::estimate(Node::of(position, geometry), geometry), position.to_move())
    }

    fn promise(&self, position: Position, cell: Cell) -> i32 {
        Board::of(position).promise(cell)
    }

    fn book_writer(&self) -> Option<BookWriter> {
        Some(book::write)
    }

    fn benchmarks(&self) -> &'static [Benchmark] {
        BENCHMARKS
    }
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
        self.has_book.then(|| book::look_up(position)).flatten().inspect(|entry| root.learn(entry.value, entry.best));
        root
    }

    fn play_perfectly(&mut self, position: Position, budget: &Budget, dice: &mut Dice) {
        if !(self.has_book && book::note(position, budget)) {
            perfect::think(&mut self.solver.at(position, budget), position, dice);
        }
    }
}

impl Engine for ForzaEngine {
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, dice: &mut Dice) {
        let player = match level {
            BEGINNER => Player::Novice(novice::BEGINNER),
            CASUAL => Player::Novice(novice::CASUAL),
            CLASSIC => Player::Planner(planner::CLASSIC),
            EXPERT => Player::Planner(planner::EXPERT),
            _ => level.step().map_or(Player::Perfect, |step| rival::player(step, dice)),
        };
        match player {
            Player::Novice(eyes) => eyes.think(position, budget, dice),
            Player::Planner(planner) => _ = planner.think(&self.solver.at(position, budget), position, dice),
            Player::Perfect => self.play_perfectly(position, budget, dice),
        }
    }

    fn solve(&mut self, position: Position, budget: &Budget) -> Finding {
        let mut root = self.root(position, budget);
        // What was proved before a stop still holds.
        let _ = root.solve();
        root.finding()
    }

    fn prove(&mut self, position: Position, budget: &Budget) -> Finding {
        let mut root = self.root(position, budget);
        let _ = root.prove();
        root.finding()
    }

    fn forget(&mut self) {
        self.solver.forget();
    }

    fn close_book(&mut self) {
        self.has_book = false;
    }

    fn refute(
        &mut self,
        position: Position,
        cell: Cell,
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
        let after = position.after(cell);
        match after.final_verdict() {
            Some(verdict) => Ok((!root.move_reaches(cell, target)?).then_some(Refutation { reply: None, verdict })),
            None => refutation(&mut self.root(after, budget), 1 - target),
        }
    }

    fn puzzle(&mut self, opening: Position, order: Order, dice: &mut Dice, stop: &Stop) -> Option<Puzzle> {
        puzzle::find(&mut self.solver, opening, order, dice, stop)
    }

    fn facts(&mut self, opening: Position, allowance: Option<Allowance>, threads: usize, stop: &Stop) -> Facts {
        facts::compute(self, opening, allowance.unwrap_or(Allowance::shared(facts::USUAL_TIME, threads)), stop)
    }

    fn search_start(
        &mut self,
        setup: Setup,
        nodes: u64,
        dice: &mut Dice,
        stop: &Stop,
    ) -> Result<(History, Verdict), String> {
        fair::search(&mut self.solver, setup, nodes, dice, stop)
    }
}

/// The reply that is worth `target` to the side that makes it, if there is one.
fn refutation(after: &mut Root, target: Value) -> Result<Option<Refutation>, Stopped> {
    if !after.reaches(target)? {
        return Ok(None);
    }
    let verdict = after.prove_within(NODES_TO_EXPLAIN)?;
    Ok(Some(Refutation { reply: Some(after.best()), verdict }))
}
