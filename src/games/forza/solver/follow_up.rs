//! What the opponent can be sure of with no search, by answering each move in the same column.
//!
//! If an even number of cells is free, that gives it the top cell of each column and every second one below. A column
//! with an odd number has one cell over, its lowest. There is an even number of those, so when the mover takes one the
//! opponent takes another, and it never runs out of answers. Not knowing which, we count them all as the mover's.
//!
//! If an odd number is free, the same works once the opponent has a threat on one of the other rows. In that column it
//! takes those rows instead, and the game ends at the threat, before the column's top cell would break the rhythm.

use super::geometry::{Geometry, each};
use super::node::{Node, Value};

/// The most that following up leaves the mover, which is never above 0. There is no such bound if the mover could
/// complete a line in spite of it.
#[inline(always)]
pub fn upper_bound(node: Node, geometry: &Geometry) -> Option<Value> {
    let mut rows = geometry.top_rows;
    if node.room % 2 == 1 {
        let threat = each(node.opponent_threats & !rows & !node.playable(geometry)).next()?;
        rows ^= geometry.board & !geometry.below_lowest(threat) | geometry.with_supports(threat);
    }
    let free = node.free(geometry);
    let cells = free & rows & !node.playable(geometry);
    let threats = node.opponent_threats & cells;
    let reachable = geometry.below_lowest(threats);

    let movers_lines = geometry.lines_within(node.mover | free & !cells & reachable);
    let wins = geometry.holds_a_line(node.opponent | cells);
    if !movers_lines.is_empty() {
        if !wins {
            return None;
        }
        // A line comes too late if the cells that hold it up give the opponent one first.
        for direction in 0..4 {
            for start in each(movers_lines.0[direction]) {
                if !geometry
                    .holds_a_line(node.opponent | cells & geometry.with_supports(geometry.line[direction] * start))
                {
                    return None;
                }
            }
        }
    }
    // The cells above the lowest threat of a column are still free when the game ends.
    let never_played = free & !reachable & !(reachable + geometry.floor);
    Some(if wins { -(never_played.count_ones() as i32 / 2 + 1) } else { 0 })
}
