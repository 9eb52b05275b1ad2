//! The network that values positions and ranks moves.
//!
//! Each shape of line through a free point has learned vectors. The four together give the point its features, and
//! an offer to each of its lines. A line whose offers add up to more than 1 has links: threats that can work together.
//! The features and links of the whole board feed two hidden layers, which give the value. A move's rank comes from
//! its features and its lines. A stone changes some thirty points, so the sums are updated, in integers.

mod file;
pub mod head;
pub mod shapes;
pub mod sizes;
pub mod vector;
pub mod weights;

use std::sync::{Arc, OnceLock};

pub use head::Judgement;
use head::{Inputs, POOLING, seen_by};
use shapes::{Activations, Crossing, LineNumbers, ShapeVectors};
use sizes::{FEATURES, LINKS};
use vector::{Vector, vectorised};
use weights::{Head, PolicyWeights};
pub use weights::{Hidden, Weights};

use super::board::{Board, Change, Direction, Point, Rule, Spot};
use crate::grid::Side;

/// What a feature or an offer of 1 is in integers. Twice this would overflow the sums of a crowded 20×20 board.
const UNIT: i16 = 128;
/// What a worth of 1 is.
const WORTH_UNIT: f32 = 256.0;

/// The sums over a board: of its points' features, and of the offers to each line.
#[derive(Clone, Debug, PartialEq)]
pub struct Sums {
    features: Vector<i16, FEATURES>,
    lines: Vec<Vector<i16, LINKS>>,
}

impl Sums {
    /// Both are of one size of board.
    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        self.features = other.features;
        self.lines.copy_from_slice(&other.lines);
    }
}

/// The weights, laid out for play under one rule.
pub struct Network {
    rule: Rule,
    shapes: Vec<ShapeVectors<i16>>,
    head: Box<Head>,
}

impl Network {
    pub fn in_play(rule: Rule) -> Arc<Self> {
        static NETWORKS: [OnceLock<Arc<Network>>; 3] = [const { OnceLock::new() }; 3];
        NETWORKS[rule as usize].get_or_init(|| Arc::new(Self::new(Weights::in_play(), rule))).clone()
    }

    pub fn new(weights: &Weights, rule: Rule) -> Self {
        let whole = |number: f32| nearest(number * f32::from(UNIT));
        let quantised = |parts| {
            let ShapeVectors { features, offers, gates } = weights.vectors_of(parts);
            ShapeVectors { features: features.map(whole), offers: offers.map(whole), gates: gates.map(whole) }
        };
        Self { rule, shapes: weights::parts(rule).into_iter().map(quantised).collect(), head: weights.head.clone() }
    }

    /// From nothing.
    pub fn sums(&self, board: &Board) -> Sums {
        let numbers = LineNumbers::of(board.size());
        let mut sums = Sums { features: Vector::ZERO, lines: vec![Vector::ZERO; numbers.count()] };
        for point in board.free().iter() {
            let activations = self.activations(*board.spot(point));
            sums.features += activations.features;
            for (n, line) in numbers.through(point).into_iter().enumerate() {
                sums.lines[line] += activations.offers[n];
            }
        }
        sums
    }

    /// Makes the sums of a board from those before its last stone.
    pub fn update(&self, sums: &mut Sums, before: &Sums, board: &Board) {
        vectorised! {
            fn run(network: &Network, sums: &mut Sums, before: &Sums, board: &Board) {
                network.update_plainly(sums, before, board);
            }
        }
        run(self, sums, before, board);
    }

    pub fn judge(&self, sums: &Sums, to_move: Side) -> Judgement {
        vectorised! {
            fn run(network: &Network, sums: &Sums, to_move: Side) -> Judgement {
                network.judge_plainly(sums, to_move)
            }
        }
        run(self, sums, to_move)
    }

    /// Gives each move the logarithm of its likelihood, but for a constant.
    pub fn rank(&self, sums: &Sums, first_layer: &Hidden, board: &Board, moves: &mut [(Point, f32)]) {
        vectorised! {
            fn run(network: &Network, sums: &Sums, first_layer: &Hidden, board: &Board, moves: &mut [(Point, f32)]) {
                network.rank_plainly(sums, first_layer, board, moves);
            }
        }
        run(self, sums, first_layer, board, moves);
    }

    #[inline(always)]
    fn activations(&self, spot: Spot) -> Activations<i16> {
        let [a, b, c, d] = Direction::ALL;
        let shapes = &self.shapes;
        Activations::of([
            &shapes[spot.shape(a)],
            &shapes[spot.shape(b)],
            &shapes[spot.shape(c)],
            &shapes[spot.shape(d)],
        ])
    }

