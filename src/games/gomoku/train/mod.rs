//! Training: the engine plays itself, the network is fitted to those games, and the new weights play the old.

mod fit;
pub mod games;
mod gradient;

use std::ops::{ControlFlow, Range};

use games::{Contestant, Game};
use rand::seq::IndexedRandom;

use super::board::Rule;
use super::network::{Network, Weights};
use super::search::{Table, Value};
use crate::grid::{Side, Size};
use crate::model::{BadTraining, Trainer, TrainingStage};
use crate::search::Seed;
use crate::tournament::Score;
use crate::tournament::schedule::Schedule;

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

/// Plays some numbered games. Each has a seed of its own, and two clean tables.
fn play_all<T: Send>(
    stage: TrainingStage,
    numbers: Range<usize>,
    play: impl Fn(Seed, &mut [Table; 2]) -> T + Sync,
    mut take: impl FnMut(T) + Send,
) {
    let schedule = Schedule { numbers, threads: stage.threads, batch: 1, stop: stage.stop };
    let play_afresh = |number, tables: &mut [Table; 2]| {
        for table in tables.iter_mut() {
            table.clear();
        }
        play(stage.seed.branch(number), tables)
    };
    let take_and_go_on = |result| {
        take(result);
        ControlFlow::Continue(())
    };
    schedule.run(|| [Table::new(TABLE_BYTES), Table::new(TABLE_BYTES)], play_afresh, take_and_go_on);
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
        numbers: Range<usize>,
        stage: TrainingStage,
        keep: &(dyn Fn(&str) + Sync),
    ) -> Result<(), BadTraining> {
        let networks = networks(&read(weights)?);
        let nodes = stage.nodes;
        let play = |seed: Seed, [table, _]: &mut [Table; 2]| {
            let rng = &mut seed.rng();
            let &(rule, side) = BOARDS.choose(rng).expect("there are boards");
            let size = Size::new(side, side);
            let network = &networks[rule as usize];
            let opening = games::opening(
                rule,
                size,
                TRAINING_MARGIN,
                &mut Contestant { network, table, nodes: nodes / 4 + 1 },
                rng,
            );
            let mut player = Contestant { network, table, nodes };
            games::play(stage.game, rule, size, &opening, |board| player.best_line(board))
        };
        play_all(stage, numbers, play, |game| keep(&game.to_string()));
        Ok(())
    }

    fn fit(
        &self,
        weights: &[u8],
        games: &[&str],
        passes: usize,
        stage: TrainingStage,
        report: &dyn Fn(&str),
    ) -> Result<Vec<u8>, BadTraining> {
        let game = |&line: &&str| Game::from_line(line).ok_or_else(|| BadTraining::Game(crate::words::quoted(line)));
        let games: Vec<Game> = games.iter().map(game).collect::<Result<_, _>>()?;
        let tell = |pass, [value, policy]: [f32; 2]| {
            report(&format!("pass {pass} of {passes}: errors of {value:.4} in values and {policy:.3} in moves"));
        };
        let fitted = fit::fit(read(weights)?, &games, passes, stage, &tell);
        fitted.map(|weights| weights.to_bytes()).map_err(|_| BadTraining::Stopped)
    }

    fn compare(
        &self,
        weights: [&[u8]; 2],
        openings: usize,
        stage: TrainingStage,
        report: &(dyn Fn(usize) + Sync),
    ) -> Result<f64, BadTraining> {
        let networks = [networks(&read(weights[0])?), networks(&read(weights[1])?)];
        let play_a_pair = |seed: Seed, [one, other]: &mut [Table; 2]| {
            let rng = &mut seed.rng();
            let &(rule, side) = BOARDS.choose(rng).expect("there are boards");
            let mut players = [(0, one), (1, other)].map(|(n, table)| Contestant {
                network: &networks[n][rule as usize],
                table,
                nodes: stage.nodes,
            });
            let size = Size::new(side, side);
            let opening = games::opening(rule, size, TESTING_MARGIN, &mut players[1], rng);
            Side::BOTH.map(|first_players_side| {
                for player in &mut players {
                    player.table.forget();
                }
                let player_on = |side: Side| usize::from(side != first_players_side);
                let game = games::play(stage.game, rule, size, &opening, |board| {
                    players[player_on(board.to_move())].best_line(board)
                });
                game.winner.map(player_on)
            })
        };
        let mut score = Score::new(2);
        play_all(stage, 0..openings, play_a_pair, |winners| {
            for winner in winners {
                // Every opening is new, so its number tells the games apart.
                score.add(winner, score.games() as u64);
                report(score.games());
            }
        });
        if stage.stop.is_raised() {
            Err(BadTraining::Stopped)
        } else {
            Ok(score.points(0) / score.games().max(1) as f64)
        }
    }
}
