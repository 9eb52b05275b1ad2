//! One thread's principal variation search. It prunes boldly, so even the wins that it finds are estimates.
//!
//! Only mate distance pruning is exact. The other steps are bets that pay on average, and the
//! prover never relies on them.

mod move_loop;

use super::super::board::{Board, Point, Points};
use super::super::network::{Hidden, Network, Sums};
use super::super::{EFFORT_OF_A_NODE, fours};
use super::corrections::Corrections;
use super::moves::{self, ThreatStatus};
use super::ordering::Ordering;
use super::table::{Bound, Entry, Table};
use super::tuning::Tuning;
use super::value::{DECIDED, LOG_ODD, Value, WIN};
use crate::search::{Meter, Stopped};

/// The threats on the board show any win or loss that is quicker than these.
const PLIES_OF_AN_UNSEEN_WIN: Value = 5;
const PLIES_OF_AN_UNSEEN_LOSS: Value = 4;
const MOST_PLIES: usize = 100;
const BEST_EVAL: f32 = 12.0 * LOG_ODD;
/// Depths that differ by less than this count as equal. It is the step in which the table stores them.
const DEPTH_SLACK: f32 = 0.25;

/// What is expected of a node: to be on the principal variation, to fail high, or to fail low.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeType {
    Pv,
    Cut,
    All,
}

impl NodeType {
    fn of_the_first_child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

/// One ply of the search's stack.
#[derive(Clone)]
struct Frame {
    sums: Sums,
    static_eval: Value,
    /// The move that led here. The root has none, and nor has a null move.
    last_move: Option<Point>,
    pv: Vec<Point>,
}

/// A node whose moves are to be searched.
#[derive(Clone, Copy)]
struct Node<'a> {
    alpha: Value,
    beta: Value,
    depth: f32,
    node_type: NodeType,
    hidden: &'a Hidden,
    moves: Points,
    table_move: Option<Point>,
    /// How much deeper the table's move goes.
    singular_extension: f32,
    /// The depth that a move uses up.
    move_cost: f32,
    is_improving: bool,
}

pub struct Searcher<'a> {
    pub board: Board,
    pub meter: Meter<'a>,
    pub table: &'a Table,
    pub nodes_left: u64,
    /// Other threads search the same position.
    pub is_parallel: bool,
    tuning: Tuning,
    network: &'a Network,
    ply: usize,
    frames: Vec<Frame>,
    /// The moves of every node on the path, each with its rank.
    ranked: Vec<(Point, f32)>,
    ordering: Ordering,
    corrections: Corrections,
}

/// The table holds the distance of a win from its own node, and the search from the root.
fn shifted(value: Value, plies: i32) -> Value {
    if value.abs() >= DECIDED { value + value.signum() * plies } else { value }
}

/// Whether the entry shows on which side of a threshold the true value lies.
fn is_decisive(entry: &Entry, threshold: Value) -> bool {
    if entry.value >= threshold { entry.bound != Bound::Upper } else { entry.bound != Bound::Lower }
}

impl<'a> Searcher<'a> {
    pub fn new(board: Board, network: &'a Network, table: &'a Table, tuning: Tuning, meter: Meter<'a>) -> Self {
        let frame = Frame { sums: network.sums(&board), static_eval: 0, last_move: None, pv: Vec::new() };
        let frames = vec![frame; 2];
        Self {
            board,
            meter,
            table,
            nodes_left: u64::MAX,
            is_parallel: false,
            tuning,
            network,
            ply: 0,
            frames,
            ranked: Vec::new(),
            ordering: Ordering::new(tuning),
            corrections: Corrections::new(),
        }
    }

    pub fn sums_at_the_root(&self) -> &Sums {
        &self.frames[0].sums
    }

    /// The value of a move at the root, and the play that is expected after it.
    pub fn search_root_move(
        &mut self,
        point: Point,
        window: [Value; 2],
        depth: f32,
        node_type: NodeType,
    ) -> Result<(Value, &[Point]), Stopped> {
        let value = self.search_move(point, window, depth, node_type)?;
        Ok((value, &self.frames[1].pv))
    }

