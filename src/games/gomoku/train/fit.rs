//! Fits the weights to a pool of games, by Adam.

use std::sync::Mutex;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::super::board::Board;
use super::super::network::Weights;
use super::super::network::weights::{LIMIT, at};
use super::super::search::moves::{self, ThreatStatus};
use super::gradient::Gradient;
use super::record::{Game, Ply};
use crate::model::{Form, TrainingStage};
use crate::search::cpu::on_threads;
use crate::search::{Rng, Stopped};

/// A small pool gets smaller batches, so that a pass still takes some hundreds of steps.
const BATCH: std::ops::RangeInclusive<usize> = 128..=4096;
const RATE: f32 = 0.004;
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.99;
/// Most shapes are rare, so their own vectors are pulled towards nothing, which leaves that of their patterns.
const SHAPE_DECAY: f32 = 0.3;
const DECAY: f32 = 0.01;
/// One game in so many is held back, to measure the error.
const HELD_BACK: usize = 50;

/// Weights that know nothing.
pub fn untrained(rng: &mut Rng) -> Weights {
    let spread = |index| if index < at::PATTERN_PAIRS { 0.01 } else { 0.15 };
    Weights((0..at::END).map(|index| spread(index) * rng.random_range(-1.0..1.0)).collect())
}

/// The positions that the search would ask the network about, each as a game and a ply.
fn positions(games: &[Game], is_wanted: impl Fn(usize) -> bool) -> Vec<(u32, u32)> {
    let mut positions = Vec::new();
    for (number, game) in games.iter().enumerate().filter(|&(number, _)| is_wanted(number)) {
        let mut board = Board::new(game.rule, game.size);
        for (ply, &Ply { played: point, value, .. }) in game.plies.iter().enumerate() {
            if value.is_some()
                && moves::threat_status(&mut board) == ThreatStatus::Open
                && board.candidates().contains(point)
            {
                positions.push((number as u32, ply as u32));
            }
            board.play(point);
        }
    }
    positions
}

/// After each pass, `report` gets its number and the errors in value and move of the games that were held back.
pub fn fit(
    mut weights: Weights,
    games: &[Game],
    passes: usize,
    stage: TrainingStage,
    report: &dyn Fn(usize, [f32; 2]),
) -> Result<Weights, Stopped> {
    let TrainingStage { threads, stop, .. } = stage;
    let rng = &mut stage.seed.rng();
    let mut taught =
        on_threads(threads, |thread| positions(games, |number| number % HELD_BACK != 0 && number % threads == thread))
            .concat();
    taught.sort_unstable();
    let held_back = positions(games, |number| number % HELD_BACK == 0);
    let gradients: Vec<_> = (0..threads).map(|_| Mutex::new(Gradient::new())).collect();
    // Each thread takes a share. The first's gradient ends up with the sum.
    let work_out = |weights: &Weights, batch: &[(u32, u32)]| {
        on_threads(threads, |thread| {
            let mut gradient = gradients[thread].lock().expect("no thread panics");
            gradient.slopes.fill(0.0);
            gradient.errors = [0.0; 2];
            for &(game, ply) in batch.iter().skip(thread).step_by(threads) {
                gradient.add(weights, &games[game as usize], ply as usize);
            }
        });
        let mut all = gradients.iter().map(|gradient| gradient.lock().expect("no thread panics"));
        let mut sum = all.next().expect("there is at least one thread");
        for other in all {
            for (sum, more) in sum.slopes.iter_mut().zip(&other.slopes) {
                *sum += more;
            }
            sum.errors = [0, 1].map(|n| sum.errors[n] + other.errors[n]);
        }
        sum
    };
    let batch = (taught.len() / 200).clamp(*BATCH.start(), *BATCH.end());
    let mut adam = Adam { means: vec![0.0; at::END], squares: vec![0.0; at::END], steps: 0 };
    let steps = passes * taught.len().div_ceil(batch);
    for pass in 1..=passes {
        taught.shuffle(rng);
        for batch in taught.chunks(batch) {
            if stop.is_raised() {
                return Err(Stopped);
            }
            // The rate rises for the first twentieth, and then falls to nothing.
            let done = (adam.steps + 1) as f32 / (steps + 1) as f32;
            let gradient = work_out(&weights, batch);
            adam.step(&mut weights, &gradient.slopes, RATE * (20.0 * done).min(1.0 - done));
            if stage.form == Form::Tables {
                weights.keep_to_tables();
            }
        }
        report(pass, work_out(&weights, &held_back).errors.map(|error| error / held_back.len().max(1) as f32));
    }
    Ok(weights)
}

struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: usize,
}

impl Adam {
    fn step(&mut self, weights: &mut Weights, slopes: &[f32], rate: f32) {
        self.steps += 1;
        let [first, second] = [MOMENTUM, MEMORY].map(|kept| 1.0 / (1.0 - kept.powi(self.steps as i32)));
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for (index, ((weight, slope), (mean, square))) in weights.0.iter_mut().zip(slopes).zip(moments).enumerate() {
            // The tiny terms keep unused moments from sinking to where arithmetic is slow.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + 1e-20;
            *square = MEMORY * *square + (1.0 - MEMORY) * slope * slope + 1e-20;
            let (decay, damping) = if index < at::PATTERN_PAIRS { (SHAPE_DECAY, 0.3) } else { (DECAY, 1e-3) };
            let step = first * *mean / ((second * *square).sqrt() + damping) + decay * *weight;
            *weight = (*weight - rate * step).clamp(-LIMIT, LIMIT);
        }
    }
}
