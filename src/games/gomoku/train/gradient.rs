//! What the network gets wrong in one position, and how each weight would mend that.

use super::super::board::{Direction, Lines, Point, Points, Rule};
use super::super::network::weights::{self, FEATURES, HIDDEN, INPUTS, POOLING, at};
use super::super::network::{Weights, add_scaled, dot, keep_positive, vectorised};
use super::super::search::LOG_ODD;
use super::record::{Game, Ply};
use crate::grid::Side;

/// How much of a position's label is the game's result. The rest is the search's value.
const SHARE_OF_THE_RESULT: f32 = 0.3;
/// How much the error in the move counts, beside that in the value.
const WEIGHT_OF_THE_POLICY: f32 = 0.3;

type Parts = Vec<Option<[[usize; 2]; 2]>>;

/// One thread's sums over its share of a batch.
pub struct Gradient {
    pub slopes: Vec<f32>,
    /// The cross-entropies of the values and of the moves.
    pub errors: [f32; 2],
    parts: [Parts; 3],
    spots: Vec<Spot>,
}

struct Spot {
    point: Point,
    shapes: [usize; 4],
    features: [f32; INPUTS],
    /// None for a point that the search would not try.
    logit: Option<f32>,
}

#[inline(always)]
fn part_mut<const N: usize>(numbers: &mut [f32], start: usize) -> &mut [f32; N] {
    numbers[start..].first_chunk_mut().expect("it lies within the weights")
}

fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Gradient {
    pub fn new() -> Self {
        let parts = [Rule::Freestyle, Rule::Standard, Rule::Renju].map(weights::parts);
        Self { slopes: vec![0.0; at::END], errors: [0.0; 2], parts, spots: Vec::new() }
    }

    /// Adds the position before a move of a game.
    pub fn add(&mut self, weights: &Weights, game: &Game, ply: usize) {
        vectorised! {
            fn run(gradient: &mut Gradient, weights: &Weights, game: &Game, ply: usize) {
                gradient.add_plainly(weights, game, ply);
            }
        }
        run(self, weights, game, ply);
    }

    #[inline(always)]
    fn add_plainly(&mut self, weights: &Weights, game: &Game, ply: usize) {
        let mover = Side::BOTH[ply % 2];
        let Ply { played: best, value, .. } = game.plies[ply];
        let inputs = self.look(weights, game, ply);
        let mut hidden = *weights.part::<HIDDEN>(weights::hidden_biases(game.rule, mover));
        for (n, &input) in inputs.iter().enumerate() {
            add_scaled(&mut hidden, weights.part(at::HIDDEN_WEIGHTS + n * HIDDEN), input);
        }
        keep_positive(&mut hidden);
        let mut worths = *weights.part::<INPUTS>(at::POLICY_BIASES);
        for (n, &unit) in hidden.iter().enumerate() {
            add_scaled(&mut worths, weights.part(at::POLICY_WEIGHTS + n * INPUTS), unit);
        }

        let result = game.winner.map_or(0.5, |winner| f32::from(winner == mover));
        let label = SHARE_OF_THE_RESULT * result
            + (1.0 - SHARE_OF_THE_RESULT) * logistic(value.unwrap_or_default() as f32 / LOG_ODD);
        let chance = logistic(dot(&hidden, weights.part(at::VALUE_WEIGHTS))).clamp(1e-6, 1.0 - 1e-6);
        self.errors[0] -= label * chance.ln() + (1.0 - label) * (1.0 - chance).ln();
        // A side that has seen its loss has no good move to learn from.
        let is_lost = value.is_some_and(|value| value <= -super::super::search::DECIDED);
        let worth_slopes = self.judge_the_moves(&worths, best, if is_lost { 0.0 } else { WEIGHT_OF_THE_POLICY });

        let slopes = &mut self.slopes;
        add_scaled(part_mut(slopes, at::VALUE_WEIGHTS), &hidden, chance - label);
        add_scaled(part_mut(slopes, at::POLICY_BIASES), &worth_slopes, 1.0);
        let mut hidden_slopes = [0.0; HIDDEN];
        for (n, &unit) in hidden.iter().enumerate().filter(|&(_, &unit)| unit > 0.0) {
            let start = at::POLICY_WEIGHTS + n * INPUTS;
            hidden_slopes[n] =
                (chance - label) * weights.0[at::VALUE_WEIGHTS + n] + dot(&worth_slopes, weights.part(start));
            add_scaled(part_mut(slopes, start), &worth_slopes, unit);
        }
        add_scaled(part_mut(slopes, weights::hidden_biases(game.rule, mover)), &hidden_slopes, 1.0);
        let mut sum_slopes = [0.0; INPUTS];
        for (n, &input) in inputs.iter().enumerate() {
            let start = at::HIDDEN_WEIGHTS + n * HIDDEN;
            sum_slopes[n] = POOLING * dot(&hidden_slopes, weights.part(start));
            add_scaled(part_mut(slopes, start), &hidden_slopes, input);
        }
        for spot in &self.spots {
            let mut own = sum_slopes;
            add_scaled(&mut own, &worths, spot.logit.unwrap_or_default());
            for (slope, &feature) in own.iter_mut().zip(&spot.features) {
                *slope = if feature > 0.0 { *slope } else { 0.0 };
            }
            for parts in spot.shapes.iter().filter_map(|&shape| self.parts[game.rule as usize][shape]) {
                for (side, half) in [mover, !mover].into_iter().zip(own.as_chunks::<FEATURES>().0) {
                    for start in parts[side] {
                        add_scaled(part_mut(slopes, start), half, 1.0);
                    }
                }
            }
        }
    }

    /// Works out the features of each point, and returns their pooled sum.
    #[inline(always)]
    fn look(&mut self, weights: &Weights, game: &Game, ply: usize) -> [f32; INPUTS] {
        let mut lines = Lines::new(game.rule, game.size);
        let mut free = Points::whole(game.size);
        let mut near = Points::NONE;
        for (n, &Ply { played: point, .. }) in game.plies[..ply].iter().enumerate() {
            lines.toggle(point, Side::BOTH[n % 2]);
            free.toggle(point);
            near.add_around(point);
        }
        let mover = Side::BOTH[ply % 2];
        let mut inputs = [0.0; INPUTS];
        self.spots.clear();
        for point in free.iter() {
            let mut shapes = [0; 4];
            for direction in Direction::ALL {
                shapes[direction as usize] = lines.window(point, direction).shape().index();
            }
            let mut features = [0.0; INPUTS];
            let mut is_bare = true;
            for parts in shapes.iter().filter_map(|&shape| self.parts[game.rule as usize][shape]) {
                is_bare = false;
                for (side, half) in [mover, !mover].into_iter().zip(features.as_chunks_mut::<FEATURES>().0) {
                    for start in parts[side] {
                        add_scaled(half, weights.part(start), 1.0);
                    }
                }
            }
            if !is_bare || near.contains(point) {
                keep_positive(&mut features);
                add_scaled(&mut inputs, &features, POOLING);
                self.spots.push(Spot { point, shapes, features, logit: near.contains(point).then_some(0.0) });
            }
        }
        inputs
    }

    /// Leaves each point with the slope of its logit, and returns that of each feature's worth.
    #[inline(always)]
    fn judge_the_moves(&mut self, worths: &[f32; INPUTS], best: Point, weight: f32) -> [f32; INPUTS] {
        let mut top = f32::MIN;
        let mut total = 0.0;
        let mut slopes = [0.0; INPUTS];
        for spot in &mut self.spots {
            spot.logit = spot.logit.map(|_| dot(&spot.features, worths));
            top = top.max(spot.logit.unwrap_or(top));
        }
        for logit in self.spots.iter_mut().filter_map(|spot| spot.logit.as_mut()) {
            *logit = (*logit - top).max(-30.0).exp();
            total += *logit;
        }
        for spot in &mut self.spots {
            let Some(likelihood) = spot.logit.map(|share| share / total) else { continue };
            let slope = weight * (likelihood - f32::from(spot.point == best));
            self.errors[1] -= if spot.point == best && weight > 0.0 { likelihood.ln() } else { 0.0 };
            add_scaled(&mut slopes, &spot.features, slope);
            spot.logit = Some(slope);
        }
        slopes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slopes_of_every_part_agree_with_finite_differences() {
        const STEP: f32 = 0.001;
        let game = Game::from_line("renju 15 first hh ii gj ig:-20 ih:35 jh:-60 gh:90").unwrap();
        let mut weights = super::super::fit::untrained(&mut crate::search::Seed(1).rng());
        let mut gradient = Gradient::new();
        let mut error_of = |weights: &Weights| {
            gradient.slopes.fill(0.0);
            gradient.errors = [0.0; 2];
            for ply in 3..game.plies.len() {
                gradient.add(weights, &game, ply);
            }
            (gradient.errors[0] + WEIGHT_OF_THE_POLICY * gradient.errors[1], gradient.slopes.clone())
        };
        let slopes = error_of(&weights).1;
        let parts = [
            at::SHAPES,
            at::PATTERN_PAIRS,
            at::HIDDEN_WEIGHTS,
            at::HIDDEN_BIASES,
            at::VALUE_WEIGHTS,
            at::POLICY_WEIGHTS,
            at::POLICY_BIASES,
            at::END,
        ];
        for part in parts.windows(2) {
            // Small slopes are lost in the rounding of the error.
            let mut steepest: Vec<usize> = (part[0]..part[1]).collect();
            steepest.sort_by(|&one, &other| slopes[other].abs().total_cmp(&slopes[one].abs()));
            for &index in &steepest[..5] {
                let weight = weights.0[index];
                let [above, below] = [STEP, -STEP].map(|step| {
                    weights.0[index] = weight + step;
                    error_of(&weights).0
                });
                weights.0[index] = weight;
                let measured = (above - below) / (2.0 * STEP);
                assert!((measured / slopes[index] - 1.0).abs() < 0.05, "{index}: {measured} against {}", slopes[index]);
            }
        }
    }
}
