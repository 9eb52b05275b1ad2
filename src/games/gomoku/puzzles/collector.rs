//! Searches for the puzzles of the collection.
//!
//! Long wins are rare in games, so one that is found is made longer: a stone is moved, and stays if the win is no shorter.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::motifs::{FOURS, ONLY_MOVE, THREES};
use super::{long, short};
use crate::games::gomoku::board::Threat;
use crate::games::gomoku::novice::{Attention, favourite};
use crate::games::gomoku::prover::{Prover, SHORT_WIN};
use crate::games::gomoku::rules::{RULE_SETS, board_of, move_of};
use crate::grid::{Move, Moves};
use crate::model::coaching::{Collecting, Motif};
use crate::model::{Game, History, Position, RuleSet, Setup};
use crate::search::{Budget, Rng, Scope, Seed};

const STONES: RangeInclusive<usize> = 12..=70;
const CHANGES_TO_TRY: usize = 1_500;
/// How many positions of one distance are tried as puzzles. Most that fail have too many solutions.
const TRIES_AT_A_DISTANCE: usize = 3;
/// Only one in many has an only move.
const CASUAL_GAMES_TO_A_PATIENT_ONE: usize = 10;

const NODES_TO_TRUST_A_DEFENCE: u64 = 3_000_000;
/// The attacker's chances after a defence that only puts the loss off.
const HOPELESS: f64 = 0.85;

struct Collector<'a> {
    prover: Prover,
    budget: Budget<'a>,
    most_of_a_kind: usize,
    /// The lines of the table, by motif and distance.
    found: BTreeMap<(&'static str, u8), Vec<String>>,
    /// How many there are of each rule, motif and distance.
    counts: BTreeMap<(&'static str, &'static str, u8), usize>,
}

pub fn collect(game: Game, collecting: Collecting) -> String {
    let mut collector = Collector {
        prover: Prover::new(short::TABLE_BYTES),
        budget: Budget::counting(u64::MAX, collecting.stop),
        most_of_a_kind: collecting.most_of_a_kind,
        found: BTreeMap::new(),
        counts: BTreeMap::new(),
    };
    for number in (0..collecting.games).take_while(|_| !collecting.stop.is_raised()) {
        let rng = &mut collecting.seed.branch(number).rng();
        let setup = under(&RULE_SETS[number % RULE_SETS.len()], game);
        collector.look_for_a_long_win(setup, [FOURS, THREES][number % 2], rng);
        let rng = &mut collecting.seed.branch(number).branch(1).rng();
        for _ in 0..CASUAL_GAMES_TO_A_PATIENT_ONE {
            collector.look_for_an_only_move(setup, rng);
        }
        (collecting.report)(number + 1, collector.found.values().map(Vec::len).sum());
    }
    collector.found.into_values().flatten().collect()
}

fn under(rule: &'static RuleSet, game: Game) -> Setup {
    Setup::usual(game, game.boards.usual().with_rule(Some(rule)))
}

/// A game after each of its moves, while it has the stones for a puzzle.
fn stages_of_a_game(setup: Setup, rng: &mut Rng, player: fn(Position, &mut Rng) -> Move) -> Vec<History> {
    let mut history = History::new(setup);
    let mut stages = Vec::new();
    while history.position().outcome().is_none() && history.moves().len() <= *STONES.end() {
        if STONES.contains(&history.moves().len()) {
            stages.push(history.clone());
        }
        history.play(player(history.position(), rng)).expect("a novice's move is legal");
    }
    stages
}

fn casual_move(position: Position, rng: &mut Rng) -> Move {
    move_of(&position, short::PLAYER.pick(&mut board_of(&position), rng))
}

/// A novice who saves up fours, and never finishes a game off, leaves a board that is full of long wins.
fn patient_move(position: Position, rng: &mut Rng) -> Move {
    let mut board = board_of(&position);
    let side = board.to_move();
    let mut appeal = Attention(1.0).appeal(&mut board, rng);
    for (point, appeal) in &mut appeal {
        if board.threat(*point, side) >= Threat::DoubleThree && board.threat(*point, !side) < Threat::OpenFour {
            *appeal = 0.0;
        }
    }
    move_of(&position, favourite(&appeal))
}

/// The game with one of its stones put beside another, if it can still be played so.
fn with_a_stone_moved(history: &History, rng: &mut Rng) -> Option<History> {
    let mut moves = history.moves().to_vec();
    let [moved, neighbour] = [(); 2].map(|()| rng.random_range(0..moves.len()));
    let [right, down] = [(); 2].map(|()| rng.random_range(-2..=2_i8).into());
    moves[moved] = history.position().size().offset(moves[neighbour].cell(), right, down)?.into();
    History::from_moves(history.setup(), &moves).ok().filter(|changed| changed.position().outcome().is_none())
}

