//! Measures the ratings of a game's levels and puzzles by computer play.

use std::ops::ControlFlow;
use std::time::Duration;

use super::puzzle::Request;
use super::rating::{self, ANCHOR};
use crate::model::coaching::{Aim, Puzzle};
use crate::model::{Engine, Engines, Game, Level, Seat, Setup, Start};
use crate::search::{Budget, Limits, Seed, Stop};
use crate::tournament::ratings::{self, ELO_OF_A_LOG_ODD, Meeting};
use crate::tournament::{self, Plan, Played, Score};

const LIMITS: Limits = Limits { time: Duration::from_millis(300), threads: 1, repeatable: true };
/// A tenth of a drawn game, in each meeting.
const PRIOR: f64 = 0.1;

/// Each level with its rating. Every two levels that meet play so many starts, once with each colour.
pub fn levels(game: Game, starts: usize) -> Vec<(Level, f64)> {
    let all = [game.levels, game.rivals].concat();
    let mut meetings = Vec::new();
    for one in 0..all.len() {
        for other in one + 1..all.len() {
            if do_meet(one, other, game.levels.len()) {
                let seed = Seed(0).branch(one).branch(other);
                meetings.push(play(game, [all[one], all[other]], starts, seed).meeting([one, other]));
            }
        }
    }
    if meetings.is_empty() {
        return Vec::new();
    }
    let ratings = fit(&vec![ANCHOR; all.len()], &meetings, 1);
    all.into_iter().zip(ratings).collect()
}

/// Results between levels that are far apart say little, so a rival meets its neighbours and few others.
/// The first so many players are the `named` levels, and the rest are rivals.
fn do_meet(one: usize, other: usize, named: usize) -> bool {
    if other < named {
        true
    } else if one < named {
        (other - named) % 3 == one % 3
    } else {
        other - one <= 2
    }
}

fn play(game: Game, levels: [Level; 2], starts: usize, seed: Seed) -> Score {
    let usual = Setup::usual(game, game.boards.usual());
    let setup = usual.starting(Start::Fair).unwrap_or(usual);
    let deal = |number| setup.deal_at_once(&mut seed.branch(number).rng()).expect("the usual board has its starts");
    let plan = Plan {
        setup,
        players: levels.map(Seat::Computer).to_vec(),
        games: 2 * starts as u32,
        swaps: true,
        openings: (0..starts).map(deal).collect(),
        clock: None,
        limits: LIMITS,
        seed,
    };
    let mut score = Score::new(plan.legs());
    let add = |played: Played| {
        score.add(played.winner(), tournament::digest(played.duel.record()));
        ControlFlow::Continue(())
    };
    tournament::run(&plan, Engines::default, 1, &Stop::default(), add).expect("the starts are listed");
    score
}

/// Every kind of puzzle that needs a rating, by name.
pub fn puzzle_kinds(game: Game) -> Vec<(String, Request)> {
    let request = Request::new(game.usual_opening(), Seed(0));
    let wins = game.puzzle_distances().map(|distance| Request { distance, ..request });
    let mut kinds: Vec<_> = wins
        .chain(Request::kinds(request.opening, request.seed))
        .filter(|kind| !kind.is_collected())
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
    let ratings: Vec<f64> = levels.iter().map(|&(_, rating)| rating).chain([ANCHOR]).collect();
    fit(&ratings, &meetings, levels.len())[levels.len()]
}

/// Whether a level finds a right move at every step, against the longest defence.
fn solves(engine: &mut dyn Engine, level: Level, puzzle: &Puzzle, mut aim: Aim, seed: Seed) -> bool {
    let mut position = puzzle.history.position();
    let stop = Stop::default();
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
    let mut position = puzzle.history.position();
    let budget = Budget::unlimited();
    let step = |_| {
        let legal = position.legal_moves();
        let best = engine.solve(position, &budget).verdict;
        let is_right = |&mv: &_| position.value_of_move(mv, engine.solve(position.after(mv), &budget).verdict) == best;
        let right: Vec<_> = legal.iter().filter(is_right).collect();
        position = position.after(right[0]);
        right.len() as f64 / legal.len() as f64
    };
    (0..distance).map(step).product()
}

/// The ratings that make the results likeliest. The first so many are `fixed`.
fn fit(ratings: &[f64], meetings: &[Meeting], fixed: usize) -> Vec<f64> {
    let meetings: Vec<Meeting> = meetings.iter().map(|meeting| meeting.with_prior(PRIOR)).collect();
    let mut strengths: Vec<f64> = ratings.iter().map(|rating| rating / ELO_OF_A_LOG_ODD).collect();
    ratings::fit(&mut strengths, &meetings, fixed);
    strengths.iter().map(|strength| strength * ELO_OF_A_LOG_ODD).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::TRIS;

    #[test]
    fn three_points_in_four_are_191_rating_points() {
        let fitted = fit(&[ANCHOR; 2], &[Meeting { players: [1, 0], points: 750.0, games: 1000.0 }], 1);
        assert_eq!(fitted.iter().map(|rating| rating.round()).collect::<Vec<_>>(), [800.0, 991.0]);
    }

    #[test]
    fn the_built_in_ratings_of_tris_are_measured_again() {
        for (level, measured) in levels(TRIS, 20) {
            assert_eq!(rating::calibrated(TRIS, level.name), Some(measured.round() as i32));
        }
    }
}
