//! From the sums over a board to its value.

use super::sizes::{FEATURES, LINKS};
use super::vector::Vector;
use super::weights::{Head, Hidden};
use crate::grid::Side;

/// What the sums over the board are multiplied by.
pub const POOLING: f32 = 1.0 / 16.0;
/// The log-odds of a draw where nothing speaks for one.
const USUAL_DRAW: f32 = -4.0;
/// Beyond this, odds would overflow.
const WIDEST_LOG_ODDS: f32 = 16.0;

/// The sums over a board, the mover's half first.
pub struct Inputs {
    pub features: Vector<f32, FEATURES>,
    pub links: Vector<f32, LINKS>,
}

/// What the network makes of a position.
#[derive(Debug, PartialEq)]
pub struct Judgement {
    pub layers: [Hidden; 2],
    /// The odds that the mover wins rather than loses.
    pub lead: f32,
    /// The odds that the game is drawn rather than won by either side.
    pub draw: f32,
}

impl Judgement {
    /// The log-odds of the mover's share of the points. The likelier a draw is, the less a lead counts.
    pub fn log_odds(&self) -> f32 {
        let half_of_the_draws = self.draw * (1.0 + self.lead) / 2.0;
        libm::logf((self.lead + half_of_the_draws) / (1.0 + half_of_the_draws))
    }
}

/// Turns Black's half first into the mover's half first, and back.
#[inline(always)]
pub fn seen_by<const N: usize>(mover: Side, vector: Vector<f32, N>) -> Vector<f32, N> {
    if mover == Side::First { vector } else { vector.swapped() }
}

impl Head {
    #[inline(always)]
    pub fn judge(&self, perspective: usize, inputs: &Inputs) -> Judgement {
        let first = self.first_biases[perspective].plus_rows(&self.from_features, &inputs.features);
        let first = first.plus_rows(&self.from_links, &inputs.links).positive();
        let second = self.second_biases.plus_rows(&self.second_layer, &first).positive();
        let lead = (first.lanes(self.to_lead[0]) + second.lanes(self.to_lead[1])).sum();
        let draw = (first.lanes(self.to_draw[0]) + second.lanes(self.to_draw[1])).sum();
        Judgement { layers: [first, second], lead: odds(lead), draw: odds(USUAL_DRAW + draw) }
    }
}

/// The system's own `exp` may round differently on another machine.
fn odds(log_odds: f32) -> f32 {
    libm::expf(log_odds.clamp(-WIDEST_LOG_ODDS, WIDEST_LOG_ODDS))
}
