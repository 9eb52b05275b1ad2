//! Runs a search in rounds. Between two, the table can grow and more threads can join.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::geometry::Geometry;
use super::node::{Node, Value};
use super::search::{Answer, Halt, Worker};
use super::table::{Hash, Table};
use crate::grid::Cell;
use crate::search::{Budget, Meter, Stopped, cpu};

/// Most questions take fewer expansions than this, and are not worth starting threads for.
const EXPANSIONS_ALONE: usize = 1_500;
/// Even if the table has no room to grow, rounds end, so that the caller can take stock.
const LONGEST_ROUND: usize = 200_000;
const MARKS: usize = 1 << 12;

/// What the threads of a round share, besides the table: which nodes they are in.
pub struct Team {
    /// A mark can be overwritten or wiped too soon. Two threads then do the same work, which is only slower.
    marks: Vec<AtomicU64>,
    dismissed: AtomicBool,
    /// Shares even the smallest subtrees.
    pub is_eager: bool,
}

impl Team {
    /// Takes a move's rank below that of every move that has not been put off.
    pub const PUT_OFF: i32 = -(1 << 24);

    fn mark(&self, hash: Hash) -> &AtomicU64 {
        &self.marks[(hash.0 >> (64 - MARKS.ilog2())) as usize]
    }

    pub fn is_in(&self, hash: Hash) -> bool {
        self.mark(hash).load(Relaxed) == hash.0
    }

    pub fn within<T>(&self, hash: Hash, search: impl FnOnce() -> T) -> T {
        self.mark(hash).store(hash.0, Relaxed);
        let found = search();
        self.mark(hash).store(0, Relaxed);
        found
    }

    pub fn is_dismissed(&self) -> bool {
        self.dismissed.load(Relaxed)
    }
}

pub struct Rounds<'a> {
    pub geometry: &'a Geometry,
    pub table: &'a mut Table,
    pub budget: &'a Budget<'a>,
    /// The first move that all the work is credited to, in a search that starts after it.
    pub first_move: Option<Cell>,
    /// The fewest free cells of any node that was expanded.
    pub least_room: i32,
}

impl<'a> Rounds<'a> {
    pub fn new(geometry: &'a Geometry, table: &'a mut Table, budget: &'a Budget) -> Self {
        Self { geometry, table, budget, first_move: None, least_room: i32::MAX }
    }

    /// Whether a node reaches the target. There is no answer if the budget's count of nodes passes `until` first.
    pub fn ask(&mut self, node: Node, target: Value, until: u64) -> Result<Option<Answer>, Stopped> {
        let mut threads = if self.budget.is_eager { self.budget.threads } else { 1 };
        let mut expansions = EXPANSIONS_ALONE;
        loop {
            match self.round(node, target, threads, expansions) {
                Ok(answer) => return Ok(Some(answer)),
                Err(Halt::Stopped) => return Err(Stopped),
                Err(_) if self.budget.spent.nodes() >= until => return Ok(None),
                Err(_) => {}
            }
            threads = self.budget.threads;
            // An expansion looks at about six nodes.
            expansions = LONGEST_ROUND.min(((until - self.budget.spent.nodes()) / 6) as usize / threads);
            self.budget.note(|analysis| analysis.table = Some(self.table.usage()));
        }
    }

    fn round(&mut self, node: Node, target: Value, threads: usize, mut expansions: usize) -> Result<Answer, Halt> {
        // Growing a large table takes long enough to overrun the time.
        if self.table.headroom() < expansions * threads && !self.budget.is_running_out() {
            self.table.make_room();
            expansions = expansions.min(self.table.headroom() / threads);
        }
        let team = (threads > 1).then(|| Team {
            marks: std::iter::repeat_with(AtomicU64::default).take(MARKS).collect(),
            dismissed: AtomicBool::new(false),
            is_eager: self.budget.is_eager,
        });
        let work = |_| {
            let meter = Meter::below(self.first_move.map(Into::into), self.budget);
            let mut worker = Worker::new(self.geometry, self.table, meter, team.as_ref(), expansions);
            let found = worker.ask(node, target);
            team.as_ref().inspect(|team| team.dismissed.store(true, Relaxed));
            (found, worker.filled, worker.least_room)
        };
        let results = cpu::on_threads(threads, work);
        let mut outcome = Err(Halt::Paused);
        for (found, filled, least_room) in results {
            self.table.used += filled;
            self.least_room = self.least_room.min(least_room);
            if outcome.is_err() && found.err() != Some(Halt::Paused) {
                outcome = found;
            }
        }
        outcome
    }
}
