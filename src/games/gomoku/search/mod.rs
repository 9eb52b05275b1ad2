//! The search that plays: ever deeper alpha-beta from the root, on threads that share one table.

mod alpha_beta;
pub mod moves;
mod ordering;
mod table;
pub mod tuning;
mod value;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use alpha_beta::{NodeType, Searcher};
pub use table::Table;
use tuning::{TUNING, Tuning};
pub use value::{DECIDED, LOG_ODD, Value, WIN};

use super::board::{Board, Point, Points};
use super::network::Network;
use crate::search::cpu::on_threads;
use crate::search::{Budget, Meter, Stopped};

const DEEPEST: usize = 60;
/// A win or a loss that has stood for so many depths is played.
const DEPTHS_TO_CONFIRM: usize = 4;

/// A move at the root, with the play that is expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    pub value: Value,
    pub moves: Vec<Point>,
}

/// The best lines, the best first, as they stood after a depth.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub depth: usize,
    pub lines: Vec<Variation>,
}

/// What is asked of a search, besides its budget.
#[derive(Clone, Copy)]
pub struct Request {
    /// How many of the best moves get a true value.
    pub lines: usize,
    pub most_nodes: u64,
    /// No depth is begun after so many.
    pub enough_nodes: u64,
    pub most_depth: usize,
    /// With a single move to choose from, it looks no further than a value takes.
    pub is_for_a_move: bool,
    /// It goes on from the last search, and ends at the first win that it sees.
    pub is_for_a_proof: bool,
    /// They are left out at the root, unless no other point is left.
    pub excluded: Points,
    pub tuning: Tuning,
}

impl Request {
    pub const MOVE: Self = Self {
        lines: 1,
        most_nodes: u64::MAX,
        enough_nodes: u64::MAX,
        most_depth: DEEPEST,
        is_for_a_move: true,
        is_for_a_proof: false,
        excluded: Points::NONE,
        tuning: TUNING,
    };
}

/// Searches a position that is not over. It finds at least one line, however small the budget.
pub fn run(
    board: &Board,
    network: &Network,
    table: &mut Table,
    request: Request,
    budget: &Budget,
    report: &(dyn Fn(&Findings) + Sync),
) -> Findings {
    if !request.is_for_a_proof {
        table.begin_a_search();
    }
    let table = &*table;
    let is_done = AtomicBool::new(false);
    let threads = if request.most_nodes == u64::MAX { budget.threads } else { 1 };
    let work = |thread: usize| {
        let request = Request { most_depth: request.most_depth.min(budget.scope.most_depth), ..request };
        let mut root = Root::new(board, network, table, request, Meter::new(budget).until(&is_done));
        // Being stopped is no failure: the best so far stands.
        let _ = root.deepen(thread, budget, if thread == 0 { report } else { &|_| {} });
        if thread == 0 {
            is_done.store(true, Relaxed);
        }
        root.findings
    };
    let all = on_threads(threads, work).into_iter().rev();
    all.max_by_key(|findings| findings.depth).expect("there is at least one thread")
}

struct Root<'a> {
    searcher: Searcher<'a>,
    request: Request,
    /// Every move, the best first.
    lines: Vec<Variation>,
    findings: Findings,
}

impl<'a> Root<'a> {
    fn new(board: &Board, network: &'a Network, table: &'a Table, request: Request, meter: Meter<'a>) -> Self {
        let mut searcher = Searcher::new(board.clone(), network, table, request.tuning, meter);
        searcher.nodes_left = request.most_nodes;
        let mut points = moves::at_the_root(&mut searcher.board);
        if points.iter().count() < request.lines && !request.is_for_a_move {
            points |= searcher.board.allowed(board.candidates());
        }
        if !request.excluded.is_empty() {
            let choices = [points, searcher.board.allowed(board.candidates()), searcher.board.allowed(board.free())];
            points = choices
                .map(|points| points - request.excluded)
                .into_iter()
                .find(|left| !left.is_empty())
                .unwrap_or(points);
        }
        let mut ranked: Vec<_> = points.iter().map(|point| (point, 0.0)).collect();
        let sums = network.sums(board);
        let judgement = network.judge(&sums, board.to_move());
        let log_odds = judgement.log_odds();
        network.rank(&sums, &judgement.layers[0], board, &mut ranked);
        let urgent = moves::at_the_root(&mut searcher.board);
        ranked.sort_by(|one, other| {
            (urgent.contains(other.0), other.1)
                .partial_cmp(&(urgent.contains(one.0), one.1))
                .expect("ranks are numbers")
        });
        let lines: Vec<_> = ranked
            .into_iter()
            .map(|(point, _)| Variation { value: (log_odds * LOG_ODD) as Value, moves: vec![point] })
            .collect();
        let findings = Findings { depth: 0, lines: lines[..1].to_vec() };
        Self { searcher, request: Request { lines: request.lines.min(lines.len()), ..request }, lines, findings }
    }

