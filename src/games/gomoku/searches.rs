//! The search and the prover, with their tables.

use std::time::Duration;

use super::board::{Board, Rule};
use super::network::Network;
use super::prover::{Prover, Win};
use super::rules::board_of;
use super::search::{self, Findings, LOG_ODD, Request, Table, Value};
use crate::grid::Size;
use crate::model::Position;
use crate::search::{Budget, Chance, Stopped};

/// Of the memory, in eighths. A large table takes long to set up, and only a long search fills a small one.
const EIGHTHS_FOR_A_SHORT_SEARCH: usize = 1;
const EIGHTHS_FOR_A_LONG_SEARCH: usize = 3;
const EIGHTHS_FOR_THE_PROVER: usize = 4;
const LONG_SEARCH: Duration = Duration::from_secs(3);
const NODES_TO_GUIDE: u64 = 30_000;

pub struct GomokuEngine {
    bytes: usize,
    /// It is made when it is first needed.
    table: Option<Table>,
    table_eighths: usize,
    pub prover: Prover,
    /// What the tables are about.
    board: Option<(Rule, Size)>,
}

pub fn chance_of(value: Value) -> Chance {
    Chance::from_log_odds(value as f32 / LOG_ODD)
}

impl GomokuEngine {
    pub fn new(megabytes: usize) -> Self {
        let bytes = megabytes << 20;
        Self {
            bytes,
            table: None,
            table_eighths: EIGHTHS_FOR_A_SHORT_SEARCH,
            prover: Prover::new(bytes / 8 * EIGHTHS_FOR_THE_PROVER),
            board: None,
        }
    }

    /// The board of a position, with the tables fit to search it.
    pub fn take_up(&mut self, position: &Position) -> Board {
        let board = board_of(position);
        if self.board.replace((board.rule(), board.size())) != Some((board.rule(), board.size())) {
            self.clear_the_tables();
        }
        board
    }

    pub fn clear_the_tables(&mut self) {
        if let Some(table) = &mut self.table {
            table.forget();
        }
        self.prover.forget();
    }

    pub fn search(
        &mut self,
        board: &Board,
        request: Request,
        budget: &Budget,
        report: &(dyn Fn(&Findings) + Sync),
    ) -> Findings {
        let is_counted = request.most_nodes < u64::MAX || budget.is_counted();
        if !is_counted && budget.timer.allowed() >= LONG_SEARCH && self.table_eighths < EIGHTHS_FOR_A_LONG_SEARCH {
            self.table_eighths = EIGHTHS_FOR_A_LONG_SEARCH;
            self.table = None;
        }
        let table = self.table.get_or_insert_with(|| Table::new(self.bytes / 8 * self.table_eighths));
        search::run(board, &Network::in_play(board.rule()), table, request, budget, report)
    }

    /// Proves a win that the search has seen, for either side. The search guides the prover, with so many nodes in all.
    pub fn confirm(&mut self, board: &Board, is_the_movers: bool, nodes: u64, budget: &Budget) -> Option<Win> {
        let network = Network::in_play(board.rule());
        let limit = budget.spent.nodes().saturating_add(nodes);
        let table = self.table.as_mut()?;
        let mut guide = |board: &Board| {
            budget.spend(0)?;
            if budget.spent.nodes() >= limit {
                return Err(Stopped);
            }
            let request = Request { most_nodes: NODES_TO_GUIDE, is_for_a_proof: true, ..Request::MOVE };
            let line = search::run(board, &network, table, request, budget, &|_| {}).lines.swap_remove(0);
            Ok((line.value > 0).then_some(line.moves[0]))
        };
        self.prover.at(board, 0, budget).guided(is_the_movers, &mut guide).ok().flatten()
    }

    /// The best line that so many nodes find.
    pub fn glance(&mut self, board: &Board, most_nodes: u64, budget: &Budget) -> search::Variation {
        self.search(board, Request { most_nodes, ..Request::MOVE }, budget, &|_| {}).lines.swap_remove(0)
    }
}
