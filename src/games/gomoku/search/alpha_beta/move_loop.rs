//! Which of a node's moves are searched, in what order, and how deeply.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::super::super::board::{Point, Points, Threat};
use super::super::super::network::Hidden;
use super::super::ordering::{self, LastMoves};
use super::super::value::{DECIDED, Value, WIN};
use super::{DEPTH_SLACK, Node, NodeType, PLIES_OF_AN_UNSEEN_LOSS, Searcher};
use crate::search::Stopped;

/// Below this depth a move is done too soon for the threads to share them out.
const DEPTH_TO_SHARE: f32 = 1.2;

/// A move that is to be searched.
#[derive(Clone, Copy)]
struct Candidate {
    point: Point,
    depth: f32,
    /// The first move has none, and gets the whole window.
    reduction: Option<f32>,
}

/// How far a node has got with its moves.
struct Picker {
    /// Where they lie among the ranked ones.
    start: usize,
    picked: usize,
    top_rank: f32,
    is_exhausted: bool,
    /// Another thread was at these, so they come last, when the table may have its answer.
    put_off: ArrayVec<Candidate, 8>,
}

fn logarithm(number: usize) -> f32 {
    static TABLE: LazyLock<[f32; 64]> = LazyLock::new(|| std::array::from_fn(|n| libm::logf(n.max(1) as f32)));
    TABLE[number.min(63)]
}

