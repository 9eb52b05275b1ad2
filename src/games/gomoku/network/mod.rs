//! The network that values positions and ranks moves.
//!
//! Each line through a free point has a learned vector. A point's features are the positive parts of the sum of its four,
//! and their sum over all points feeds one hidden layer. That gives the value, and what each feature is worth in a move.
//! A stone changes some thirty points, so the sum is updated, in integers.

pub mod weights;

use std::sync::{Arc, OnceLock};

pub use weights::Weights;
use weights::{FEATURES, HIDDEN, INPUTS, POOLING, at};

use super::board::{Board, Change, Direction, Point, Rule, Spot};
use crate::grid::Side;

/// What a feature of 1 is in integers, and what a worth of 1 is.
const FEATURE_UNIT: f32 = 128.0;
const WORTH_UNIT: f32 = 256.0;

/// Compiles a function for each kind of vector unit, and picks one at run time. ARM's NEON needs no picking.
macro_rules! vectorised {
    ($function:item) => {
        #[multiversion::multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
        $function
    };
}
pub(super) use vectorised;

/// Black's features, then White's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Features([i16; INPUTS]);

impl Features {
    pub const ZERO: Self = Self([0; INPUTS]);
}

pub type Hidden = [f32; HIDDEN];

/// The weights, laid out for play under one rule.
pub struct Network {
    lines: Vec<Features>,
    /// These go by the side to move, with their features in the order of [`Features`].
    heads: Box<[Head; 2]>,
}

#[repr(align(64))]
struct Head {
    hidden_weights: [Hidden; INPUTS],
    hidden_biases: Hidden,
    value_weights: Hidden,
    policy_weights: [[f32; INPUTS]; HIDDEN],
    policy_biases: [f32; INPUTS],
}

impl Network {
    pub fn in_play(rule: Rule) -> Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; 3] = [const { OnceLock::new() }; 3];
        NETWORKS[rule as usize].get_or_init(|| Arc::new(Self::new(Weights::in_play(), rule))).clone()
    }

    pub fn new(weights: &Weights, rule: Rule) -> Self {
        let line = |parts: Option<[[usize; 2]; 2]>| {
            let feature = |parts: [[usize; 2]; 2], n: usize| {
                parts[n / FEATURES].map(|part| weights.0[part + n % FEATURES]).iter().sum::<f32>()
            };
            parts.map_or(Features::ZERO, |parts| {
                Features(std::array::from_fn(|n| (feature(parts, n) * FEATURE_UNIT).round() as i16))
            })
        };
        let head = |side: Side| {
            let input = |n: usize| (n + side as usize * FEATURES) % INPUTS;
            let worths = |start: usize| std::array::from_fn(|n| weights.0[start + input(n)] * WORTH_UNIT);
            Head {
                hidden_weights: std::array::from_fn(|n| {
                    weights.part(at::HIDDEN_WEIGHTS + input(n) * HIDDEN).map(|weight| weight * POOLING / FEATURE_UNIT)
                }),
                hidden_biases: *weights.part(weights::hidden_biases(rule, side)),
                value_weights: *weights.part(at::VALUE_WEIGHTS),
                policy_weights: std::array::from_fn(|unit| worths(at::POLICY_WEIGHTS + unit * INPUTS)),
                policy_biases: worths(at::POLICY_BIASES),
            }
        };
        Self { lines: weights::parts(rule).into_iter().map(line).collect(), heads: Box::new(Side::BOTH.map(head)) }
    }

    /// The sum over a board, from nothing.
    pub fn sum(&self, board: &Board) -> Features {
        let mut sum = Features::ZERO;
        for point in board.free().iter() {
            let features = self.lines_of(board.spot(point));
            for (total, feature) in sum.0.iter_mut().zip(features) {
                *total = total.wrapping_add(feature.max(0));
            }
        }
        sum
    }

    /// Brings the sum from before the board's last stone up to date.
    pub fn update(&self, sum: &mut Features, board: &Board) {
        vectorised! {
            fn run(network: &Network, sum: &mut Features, board: &Board) {
                network.update_plainly(sum, board);
            }
        }
        run(self, sum, board);
    }

    /// The logarithm of the odds for the side to move, and the layer that it comes from.
    pub fn value(&self, sum: &Features, to_move: Side) -> (f32, Hidden) {
        vectorised! {
            fn run(network: &Network, sum: &Features, to_move: Side) -> (f32, Hidden) {
                network.value_plainly(sum, to_move)
            }
        }
        run(self, sum, to_move)
    }

    /// Gives each move the logarithm of its likelihood, but for a constant.
    pub fn rank(&self, hidden: &Hidden, board: &Board, moves: &mut [(Point, f32)]) {
        vectorised! {
            fn run(network: &Network, hidden: &Hidden, board: &Board, moves: &mut [(Point, f32)]) {
                network.rank_plainly(hidden, board, moves);
            }
        }
        run(self, hidden, board, moves);
    }

    #[inline(always)]
    fn lines_of(&self, spot: &Spot) -> [i16; INPUTS] {
        let mut sum = self.lines[spot.shape(Direction::Row)].0;
        for &direction in &Direction::ALL[1..] {
            let line = &self.lines[spot.shape(direction)].0;
            for n in 0..INPUTS {
                sum[n] = sum[n].wrapping_add(line[n]);
            }
        }
        sum
    }

    #[inline(always)]
    fn update_plainly(&self, sum: &mut Features, board: &Board) {
        let Some((played, changes)) = board.last_changes() else { return };
        let mut total = sum.0;
        let gone = self.lines_of(board.spot(played));
        for n in 0..INPUTS {
            total[n] = total[n].wrapping_sub(gone[n].max(0));
        }
        for Change { point, direction, before } in changes {
            let old = self.lines_of(before);
            let old_line = &self.lines[before.shape(*direction)].0;
            let new_line = &self.lines[board.spot(*point).shape(*direction)].0;
            for n in 0..INPUTS {
                let new = old[n].wrapping_sub(old_line[n]).wrapping_add(new_line[n]);
                total[n] = total[n].wrapping_add(new.max(0).wrapping_sub(old[n].max(0)));
            }
        }
        sum.0 = total;
    }

    #[inline(always)]
    fn value_plainly(&self, sum: &Features, to_move: Side) -> (f32, Hidden) {
        let head = &self.heads[to_move as usize];
        // Two running sums, so that neither waits for the other.
        let mut halves = [head.hidden_biases, [0.0; HIDDEN]];
        for (inputs, weights) in sum.0.as_chunks::<2>().0.iter().zip(head.hidden_weights.as_chunks::<2>().0) {
            for half in 0..2 {
                add_scaled(&mut halves[half], &weights[half], f32::from(inputs[half].cast_unsigned()));
            }
        }
        let [mut hidden, other] = halves;
        add_scaled(&mut hidden, &other, 1.0);
        keep_positive(&mut hidden);
        (dot(&hidden, &head.value_weights), hidden)
    }

    #[inline(always)]
    fn rank_plainly(&self, hidden: &Hidden, board: &Board, moves: &mut [(Point, f32)]) {
        let head = &self.heads[board.to_move() as usize];
        let mut worths = head.policy_biases;
        for (&unit, weights) in hidden.iter().zip(&head.policy_weights) {
            add_scaled(&mut worths, weights, unit);
        }
        let mut whole_worths = [0; INPUTS];
        for n in 0..INPUTS {
            // Adding this leaves the nearest whole number in the lowest bits, which a cast cannot do in vectors.
            whole_worths[n] = (worths[n] + 12_582_912.0).to_bits() as i16;
        }
        for (point, logit) in moves {
            let features = self.lines_of(board.spot(*point));
            let mut sum = 0i32;
            for n in 0..INPUTS {
                sum = sum.wrapping_add(i32::from(features[n].max(0)) * i32::from(whole_worths[n]));
            }
            *logit = sum as f32 / (FEATURE_UNIT * WORTH_UNIT);
        }
    }
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut [f32; N], more: &[f32; N], scale: f32) {
    let mut total = *sum;
    let more = *more;
    for n in 0..N {
        total[n] += more[n] * scale;
    }
    *sum = total;
    // Without this the compiler vectorises the caller's loop instead, which is several times slower.
    std::hint::black_box(());
}

