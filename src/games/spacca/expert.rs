//! The `expert` player: exact for a fixed number of moves, and taste beyond that.

use super::perfect::shuffled_by_promise;
use crate::games::lines::Board;
use crate::games::lines::solver::{Root, Solver};
use crate::grid::Cell;
use crate::model::Position;
use crate::search::{Budget, Distance, Reason, Rng, StageKind, Stopped, Verdict};

/// It sees every win of this many moves, for either side.
const HORIZON: u8 = 7;

pub fn think(solver: &mut Solver, position: Position, budget: &Budget, rng: &mut Rng) {
    let mut root = solver.at(Board::of(position), budget);
    let moves = shuffled_by_promise(&root, rng);
    look_ahead(&mut root, position, moves, HORIZON, budget);
}

/// Plays the fastest win within so many moves, or else the first of `moves` that does not lose within them.
pub fn look_ahead(root: &mut Root, position: Position, moves: Vec<Cell>, farthest: u8, budget: &Budget) {
    budget.note(|analysis| {
        analysis.score = Some(root.estimate());
        analysis.choose(root.favourite(), Reason::MostPromising);
    });
    let mut safe = moves.clone();
    for horizon in 1..=farthest {
        let longest_defence = safe[0];
        // Being stopped is no failure: the move that was last noted is played, and its reason holds.
        let Ok((cell, verdict)) = look(root, &moves, &mut safe, horizon, budget) else { return };
        budget.note(|analysis| {
            let reason = if verdict.is_proved() { Reason::Proved } else { Reason::Survives { moves: horizon } };
            analysis.choose(cell.unwrap_or(longest_defence), reason);
            analysis.depth = 2 * usize::from(horizon);
            analysis.conclude(verdict, position.to_move());
            analysis.finish_stage(StageKind::Depth(analysis.depth));
        });
        if verdict.is_proved() {
            break;
        }
    }
}

/// A move that wins within `horizon`, or else the first of `safe` that does not lose within it.
fn look(
    root: &mut Root,
    moves: &[Cell],
    safe: &mut Vec<Cell>,
    horizon: u8,
    budget: &Budget,
) -> Result<(Option<Cell>, Verdict), Stopped> {
    for &cell in moves {
        if root.move_wins_within(cell, horizon)? {
            return Ok((Some(cell), Verdict::Win(Distance::exactly(horizon))));
        }
    }
    while let Some(&cell) = safe.first() {
        // A move takes the place of one that was refuted only once it is known to last as long.
        if horizon == 1 || !root.after(cell).wins_within(horizon - 1)? {
            if horizon > 1 {
                budget.note(|analysis| analysis.choose(cell, Reason::Survives { moves: horizon - 1 }));
            }
            if !root.after(cell).wins_within(horizon)? {
                return Ok((Some(cell), Verdict::Unknown));
            }
        }
        safe.remove(0);
    }
    Ok((None, Verdict::Loss(Distance::exactly(horizon))))
}