    fn search(&mut self, alpha: Value, beta: Value, mut depth: f32, node_type: NodeType) -> Result<Value, Stopped> {
        self.count(1);
        self.meter.check()?;
        if self.nodes_left == 0 {
            return Err(Stopped);
        }
        let ply = self.ply;
        let win = WIN - ply as Value;
        self.frames[ply].pv.clear();

        match moves::threat_status(&mut self.board) {
            ThreatStatus::Won(plies) => return Ok(win - plies),
            ThreatStatus::Lost(plies) => return Ok(plies - win),
            _ if self.board.is_full() || ply >= MOST_PLIES => return Ok(0),
            ThreatStatus::Forced(block) => return self.search_forced_block(block, [alpha, beta], depth, node_type),
            ThreatStatus::Open => {}
        }

        // Mate distance pruning: no win or loss from here is quicker than one that is already known.
        let best_possible = win - PLIES_OF_AN_UNSEEN_WIN;
        let worst_possible = PLIES_OF_AN_UNSEEN_LOSS - win;
        if alpha >= best_possible {
            return Ok(best_possible);
        }
        if beta <= worst_possible {
            return Ok(worst_possible);
        }

        // Table cutoff: an earlier search has already answered the question.
        let key = self.board.key();
        let entry = self.table.get(key).map(|entry| Entry { value: shifted(entry.value, -(ply as i32)), ..entry });
        if let Some(entry) = entry {
            self.meter.table_hits += 1;
            if node_type != NodeType::Pv && self.is_settled_by(&entry, beta, depth) {
                return Ok(entry.value);
            }
        }

        self.update_the_sums();
        let judgement = self.network.judge(&self.frames[ply].sums, self.board.to_move());
        let correction =
            self.tuning.correction_weight * self.corrections.after(self.board.to_move(), self.last_moves());
        let static_eval = (judgement.log_odds() * LOG_ODD + correction).clamp(-BEST_EVAL, BEST_EVAL) as Value;
        self.frames[ply].static_eval = static_eval;
        let is_improving = ply >= 2 && static_eval > self.frames[ply - 2].static_eval;
        // A searched value is a better guess than the network's.
        let eval = match entry {
            Some(entry) if is_decisive(&entry, static_eval) => entry.value,
            _ => static_eval,
        };
        let can_prune = node_type != NodeType::Pv && beta.abs() < DECIDED && eval.abs() < DECIDED;
        let lead = (eval - beta) as f32;

        // The horizon, and razoring: so far below alpha that only a win by fours could save the node.
        if depth <= 0.0 || (can_prune && -lead > self.razoring_margin(depth)) {
            let (value, bound) =
                if eval >= beta { (eval, Bound::Lower) } else { (self.win_by_fours().unwrap_or(eval), Bound::Exact) };
            self.store_a_leaf(entry, value, bound);
            return Ok(value);
        }

        let defences = moves::defences(&mut self.board);
        let is_threatened = defences.is_some();

        // Reverse futility pruning: so far above beta that a search is unlikely to bring it back.
        if can_prune && lead >= self.futility_margin(depth, is_improving && !is_threatened) {
            self.store_a_leaf(entry, eval, Bound::Lower);
            return Ok(eval);
        }

        // Null move pruning: a stone hardly ever harms its owner, so if passing holds beta, some move does too.
        if can_prune && !is_threatened && lead >= self.tuning.null_margin && self.null_move_fails_high(beta, depth)? {
            return Ok(beta);
        }

        let known_best = entry.and_then(|entry| entry.best);
        if known_best.is_none() {
            if let Some(value) = self.win_by_fours()
                && value >= beta
            {
                return Ok(value);
            }
            // Internal iterative reduction: a node with no move in the table has not mattered so far.
            if depth > 3.0 {
                depth -= self.tuning.iterative_reduction;
            }
        }

        let moves = defences.unwrap_or_else(|| self.board.candidates());
        let moves = self.board.allowed(moves);
        let table_move = known_best.filter(|&best| moves.contains(best));
        let move_cost = if is_threatened { self.tuning.defence_cost } else { 1.0 };
        let mut node = Node {
            alpha,
            beta,
            depth,
            node_type,
            hidden: &judgement.layers[0],
            moves,
            table_move,
            singular_extension: 0.0,
            move_cost,
            is_improving,
        };

        // Singular extension: if every other move falls well short of the table's, the result hangs on that one.
        if let (Some(entry), Some(table_move)) = (entry, table_move)
            && depth >= self.tuning.singular_depth
            && entry.bound != Bound::Upper
            && entry.depth >= depth - 3.0
            && entry.value.abs() < DECIDED
        {
            let singular_beta = entry.value - (self.tuning.singular_margin * depth) as Value;
            let second_best = self.search_all_but(table_move, singular_beta, node)?;
            if second_best < singular_beta {
                node.singular_extension = 1.0;
            } else if singular_beta >= beta {
                // Multi-cut: two moves beat beta, and it is unlikely that a full search refutes both.
                return Ok(singular_beta);
            }
        }

        let (value, best) = self.search_moves(node)?;
        let bound = if value >= beta {
            Bound::Lower
        } else if best.is_some() {
            Bound::Exact
        } else {
            Bound::Upper
        };
        self.corrections.learn(self.board.to_move(), self.last_moves(), value - static_eval, bound, depth);
        self.table.put(key, Entry { best, value: shifted(value, ply as i32), depth, bound });
        Ok(value)
    }

