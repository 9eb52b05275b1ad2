//! Which move to try first. One good move settles a node, so the best to try is the one that is cheapest to prove:
//! it takes choices away from the opponent. The weights were set by trial, and `filetto bench` shows a change's effect.

use super::geometry::{Bits, Geometry};
use super::node::Node;
use crate::games::lines::Lanes;

/// For each of the mover's threats that must be blocked at once, and for each that waits higher up.
const FORCING_THREAT: i32 = 42;
const WAITING_THREAT: i32 = 30;
const STACKED_THREATS: i32 = 30;
/// Playing under one's own threat lets it be blocked.
const SPOILT_THREAT: i32 = -220;
/// For each line through the cell that a side has begun and can still fill.
const OWN_LINE: i32 = 9;
const OPPONENTS_LINE: i32 = 7;
const ON_AN_OWN_STONE: i32 = 12;
/// For each safe move at the next real choice, if that is the opponent's, and if it is the mover's again.
const OPPONENTS_CHOICE: i32 = -25;
const OWN_CHOICE: i32 = -16;
const KEEPING_THE_TURN: i32 = 45;

#[inline(always)]
fn count(bits: Bits) -> i32 {
    bits.count_ones() as i32
}

/// The lines through a bit that a side has begun and can still fill. Upright ones are too easily blocked to count.
#[inline(always)]
fn lines_begun(stones: Bits, free: Bits, bit: usize, geometry: &Geometry) -> i32 {
    let Lanes([_, along, down, up]) =
        geometry.lines_within(stones | free) & geometry.lines_meeting(stones) & geometry.lines_through[bit];
    count(along) + count(down) + count(up)
}

/// The promise of a stone, from the positions before and after it.
#[inline(always)]
pub fn promise(before: Node, stone: Bits, after: Node, geometry: &Geometry) -> i32 {
    let bit = stone.trailing_zeros() as usize % 64;
    let free = before.free(geometry);
    let threats = after.opponent_threats;
    let playable = after.playable(geometry);
    geometry.places[bit]
        + FORCING_THREAT * count(threats & playable)
        + WAITING_THREAT * count(threats & !playable & !(after.mover_threats << 1))
        + STACKED_THREATS * count(threats & threats >> 1)
        + SPOILT_THREAT * count(before.mover_threats & playable)
        + OWN_LINE * lines_begun(before.mover, free, bit, geometry)
        + OPPONENTS_LINE * lines_begun(before.opponent, free, bit, geometry)
        + ON_AN_OWN_STONE * count(before.mover & stone >> 1)
}

/// What to add for the choice of `moves` that comes once all forced ones are made.
#[inline(always)]
pub fn next_choice(moves: Bits, is_own: bool) -> i32 {
    if is_own { KEEPING_THE_TURN + OWN_CHOICE * count(moves) } else { OPPONENTS_CHOICE * count(moves) }
}
