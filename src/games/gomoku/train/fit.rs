//! Fits the weights to a pool of games, by Adam.

use std::sync::Mutex;

use rand::seq::SliceRandom;

use super::super::board::Shape;
use super::super::network::Weights;
use super::super::network::vector::vectorised;
use super::super::network::weights::LIMIT;
use super::examples::{self, Example};
use super::gradient::{Errors, Gradient};
use super::record::Game;
use crate::model::{Form, TrainingStage};
use crate::search::Stopped;
use crate::search::cpu::on_threads;

/// A small pool gets smaller batches, so that a pass still takes some hundreds of steps.
const BATCH: std::ops::RangeInclusive<usize> = 128..=4096;
/// For the largest batch. Smaller ones get down to half of it.
const RATE: f32 = 0.008;
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.99;
/// Most shapes are rare, so their own parts are pulled towards nothing, which leaves that of their patterns.
const SHAPES: Restraint = Restraint { decay: 0.08, epsilon: 2.0 };
const OTHERS: Restraint = Restraint { decay: 0.01, epsilon: 1e-3 };
/// One game in so many is held back, to measure the error.
const HELD_BACK: usize = 50;

#[derive(Clone, Copy)]
struct Restraint {
    decay: f32,
    /// Slopes that are smaller than this take smaller steps.
    epsilon: f32,
}

/// After each pass, `report` gets its number and the mean errors in the games that were held back.
pub fn fit(
    mut weights: Weights,
    games: &[Game],
    passes: usize,
    stage: TrainingStage,
    report: &dyn Fn(usize, Errors),
) -> Result<Weights, Stopped> {
    let TrainingStage { threads, stop, .. } = stage;
    let rng = &mut stage.seed.rng();
    let examples_of = |thread| share(games, thread, threads).iter().map(examples::of).collect::<Vec<_>>();
    let by_game: Vec<Vec<Example>> = for_each_share(threads, examples_of).into_iter().flatten().collect();
    let whole_groups = by_game.chunks_exact(HELD_BACK);
    let held_back: Vec<&Example> = whole_groups.clone().flat_map(|games| &games[0]).collect();
    let rest = whole_groups.remainder();
    let mut taught: Vec<&Example> = whole_groups.flat_map(|games| &games[1..]).chain(rest).flatten().collect();

    let mut gradients: Vec<_> = (0..threads).map(|_| Mutex::new(Gradient::new())).collect();
    let batch = (taught.len() / 200).clamp(*BATCH.start(), *BATCH.end());
    let rate = RATE * (batch as f32 / *BATCH.end() as f32).sqrt().max(0.5);
    let steps = passes * taught.len().div_ceil(batch);
    let mut adam = Adam::new();
    let mut step = 0;
    for pass in 1..=passes {
        taught.shuffle(rng);
        for batch in taught.chunks(batch) {
            if stop.is_raised() {
                return Err(Stopped);
            }
            for_each_share(threads, |thread| {
                let mut examples = share(batch, thread, threads).to_vec();
                examples.sort_by_key(|example| example.game.rule as usize);
                gradients[thread].lock().expect("no thread panics").add(&weights, &examples);
            });
            // The rate rises for the first twentieth, and then falls to nothing.
            step += 1;
            let done = step as f32 / (steps + 1) as f32;
            adam.step(&mut weights, gathered(&mut gradients), rate * (20.0 * done).min(1.0 - done));
            if stage.form == Form::Tables {
                weights.keep_to_tables();
            }
        }
        report(pass, mean_errors(&weights, &held_back));
    }
    Ok(weights)
}

/// Any that gets no thread is done on this one.
fn for_each_share<T: Send>(shares: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let mut done = on_threads(shares, &work);
    done.extend((done.len()..shares).map(work));
    done
}

fn share<T>(items: &[T], thread: usize, threads: usize) -> &[T] {
    &items[items.len() * thread / threads..items.len() * (thread + 1) / threads]
}

/// Moves all the slopes into the first gradient.
fn gathered(gradients: &mut [Mutex<Gradient>]) -> &mut Weights {
    let mut all = gradients.iter_mut().map(|gradient| &mut gradient.get_mut().expect("no thread panics").slopes);
    let sum = all.next().expect("there is at least one thread");
    for other in all {
        for (sums, slopes) in sum.rows().zip(other.rows()) {
            for (sum, slope) in sums.iter_mut().zip(slopes) {
                *sum += std::mem::take(slope);
            }
        }
    }
    sum
}

fn mean_errors(weights: &Weights, examples: &[&Example]) -> Errors {
    let mut gradient = Gradient::new();
    gradient.add(weights, examples);
    let total = examples.iter().map(|example| example.weight).sum::<f32>().max(1.0);
    let Errors { score, draw, moves } = gradient.errors;
    Errors { score: score / total, draw: draw / total, moves: moves / total }
}

struct Adam {
    means: Weights,
    squares: Weights,
    /// How much of each of those is still the zero that it began with.
    unfilled: [f32; 2],
}

impl Adam {
    fn new() -> Self {
        Self { means: Weights::zero(), squares: Weights::zero(), unfilled: [1.0; 2] }
    }

    /// It leaves the slopes at zero.
    fn step(&mut self, weights: &mut Weights, slopes: &mut Weights, rate: f32) {
        vectorised! {
            fn step_a_row(
                [weights, slopes, means, squares]: [&mut [f32]; 4],
                [mean_scale, square_scale]: [f32; 2],
                restraint: Restraint,
                rate: f32,
            ) {
                for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares)) {
                    let slope = std::mem::take(slope);
                    // The tiny terms keep unused moments from sinking to where arithmetic is slow.
                    *mean = BETA_1 * *mean + (1.0 - BETA_1) * slope + 1e-20;
                    *square = BETA_2 * *square + (1.0 - BETA_2) * slope * slope + 1e-20;
                    let step = mean_scale * *mean / ((square_scale * *square).sqrt() + restraint.epsilon);
                    *weight = (*weight - rate * (step + restraint.decay * *weight)).clamp(-LIMIT, LIMIT);
                }
            }
        }
        self.unfilled = [self.unfilled[0] * BETA_1, self.unfilled[1] * BETA_2];
        let scales = self.unfilled.map(|unfilled| 1.0 / (1.0 - unfilled));
        let moments = self.means.rows().zip(self.squares.rows());
        for (row, ((weights, slopes), (means, squares))) in weights.rows().zip(slopes.rows()).zip(moments).enumerate() {
            let restraint = if row < Shape::COUNT { SHAPES } else { OTHERS };
            step_a_row([weights, slopes, means, squares], scales, restraint, rate);
        }
    }
}
