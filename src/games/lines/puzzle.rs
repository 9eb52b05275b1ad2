//! Finds puzzles in casual games. The search is limited by nodes, not time, so a seed gives everyone the same one.

use std::ops::RangeInclusive;

use super::novice::plausible_move;
use super::solver::{Root, Solver};
use super::{Board, motif};
use crate::grid::{Cell, Cells};
use crate::model::coaching::{Motif, Order, Puzzle};
use crate::model::{History, Position, Setup};
use crate::search::{Budget, Dice, Distance, Stop, Stopped, Verdict};

/// A player who can win in so many moves has no need to defend.
pub const QUICK_WIN: u8 = 4;
/// In nodes, so that a run of positions that need no search still comes to an end.
const COST_OF_A_TRY: u64 = 100;
const VISITS_TO_SPOT_A_HOLD: u64 = 100;
const MOST_SOLUTIONS: usize = 3;
const FEWEST_STONES: usize = 6;
/// Two open twos need room, and later in a game there is nearly always another way to win.
const STONES_FOR_A_CROSSING: RangeInclusive<usize> = 4..=7;
/// A position that takes more work than this is passed over.
const NODES_TO_PROVE: u64 = 10_000;
const NODES_FOR_A_DEFENCE: u64 = 150_000;
const NODES_FOR_A_POSITION: u64 = 600_000;
/// Some boards have no such puzzle, so the search must end.
const NODES_IN_ALL: u64 = 30_000_000;
const MOST_GAMES: usize = 3_000;

/// Plays casual games until one passes through a position that fits.
pub fn find(solver: &mut Solver, opening: Position, order: Order, dice: &mut Dice, stop: &Stop) -> Option<Puzzle> {
    solver.forget();
    let stones =
        if order.motif.is_some_and(motif::is_a_crossing) { STONES_FOR_A_CROSSING } else { FEWEST_STONES..=usize::MAX };
    let mut nodes = 0;
    for _ in 0..MOST_GAMES {
        let mut history = History::new(Setup::given(opening));
        while history.position().outcome().is_none() && history.moves().len() <= *stones.end() {
            if nodes > NODES_IN_ALL || stop.is_raised() {
                return None;
            }
            let board = Board::of(history.position());
            if history.moves().len() >= (*stones.start()).min(board.size().area() / 4) && is_open(board) {
                let most = match order {
                    Order { is_lasting: true, .. } => NODES_IN_ALL,
                    _ if order.motif.is_some_and(Motif::is_defence) => NODES_FOR_A_DEFENCE,
                    _ => NODES_FOR_A_POSITION,
                };
                let budget = Budget::counting(most, stop);
                if let Ok(Some((solutions, motif))) = fitting(solver, board, order, &budget) {
                    return Some(Puzzle { history, solutions, motif });
                }
                nodes += budget.effort() + COST_OF_A_TRY;
            }
            history.play(plausible_move(board, dice)).ok()?;
        }
    }
    None
}

/// A first move that is forced would be no puzzle.
fn is_open(board: Board) -> bool {
    board.threats(!board.to_move()).is_empty()
}

fn fitting(
    solver: &mut Solver,
    board: Board,
    order: Order,
    budget: &Budget,
) -> Result<Option<(Cells, Motif)>, Stopped> {
    let Order { distance, motif: wanted, is_lasting } = order;
    if wanted.is_some_and(Motif::is_defence) {
        let is_threatened = takes_exactly(&mut solver.at(board.passed(), budget), distance)?;
        let found = if is_threatened { defences(&mut solver.at(board, budget))? } else { None };
        return Ok(found.map(|defences| (defences, Motif::DEFEND)));
    }
    let is_wanted = |cell| wanted.is_none_or(|wanted| motif::of(board, cell, distance).name == wanted.name);
    // The stones often show that no move has the motif, which spares the search.
    if !wanted.map_or(board.free(), |wanted| motif::could_have(board, wanted)).iter().any(is_wanted) {
        return Ok(None);
    }
    let root = &mut solver.at(board, budget);
    if !if is_lasting { takes_exactly(root, distance)? } else { is_easily_seen_to_take(root, distance)? } {
        return Ok(None);
    }
    // Most moves do not win at all, which is quicker to show than that they do not win in time.
    let wins = |cell| {
        Ok(root.after(cell).can_hold(VISITS_TO_SPOT_A_HOLD)? != Some(true) && root.move_wins_within(cell, distance)?)
    };
    let solutions = few_that(board, wins)?.filter(|solutions| solutions.iter().all(is_wanted));
    Ok(solutions.and_then(|solutions| Some((solutions, motif::of(board, solutions.first()?, distance)))))
}

fn takes_exactly(root: &mut Root, distance: u8) -> Result<bool, Stopped> {
    Ok(!root.wins_within(distance - 1)? && root.wins_within(distance)?)
}

fn is_easily_seen_to_take(root: &mut Root, distance: u8) -> Result<bool, Stopped> {
    let could_fit = matches!(root.prove_within(NODES_TO_PROVE)?, Verdict::Win(bound) if bound.moves >= distance);
    Ok(could_fit && root.shorten_up_to(distance)?.distance() == Some(Distance::exactly(distance)))
}

/// The moves that do not lose, unless a quick win makes defending needless.
fn defences(root: &mut Root) -> Result<Option<Cells>, Stopped> {
    if root.wins_within(QUICK_WIN)? {
        return Ok(None);
    }
    few_that(root.board(), |cell| Ok(!root.after(cell).can_win(u32::MAX.into())?.ok_or(Stopped)?))
}

/// The moves that solve a puzzle, if there are any and they are few.
fn few_that(board: Board, mut solves: impl FnMut(Cell) -> Result<bool, Stopped>) -> Result<Option<Cells>, Stopped> {
    let mut solutions = Cells::NONE;
    for cell in board.free() {
        if solves(cell)? {
            solutions |= cell;
        }
        if solutions.len() > MOST_SOLUTIONS {
            return Ok(None);
        }
    }
    Ok(Some(solutions).filter(|solutions| !solutions.is_empty()))
}
