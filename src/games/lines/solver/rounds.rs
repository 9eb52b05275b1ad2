//! Runs the searches in rounds. Between rounds the table can grow, and no thread is running.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::bounded::{self, Width};
use super::dfpn::{self, Place};
use super::grid::Grid;
use super::maker_breaker::{self, Winner};
use super::narration;
use super::node::Node;
use super::proof::{Goal, Proof, ProofNumbers};
use super::table::Table;
use super::worker::{Halt, Team, Worker};
use crate::grid::Cell;
use crate::search::{Budget, Meter, Stopped, cpu};

/// Starting threads costs more than a search this small.
const NODES_BEFORE_THREADS: u64 = 20_000;
const VISITS_WORTH_THREADS: u64 = 200;
/// Most positions are settled by shorter turns than this, and need no second search.
const VISITS_BEFORE_MAKER_BREAKER: u64 = 200;
/// Its visits, for each of the proof-number search.
const BREAKERS_SHARE: f64 = 0.25;
const BREAKERS_SHARE_WITH_LONG_LINES: f64 = 2.0;

/// Calls a function with the line length as its constant, so that each length gets code of its own.
macro_rules! with_line {
    ($grid:expr, $($function:ident)::+, $($argument:expr),*) => {
        match $grid.shape.win_length() {
            3 => $($function)::+::<3>($($argument),*),
            4 => $($function)::+::<4>($($argument),*),
            5 => $($function)::+::<5>($($argument),*),
            _ => $($function)::+::<6>($($argument),*),
        }
    };
}
pub(super) use with_line;

/// The solver at work for one budget.
pub struct Rounds<'a> {
    pub grid: &'a Grid,
    pub table: &'a mut Table,
    pub budget: &'a Budget<'a>,
    /// The most plies that any proof search has gone down.
    pub deepest: usize,
    /// The first move that all of this work lies below, if it does.
    pub first_move: Option<Cell>,
}

/// What one thread brings back from a round.
struct Report<T> {
    answer: Result<T, Halt>,
    visits: u64,
    deepest: usize,
}