impl Searcher<'_> {
    /// The best value, and its move if that beats alpha.
    pub(super) fn search_moves(&mut self, node: Node) -> Result<(Value, Option<Point>), Stopped> {
        let start = self.ranked.len();
        let mut picker = Picker { start, picked: 0, top_rank: f32::MIN, is_exhausted: false, put_off: ArrayVec::new() };
        let result = self.search_picked(&mut picker, node);
        self.ranked.truncate(start);
        result
    }

    fn search_picked(&mut self, picker: &mut Picker, mut node: Node) -> Result<(Value, Option<Point>), Stopped> {
        let mut best_value = PLIES_OF_AN_UNSEEN_LOSS + self.ply as Value - WIN;
        let mut best_move = None;
        // Until a move is found that does not lose, every one is tried.
        while let Some(candidate) = self.pick(picker, &node, best_value > -DECIDED) {
            let value = self.search_candidate(candidate, &node)?;
            best_value = best_value.max(value);
            if value > node.alpha {
                node.alpha = value;
                best_move = Some(candidate.point);
                self.update_the_pv(candidate.point, node.node_type);
            }
            if value >= node.beta {
                self.meter.cutoffs += 1;
                let tried = &self.ranked[picker.start..][..picker.picked];
                self.ordering.note_a_cutoff(&self.board, self.last_moves(), candidate.point, tried, node.depth);
                break;
            }
        }
        Ok((best_value, best_move))
    }

    /// The threads share a node's later moves out among them, as in ABDADA.
    fn pick(&mut self, picker: &mut Picker, node: &Node, can_prune: bool) -> Option<Candidate> {
        while !picker.is_exhausted
            && let Some(candidate) = self.next_candidate(picker, node, can_prune)
        {
            let is_taken = self.shares(candidate, node) && self.table.busy.has(self.board.key_after(candidate.point));
            if !is_taken || picker.put_off.try_push(candidate).is_err() {
                return Some(candidate);
            }
        }
        picker.is_exhausted = true;
        picker.put_off.pop_at(0)
    }

    fn shares(&self, candidate: Candidate, node: &Node) -> bool {
        self.is_parallel && node.depth >= DEPTH_TO_SHARE && candidate.reduction.is_some()
    }

    fn next_candidate(&mut self, picker: &mut Picker, node: &Node, can_prune: bool) -> Option<Candidate> {
        let place = picker.picked;
        if let (0, Some(point)) = (place, node.table_move) {
            self.ranked.push((point, 0.0));
            picker.picked += 1;
            return Some(Candidate {
                point,
                depth: self.depth_after(point, node) + node.singular_extension,
                reduction: None,
            });
        }

        // Late move pruning: the best move is nearly always among the first few.
        let most_moves = self.tuning.move_count + self.tuning.move_count_by_depth * node.depth * node.depth;
        if can_prune && place as f32 >= most_moves * if node.is_improving { 1.5 } else { 1.0 } {
            return None;
        }

        // Staged move generation: the other moves are ranked only once the table's has failed.
        if place == usize::from(node.table_move.is_some()) {
            self.rank(node.moves - Points::from_iter(node.table_move), node.hidden);
        }
        let (point, rank) = ordering::bring_the_best_forward(&mut self.ranked[picker.start + place..])?;
        picker.top_rank = picker.top_rank.max(rank);
        let policy_gap = picker.top_rank - rank;

        // Policy pruning: the network finds this move, and so all after it, far less likely than its favourite.
        if can_prune && policy_gap > self.tuning.policy_margin + self.tuning.policy_margin_by_depth * node.depth {
            return None;
        }
        picker.picked += 1;
        let reduction = (place > 0).then(|| self.reduction(node, place, policy_gap));
        Some(Candidate { point, depth: self.depth_after(point, node), reduction })
    }

    /// Adds some moves to the ranked ones.
    fn rank(&mut self, moves: Points, hidden: &Hidden) {
        let start = self.ranked.len();
        let last_moves = self.last_moves();
        self.ranked.extend(moves.iter().map(|point| (point, 0.0)));
        self.network.rank(&self.frames[self.ply].sums, hidden, &self.board, &mut self.ranked[start..]);
        self.ordering.amend(&self.board, last_moves, &mut self.ranked[start..]);
    }

    pub(super) fn last_moves(&self) -> LastMoves {
        LastMoves { own: self.frames[self.ply - 1].last_move, other: self.frames[self.ply].last_move }
    }

    /// A threat leaves few replies, so it is cheap to follow further.
    fn depth_after(&self, point: Point, node: &Node) -> f32 {
        let extension = match self.board.threat(point, self.board.to_move()) {
            Threat::None | Threat::Preparing => 0.0,
            Threat::Three | Threat::DoubleThree => self.tuning.three_extension,
            _ => self.tuning.four_extension,
        };
        node.depth - (node.move_cost - extension).max(self.tuning.least_cost)
    }

    /// Late move reductions.
    fn reduction(&self, node: &Node, place: usize, policy_gap: f32) -> f32 {
        let mut reduction = self.tuning.late_reduction * logarithm(node.depth as usize + 1) * logarithm(place + 1);
        reduction += self.tuning.policy_reduction * policy_gap;
        if node.node_type == NodeType::Cut {
            reduction += self.tuning.cut_reduction;
        }
        reduction
    }

    fn search_candidate(&mut self, candidate: Candidate, node: &Node) -> Result<Value, Stopped> {
        let Candidate { point, depth, reduction } = candidate;
        let window = [node.alpha, node.beta];
        let Some(reduction) = reduction else {
            return self.search_move(point, window, depth, node.node_type.of_the_first_child());
        };
        let _claim = self.shares(candidate, node).then(|| self.table.busy.claim(self.board.key_after(point)));
        self.reduced_search(point, window, depth, reduction, node.node_type)
    }

    /// Tries a move with a null window and less depth, and searches again for as long as it beats alpha.
    pub fn reduced_search(
        &mut self,
        point: Point,
        [alpha, beta]: [Value; 2],
        depth: f32,
        reduction: f32,
        node_type: NodeType,
    ) -> Result<Value, Stopped> {
        let null_window = [alpha, alpha + 1];
        let least_depth = depth.min(self.tuning.least_reduced_depth);
        let reduced_depth = (depth - reduction.max(0.0)).max(least_depth);
        let mut value = self.search_move(point, null_window, reduced_depth, NodeType::Cut)?;
        if value > alpha && reduced_depth < depth - DEPTH_SLACK {
            let expected = if node_type == NodeType::Cut { NodeType::All } else { NodeType::Cut };
            value = self.search_move(point, null_window, depth, expected)?;
        }
        if value > alpha && value < beta {
            value = self.search_move(point, [alpha, beta], depth, NodeType::Pv)?;
        }
        Ok(value)
    }
}
