//! Correction history: how far off the network has been after the same two moves, elsewhere in this search.

use super::ordering::LastMoves;
use super::table::Bound;
use super::value::Value;
use crate::grid::Side;

const SLOTS: usize = 4096;
const LARGEST: f32 = 150.0;
/// How much of an error is taken up for each ply of the search that showed it, and the most in one step.
const RATE: f32 = 1.0 / 40.0;
const LARGEST_STEP: f32 = 30.0;

pub struct Corrections(Box<[f32; SLOTS]>);

fn slot(mover: Side, last: LastMoves) -> usize {
    let [own, other] = [last.own, last.other].map(|point| point.map_or(0, |point| point.index() as u32 + 1));
    let mixed = (own << 11 | other << 1 | mover as u32).wrapping_mul(0x9e37_79b9);
    (mixed >> (u32::BITS - SLOTS.ilog2())) as usize
}

impl Corrections {
    pub fn new() -> Self {
        Self(Box::new([0.0; SLOTS]))
    }

    pub fn after(&self, mover: Side, last: LastMoves) -> f32 {
        self.0[slot(mover, last)]
    }

    /// `error` is the search's value less the corrected one of the network.
    pub fn learn(&mut self, mover: Side, last: LastMoves, error: Value, bound: Bound, depth: f32) {
        // A bound on the other side says nothing about the error.
        if (bound == Bound::Lower && error <= 0) || (bound == Bound::Upper && error >= 0) {
            return;
        }
        let step = (error as f32 * depth * RATE).clamp(-LARGEST_STEP, LARGEST_STEP);
        let correction = &mut self.0[slot(mover, last)];
        *correction += step - *correction * step.abs() / LARGEST;
    }
}