impl Rounds<'_> {
    /// What the table knows of a node.
    pub fn known(&self, node: Node, goal: Goal) -> Option<Proof> {
        self.table.get(with_line!(self.grid, Node::trimmed, node, self.grid), goal.entry_kind()).map(Proof::from)
    }

    /// Gives the proof-number search about `visits` on each thread, after the Maker–Breaker search has had its turn.
    /// `None` means that the node is still open.
    pub fn try_to_settle(&mut self, node: Node, goal: Goal, visits: u64) -> Result<Option<Proof>, Stopped> {
        let node = with_line!(self.grid, Node::trimmed, node, self.grid);
        let is_settled =
            self.table.get(node, goal.entry_kind()).is_some_and(|entry| Proof::from(entry).answer().is_some());
        // With shorter lines Maker seldom fails, and its wins are of no use.
        let share = if self.grid.shape.win_length() >= 5 { BREAKERS_SHARE_WITH_LONG_LINES } else { BREAKERS_SHARE };
        let breakers_visits =
            if is_settled || visits < VISITS_BEFORE_MAKER_BREAKER { 0 } else { (visits as f64 * share) as u64 };
        let decided = self.spend(breakers_visits, |worker| {
            let found = with_line!(worker.grid, maker_breaker::solve, worker, node, goal);
            if worker.is_traced()
                && let Ok((Winner::Breaker { zone }, best)) = found
            {
                narration::settle_by_breaker(worker, goal, Proof::defender_holds(zone, best));
            }
            found
        })?;
        if let Some((Winner::Breaker { zone }, best)) = decided {
            let proof = Proof::defender_holds(zone, best);
            self.table.count_filled(self.table.put(node, goal.entry_kind(), proof.into(), visits).into());
            return Ok(Some(proof));
        }
        self.spend(visits, |worker| {
            let place = Place { goal, ply: 0, shared: worker.has_company() };
            if worker.is_traced() {
                narration::arrive(worker, None, goal, ProofNumbers::UNLIMITED);
            }
            let found = with_line!(worker.grid, dfpn::search, worker, node, place, ProofNumbers::UNLIMITED);
            if worker.is_traced() {
                narration::depart(worker, goal, found);
            }
            found
        })
    }

    /// Runs rounds until a search has its answer, or has made about so many visits on each thread.
    fn spend<T: Send>(
        &mut self,
        mut visits: u64,
        search: impl Fn(&mut Worker) -> Result<T, Halt> + Sync,
    ) -> Result<Option<T>, Stopped> {
        while visits > 0 {
            match self.round(visits, &search)? {
                (None, spent) => visits = visits.saturating_sub(spent),
                (answer, _) => return Ok(answer),
            }
        }
        Ok(None)
    }

    /// Whether the mover wins within so many moves.
    pub fn wins_within(&mut self, node: Node, moves: u8, width: Width) -> Result<bool, Stopped> {
        let test = |worker: &mut Worker, _| with_line!(worker.grid, bounded::attack, worker, node, moves, width);
        Ok(self.first_passing(1, test)?.is_some())
    }

    /// The place of the first of `cells` that wins within so many moves, itself included. None of them wins at once.
    pub fn first_winning(
        &mut self,
        node: Node,
        cells: &[Cell],
        moves: u8,
        width: Width,
    ) -> Result<Option<usize>, Stopped> {
        self.first_passing(cells.len(), |worker, n| {
            worker.meter.turn_to(Some(cells[n].into()));
            with_line!(worker.grid, bounded::defend, worker, node.after(cells[n]), moves - 1, width)
        })
    }

    /// The place of the first of `cells` after which the opponent is not found to win within so many moves.
    pub fn first_surviving(
        &mut self,
        node: Node,
        cells: &[Cell],
        moves: u8,
        width: Width,
    ) -> Result<Option<usize>, Stopped> {
        self.first_passing(cells.len(), |worker, n| {
            worker.meter.turn_to(Some(cells[n].into()));
            with_line!(worker.grid, bounded::attack, worker, node.after(cells[n]), moves, width).map(|wins| !wins)
        })
    }

    /// The least number below `count` that passes a test.
    fn first_passing(
        &mut self,
        count: usize,
        test: impl Fn(&mut Worker, usize) -> Result<bool, Halt> + Sync,
    ) -> Result<Option<usize>, Stopped> {
        // So many are known to fail, and a new round need not test them again.
        let failed = AtomicUsize::new(0);
        let search = |worker: &mut Worker| {
            for n in failed.load(Relaxed)..count {
                if test(worker, n)? {
                    return Ok(Some(n));
                }
                failed.fetch_max(n + 1, Relaxed);
            }
            Ok(None)
        };
        loop {
            if let (Some(answer), _) = self.round(u64::MAX, search)? {
                return Ok(answer);
            }
        }
    }

    /// Runs the same search on every thread, until one has the answer or must pause. The threads share their
    /// findings through the table. Returns the answer, if there is one, and the most visits that a thread made.
    fn round<T: Send>(
        &mut self,
        visits: u64,
        search: impl Fn(&mut Worker) -> Result<T, Halt> + Sync,
    ) -> Result<(Option<T>, u64), Stopped> {
        let Self { grid, budget, first_move, .. } = *self;
        budget.spend(0)?;
        self.table.make_room(|| budget.spend(0))?;
        let table = &*self.table;
        let is_small = budget.spent.effort() < NODES_BEFORE_THREADS || visits < VISITS_WORTH_THREADS;
        let threads = if is_small && !budget.is_eager { 1 } else { budget.threads };
        let team = Team::new(threads);
        let work = |id| {
            let mut worker = Worker::new(
                grid,
                table,
                Meter::below(first_move.map(Into::into), budget),
                budget.recorder,
                &team,
                id,
                visits,
            );
            let answer = search(&mut worker);
            team.dismiss();
            Report { answer, visits: worker.visits, deepest: worker.deepest }
        };
        let reports = cpu::on_threads(threads, work);
        budget.note(|analysis| analysis.table = Some(table.usage()));
        self.deepest = reports.iter().map(|report| report.deepest).fold(self.deepest, usize::max);
        let spent = reports.iter().map(|report| report.visits).max().unwrap_or_default();
        // If the budget has stopped the search, the next round finds that out before it starts.
        Ok((reports.into_iter().find_map(|report| report.answer.ok()), spent))
    }
}