/// After a defence. The prover finds no win by threats there, but the whole engine may find one by quiet moves.
fn looks_playable(position: Position, budget: &Budget) -> bool {
    let game = position.game();
    let budget = Budget::counting(u64::MAX, &budget.stop).within(Scope::of_nodes(NODES_TO_TRUST_A_DEFENCE));
    let analysis = game.engine(16).analyse(position, game.best_level(), Seed(0), &budget);
    analysis.chance.is_some_and(|chance| chance.value() < HOPELESS)
}

/// Each search takes one puzzle at most from a game, since its positions are much alike.
impl Collector<'_> {
    fn wants(&self, setup: Setup, motif: Motif, distance: u8) -> bool {
        let rule = setup.parameters().rule.map_or("", |rule| rule.name);
        self.counts.get(&(rule, motif.name, distance)).copied().unwrap_or(0) < self.most_of_a_kind
    }

    fn look_for_an_only_move(&mut self, setup: Setup, rng: &mut Rng) {
        self.prover.forget();
        for history in stages_of_a_game(setup, rng, casual_move) {
            if ONLY_MOVE.distances().any(|distance| self.take(&history, ONLY_MOVE, distance)) {
                return;
            }
        }
    }

    fn look_for_a_long_win(&mut self, setup: Setup, motif: Motif, rng: &mut Rng) {
        let Some(longest) =
            (SHORT_WIN + 1..=motif.longest).filter(|&distance| self.wants(setup, motif, distance)).choose(rng)
        else {
            return;
        };
        self.prover.forget();
        let mut measured = |history: History, shortest: u8| {
            let distance =
                long::distance(&mut self.prover, history.position(), motif, shortest..=longest, &self.budget);
            Some((history, distance.ok()??))
        };
        let stages = stages_of_a_game(setup, rng, patient_move);
        let Some(start) = stages.into_iter().find_map(|history| measured(history, SHORT_WIN + 1)) else { return };
        let mut trail = vec![start];
        for _ in 0..CHANGES_TO_TRY {
            let (history, distance) = &trail[trail.len() - 1];
            if *distance < longest && !self.budget.stop.is_raised() {
                trail.extend(with_a_stone_moved(history, rng).and_then(|changed| measured(changed, *distance)));
            }
        }
        for alike in trail.chunk_by(|one, next| one.1 == next.1).rev() {
            for (history, distance) in alike.iter().step_by(alike.len().div_ceil(TRIES_AT_A_DISTANCE)) {
                if self.take(history, motif, *distance) {
                    return;
                }
            }
        }
    }

    /// Adds a position to the table if it is such a puzzle, and one is wanted. Says whether it was.
    fn take(&mut self, history: &History, motif: Motif, distance: u8) -> bool {
        if !self.wants(history.setup(), motif, distance) {
            return false;
        }
        if !motif.is_defence {
            // The table does not say by what means a win was found.
            self.prover.forget();
        }
        let Some(solutions) = self.solutions(history.position(), motif, distance) else { return false };
        let mut rules = Vec::new();
        for rule in &RULE_SETS {
            // It has to be proved from nothing, as it will be for the player.
            self.prover.forget();
            let same_moves = History::from_moves(under(rule, history.game()), history.moves());
            let position = same_moves.map(|game| game.position()).ok().filter(|position| position.outcome().is_none());
            if position.and_then(|position| self.solutions(position, motif, distance)) == Some(solutions) {
                rules.push(rule.name);
                *self.counts.entry((rule.name, motif.name, distance)).or_default() += 1;
            }
        }
        self.prover.forget();
        if !rules.is_empty() {
            let solutions = history.position().move_names(solutions).join(",");
            let moves = history.move_names().join(" ");
            let line = format!("{} {distance} {} {solutions} {moves}\n", motif.name, rules.join(","));
            self.found.entry((motif.name, distance)).or_default().push(line);
        }
        !rules.is_empty()
    }

    fn solutions(&mut self, position: Position, motif: Motif, distance: u8) -> Option<Moves> {
        let Self { prover, budget, .. } = self;
        if motif.is_defence {
            let only_move = short::defences(prover, position, distance, 1, budget).ok()??;
            return looks_playable(position.after(only_move.first()?), budget).then_some(only_move);
        }
        long::distance(prover, position, motif, distance..=distance, budget).ok()??;
        long::solutions(prover, position, distance, budget).ok()?
    }
}
