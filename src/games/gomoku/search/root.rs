//! One thread's search of the moves at the root, ever deeper.

use std::collections::VecDeque;

use super::super::board::{Board, Point, Points, Threat};
use super::super::network::Network;
use super::alpha_beta::{NodeType, Searcher};
use super::patience::Patience;
use super::{DECIDED, Findings, LOG_ODD, Request, Table, Value, Variation, WIN, moves};
use crate::search::{Budget, Meter, Stopped};

/// A win or a loss that has stood for so many depths is played.
const DEPTHS_TO_CONFIRM: usize = 4;

pub struct Root<'a> {
    pub searcher: Searcher<'a>,
    request: Request,
    /// Every move, the best first.
    lines: Vec<Variation>,
    pub findings: Findings,
}

/// The points worth playing, and others if the request wants more lines than those or excludes them all.
fn points_to_search(board: &mut Board, worth_playing: Points, request: Request) -> Points {
    let near = board.allowed(board.candidates());
    let wants_more = worth_playing.iter().count() < request.lines && !request.is_for_a_move;
    let wanted = if wants_more { worth_playing | near } else { worth_playing };
    if request.excluded.is_empty() {
        return wanted;
    }
    let choices = [wanted, near, board.allowed(board.free())];
    choices.into_iter().map(|points| points - request.excluded).find(|left| !left.is_empty()).unwrap_or(wanted)
}

impl<'a> Root<'a> {
    pub fn new(board: &Board, network: &'a Network, table: &'a Table, request: Request, meter: Meter<'a>) -> Self {
        let mut searcher = Searcher::new(board.clone(), network, table, request.tuning, meter);
        searcher.nodes_left = request.most_nodes;
        let worth_playing = moves::at_the_root(&mut searcher.board);
        let points = points_to_search(&mut searcher.board, worth_playing, request);

        let sums = searcher.sums_at_the_root();
        let judgement = network.judge(sums, board.to_move());
        let mut ranked: Vec<_> = points.iter().map(|point| (point, 0.0)).collect();
        network.rank(sums, &judgement.layers[0], board, &mut ranked);
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranked.sort_by_key(|&(point, _)| !worth_playing.contains(point));

        let value = (judgement.log_odds() * LOG_ODD) as Value;
        let lines: Vec<_> = ranked.into_iter().map(|(point, _)| Variation { value, moves: vec![point] }).collect();
        let findings = Findings { depth: 0, lines: lines[..1].to_vec() };
        Self { searcher, request: Request { lines: request.lines.min(lines.len()), ..request }, lines, findings }
    }

    /// Iterative deepening.
    pub fn deepen(&mut self, thread: usize, budget: &Budget, report: &dyn Fn(&Findings)) -> Result<(), Stopped> {
        let request = self.request;
        let mut depths_decided = 0;
        let mut patience = Patience::new(request.tuning, self.lines[0].moves[0], self.lines[0].value);
        for depth in 1..=request.most_depth {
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

            let time_factor = patience.after_a_depth(self.lines[0].moves[0], self.lines[0].value);
            let is_out_of_time = thread == 0 && budget.timer.is_past_soft_limit(time_factor);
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
        let table = self.searcher.table;
        let mut best = -WIN;
        let points = self.lines[first..].iter().map(|line| line.moves[0]);
        let mut waiting: VecDeque<_> = points.enumerate().map(|(rank, point)| (rank, point, false)).collect();
        while let Some((rank, point, was_put_off)) = waiting.pop_front() {
            // The threads share the later moves out among them, as they do in any node.
            let key = self.searcher.board.key_after(point);
            let is_shared = rank > 0 && self.searcher.is_parallel;
            if is_shared && !was_put_off && table.busy.has(key) {
                waiting.push_back((rank, point, true));
                continue;
            }
            let _claim = is_shared.then(|| table.busy.claim(key));

            let line = self.search_move(point, rank, [alpha, beta], depth)?;
            let value = line.value;
            best = best.max(value);
            if value > alpha {
                alpha = value;
                self.promote(line, first);
            }
            if value >= beta || value == WIN - 1 {
                break;
            }
        }
        Ok(best)
    }

    /// A later move gets a full search only if a reduced one beats alpha.
    fn search_move(&mut self, point: Point, rank: usize, window: [Value; 2], depth: f32) -> Result<Variation, Stopped> {
        let searcher = &mut self.searcher;
        let [alpha, _] = window;
        searcher.meter.turn_to(Some(point.cell(searcher.board.size()).into()));
        if searcher.board.threat(point, searcher.board.to_move()) == Threat::Five {
            return Ok(Variation { value: WIN - 1, moves: vec![point] });
        }
        if rank > 0 {
            let reduction = self.request.tuning.root_reduction * libm::logf(depth + 1.0) * libm::logf(rank as f32);
            let value = searcher.reduced_search(point, [alpha, alpha + 1], depth - 1.0, reduction, NodeType::Pv)?;
            if value <= alpha {
                return Ok(Variation { value, moves: Vec::new() });
            }
        }
        let (value, sequel) = searcher.search_root_move(point, window, depth - 1.0, NodeType::Pv)?;
        Ok(Variation { value, moves: [&[point], sequel].concat() })
    }

    /// Puts a line in a place, ahead of those that were there.
    fn promote(&mut self, mut line: Variation, place: usize) {
        line.extend_from(self.searcher.table, &mut self.searcher.board);
        self.lines.retain(|other| other.moves[0] != line.moves[0]);
        self.lines.insert(place, line);
        // A move that has beaten the last depth's best counts, even if this depth is never finished.
        if self.request.lines == 1 {
            self.findings.lines[0] = self.lines[0].clone();
        }
    }
}
