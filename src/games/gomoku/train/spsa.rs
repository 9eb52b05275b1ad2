//! Tunes the search's numbers by SPSA, simultaneous perturbation stochastic approximation.
//!
//! Every number is nudged up or down at random. That set plays the opposite one, and all move a little towards the winner.

use std::collections::BTreeMap;

use rand::RngExt;

use crate::games::gomoku::search::tuning::{TUNING, Tuning};
use crate::search::Rng;

/// They all start from the same numbers, so the result does not depend on the threads.
pub const PAIRS_IN_A_STEP: usize = 16;
/// As a share of the built-in value.
const NUDGE: f32 = 0.2;
const LEAST_NUDGE: f32 = 0.08;
/// The share of a nudge that one game's lead is worth, at the first step.
const FIRST_RATE: f32 = 0.02;
/// Games of so many nodes a move say nothing about the clock, and the search would not end with no cost or no window.
const FIXED: [&str; 5] = ["least_patience", "patience_in_doubt", "alarming_drop", "least_cost", "aspiration"];

/// It falls to a quarter, so that the numbers settle.
pub fn rate(step: usize, steps: usize) -> f32 {
    FIRST_RATE / (1.0 + 3.0 * step as f32 / steps as f32)
}

/// The fields of a [`Tuning`], by their names.
#[derive(Clone)]
pub struct Numbers(BTreeMap<String, f32>);

impl Numbers {
    pub fn of(tuning: Tuning) -> Self {
        Self(serde_json::from_value(serde_json::json!(tuning)).expect("every field is a number"))
    }

    pub fn tuning(&self) -> Tuning {
        serde_json::from_value(serde_json::json!(self.0)).expect("it has every field")
    }

    pub fn nudge(rng: &mut Rng) -> Self {
        let mut nudge = Self::of(TUNING);
        for (name, number) in &mut nudge.0 {
            let size = if FIXED.contains(&name.as_str()) { 0.0 } else { (NUDGE * number.abs()).max(LEAST_NUDGE) };
            *number = if rng.random() { size } else { -size };
        }
        nudge
    }

    pub fn moved(&self, nudge: &Self, times: f32) -> Self {
        Self(self.0.iter().map(|(name, number)| (name.clone(), number + times * nudge.0[name])).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Seed;

    #[test]
    fn the_numbers_find_the_best_value_through_the_noise_of_games() {
        let rng = &mut Seed(1).rng();
        let best = 1.5 * TUNING.futility;
        let mut numbers = Numbers::of(TUNING);
        for pair in 0..2_000 {
            let nudge = Numbers::nudge(rng);
            let [up, down] = [1.0, -1.0].map(|way| (numbers.moved(&nudge, way).0["futility"] - best).abs());
            let lead = if rng.random_bool(if up < down { 0.6 } else { 0.4 }) { 2.0 } else { -2.0 };
            numbers = numbers.moved(&nudge, lead * rate(pair, 2_000));
        }
        let tuned = numbers.tuning();
        assert!((tuned.futility / best - 1.0).abs() < 0.1, "{}", tuned.futility);
        assert_eq!(tuned.least_patience, TUNING.least_patience);
    }
}
