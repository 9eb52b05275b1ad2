//! Tunes the weights to the fewest nodes on random positions, by an evolution strategy.
//!
//! Each round tries some random changes, each both ways and on the same positions, and moves towards those that did
//! better. Only nodes are counted, so a seed gives the same weights on every machine.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::Value;

use super::Weights;
use crate::games::lines::solver::Solver;
use crate::games::lines::{Board, Shape};
use crate::model::{Fitting, Parameters};
use crate::search::{Budget, Rng, Seed, Stop, Verdict, cpu};

/// A width, a height, and the most stones that a position has. The harder boards are there more than once.
const BOARDS_OF_FOUR: &[[usize; 3]] = &[[7, 7, 6], [7, 7, 4], [7, 5, 4], [8, 4, 5], [9, 4, 6], [9, 4, 4], [9, 4, 3]];
const BOARDS_OF_FIVE: &[[usize; 3]] = &[[7, 7, 3], [9, 6, 4], [8, 7, 5], [8, 8, 8], [8, 8, 10]];
/// A position is kept if its proof takes so many nodes: enough to tell weights apart, and not too many to repeat.
const NODES: std::ops::Range<u64> = 15_000..300_000;
const NODES_FOR_A_WIN: std::ops::Range<u64> = 4_000..150_000;
/// One position in so many is never fitted to, and shows how the weights do on those that they have not seen.
const HELD_BACK_ONE_IN: usize = 4;
const POSITIONS_IN_A_ROUND: usize = 16;
const CHANGES_IN_A_ROUND: usize = 8;
/// A change adds this share of a weight's first size, or takes it away.
const SIZE_OF_A_CHANGE: f64 = 0.2;
const SMALLEST_CHANGE: f64 = 0.002;
const LEARNING_RATE: f64 = 4.0;
const TABLE_MEGABYTES: usize = 64;

/// Starts from the weights in use, and returns the new ones as JSON. `report` is told how the work stands.
pub fn fit(
    fitting @ Fitting { win_length: line, rounds, seed, threads, .. }: Fitting,
    report: &dyn Fn(&str),
) -> String {
    let rng = &mut seed.rng();
    let first = Weights::for_line(line);
    report("making positions");
    let positions = positions(fitting, first, rng);
    let (held_back, fitted_to) = positions.split_at(positions.len() / HELD_BACK_ONE_IN);
    let mut weights = serde_json::to_value(first).expect("weights are numbers");
    // With lines of four, few open positions are won by Breaker, so its weights have too little to go by.
    let parts: &[&str] = if line <= 4 { &["prover"] } else { &["maker_breaker", "maker_breaker", "prover"] };
    let mut first_values = weights.clone();
    let before = costs(&[first], held_back, threads)[0];
    // One part is changed at a time, so that a part that hardly matters is not moved by the other's luck.
    for (round, &part) in (1..=rounds).zip(parts.iter().cycle()) {
        let size = |value: &mut Value| (SIZE_OF_A_CHANGE * number(value).abs()).max(SMALLEST_CHANGE);
        let sizes: Vec<f64> = numbers(&mut first_values[part]).into_iter().map(size).collect();
        let mut change = |_| sizes.iter().map(|&size| if rng.random() { size } else { -size }).collect();
        let changes: Vec<Vec<f64>> = (0..CHANGES_IN_A_ROUND).map(&mut change).collect();
        let both_ways = |change: &Vec<f64>| {
            [1.0, -1.0].map(|way| {
                let mut changed = weights.clone();
                add(&mut changed[part], change, way);
                typed(&changed)
            })
        };
        let tried: Vec<Weights> = changes.iter().flat_map(both_ways).collect();
        let sample: Vec<Board> = fitted_to.sample(rng, POSITIONS_IN_A_ROUND).copied().collect();
        // The steps shrink, so that the last rounds settle.
        let rate = LEARNING_RATE * (1.2 - round as f64 / rounds as f64) / CHANGES_IN_A_ROUND as f64;
        for (change, cost) in changes.iter().zip(costs(&tried, &sample, threads).chunks(2)) {
            add(&mut weights[part], change, rate * (cost[1] - cost[0]) / 2.0);
        }
        if round.is_multiple_of(20) || round == rounds {
            let share = (costs(&[halfway(first, &weights)], held_back, threads)[0] - before).exp2();
            report(&format!("round {round} of {rounds}: {:.0}% of the nodes on unseen positions", 100.0 * share));
        }
    }
    serde_json::to_string_pretty(&halfway(first, &weights)).expect("weights are numbers") + "\n"
}

