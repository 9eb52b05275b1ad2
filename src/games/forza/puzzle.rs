//! Finds puzzles in casual games. The search is limited by nodes, not time, so a seed gives everyone the same one.

use super::novice::Eyes;
use super::sight::Sight;
use super::solver::Solver;
use crate::games::lines::motif::{CHAIN, FORK, QUIET, TEMPO};
use crate::games::lines::puzzle::QUICK_WIN;
use crate::grid::{Cell, Cells};
use crate::model::coaching::{Motif, Order, Puzzle};
use crate::model::{History, Position, Setup};
use crate::search::{Budget, Dice, Stop, Stopped};

pub const STACK: Motif = Motif::new("stack", "one threat right above another", 2, 4);
pub const ZUGZWANG: Motif = Motif::new("zugzwang", "the other side runs out of safe moves", 3, 7);

const PLAYERS: Eyes = Eyes(0.9);
const MOST_SOLUTIONS: usize = 2;
/// With fewer moves to choose from, a guess would do.
const FEWEST_MOVES: usize = 3;
const FEWEST_STONES: usize = 6;
/// A defence that takes more work to prove is passed over.
const NODES_FOR_A_DEFENCE: u64 = 300_000;
/// Some boards have no such puzzle, so the search must end.
const MOST_GAMES: usize = 5_000;

/// Plays casual games until one passes through a position that fits.
pub fn find(solver: &mut Solver, opening: Position, order: Order, dice: &mut Dice, stop: &Stop) -> Option<Puzzle> {
    solver.forget();
    let is_defence = order.motif.is_some_and(Motif::is_defence);
    for _ in (0..MOST_GAMES).take_while(|_| !stop.is_raised()) {
        let mut history = History::new(Setup::given(opening));
        while history.position().legal_moves().len() >= FEWEST_MOVES {
            let position = history.position();
            // A first move that is forced would be no puzzle.
            if history.moves().len() >= FEWEST_STONES
                && Sight::of(position).open_threats(!position.to_move()).is_empty()
            {
                let budget = Budget::counting(
                    if is_defence && !order.is_lasting { NODES_FOR_A_DEFENCE } else { u64::MAX },
                    stop,
                );
                let found = if is_defence {
                    defence(solver, position, order, &budget)
                } else {
                    win(solver, position, order, &budget)
                };
                if let Ok(Some((solutions, motif))) = found {
                    return Some(Puzzle { history, solutions, motif });
                }
            }
            history.play(PLAYERS.pick(position, dice)).ok()?;
        }
    }
    None
}

fn takes_exactly(solver: &mut Solver, position: Position, distance: u8, budget: &Budget) -> Result<bool, Stopped> {
    let mut root = solver.at(position, budget);
    let value = root.node().win_in(distance.into());
    Ok(value > 0 && !root.reaches(value + 1)? && root.reaches(value)?)
}

fn are_few(solutions: Cells, position: Position) -> bool {
    (1..=MOST_SOLUTIONS).contains(&solutions.len()) && 2 * solutions.len() < position.legal_moves().len()
}

fn win(
    solver: &mut Solver,
    position: Position,
    order: Order,
    budget: &Budget,
) -> Result<Option<(Cells, Motif)>, Stopped> {
    if !takes_exactly(solver, position, order.distance, budget)? {
        return Ok(None);
    }
    let mut root = solver.at(position, budget);
    let value = root.win_within(order.distance);
    let solutions = root.moves_reaching(value)?;
    let mut motifs = Vec::new();
    for cell in solutions.iter().filter(|_| are_few(solutions, position)) {
        root.learn(value, cell);
        motifs.push(motif(position, &root.line_from(cell, u64::MAX), order.distance));
    }
    let are_wanted = order.motif.is_none_or(|wanted| motifs.iter().all(|motif| motif.name == wanted.name));
    Ok(motifs.first().filter(|_| are_wanted).map(|&motif| (solutions, motif)))
}

/// The moves that do not lose, if a win is threatened and no quick win makes defending needless.
fn defence(
    solver: &mut Solver,
    position: Position,
    order: Order,
    budget: &Budget,
) -> Result<Option<(Cells, Motif)>, Stopped> {
    if !takes_exactly(solver, Sight::of(position).passed().position, order.distance, budget)? {
        return Ok(None);
    }
    let mut root = solver.at(position, budget);
    if root.reaches(root.win_within(QUICK_WIN))? {
        return Ok(None);
    }
    let solutions = root.moves_reaching(0)?;
    Ok(are_few(solutions, position).then_some((solutions, Motif::DEFEND)))
}

/// The motif of a win in exactly so many, from its line of best play.
fn motif(position: Position, line: &[Cell], distance: u8) -> Motif {
    let (before, side) = (Sight::of(position), position.to_move());
    // What the defender sees at each turn.
    let turns: Vec<Sight> = line
        .iter()
        .scan(before, |sight, &cell| Some(std::mem::replace(sight, sight.after(cell))))
        .skip(1)
        .step_by(2)
        .collect();
    let is_threatened = |sight: &Sight| !sight.open_threats(side).is_empty();
    let (first, last) = (turns[0], turns[turns.len() - 1]);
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