    /// Whether the entry is deep enough, or so far from beta that the node would be pruned.
    fn is_settled_by(&self, entry: &Entry, beta: Value, depth: f32) -> bool {
        let lead = (entry.value - beta) as f32;
        let is_far = lead >= self.futility_margin(depth, false) || -lead > self.razoring_margin(depth);
        let can_prune = beta.abs() < DECIDED && entry.value.abs() < DECIDED;
        is_decisive(entry, beta) && (entry.depth >= depth - DEPTH_SLACK || (can_prune && is_far))
    }

    /// Keeps a value that took no search, so that the next visit need not ask the network.
    fn store_a_leaf(&self, known: Option<Entry>, value: Value, bound: Bound) {
        if known.is_none_or(|entry| entry.depth == 0.0) {
            let entry = Entry { best: None, value: shifted(value, self.ply as i32), depth: 0.0, bound };
            self.table.put(self.board.key(), entry);
        }
    }

    fn razoring_margin(&self, depth: f32) -> f32 {
        self.tuning.razor + self.tuning.razor_by_depth * depth
    }

    fn futility_margin(&self, depth: f32, is_improving: bool) -> f32 {
        let depth = if is_improving { depth - 1.0 } else { depth };
        self.tuning.futility * depth.max(0.0)
    }

    /// Whether any other move reaches `beta`, by a search of half the depth.
    fn search_all_but(&mut self, excluded: Point, beta: Value, node: Node) -> Result<Value, Stopped> {
        let moves = node.moves - Points::from_iter([excluded]);
        let others = Node {
            alpha: beta - 1,
            beta,
            depth: node.depth / 2.0,
            node_type: NodeType::All,
            moves,
            table_move: None,
            ..node
        };
        Ok(self.search_moves(others)?.0)
    }

    fn search_move(
        &mut self,
        point: Point,
        [alpha, beta]: [Value; 2],
        depth: f32,
        node_type: NodeType,
    ) -> Result<Value, Stopped> {
        self.table.prefetch(self.board.key_after(point));
        self.board.play(point);
        self.descend(Some(point));
        let value = self.search(-beta, -alpha, depth, node_type);
        self.ply -= 1;
        self.board.undo();
        Ok(-value?)
    }

    /// A four has to be blocked, so there is nothing to evaluate or to choose.
    fn search_forced_block(
        &mut self,
        point: Point,
        window: [Value; 2],
        depth: f32,
        node_type: NodeType,
    ) -> Result<Value, Stopped> {
        self.update_the_sums();
        self.frames[self.ply].static_eval = -self.frames[self.ply - 1].static_eval;
        let value = self.search_move(point, window, depth - self.tuning.block_cost, node_type.of_the_first_child())?;
        self.update_the_pv(point, node_type);
        Ok(value)
    }

    fn null_move_fails_high(&mut self, beta: Value, depth: f32) -> Result<bool, Stopped> {
        // Two in a row would only search the same position again.
        if self.frames[self.ply].last_move.is_none() {
            return Ok(false);
        }
        let reduced_depth = depth * (1.0 - self.tuning.null_share) - self.tuning.null_reduction;
        self.board.pass();
        self.descend(None);
        let value = self.search(-beta, 1 - beta, reduced_depth, NodeType::All);
        self.ply -= 1;
        self.board.pass();
        Ok(-value? >= beta)
    }

    /// The quiescence search of this game: a victory by continuous fours (VCF).
    fn win_by_fours(&mut self) -> Option<Value> {
        let (sequence, nodes) = fours::find(&mut self.board, usize::MAX, self.tuning.leaf_nodes as usize);
        self.count(nodes);
        let plies = 2 * fours::length(&sequence?) - 1;
        Some(WIN - (self.ply + plies) as Value)
    }

    fn count(&mut self, nodes: usize) {
        self.meter.count(nodes);
        self.meter.surcharge += (EFFORT_OF_A_NODE - 1) * nodes as u64;
        self.nodes_left = self.nodes_left.saturating_sub(nodes as u64);
    }

    fn update_the_sums(&mut self) {
        let (earlier, later) = self.frames.split_at_mut(self.ply);
        let before = &earlier[self.ply - 1].sums;
        match later[0].last_move {
            Some(_) => self.network.update(&mut later[0].sums, before, &self.board),
            None => later[0].sums.copy_from(before),
        }
    }

    /// A frame is large, so there are only as many as the search has needed.
    fn descend(&mut self, last_move: Option<Point>) {
        self.ply += 1;
        if self.ply == self.frames.len() {
            self.frames.push(self.frames[0].clone());
        }
        self.frames[self.ply].last_move = last_move;
    }

    fn update_the_pv(&mut self, point: Point, node_type: NodeType) {
        if node_type == NodeType::Pv {
            let (own, later) = self.frames[self.ply..].split_at_mut(1);
            own[0].pv.clear();
            own[0].pv.push(point);
            own[0].pv.extend(&later[0].pv);
        }
    }
}
