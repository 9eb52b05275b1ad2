//! One thread's alpha-beta search. It prunes boldly, so even the wins that it finds are estimates.

use std::sync::LazyLock;

use super::super::board::{Board, Duty, Point, Points, Threat};
use super::super::network::{Features, Hidden, Network};
use super::super::{EFFORT_OF_A_NODE, fours};
use super::moves::{self, Standing};
use super::ordering::{self, LastMoves, Ordering};
use super::table::{Bound, Entry, Table};
use super::tuning::TUNING;
use super::{DECIDED, LOG_ODD, Value, WIN};
use crate::search::{Meter, Stopped};

const MOST_PLIES: usize = 100;
const BEST_ESTIMATE: f32 = 12.0 * LOG_ODD;

/// What is expected of a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Principal,
    Cut,
    All,
}

#[derive(Clone)]
struct Frame {
    sum: Features,
    estimate: Value,
    /// The move that led here. The root has none, and nor has a pass.
    last_move: Option<Point>,
    line: Vec<Point>,
}

/// A node whose moves are to be searched.
#[derive(Clone, Copy)]
struct Node<'a> {
    alpha: Value,
    beta: Value,
    depth: f32,
    kind: Kind,
    hidden: &'a Hidden,
    moves: Points,
    /// The table's move, and how much deeper it goes.
    first: Option<(Point, f32)>,
    cost: f32,
    is_improving: bool,
}

pub struct Searcher<'a> {
    pub board: Board,
    pub meter: Meter<'a>,
    pub nodes_left: u64,
    network: &'a Network,
    table: &'a Table,
    ply: usize,
    frames: Vec<Frame>,
    /// The moves of every node on the path, each with its rank.
    ranked: Vec<(Point, f32)>,
    ordering: Ordering,
}

fn logarithm(number: usize) -> f32 {
    static TABLE: LazyLock<[f32; 64]> = LazyLock::new(|| std::array::from_fn(|n| (n.max(1) as f32).ln()));
    TABLE[number.min(63)]
}

/// The table holds the distance of a win from its own node, and the search from the root.
fn shifted(value: Value, plies: i32) -> Value {
    if value.abs() >= DECIDED { value + value.signum() * plies } else { value }
}

impl<'a> Searcher<'a> {
    pub fn new(board: Board, network: &'a Network, table: &'a Table, meter: Meter<'a>) -> Self {
        let frame = Frame { sum: network.sum(&board), estimate: 0, last_move: None, line: Vec::new() };
        let (frames, ordering) = (vec![frame; MOST_PLIES + 2], Ordering::new());
        Self { board, meter, nodes_left: u64::MAX, network, table, ply: 0, frames, ranked: Vec::new(), ordering }
    }

    /// The value of a move at the root, and the play that is expected after it.
    pub fn root_move(
        &mut self,
        point: Point,
        window: [Value; 2],
        depth: f32,
        kind: Kind,
    ) -> Result<(Value, &[Point]), Stopped> {
        Ok((self.child(point, window, depth, kind)?, &self.frames[1].line))
    }

    /// A cutoff ends a line early, but the table often knows how it goes on.
    pub fn lengthened(&mut self, mut line: Vec<Point>) -> Vec<Point> {
        const LONG_ENOUGH: usize = 8;
        let (mut played, mut is_won) = (0, false);
        while let Some(&point) = line.get(played) {
            is_won |= self.board.threat(point, self.board.to_move()) == Threat::Five;
            self.board.play(point);
            played += 1;
            if played == line.len() && played < LONG_ENOUGH && !is_won {
                let side = self.board.to_move();
                let next = match self.board.duty() {
                    Duty::Win(point) | Duty::Block(point) | Duty::Lose(point) => Some(point),
                    Duty::None => self
                        .board
                        .first_making(side, Threat::OpenFour)
                        .or_else(|| self.table.get(self.board.key())?.best),
                };
                line.extend(next.filter(|&point| self.board.free().contains(point) && self.board.allows(point, side)));
            }
        }
        (0..played).for_each(|_| self.board.undo());
        line
    }

    fn child(&mut self, point: Point, [alpha, beta]: [Value; 2], depth: f32, kind: Kind) -> Result<Value, Stopped> {
        self.table.prefetch(self.board.key_after(point));
        self.board.play(point);
        self.ply += 1;
        self.frames[self.ply].last_move = Some(point);
        let value = self.node(-beta, -alpha, depth, kind);
        self.ply -= 1;
        self.board.undo();
        Ok(-value?)
    }

    fn count(&mut self, nodes: usize) {
        self.meter.count(nodes);
        self.meter.surcharge += (EFFORT_OF_A_NODE - 1) * nodes as u64;
        self.nodes_left = self.nodes_left.saturating_sub(nodes as u64);
    }

    fn update_the_sum(&mut self) {
        let (earlier, later) = self.frames.split_at_mut(self.ply);
        later[0].sum = earlier[self.ply - 1].sum;
        if later[0].last_move.is_some() {
            self.network.update(&mut later[0].sum, &self.board);
        }
    }

