//! Alpha-beta to a fixed depth, with a guess at the end: for the players that do not prove, and for estimates.

use arrayvec::ArrayVec;

use super::geometry::{Bits, Geometry, MOST_COLUMNS, each};
use super::node::{Node, Value};
use super::ordering;
use crate::games::lines::Lanes;
use crate::grid::Cell;
use crate::search::cpu::for_this_cpu;
use crate::search::{Budget, Meter, Stopped, Verdict};

/// A threat counts most on the rows that its side gets if the columns fill in pairs.
const THREAT_ON_OWN_ROWS: i32 = 22;
const THREAT_ON_OTHER_ROWS: i32 = 8;
const STACKED_THREATS: i32 = 30;
/// Worth of one step of [`Value`]. No guess comes near it.
const PROVED: i32 = 1_000;
const UNBOUNDED: i32 = 100 * PROVED;

/// What a move is worth to its player: a guess, or a proved value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth(pub i32);

impl Worth {
    /// Every shorter win would have been seen too, so the distance is exact.
    pub fn value(self) -> Option<Value> {
        Some(self.0 / PROVED).filter(|&value| value != 0)
    }

    pub fn verdict(self, node: Node) -> Verdict {
        self.value().map_or(Verdict::Unknown, |value| node.verdict(value, value))
    }
}

/// For the side to move, on the scale of a score.
#[inline(always)]
pub fn estimate(node: Node, geometry: &Geometry) -> i32 {
    let free = node.free(geometry);
    // Whoever does not move first into an even number of cells gets the last of them.
    let movers_rows = if node.room % 2 == 1 { geometry.top_rows } else { !geometry.top_rows };
    let prospects = |stones: Bits, threats: Bits, against: Bits, rows: Bits| {
        let Lanes([_, along, down, up]) = geometry.lines_within(stones | free) & geometry.lines_meeting(stones);
        let useful = threats & !(against << 1);
        (along.count_ones() + down.count_ones() + up.count_ones()) as i32 * 2
            + THREAT_ON_OWN_ROWS * (useful & rows).count_ones() as i32
            + THREAT_ON_OTHER_ROWS * (useful & !rows).count_ones() as i32
            + STACKED_THREATS * (useful & useful >> 1).count_ones() as i32
    };
    let lead = prospects(node.mover, node.mover_threats, node.opponent_threats, movers_rows)
        - prospects(node.opponent, node.opponent_threats, node.mover_threats, !movers_rows);
    lead.clamp(1 - PROVED, PROVED - 1)
}

/// The moves, the best first, looking so many plies ahead. One that is `margin` worse than the best may be far worse.
pub fn rank(
    node: Node,
    depth: usize,
    margin: i32,
    geometry: &Geometry,
    budget: &Budget,
) -> Result<Vec<(Cell, Worth)>, Stopped> {
    let mut meter = Meter::new(budget);
    meter.count(1);
    let mut ranked = Vec::new();
    let mut best = -UNBOUNDED;
    for (_, stone, after) in by_promise(node, node.playable(geometry), geometry) {
        meter.turn_to(Some(geometry.cell(stone).into()));
        meter.count(1);
        let worth = if node.mover_threats & stone != 0 {
            PROVED * node.win_in(1)
        } else if after.winning_moves(geometry) != 0 {
            PROVED * node.loss_in(1)
        } else {
            -search(after, depth - 1, -UNBOUNDED, margin + 1 - best, geometry, &mut meter)?
        };
        best = best.max(worth);
        ranked.push((geometry.cell(stone), Worth(worth)));
    }
    ranked.sort_by_key(|&(_, worth)| std::cmp::Reverse(worth));
    Ok(ranked)
}

#[inline(always)]
fn by_promise(node: Node, moves: Bits, geometry: &Geometry) -> ArrayVec<(i32, Bits, Node), MOST_COLUMNS> {
    let mut ordered = ArrayVec::new();
    for stone in each(moves) {
        let after = node.after(stone, geometry);
        ordered.push((-ordering::promise(node, stone, after, geometry), stone, after));
    }
    ordered.sort_unstable_by_key(|&(rank, stone, _)| (rank, stone));
    ordered
}

for_this_cpu!(
    /// The mover cannot win at once.
    fn search(
        node: Node,
        depth: usize,
        mut alpha: i32,
        beta: i32,
        geometry: &Geometry,
        meter: &mut Meter,
    ) -> Result<i32, Stopped> {
        let moves = node.safe_moves(geometry);
        if moves == 0 {
            return Ok(PROVED * node.loss_in(1));
        }
        if depth == 0 {
            return Ok(estimate(node, geometry));
        }
        let mut best = -UNBOUNDED;
        let mut ordered = by_promise(node, moves, geometry).into_iter();
        while let Some((.., after)) = ordered.next() {
            meter.tick()?;
            best = best.max(-search(after, depth - 1, -beta, -alpha, geometry, meter)?);
            alpha = alpha.max(best);
            if alpha >= beta {
                meter.cutoffs += u64::from(ordered.len() > 0);
                break;
            }
        }
        Ok(best)
    }
);
