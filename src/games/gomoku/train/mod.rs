//! Training: the engine plays itself, the network is fitted to those games, and the new weights play the old.

mod examples;
mod fit;
pub mod games;
mod gradient;
mod record;
mod shape_cache;
mod spsa;

use std::ops::{ControlFlow, Range};

use games::Contestant;
use gradient::Errors;
use rand::seq::IndexedRandom;
use record::Game;
use spsa::Numbers;

use super::board::Rule;
use super::network::{Network, Weights};
use super::search::tuning::{TUNING, Tuning};
use super::search::{Table, Value};
use crate::grid::{Side, Size};
use crate::model::{BadTraining, BadWeights, Comparison, Entrant, Trainer, TrainingStage};
use crate::search::{Rng, Seed};
use crate::tournament::schedule::Schedule;
use crate::tournament::{Score, Sprt};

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
/// A new network has to be stronger by the second number of Elo rather than the first.
const GATE: Sprt = Sprt([0.0, 20.0]);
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
    take: impl FnMut(T) -> ControlFlow<()> + Send,
) {
    let schedule = Schedule { numbers, threads: stage.threads, batch: 1, stop: stage.stop };
    let play_afresh = |number, tables: &mut [Table; 2]| {
        for table in tables.iter_mut() {
            table.clear();
        }
        play(stage.seed.branch(number), tables)
    };
    schedule.run(|| [Table::new(TABLE_BYTES), Table::new(TABLE_BYTES)], play_afresh, take);
}

pub struct SelfPlay;

fn read(weights: &[u8]) -> Result<Weights, BadTraining> {
    Ok(Weights::from_bytes(weights)?)
}

fn tuning_of(entrant: Entrant) -> Result<Tuning, BadTraining> {
    entrant.tuning.map_or(Ok(TUNING), serde_json::from_str).map_err(|cause| BadTraining::Tuning(cause.to_string()))
}

/// Two games from one even opening, with the colours reversed. Gives the winner of each.
fn play_a_pair(
    players: [(&[Network; 3], Tuning); 2],
    [one, other]: &mut [Table; 2],
    stage: TrainingStage,
    rng: &mut Rng,
) -> [Option<usize>; 2] {
    let &(rule, side) = BOARDS.choose(rng).expect("there are boards");
    let mut players = [(players[0], one), (players[1], other)].map(|((networks, tuning), table)| Contestant {
        network: &networks[rule as usize],
        table,
        tuning,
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
            vec![players[player_on(board.to_move())].best_line(board)]
        });
        game.winner.map(player_on)
    })
}

impl Trainer for SelfPlay {
    fn built_in(&self) -> Vec<u8> {
        Weights::built_in().to_bytes()
    }

    fn check(&self, weights: &[u8]) -> Result<(), BadWeights> {
        Weights::from_bytes(weights).map(drop)
    }

    fn put_in_play(&self, weights: &[u8]) -> Result<(), BadWeights> {
        Weights::from_bytes(weights).map(Weights::put_in_play)
    }

    fn untrained(&self, seed: Seed) -> Vec<u8> {
        Weights::untrained(&mut seed.rng()).to_bytes()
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
                &mut Contestant { network, table, tuning: TUNING, nodes: nodes / 4 + 1 },
                rng,
            );
            let mut player = Contestant { network, table, tuning: TUNING, nodes };
            games::play(stage.game, rule, size, &opening, |board| player.best_lines(board))
        };
        play_all(stage, numbers, play, |game| {
            // After a stop there may be gaps, and a run that goes on counts the games that it has.
            if stage.stop.is_raised() {
                return ControlFlow::Break(());
            }
            keep(&game.to_string());
            ControlFlow::Continue(())
        });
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
        let tell = |pass, Errors { score, draw, moves }| {
            report(&format!(
                "pass {pass} of {passes}: errors of {score:.4} in values, {draw:.4} in draws and {moves:.3} in moves"
            ));
        };
        let fitted = fit::fit(read(weights)?, &games, passes, stage, &tell);
        fitted.map(|weights| weights.to_bytes()).map_err(|_| BadTraining::Stopped)
    }

    fn compare(
        &self,
        [one, other]: [Entrant; 2],
        openings: usize,
        is_sequential: bool,
        stage: TrainingStage,
        report: &(dyn Fn(usize) + Sync),
    ) -> Result<Comparison, BadTraining> {
        let players =
            [(&networks(&read(one.weights)?), tuning_of(one)?), (&networks(&read(other.weights)?), tuning_of(other)?)];
        let mut score = Score::new(2);
        let play = |seed: Seed, tables: &mut [Table; 2]| play_a_pair(players, tables, stage, &mut seed.rng());
        play_all(stage, 0..openings, play, |winners| {
            for winner in winners {
                // Every opening is new, so its number tells the games apart.
                score.add(winner, score.games() as u64);
            }
            report(score.games());
            if is_sequential && GATE.verdict(&score).is_some() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        if stage.stop.is_raised() {
            return Err(BadTraining::Stopped);
        }
        Ok(Comparison { games: score.games(), share: score.share(), is_stronger: GATE.verdict(&score) })
    }

    fn tune(&self, from: Entrant, step: usize, steps: usize, stage: TrainingStage) -> Result<String, BadTraining> {
        let networks = networks(&read(from.weights)?);
        let centre = Numbers::of(tuning_of(from)?);
        let play = |seed: Seed, tables: &mut [Table; 2]| {
            let rng = &mut seed.rng();
            let nudge = Numbers::nudge(rng);
            let players = [1.0, -1.0].map(|way| (&networks, centre.moved(&nudge, way).tuning()));
            let lead: f32 =
                play_a_pair(players, tables, stage, rng).into_iter().flatten().map(|winner| [1.0, -1.0][winner]).sum();
            (nudge, lead)
        };
        let mut tuned = centre.clone();
        play_all(stage, 0..spsa::PAIRS_IN_A_STEP, play, |(nudge, lead)| {
            tuned = tuned.moved(&nudge, lead * spsa::rate(step, steps));
            ControlFlow::Continue(())
        });
        if stage.stop.is_raised() {
            return Err(BadTraining::Stopped);
        }
        Ok(serde_json::to_string_pretty(&tuned.tuning()).expect("they are numbers"))
    }

    fn games_in_a_step_of_tuning(&self) -> usize {
        2 * spsa::PAIRS_IN_A_STEP
    }
}