    fn node(&mut self, alpha: Value, beta: Value, mut depth: f32, kind: Kind) -> Result<Value, Stopped> {
        self.count(1);
        self.meter.check().and(if self.nodes_left == 0 { Err(Stopped) } else { Ok(()) })?;
        let (ply, key, win) = (self.ply, self.board.key(), WIN - self.ply as Value);
        self.frames[ply].line.clear();
        match moves::standing(&mut self.board) {
            Standing::Won(plies) => return Ok(win - plies),
            Standing::Lost(plies) => return Ok(plies - win),
            _ if self.board.is_full() || ply >= MOST_PLIES => return Ok(0),
            Standing::Forced(block) => return self.block(block, [alpha, beta], depth, kind),
            // No win that is left is quicker than one that is known.
            Standing::Open if alpha >= win - 5 => return Ok(win - 5),
            Standing::Open if beta <= 4 - win => return Ok(4 - win),
            Standing::Open => {}
        }
        let known = self.table.get(key).map(|entry| Entry { value: shifted(entry.value, -(ply as i32)), ..entry });
        self.meter.table_hits += u64::from(known.is_some());
        let bounds = |entry: &Entry, value: Value| {
            entry.bound != if entry.value >= value { Bound::AtMost } else { Bound::AtLeast }
        };
        if let Some(entry) =
            known.filter(|entry| kind != Kind::Principal && entry.depth >= depth - 0.25 && bounds(entry, beta))
        {
            return Ok(entry.value);
        }

        self.update_the_sum();
        let (log_odds, hidden) = self.network.value(&self.frames[ply].sum, self.board.to_move());
        let estimate = (log_odds * LOG_ODD).clamp(-BEST_ESTIMATE, BEST_ESTIMATE) as Value;
        self.frames[ply].estimate = estimate;
        let is_improving = ply >= 2 && estimate > self.frames[ply - 2].estimate;
        let likely = known.filter(|entry| bounds(entry, estimate)).map_or(estimate, |entry| entry.value);
        let may_prune = kind != Kind::Principal && beta.abs() < DECIDED && likely.abs() < DECIDED;
        let lead = (likely - beta) as f32;
        if depth <= 0.0 || (may_prune && -lead > TUNING.razor + TUNING.razor_by_depth * depth) {
            return Ok(if likely >= beta { likely } else { self.win_by_fours().unwrap_or(likely) });
        }
        let defences = moves::defences(&mut self.board);
        if may_prune && lead >= TUNING.futility * (depth - f32::from(is_improving && defences.is_none())).max(0.0) {
            return Ok(likely);
        }
        if may_prune && defences.is_none() && lead >= TUNING.null_margin && self.holds_after_a_pass(beta, depth)? {
            return Ok(beta);
        }
        if known.is_none_or(|entry| entry.best.is_none()) {
            if let Some(value) = self.win_by_fours().filter(|&value| value >= beta) {
                return Ok(value);
            }
            depth -= if depth > 3.0 { TUNING.unknown_reduction } else { 0.0 };
        }

        let moves = defences.unwrap_or_else(|| self.board.candidates());
        let moves = self.board.allowed(moves);
        let cost = if defences.is_some() { TUNING.defence_cost } else { 1.0 };
        let mut node = Node { alpha, beta, depth, kind, hidden: &hidden, moves, first: None, cost, is_improving };
        if let Some((entry, best)) =
            known.and_then(|entry| Some((entry, entry.best.filter(|&best| moves.contains(best))?)))
        {
            node.first = Some((best, 0.0));
            if depth >= TUNING.singular_depth
                && entry.bound != Bound::AtMost
                && entry.depth >= depth - 3.0
                && entry.value.abs() < DECIDED
            {
                let bar = entry.value - (TUNING.singular_margin * depth) as Value;
                let others = moves - Points::from_iter([best]);
                let test = Node {
                    alpha: bar - 1,
                    beta: bar,
                    depth: depth / 2.0,
                    kind: Kind::All,
                    moves: others,
                    first: None,
                    ..node
                };
                match self.search_moves(test)?.0 {
                    second if second < bar => node.first = Some((best, 1.0)),
                    _ if bar >= beta => return Ok(bar),
                    _ => {}
                }
            }
        }
        let (value, best) = self.search_moves(node)?;
        let bound = if value >= beta {
            Bound::AtLeast
        } else if best.is_some() {
            Bound::Exact
        } else {
            Bound::AtMost
        };
        self.table.put(key, Entry { best, value: shifted(value, ply as i32), depth, bound });
        Ok(value)
    }

    fn block(&mut self, point: Point, window: [Value; 2], depth: f32, kind: Kind) -> Result<Value, Stopped> {
        self.update_the_sum();
        self.frames[self.ply].estimate = -self.frames[self.ply - 1].estimate;
        let value = self.child(point, window, depth - TUNING.block_cost, kind.of_the_first_child())?;
        self.extend_the_line(point, kind);
        Ok(value)
    }

    fn extend_the_line(&mut self, point: Point, kind: Kind) {
        if kind == Kind::Principal {
            let (own, later) = self.frames[self.ply..].split_at_mut(1);
            own[0].line.clear();
            own[0].line.push(point);
            own[0].line.extend(&later[0].line);
        }
    }

