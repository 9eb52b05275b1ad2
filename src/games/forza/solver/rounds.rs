//! Runs a search in rounds. Between two, the table can grow and more threads can join.

use super::geometry::Geometry;
use super::node::{Node, Value};
use super::search::{Answer, Halt, Worker};
use super::table::Table;
use super::team::Team;
use crate::grid::Cell;
use crate::search::{Budget, Meter, Stopped, cpu};

/// Most questions take fewer expansions than this, and are not worth starting threads for.
const EXPANSIONS_ALONE: usize = 1_500;
/// Even if the table has no room to grow, rounds end, so that the caller can take stock.
const LONGEST_ROUND: usize = 200_000;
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
        let team = (threads > 1).then(|| Team::new(self.budget.is_eager));
        let work = |_| {
            let meter = Meter::below(self.first_move.map(Into::into), self.budget);
            let mut worker = Worker::new(self.geometry, self.table, meter, team.as_ref(), expansions);
            let found = worker.ask(node, target);
            if let Some(team) = &team {
                team.dismiss();
            }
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
