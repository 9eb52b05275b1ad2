//! The search that plays: ever deeper alpha-beta from the root, on threads that share one table.

mod alpha_beta;
mod busy;
mod corrections;
pub mod moves;
mod ordering;
mod patience;
mod request;
mod root;
mod table;
pub mod tuning;
mod value;
mod variation;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

pub use request::{Findings, Request};
use root::Root;
pub use table::Table;
pub use value::{DECIDED, LOG_ODD, Value, WIN};
pub use variation::Variation;

use super::board::Board;
use super::network::Network;
use crate::search::cpu::on_threads;
use crate::search::{Budget, Meter};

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
        root.searcher.is_parallel = threads > 1;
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