    fn win_by_fours(&mut self) -> Option<Value> {
        let (sequence, nodes) = fours::find(&mut self.board, usize::MAX, TUNING.leaf_nodes as usize);
        self.count(nodes);
        Some(WIN - (self.ply + 2 * fours::length(&sequence?) - 1) as Value)
    }

    fn holds_after_a_pass(&mut self, beta: Value, depth: f32) -> Result<bool, Stopped> {
        if self.frames[self.ply].last_move.is_none() {
            return Ok(false);
        }
        self.board.pass();
        self.ply += 1;
        self.frames[self.ply].last_move = None;
        let value = self.node(-beta, 1 - beta, depth * (1.0 - TUNING.null_share) - TUNING.null_reduction, Kind::All);
        self.ply -= 1;
        self.board.pass();
        Ok(-value? >= beta)
    }

    /// The best value, and its move if that beats alpha.
    fn search_moves(&mut self, node: Node) -> Result<(Value, Option<Point>), Stopped> {
        let start = self.ranked.len();
        let result = self.search_moves_from(start, node);
        self.ranked.truncate(start);
        result
    }

    fn search_moves_from(&mut self, start: usize, node: Node) -> Result<(Value, Option<Point>), Stopped> {
        let Node { mut alpha, beta, depth, kind, cost, .. } = node;
        let (mut best_value, mut best) = (4 + self.ply as Value - WIN, None);
        let most_moves = (TUNING.move_count + TUNING.move_count_by_depth * depth * depth)
            * if node.is_improving { 1.5 } else { 1.0 };
        let mut top = f32::MIN;
        for place in 0.. {
            let (point, surprise, extension) = match node.first {
                Some((point, extension)) if place == 0 => {
                    self.ranked.push((point, 0.0));
                    (point, 0.0, extension)
                }
                _ => {
                    // Until a move is found that does not lose, every one is tried.
                    let may_prune = best_value > -DECIDED;
                    if may_prune && place as f32 >= most_moves {
                        break;
                    }
                    let Some((point, rank)) = self.next_move(start, place, &node) else { break };
                    top = top.max(rank);
                    if may_prune && top - rank > TUNING.most_surprise + TUNING.most_surprise_by_depth * depth {
                        break;
                    }
                    (point, top - rank, 0.0)
                }
            };
            let full = depth - (cost - self.extension_for_the_threat(point)).max(TUNING.least_cost) + extension;
            let value = if place == 0 {
                self.child(point, [alpha, beta], full, kind.of_the_first_child())?
            } else {
                let reduction = TUNING.late_reduction * logarithm(depth as usize + 1) * logarithm(place + 1)
                    + TUNING.surprise_reduction * surprise
                    + if kind == Kind::Cut { TUNING.cut_reduction } else { 0.0 };
                self.later_child(point, [alpha, beta], full, reduction, kind)?
            };
            best_value = best_value.max(value);
            if value > alpha {
                (alpha, best) = (value, Some(point));
                self.extend_the_line(point, kind);
            }
            if value >= beta {
                self.meter.cutoffs += 1;
                self.ordering.note_a_cutoff(&self.board, &self.ranked[start..=start + place], depth);
                break;
            }
        }
        Ok((best_value, best))
    }

    fn extension_for_the_threat(&self, point: Point) -> f32 {
        match self.board.threat(point, self.board.to_move()) {
            Threat::None | Threat::Preparing => 0.0,
            Threat::Three | Threat::DoubleThree => TUNING.three_extension,
            _ => TUNING.four_extension,
        }
    }

    /// A move that is expected to fail is tried cheaply first.
    pub fn later_child(
        &mut self,
        point: Point,
        [alpha, beta]: [Value; 2],
        depth: f32,
        reduction: f32,
        kind: Kind,
    ) -> Result<Value, Stopped> {
        let reduced = (depth - reduction.max(0.0)).max(depth.min(TUNING.least_reduced_depth));
        let mut value = self.child(point, [alpha, alpha + 1], reduced, Kind::Cut)?;
        if value > alpha && reduced < depth - 0.25 {
            value =
                self.child(point, [alpha, alpha + 1], depth, if kind == Kind::Cut { Kind::All } else { Kind::Cut })?;
        }
        if value > alpha && value < beta {
            value = self.child(point, [alpha, beta], depth, Kind::Principal)?;
        }
        Ok(value)
    }

    /// The moves are ranked only once the table's has failed.
    fn next_move(&mut self, start: usize, place: usize, node: &Node) -> Option<(Point, f32)> {
        if place == usize::from(node.first.is_some()) {
            let others = node.moves - node.first.iter().map(|&(point, _)| point).collect();
            self.ranked.extend(others.iter().map(|point| (point, 0.0)));
            let last = LastMoves { own: self.frames[self.ply - 1].last_move, other: self.frames[self.ply].last_move };
            self.ordering.rank(self.network, node.hidden, &self.board, last, &mut self.ranked[start + place..]);
        }
        ordering::bring_the_best_forward(&mut self.ranked[start + place..])
    }
}

impl Kind {
    fn of_the_first_child(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}