/// Stones are scattered at random, on each board in turn, until the position is hard enough and not too hard.
fn positions(
    Fitting { win_length: line, positions, threads, .. }: Fitting,
    weights: Weights,
    rng: &mut Rng,
) -> Vec<Board> {
    let boards = if line <= 4 { BOARDS_OF_FOUR } else { BOARDS_OF_FIVE };
    let seed = Seed(rng.random());
    in_parallel(positions, threads, |solver, n| {
        let [width, height, most_stones] = boards[n % boards.len()];
        let rng = &mut seed.branch(n).rng();
        let empty = Board::new(Shape::of(Parameters::sized(width, height).with_win_length(line.clamp(4, 5) as u8)));
        let mut scatter = || {
            let stones = rng.random_range(most_stones / 2..=most_stones);
            (0..stones).fold(empty, |board, _| board.with(board.free().iter().choose(rng).expect("there is room")))
        };
        // Hard draws are far commoner than hard wins, and weights that were fitted to draws alone are slow to find a win.
        let wants_a_win = line <= 4 && (n / boards.len()).is_multiple_of(2);
        let wanted = if wants_a_win { NODES_FOR_A_WIN } else { NODES };
        let mut is_kept = |board: &Board| {
            let found = board.outcome().is_none().then(|| prove(solver, *board, weights, wanted.end));
            found.is_some_and(|(verdict, nodes)| wanted.contains(&nodes) && (!wants_a_win || verdict != Verdict::Draw))
        };
        std::iter::repeat_with(&mut scatter).find(&mut is_kept).expect("the tries have no end")
    })
}

/// For each set of weights, the mean logarithm of the nodes that the positions take.
fn costs(tried: &[Weights], positions: &[Board], threads: usize) -> Vec<f64> {
    let cost = |solver: &mut Solver, n: usize| {
        (prove(solver, positions[n % positions.len()], tried[n / positions.len()], 3 * NODES.end).1 as f64).log2()
    };
    let costs = in_parallel(tried.len() * positions.len(), threads, cost);
    costs.chunks(positions.len()).map(|costs| costs.iter().sum::<f64>() / costs.len() as f64).collect()
}

/// The verdict, and the nodes that it took.
fn prove(solver: &mut Solver, board: Board, weights: Weights, most: u64) -> (Verdict, u64) {
    let budget = Budget::counting(most, &Stop::default());
    solver.guess_by(board.shape(), weights);
    (solver.result(board, &budget).verdict, budget.spent.effort())
}

/// The results of so many tasks, in their order.
fn in_parallel<T: Send>(tasks: usize, threads: usize, task: impl Fn(&mut Solver, usize) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let work = |_| {
        let mut solver = Solver::new(TABLE_MEGABYTES);
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&n| n < tasks);
        taken.map(|n| (n, task(&mut solver, n))).collect::<Vec<_>>()
    };
    let mut results: Vec<_> = cpu::on_threads(threads, work).into_iter().flatten().collect();
    results.sort_by_key(|&(n, _)| n);
    results.into_iter().map(|(_, result)| result).collect()
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        number => vec![number],
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("weights are numbers")
}

fn add(weights: &mut Value, change: &[f64], times: f64) {
    for (weight, change) in numbers(weights).into_iter().zip(change) {
        *weight = (number(weight) + times * change).into();
    }
}

/// The steps are partly luck, and all on easy positions. Going the whole way is slower on the hardest ones.
fn halfway(first: Weights, last: &Value) -> Weights {
    let mut middle = serde_json::to_value(first).expect("weights are numbers");
    let mut last = last.clone();
    for (weight, last) in numbers(&mut middle).into_iter().zip(numbers(&mut last)) {
        *weight = number(weight).midpoint(number(last)).into();
    }
    typed(&middle)
}

fn typed(weights: &Value) -> Weights {
    serde_json::from_value(weights.clone()).expect("only the numbers have changed")
}