    /// Iterative deepening.
    fn deepen(&mut self, thread: usize, budget: &Budget, report: &dyn Fn(&Findings)) -> Result<(), Stopped> {
        let request = self.request;
        let mut depths_decided = 0;
        let mut depths_stable = 0.0;
        // Lazy SMP: every second helper runs a depth ahead, so that the threads do not all do the same.
        for depth in 1 + thread % 2..=request.most_depth {
            let last_move = self.lines[0].moves[0];
            let last_value = self.lines[0].value;
            for place in 0..request.lines {
                self.aspiration_search(place, depth)?;
            }
            self.lines[..request.lines].sort_by_key(|line| -line.value);
            self.findings = Findings { depth, lines: self.lines[..request.lines].to_vec() };
            report(&self.findings);

            let wanted = if request.is_for_a_move { 1 } else { request.lines };
            let is_decided = self.lines[..wanted].iter().all(|line| line.value.abs() >= DECIDED);
            depths_decided = if is_decided { depths_decided + 1 } else { 0 };
            let is_confirmed = if request.is_for_a_proof { is_decided } else { depths_decided > DEPTHS_TO_CONFIRM };
            let has_no_choice = request.is_for_a_move && self.lines.len() == 1 && depth >= DEPTHS_TO_CONFIRM;

            // Time management: the longer the best move has stood, the sooner the search ends.
            let drop = (last_value - self.lines[0].value) as f32;
            let is_stable = self.lines[0].moves[0] == last_move && drop < self.request.tuning.alarming_drop;
            depths_stable = if is_stable { depths_stable + 1.0 } else { 0.0 };
            let patience =
                self.request.tuning.least_patience + self.request.tuning.patience_in_doubt / (1.0 + depths_stable);
            let is_out_of_time = thread == 0 && budget.timer.is_past_soft_limit(patience);
            let has_enough = request.most_nodes - self.searcher.nodes_left >= request.enough_nodes;

            if is_confirmed || has_no_choice || is_out_of_time || has_enough {
                break;
            }
        }
        Ok(())
    }

    /// Finds the best of the moves from a place on, and puts it there.
    /// Aspiration windows: the window starts narrow round the last value, and widens until the value lies within it.
    fn aspiration_search(&mut self, place: usize, depth: usize) -> Result<(), Stopped> {
        let expected = self.lines[place].value;
        let mut width = self.request.tuning.aspiration as Value;
        let is_predictable = depth > 3 && expected.abs() < DECIDED;
        let mut window = if is_predictable { [expected - width, expected + width] } else { [-WIN, WIN] };
        loop {
            let value = self.search(place, window, depth as f32)?;
            width *= 2;
            match window {
                [alpha, _] if value <= alpha => window[0] = (value - width).max(-WIN),
                [_, beta] if value >= beta => window[1] = (value + width).min(WIN),
                _ => return Ok(()),
            }
        }
    }

    fn search(&mut self, first: usize, [mut alpha, beta]: [Value; 2], depth: f32) -> Result<Value, Stopped> {
        let size = self.searcher.board.size();
        let side = self.searcher.board.to_move();
        let mut best = -WIN;
        for place in first..self.lines.len() {
            let point = self.lines[place].moves[0];
            self.searcher.meter.turn_to(Some(point.cell(size).into()));
            if place > first {
                let reduction =
                    self.request.tuning.root_reduction * libm::logf(depth + 1.0) * libm::logf((place - first) as f32);
                let value =
                    self.searcher.reduced_search(point, [alpha, alpha + 1], depth - 1.0, reduction, NodeType::Pv)?;
                if value <= alpha {
                    best = best.max(value);
                    continue;
                }
            }
            let (value, sequel) = match self.searcher.board.threat(point, side) {
                super::board::Threat::Five => (WIN - 1, &[][..]),
                _ => self.searcher.search_root_move(point, [alpha, beta], depth - 1.0, NodeType::Pv)?,
            };
            best = best.max(value);
            if value > alpha {
                alpha = value;
                let moves = [&[point], sequel].concat();
                self.lines[place] = Variation { value, moves: self.searcher.extend_from_table(moves) };
                self.lines[first..=place].rotate_right(1);
                // A move that has beaten the last depth's best counts, even if this depth is never finished.
                if self.request.lines == 1 {
                    self.findings.lines[0] = self.lines[0].clone();
                }
            }
            if value >= beta || value == WIN - 1 {
                break;
            }
        }
        Ok(best)
    }
}
