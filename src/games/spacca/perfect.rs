//! The `perfect` player: the solver, and a taste in moves that are equally good.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::games::lines::Board;
use crate::games::lines::solver::{Root, Solver};
use crate::grid::{Cell, Move};
use crate::model::Position;
use crate::search::{Budget, Distance, Reason, Rng, StageKind, Stopped, Verdict};

/// The work that one move gets when the question is only which of several good ones to play.
const VISITS_TO_VET_A_MOVE: u64 = 20_000;
const VISITS_TO_SPOT_A_WIN: u64 = 150;
const MOVES_TO_VET: usize = 8;

pub fn think(solver: &mut Solver, position: Position, budget: &Budget, rng: &mut Rng) {
    let mut root = solver.at(Board::of(position), budget);
    let mut choice = None;
    // Being stopped is no failure: the best so far is played.
    let _ = search(&mut root, budget, rng, &mut choice);
    let choice = choice.unwrap_or_else(|| root.favourite());
    note(&root, budget, root.deepest());
    let line = root.line_from(choice);
    budget.note(|analysis| {
        let is_proved = root.verdict().is_proved() || root.choice().is_some();
        analysis.reason = if is_proved { Reason::Optimal } else { Reason::NotRefuted };
        analysis.pv = line.into_iter().map(Move::from).collect();
        analysis.finish_stage(StageKind::Choice);
    });
}

fn search(root: &mut Root, budget: &Budget, rng: &mut Rng, choice: &mut Option<Cell>) -> Result<(), Stopped> {
    root.prove(|root| {
        finish_proof_stage(root, budget);
        // If nothing is proved near the end, what is left goes to finding a move that is not refuted.
        !budget.is_running_out()
    })?;
    finish_proof_stage(root, budget);
    if root.verdict().distance().is_some() {
        budget.only_the_distance_is_left();
    }
    root.prefer(shuffled_by_promise(root, rng));
    let on_distance = |root: &Root, moves| {
        note(root, budget, plies(root.verdict(), moves));
        budget.note(|analysis| analysis.finish_stage(StageKind::Distance(moves)));
    };
    match root.shorten(on_distance)? {
        Verdict::Win(Distance { moves: 1, .. }) => {
            *choice = root.board().threats(root.board().to_move()).iter().choose(rng);
        }
        Verdict::Win(_) => root.vary_the_win()?,
        Verdict::Loss(distance) => hardest_defence(root, distance.moves, choice)?,
        Verdict::Draw | Verdict::Unknown => most_pressing_safe_move(root, choice)?,
    }
    Ok(())
}

/// How deep a search for a win in so many moves goes.
fn plies(verdict: Verdict, moves: u8) -> usize {
    2 * usize::from(moves) - usize::from(matches!(verdict, Verdict::Win(_)))
}

fn note(root: &Root, budget: &Budget, plies: usize) {
    budget.note(|analysis| {
        analysis.pv = vec![root.favourite().into()];
        analysis.score = Some(root.estimate());
        analysis.depth = analysis.depth.max(plies).max(1);
        analysis.conclude(root.verdict(), root.board().to_move());
    });
}

fn finish_proof_stage(root: &Root, budget: &Budget) {
    note(root, budget, root.deepest());
    budget.note(|analysis| analysis.finish_stage(StageKind::Depth(analysis.depth)));
}

/// The most promising moves first, with enough noise that near-equals change places from game to game.
pub(super) fn shuffled_by_promise(root: &Root, rng: &mut Rng) -> Vec<Cell> {
    let mut moves: Vec<_> = root.promise().map(|(cell, heat)| (cell, heat * rng.random_range(0.8..1.0))).collect();
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    moves.into_iter().map(|(cell, _)| cell).collect()
}

/// Of the longest defences, picks the one that leaves the fewest replies that are seen to win.
fn hardest_defence(root: &mut Root, distance: u8, choice: &mut Option<Cell>) -> Result<(), Stopped> {
    let mut longest = Vec::new();
    for cell in root.contenders().to_vec() {
        if !root.after(cell).wins_within(distance - 1)? {
            longest.push(cell);
        }
    }
    if longest.len() < 2 {
        return Ok(());
    }
    let mut fewest = usize::MAX;
    for cell in longest {
        let mut after = root.after(cell);
        let mut wins = 0;
        for reply in after.board().free() {
            wins += usize::from(after.after(reply).can_hold(VISITS_TO_SPOT_A_WIN)? == Some(false));
            if wins >= fewest {
                break;
            }
        }
        if wins < fewest {
            fewest = wins;
            *choice = Some(cell);
        }
    }
    Ok(())
}

/// The first promising move that holds a proved draw, or, with nothing proved, that is not refuted.
fn most_pressing_safe_move(root: &mut Root, choice: &mut Option<Cell>) -> Result<(), Stopped> {
    let must_be_proved = root.choice().is_some();
    let mut vetted = 0;
    for cell in root.contenders().to_vec() {
        // If the time ends here, this is the first move that is not refuted.
        *choice = (!must_be_proved).then_some(cell);
        match root.after(cell).can_win(VISITS_TO_VET_A_MOVE)? {
            Some(true) => {}
            None if must_be_proved && vetted < MOVES_TO_VET => vetted += 1,
            None if must_be_proved => break,
            _ => {
                *choice = Some(cell);
                return Ok(());
            }
        }
    }
    *choice = None;
    Ok(())
}