#[inline(always)]
pub(super) fn keep_positive<const N: usize>(numbers: &mut [f32; N]) {
    for number in numbers {
        *number = if *number > 0.0 { *number } else { 0.0 };
    }
}

/// It adds in eight lanes, in an order that is the same on every processor.
#[inline(always)]
pub(super) fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for n in 0..8 {
            lanes[n] += one[n] * other[n];
        }
    }
    let lanes = std::hint::black_box(lanes);
    ((lanes[0] + lanes[4]) + (lanes[1] + lanes[5])) + ((lanes[2] + lanes[6]) + (lanes[3] + lanes[7]))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::super::novice::Attention;
    use super::*;
    use crate::grid::Size;
    use crate::search::Seed;

    #[test]
    fn the_updated_sum_is_the_sum_from_nothing_and_vectors_give_the_plain_numbers() {
        for (&rule, side) in Rule::VARIANTS.iter().zip([20, 15, 9]) {
            let network = Network::in_play(rule);
            let mut board = Board::new(rule, Size::new(side, side));
            let rng = &mut Seed(1).rng();
            let mut sum = Features::ZERO;
            let mut plain_sum = Features::ZERO;
            for _ in 0..60 {
                let point = Attention(0.5).pick(&mut board, rng);
                board.play(point);
                network.update(&mut sum, &board);
                network.update_plainly(&mut plain_sum, &board);
                assert_eq!([sum, plain_sum], [network.sum(&board); 2]);
                let (value, hidden) = network.value(&sum, board.to_move());
                assert_eq!((value, hidden), network.value_plainly(&sum, board.to_move()));
                let mut moves: [Vec<_>; 2] =
                    [(); 2].map(|()| board.candidates().iter().map(|point| (point, 0.0)).collect());
                network.rank(&hidden, &board, &mut moves[0]);
                network.rank_plainly(&hidden, &board, &mut moves[1]);
                assert_eq!(moves[0], moves[1]);
            }
        }
    }
}
