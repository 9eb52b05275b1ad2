//! Runs the searches in rounds. Between rounds the table can grow, and no thread is running.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::bounded::{self, Width};
use super::grid::Grid;
use super::node::Node;
use super::numbers::{self, Place};
use super::proof::{Effort, Goal, Proof};
use super::table::Table;
use super::worker::{Crew, Halt, Worker};
use crate::engines::watch::{Stopped, Watch};
use crate::games::Cell;

/// Starting threads costs more than a search this small.
const NODES_BEFORE_THREADS: u64 = 20_000;

/// Calls a function with the line length as its constant, so that each length gets code of its own.
macro_rules! with_line {
    ($grid:expr, $($function:ident)::+, $($argument:expr),*) => {
        match $grid.shape.line() {
            3 => $($function)::+::<3>($($argument),*),
            4 => $($function)::+::<4>($($argument),*),
            5 => $($function)::+::<5>($($argument),*),
            _ => $($function)::+::<6>($($argument),*),
        }
    };
}
pub(super) use with_line;

/// The solver at work for one watch.
pub struct Rounds<'a> {
    pub grid: &'a Grid,
    pub table: &'a mut Table,
    pub watch: &'a Watch<'a>,
    /// The most plies that any proof search has gone down.
    pub deepest: usize,
}

impl Rounds<'_> {
    /// What the table knows of a node.
    pub fn known(&self, node: Node, goal: Goal) -> Option<Proof> {
        self.table.get(with_line!(self.grid, Node::trimmed, node, self.grid), goal.question()).map(Proof::from)
    }

    /// Gives the proof-number search about `visits` on each thread. `None` means that the node is still open.
    pub fn try_to_settle(&mut self, node: Node, goal: Goal, visits: u64) -> Result<Option<Proof>, Stopped> {
        let node = with_line!(self.grid, Node::trimmed, node, self.grid);
        let mut left = visits;
        while left > 0 {
            let (answers, spent) = self.round(left, |worker, crew| {
                let place = Place { goal, ply: 0, shared: worker.has_company() };
                let answer = with_line!(worker.grid, numbers::search, worker, node, place, Effort::UNLIMITED);
                crew.dismiss();
                answer
            })?;
            if let Some(proof) = answers.into_iter().flatten().next() {
                return Ok(Some(proof));
            }
            left = left.saturating_sub(spent);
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
            with_line!(worker.grid, bounded::attack, worker, node.after(cells[n]), moves, width).map(|wins| !wins)
        })
    }

    /// The least number below `count` that passes a test. Threads take the numbers in turn.
    fn first_passing(
        &mut self,
        count: usize,
        test: impl Fn(&mut Worker, usize) -> Result<bool, Halt> + Sync,
    ) -> Result<Option<usize>, Stopped> {
        let mut results: Vec<Option<bool>> = vec![None; count];
        loop {
            match results.iter().position(|&result| result != Some(false)) {
                Some(first) if results[first].is_none() => {}
                answer => return Ok(answer),
            }
            let wanted = results.iter().position(|&result| result == Some(true)).unwrap_or(count);
            let (next, passed) = (AtomicUsize::new(0), AtomicUsize::new(wanted));
            let (answers, _) = self.round(u64::MAX, |worker, crew| {
                let mut found = Vec::new();
                let turns =
                    std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&n| n < passed.load(Relaxed));
                for n in turns.filter(|&n| results[n].is_none()) {
                    match test(worker, n) {
                        Ok(result) => found.push((n, result)),
                        Err(Halt::Stopped) => return Err(Halt::Stopped),
                        Err(Halt::Paused) => {
                            crew.dismiss();
                            break;
                        }
                    }
                    if found.last() == Some(&(n, true)) {
                        passed.fetch_min(n, Relaxed);
                    }
                }
                Ok(found)
            })?;
            for (n, result) in answers.into_iter().flatten().flatten() {
                results[n] = Some(result);
            }
        }
    }

    /// Runs a job on every thread. Returns what each found, unless it was paused, and the most visits that one made.
    fn round<T: Send>(
        &mut self,
        visits: u64,
        job: impl Fn(&mut Worker, &Crew) -> Result<T, Halt> + Sync,
    ) -> Result<(Vec<Option<T>>, u64), Stopped> {
        let (grid, watch) = (self.grid, self.watch);
        watch.spend(0)?;
        self.table.make_room(|| watch.spend(0))?;
        let table = &*self.table;
        let threads = if watch.nodes() < NODES_BEFORE_THREADS || visits < 200 { 1 } else { watch.threads() };
        let crew = Crew::new(threads);
        let work = |id| {
            let mut worker = Worker::new(grid, table, watch, &crew, id, visits);
            (job(&mut worker, &crew), worker.visits, worker.deepest)
        };
        let reports = std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..threads).map(|id| scope.spawn(move || work(id))).collect();
            let own = work(0);
            let joined = helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            std::iter::once(own).chain(joined).collect::<Vec<_>>()
        });
        watch.note(|analysis| analysis.table = Some(table.usage()));
        self.deepest = reports.iter().map(|report| report.2).fold(self.deepest, usize::max);
        if reports.iter().any(|report| matches!(report.0, Err(Halt::Stopped))) {
            return Err(Stopped);
        }
        let spent = reports.iter().map(|report| report.1).max().unwrap_or_default();
        Ok((reports.into_iter().map(|report| report.0.ok()).collect(), spent))
    }
}