    #[inline(always)]
    fn update_plainly(&self, sums: &mut Sums, before: &Sums, board: &Board) {
        let (played, changes) = board.last_changes().expect("a stone was played");
        let numbers = LineNumbers::of(board.size());
        sums.copy_from(before);
        let lines = &mut sums.lines[..];

        let gone = self.activations(*board.spot(played));
        let mut features = before.features - gone.features;
        for (n, line) in numbers.through(played).into_iter().enumerate() {
            lines[line] -= gone.offers[n];
        }
        for &Change { point, direction, before } in changes {
            // The directions are taken from the changed one on.
            let turned = |n: usize| (direction as usize + n) % 4;
            let old_shape = |n: usize| &self.shapes[before.shape(Direction::ALL[turned(n)])];
            let crossing = Crossing::of([old_shape(1), old_shape(2), old_shape(3)]);
            let old = crossing.with(old_shape(0));
            let new = crossing.with(&self.shapes[board.spot(point).shape(direction)]);
            features += new.features - old.features;
            let through = numbers.through(point);
            for n in 0..4 {
                lines[through[turned(n)]] += new.offers[n] - old.offers[n];
            }
        }
        sums.features = features;
    }

    #[inline(always)]
    fn judge_plainly(&self, sums: &Sums, to_move: Side) -> Judgement {
        let links = shapes::links(&sums.lines, UNIT);
        let pooled = |sum: i16| f32::from(sum.cast_unsigned()) * (POOLING / f32::from(UNIT));
        let inputs = Inputs {
            features: seen_by(to_move, sums.features.map(pooled)),
            links: seen_by(to_move, links.map(pooled)),
        };
        self.head.judge(weights::perspective(self.rule, to_move), &inputs)
    }

    #[inline(always)]
    fn rank_plainly(&self, sums: &Sums, first_layer: &Hidden, board: &Board, moves: &mut [(Point, f32)]) {
        let feature_worths = quantised_worths(&self.head.feature_worths, first_layer, board.to_move());
        let link_worths = quantised_worths(&self.head.link_worths, first_layer, board.to_move());
        let partner_worths = quantised_worths(&self.head.partner_worths, first_layer, board.to_move());
        let numbers = LineNumbers::of(board.size());
        for (point, logit) in moves {
            let activations = self.activations(*board.spot(*point));
            let (links, partners) = activations.links_and_partners(&sums.lines, numbers.through(*point), UNIT);
            let sum = activations.features.dot(feature_worths).wrapping_add(links.dot(link_worths));
            *logit = sum.wrapping_add(partners.dot(partner_worths)) as f32 / (f32::from(UNIT) * WORTH_UNIT);
        }
    }
}

#[inline(always)]
fn quantised_worths<const N: usize>(worths: &PolicyWeights<N>, first_layer: &Hidden, mover: Side) -> Vector<i16, N> {
    seen_by(mover, worths.given(first_layer) * WORTH_UNIT).map(nearest)
}

/// Adding this leaves the nearest whole number in the lowest bits, which a cast cannot do in vectors.
#[inline(always)]
fn nearest(number: f32) -> i16 {
    (number + 12_582_912.0).to_bits() as i16
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::super::novice::Attention;
    use super::*;
    use crate::grid::Size;
    use crate::search::Seed;

    #[test]
    fn the_updated_sums_are_the_sums_from_nothing_and_vectors_give_the_plain_numbers() {
        for (&rule, side) in Rule::VARIANTS.iter().zip([20, 15, 9]) {
            let network = Network::in_play(rule);
            let mut board = Board::new(rule, Size::new(side, side));
            let rng = &mut Seed(1).rng();
            for _ in 0..60 {
                let before = network.sums(&board);
                let point = Attention(0.5).pick(&mut board, rng);
                board.play(point);
                let sums = network.sums(&board);
                let mut updated = [before.clone(), before.clone()];
                network.update(&mut updated[0], &before, &board);
                network.update_plainly(&mut updated[1], &before, &board);
                assert_eq!(updated, [sums.clone(), sums.clone()]);

                let judgement = network.judge(&sums, board.to_move());
                assert_eq!(judgement, network.judge_plainly(&sums, board.to_move()));
                let mut moves: [Vec<_>; 2] =
                    [(); 2].map(|()| board.candidates().iter().map(|point| (point, 0.0)).collect());
                network.rank(&sums, &judgement.layers[0], &board, &mut moves[0]);
                network.rank_plainly(&sums, &judgement.layers[0], &board, &mut moves[1]);
                assert_eq!(moves[0], moves[1]);
            }
        }
    }
}
