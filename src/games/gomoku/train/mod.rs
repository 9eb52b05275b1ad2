//! Training: the engine plays itself, the network is fitted to those games, and the new weights play the old.

mod fit;
pub mod games;
mod gradient;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use games::{Contestant, Game};
use rand::seq::IndexedRandom;

use super::board::Rule;
use super::network::{Network, Weights};
use super::search::{Table, Value};
use crate::grid::{Side, Size};
use crate::model::{BadTraining, Practice, Trainer};
use crate::search::Seed;
use crate::search::cpu::on_threads;

/// The rules and sides of the boards that are played, each as often as it stands here.
const BOARDS: [(Rule, usize); 8] = [
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 20),
    (Rule::Standard, 15),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::Renju, 15),
];
const TABLE_BYTES: usize = 1 << 20;
/// How far from even an opening may be, to learn from and to test on.
const TRAINING_MARGIN: Value = 250;
const TESTING_MARGIN: Value = 100;

fn networks(weights: &Weights) -> [Network; 3] {
    [Rule::Freestyle, Rule::Standard, Rule::Renju].map(|rule| Network::new(weights, rule))
}

/// Shares out some numbered tasks, each with a seed of its own and two clean tables.
fn for_each(practice: Practice, numbers: std::ops::Range<usize>, task: impl Fn(Seed, &mut [Table; 2]) + Sync) {
    let next = AtomicUsize::new(numbers.start);
    on_threads(practice.threads, |_| {
        let mut tables = [(); 2].map(|()| Table::new(TABLE_BYTES));
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for number in taken.take_while(|&number| number < numbers.end && !practice.stop.is_raised()) {
            tables.iter_mut().for_each(Table::clear);
            task(practice.seed.branch(number), &mut tables);
        }
    });
}

pub struct SelfPlay;

fn read(weights: &[u8]) -> Result<Weights, BadTraining> {
    Weights::from_bytes(weights).ok_or(BadTraining::Weights)
}

impl Trainer for SelfPlay {
    fn built_in(&self) -> Vec<u8> {
        Weights::built_in().to_bytes()
    }

    fn untrained(&self, seed: Seed) -> Vec<u8> {
        fit::untrained(&mut seed.rng()).to_bytes()
    }

    fn play_itself(
        &self,
        weights: &[u8],
        numbers: std::ops::Range<usize>,
        practice: Practice,
        keep: &(dyn Fn(&str) + Sync),
    ) -> Result<(), BadTraining> {
        let (networks, nodes) = (networks(&read(weights)?), practice.nodes);
        for_each(practice, numbers, |seed, [table, _]| {
            let rng = &mut seed.rng();
            let &(rule, side) = BOARDS.choose(rng).expect("there are boards");
            let (size, network) = (Size::new(side, side), &networks[rule as usize]);
            let opening = games::opening(
                rule,
                size,
                TRAINING_MARGIN,
                &mut Contestant { network, table, nodes: nodes / 4 + 1 },
                rng,
            );
            let mut player = Contestant { network, table, nodes };
            keep(&games::play(rule, size, &opening, |board| player.best_line(board)).to_string());
        });
        Ok(())
    }

    fn fit(
        &self,
        weights: &[u8],
        games: &[&str],
        passes: usize,
        practice: Practice,
        report: &dyn Fn(&str),
    ) -> Result<Vec<u8>, BadTraining> {
        let game = |&line: &&str| Game::from_line(line).ok_or_else(|| BadTraining::Game(crate::words::quoted(line)));
        let games: Vec<Game> = games.iter().map(game).collect::<Result<_, _>>()?;
        let tell = |pass, [value, policy]: [f32; 2]| {
            report(&format!("pass {pass} of {passes}: errors of {value:.4} in values and {policy:.3} in moves"))
        };
        let fitted = fit::fit(read(weights)?, &games, passes, practice, &tell);
        fitted.map(|weights| weights.to_bytes()).map_err(|_| BadTraining::Stopped)
    }

    fn compare(
        &self,
        weights: [&[u8]; 2],
        openings: usize,
        practice: Practice,
        report: &(dyn Fn(usize) + Sync),
    ) -> Result<f64, BadTraining> {
        let (networks, tally) = ([networks(&read(weights[0])?), networks(&read(weights[1])?)], Mutex::new((0.0, 0)));
        for_each(practice, 0..openings, |seed, [one, other]| {
            let rng = &mut seed.rng();
            let &(rule, side) = BOARDS.choose(rng).expect("there are boards");
            let mut players = [(0, one), (1, other)].map(|(n, table)| Contestant {
                network: &networks[n][rule as usize],
                table,
                nodes: practice.nodes,
            });
            let size = Size::new(side, side);
            let opening = games::opening(rule, size, TESTING_MARGIN, &mut players[1], rng);
            for own in Side::BOTH {
                players.iter_mut().for_each(|player| player.table.forget());
                let game = games::play(rule, size, &opening, |board| {
                    players[usize::from(board.to_move() != own)].best_line(board)
                });
                let mut tally = tally.lock().expect("no thread panics");
                *tally = (tally.0 + game.winner.map_or(0.5, |winner| f64::from(winner == own)), tally.1 + 1);
                report(tally.1);
            }
        });
        let (points, games) = tally.into_inner().expect("no thread panics");
        if practice.stop.is_raised() { Err(BadTraining::Stopped) } else { Ok(points / games.max(1) as f64) }
    }
}
