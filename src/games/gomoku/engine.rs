//! The engine: the search and the prover with their tables, and the levels that stand on them.

use rand::RngExt;

use super::board::{Board, Rule};
use super::levels::{LADDER, Skill};
use super::network::Network;
use super::novice::{self, Attention};
use super::prover::{Prover, Win};
use super::rules::{board_of, move_of};
use super::search::{self, Findings, LOG_ODD, Request, Table, Value};
use super::{master, opening_play};
use crate::grid::{Moves, Size};
use crate::model::{self, Engine, Level, OpeningStep, Position};
use crate::search::Reason;
use crate::search::{Budget, Chance, Estimate, Rng, Stopped};

/// A larger table gains little in a move's time, and takes longer to set up.
const SHARE_FOR_THE_SEARCH: usize = 8;
const SHARE_FOR_THE_PROVER: usize = 2;
/// An estimate that is cut short before this depth says less than an earlier one may have.
const LEAST_DEPTH_TO_ESTIMATE: usize = 2;
const NODES_TO_GUIDE: u64 = 30_000;
const MOST_NODES_TO_ESTIMATE: u64 = 3_000_000;

pub struct GomokuEngine {
    bytes: usize,
    /// It is made when it is first needed.
    table: Option<Table>,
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
        Self { bytes, table: None, prover: Prover::new(bytes / SHARE_FOR_THE_PROVER), board: None }
    }

    /// The board of a position, with the tables fit to search it.
    pub fn take_up(&mut self, position: &Position) -> Board {
        let board = board_of(position);
        if self.board.replace((board.rule(), board.size())) != Some((board.rule(), board.size())) {
            self.forget();
        }
        board
    }

    pub fn search(
        &mut self,
        board: &Board,
        request: Request,
        budget: &Budget,
        report: &(dyn Fn(&Findings) + Sync),
    ) -> Findings {
        let table = self.table.get_or_insert_with(|| Table::new(self.bytes / SHARE_FOR_THE_SEARCH));
        search::run(board, &Network::built_in(board.rule()), table, request, budget, report)
    }

    /// Proves a win that the search has seen, for either side. The search guides the prover, with so many nodes in all.
    pub fn confirm(&mut self, board: &Board, is_the_movers: bool, nodes: u64, budget: &Budget) -> Option<Win> {
        let (network, limit) = (Network::built_in(board.rule()), budget.spent.nodes().saturating_add(nodes));
        let table = self.table.as_mut()?;
        let mut guide = |board: &Board| {
            budget.spend(0).and(if budget.spent.nodes() < limit { Ok(()) } else { Err(Stopped) })?;
            let request = Request { most_nodes: NODES_TO_GUIDE, is_for_a_proof: true, ..Request::MOVE };
            let line = search::run(board, &network, table, request, budget, &|_| {}).lines.swap_remove(0);
            Ok((line.value > 0).then_some(line.moves[0]))
        };
        self.prover.at(board, 0, budget).guided(is_the_movers, &mut guide).ok().flatten()
    }

    /// The best line that so many nodes find.
    pub fn glance(&mut self, board: &Board, most_nodes: u64, budget: &Budget) -> search::Line {
        self.search(board, Request { most_nodes, ..Request::MOVE }, budget, &|_| {}).lines.swap_remove(0)
    }
}

fn notice(position: Position, attention: Attention, budget: &Budget, rng: &mut Rng) {
    let appeal = attention.appeal(&mut board_of(&position), rng);
    let mv = move_of(&position, novice::favourite(&appeal));
    let _ = budget.spend(appeal.len() as u64);
    budget.note(|analysis| {
        analysis.choose(mv, Reason::Noticed);
        analysis.depth = 1;
        analysis.appeal = appeal.iter().map(|&(point, appeal)| (move_of(&position, point), appeal)).collect();
    });
}

impl Engine for GomokuEngine {
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, rng: &mut Rng) {
        budget.timer.extend_to_hard_limit();
        match LADDER.skill(level) {
            Skill::Noticing(attention) => notice(position, Attention(attention), budget, rng),
            Skill::Searching(share, nodes) if rng.random_bool(share) => {
                master::look_ahead(self, position, nodes, budget)
            }
            Skill::Searching(..) => notice(position, Attention(1.0), budget, rng),
            Skill::Full => master::think(self, position, budget),
        }
    }

    fn open(&mut self, position: Position, step: OpeningStep, level: Level, budget: &Budget, rng: &mut Rng) {
        budget.timer.extend_to_hard_limit();
        opening_play::think(self, position, step, LADDER.skill(level), budget, rng);
    }

    fn estimate(&mut self, position: Position, budget: &Budget) -> Option<Estimate> {
        budget.spend(0).ok()?;
        let (board, request) = (
            self.take_up(&position),
            Request { is_for_a_move: false, most_nodes: MOST_NODES_TO_ESTIMATE, ..Request::MOVE },
        );
        let Findings { depth, lines } = self.search(&board, request, budget, &|_| {});
        (depth >= LEAST_DEPTH_TO_ESTIMATE)
            .then(|| Estimate { chance: chance_of(lines[0].value), best: move_of(&position, lines[0].moves[0]) })
    }

    /// There are too many to solve each, and the search ranks the best of them itself.
    fn moves_to_solve(&self, _position: Position) -> Moves {
        Moves::NONE
    }

    fn solver(&mut self) -> Option<&mut dyn model::Solver> {
        Some(self)
    }

    fn forget(&mut self) {
        self.table.iter_mut().for_each(Table::forget);
        self.prover.forget();
    }
}
