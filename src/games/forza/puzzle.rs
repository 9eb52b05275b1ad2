//! Which positions make puzzles, and of which kind.

use super::novice::Attention;
use super::solver::Solver;
use super::threats::Threats;
use crate::games::bitboard::Bitboard;
use crate::games::lines::motif::{CHAIN, FORK, QUIET, TEMPO};
use crate::games::mining::{self, Miner, QUICK_WIN, Solution};
use crate::grid::{Cell, Move, Moves};
use crate::model::coaching::{Motif, Puzzle, PuzzleSpec};
use crate::model::{Engines, History, Position};
use crate::search::{Budget, Rng, Stop, Stopped};

pub const STACK: Motif = Motif::new("stack", "one threat right above another", 2, 4);
pub const ZUGZWANG: Motif = Motif::new("zugzwang", "the other side runs out of safe moves", 3, 7);

const PLAYERS: Attention = Attention(0.9);
const MOST_SOLUTIONS: usize = 2;
/// With fewer moves to choose from, a guess would do.
const FEWEST_MOVES: usize = 3;
const FEWEST_STONES: usize = 6;
/// A defence that takes more work to prove is passed over.
const NODES_FOR_A_DEFENCE: u64 = 300_000;

pub fn find(opening: Position, spec: PuzzleSpec, rng: &mut Rng, stop: &Stop) -> Option<Puzzle> {
    mining::mine(Columns { solver: Solver::new(Engines::USUAL_MEGABYTES), spec }, opening, spec, rng, stop)
}

struct Columns {
    solver: Solver,
    spec: PuzzleSpec,
}

fn takes_exactly(solver: &mut Solver, position: Position, distance: u8, budget: &Budget) -> Result<bool, Stopped> {
    let mut root = solver.at(position, budget);
    let value = root.node().win_in(distance.into());
    Ok(value > 0 && !root.reaches(value + 1)? && root.reaches(value)?)
}

fn are_few(solutions: Bitboard, position: Position) -> bool {
    (1..=MOST_SOLUTIONS).contains(&solutions.len()) && 2 * solutions.len() < position.legal_moves().len()
}

impl Miner for Columns {
    const MOST_GAMES: usize = 5_000;
    const NODES_IN_ALL: u64 = u64::MAX;

    fn goes_on(&self, history: &History) -> bool {
        history.position().legal_moves().len() >= FEWEST_MOVES
    }

    fn allowance(&self, history: &History) -> Option<u64> {
        let position = history.position();
        // A first move that is forced would be no puzzle.
        let is_open = history.moves().len() >= FEWEST_STONES
            && Threats::of(position).open_threats(!position.to_move()).is_empty();
        is_open.then_some(if self.spec.is_defence() && !self.spec.is_lasting { NODES_FOR_A_DEFENCE } else { u64::MAX })
    }

    fn win(&mut self, position: Position, budget: &Budget) -> Solution {
        let PuzzleSpec { distance, motif: wanted, .. } = self.spec;
        if !takes_exactly(&mut self.solver, position, distance, budget)? {
            return Ok(None);
        }
        let mut root = self.solver.at(position, budget);
        let value = root.win_within(distance);
        let solutions = root.moves_reaching(value)?;
        if !are_few(solutions, position) {
            return Ok(None);
        }
        let mut motifs = Vec::new();
        for cell in solutions {
            root.learn(value, cell);
            motifs.push(motif(position, &root.line_from(cell, u64::MAX), distance));
        }
        let are_wanted = wanted.is_none_or(|wanted| motifs.iter().all(|motif| motif.name == wanted.name));
        Ok(are_wanted.then(|| (solutions.into(), motifs[0])))
    }

    fn defence(&mut self, position: Position, budget: &Budget) -> Result<Option<Moves>, Stopped> {
        if !takes_exactly(&mut self.solver, Threats::of(position).passed().position, self.spec.distance, budget)? {
            return Ok(None);
        }
        let mut root = self.solver.at(position, budget);
        if root.reaches(root.win_within(QUICK_WIN))? {
            return Ok(None);
        }
        let solutions = root.moves_reaching(0)?;
        Ok(are_few(solutions, position).then(|| solutions.into()))
    }

    fn plausible_move(&self, position: Position, rng: &mut Rng) -> Move {
        PLAYERS.pick(position, rng).into()
    }
}

/// The motif of a win in exactly so many, from its line of best play.
fn motif(position: Position, line: &[Cell], distance: u8) -> Motif {
    let before = Threats::of(position);
    let side = position.to_move();
    // What the defender sees at each turn.
    let turns: Vec<Threats> = line
        .iter()
        .scan(before, |seen, &cell| Some(std::mem::replace(seen, seen.after(cell))))
        .skip(1)
        .step_by(2)
        .collect();
    let is_threatened = |seen: &Threats| !seen.open_threats(side).is_empty();
    let first = turns[0];
    let last = turns[turns.len() - 1];
    match distance {
        _ if !is_threatened(&last) => ZUGZWANG,
        ..=2 if first.open_threats(side).has_several() => FORK,
        ..=2 => STACK,
        ..=4 if !(first.stacks(side) - before.stacks(side)).is_empty() => STACK,
        _ if turns.iter().all(is_threatened) => CHAIN,
        _ if is_threatened(&first) => TEMPO,
        _ => QUIET,
    }
}
