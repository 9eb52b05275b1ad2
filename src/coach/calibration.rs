//! Measures the ratings of a game's levels and puzzles by computer play.

use std::time::Duration;

use super::puzzle::Request;
use super::rating::{self, ANCHOR};
use crate::model::coaching::{Aim, Puzzle};
use crate::model::{Engine, Engines, Game, Level, Outcome, Setup, Start};
use crate::referee::duel;
use crate::search::{Budget, Limits, Seed, Stop};

const LIMITS: Limits = Limits { time: Duration::from_millis(300), threads: 1, repeatable: true };
const FITTING_ROUNDS: usize = 20_000;

/// The points that one player took from another.
struct Meeting {
    players: [usize; 2],
    points: f64,
    games: f64,
}

/// Each level with its rating. Every two levels that meet play so many starts, once with each colour.
pub fn levels(engines: &mut Engines, game: Game, starts: usize) -> Vec<(Level, f64)> {
    let (named, all) = (game.levels.len(), [game.levels, game.rivals].concat());
    let usual = Setup::usual(game, game.boards.usual());
    let setup = usual.starting(Start::Fair).unwrap_or(usual);
    // Results between levels that are far apart say little, so a rival meets its neighbours and few others.
    let meet = |a: usize, b: usize| if a < named { b < named || (b - named) % 3 == a % 3 } else { b - a <= 2 };
    let pairs = (0..all.len()).flat_map(|a| (a + 1..all.len()).filter(move |&b| meet(a, b)).map(move |b| [a, b]));
    let mut meetings = Vec::new();
    for players in pairs.filter(|_| game.sides.len() == 2) {
        let mut points = 0.0;
        for number in 0..2 * starts {
            let seed = Seed(0).branch(players[0]).branch(players[1]);
            let start = setup.deal_at_once(&mut seed.branch(number / 2).rng()).expect("the usual board has its starts");
            let seated = [0, 1].map(|side| all[players[(side + number) % 2]]);
            points += match duel::between_levels(engines, start, seated, LIMITS, seed.branch(number), &Stop::default())
                .record
                .outcome()
            {
                Some(Outcome::Won(side)) => f64::from(side as usize == number % 2),
                _ => 0.5,
            };
        }
        meetings.push(Meeting { players, points, games: 2.0 * starts as f64 });
    }
    let fitted = fit(vec![ANCHOR; all.len()], &meetings, 1);
    if meetings.is_empty() { Vec::new() } else { all.into_iter().zip(fitted).collect() }
}

/// Every kind of puzzle that needs a rating, by name.
pub fn puzzle_kinds(game: Game) -> Vec<(String, Request)> {
    let request = Request::new(game.usual_opening(), Seed(0));
    let wins = game.puzzle_distances().map(|distance| Request { distance, ..request });
    let mut kinds: Vec<_> = wins
        .chain(Request::kinds(request.opening, request.seed))
        .map(|kind| (rating::puzzle_name(kind.motif, kind.distance), kind))
        .collect();
    kinds.sort_by_key(|(_, kind)| (kind.motif.map(|motif| motif.name), kind.distance));
    kinds
}

/// The rating at which a level solves half the puzzles of a kind.
/// A game for one has no levels to ask, so there a player who moves at random stands for the anchor.
pub fn puzzles(engine: &mut dyn Engine, kind: Request, count: usize, levels: &[(Level, f64)]) -> f64 {
    let stop = Stop::default();
    let made = (0..count).filter_map(|n| Request { seed: kind.seed.branch(n), ..kind }.generate(&stop).ok());
    let puzzles: Vec<Puzzle> = made.collect();
    let games = puzzles.len() as f64;
    if levels.is_empty() {
        let chance = puzzles.iter().map(|puzzle| chance_at_random(engine, puzzle, kind.distance)).sum::<f64>() / games;
        return ANCHOR + 400.0 * ((1.0 - chance) / chance).log10();
    }
    let meeting = |(solver, &(level, _)): (usize, &(Level, f64))| {
        let solves = |(n, puzzle): &(usize, &Puzzle)| solves(engine, level, puzzle, kind.aim(), kind.seed.branch(*n));
        Meeting {
            players: [solver, levels.len()],
            points: puzzles.iter().enumerate().filter(solves).count() as f64,
            games,
        }
    };
    let meetings: Vec<Meeting> = levels.iter().enumerate().map(meeting).collect();
    fit(levels.iter().map(|&(_, rating)| rating).chain([ANCHOR]).collect(), &meetings, levels.len())[levels.len()]
}

/// Whether a level finds a right move at every step, against the longest defence.
fn solves(engine: &mut dyn Engine, level: Level, puzzle: &Puzzle, mut aim: Aim, seed: Seed) -> bool {
    let (mut position, stop) = (puzzle.history.position(), Stop::default());
    let unlimited = Budget::counting(u64::MAX, &stop);
    loop {
        engine.forget();
        let seed = seed.branch(position.pieces(position.to_move()).len());
        let found = engine.analyse(position, level, seed, &level.budget(LIMITS, &stop)).choice();
        let is_right = |&mv: &_| engine.refute(position, mv, aim, &unlimited) == Ok(None);
        let Some(mv) = found.filter(is_right) else { return false };
        position = position.after(mv);
        let Aim::WinIn(moves) = aim else { return true };
        let Some(defence) = engine.solve(position, &unlimited).best else { return true };
        (position, aim) = (position.after(defence), Aim::WinIn(moves - 1));
    }
}

/// The chance of a right move at every step of one shortest solution.
fn chance_at_random(engine: &mut dyn Engine, puzzle: &Puzzle, distance: u8) -> f64 {
    let (mut position, budget) = (puzzle.history.position(), Budget::unlimited());
    let step = |_| {
        let (legal, best) = (position.legal_moves(), engine.solve(position, &budget).verdict);
        let is_right = |&mv: &_| position.value_of_move(mv, engine.solve(position.after(mv), &budget).verdict) == best;
        let right: Vec<_> = legal.iter().filter(is_right).collect();
        position = position.after(right[0]);
        right.len() as f64 / legal.len() as f64
    };
    (0..distance).map(step).product()
}

/// The ratings that make the results likeliest. The first so many are `fixed`.
fn fit(mut ratings: Vec<f64>, meetings: &[Meeting], fixed: usize) -> Vec<f64> {
    for _ in 0..FITTING_ROUNDS {
        let mut surplus = vec![0.0; ratings.len()];
        for &Meeting { players: [a, b], points, games } in meetings {
            let expected = 1.0 / (1.0 + 10_f64.powf((ratings[b] - ratings[a]) / 400.0));
            // A tenth of a draw keeps a clean sweep from meaning an infinite rating.
            let gain = (points + 0.05) / (games + 0.1) - expected;
            surplus[a] += gain;
            surplus[b] -= gain;
        }
        ratings.iter_mut().zip(surplus).skip(fixed).for_each(|(rating, surplus)| *rating += 30.0 * surplus);
    }
    ratings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::TRIS;

    #[test]
    fn three_points_in_four_are_191_rating_points() {
        let fitted = fit(vec![ANCHOR; 2], &[Meeting { players: [1, 0], points: 750.0, games: 1000.0 }], 1);
        assert_eq!(fitted.iter().map(|rating| rating.round()).collect::<Vec<_>>(), [800.0, 991.0]);
    }

    #[test]
    fn the_built_in_ratings_of_tris_are_measured_again() {
        for (level, measured) in levels(&mut Engines::default(), TRIS, 20) {
            assert_eq!(rating::calibrated(TRIS, level.name), Some(measured.round() as i32));
        }
    }
}
