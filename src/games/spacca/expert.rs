//! The `expert` player: exact for a fixed number of moves, and taste beyond that.

use super::perfect::shuffled_by_promise;
use crate::games::lines::Board;
use crate::games::lines::solver::{Root, Solver};
use crate::grid::Cell;
use crate::model::Position;
use crate::search::{Budget, Dice, Distance, Stopped, Verdict};

/// It sees every win of this many moves, for either side.
const HORIZON: u8 = 7;

pub fn think(solver: &mut Solver, position: Position, budget: &Budget, dice: &mut Dice) {
    let mut root = solver.at(Board::of(position), budget);
    let moves = shuffled_by_promise(&root, dice);

    budget.note(|analysis| {
        analysis.score = root.estimate();
        analysis.choose(root.favourite(), "the most promising move; not proved");
    });
    let mut safe = moves.clone();
    for horizon in 1..=HORIZON {
        let Ok((cell, verdict)) = look(&mut root, &moves, &mut safe, horizon) else {
            // The last choice may have been refuted since.
            return budget
                .note(|analysis| analysis.line = if horizon > 1 { vec![safe[0]] } else { vec![root.favourite()] });
        };
        budget.note(|analysis| {
            analysis.depth = 2 * usize::from(horizon);
            analysis.line = cell.map_or(analysis.line.clone(), |cell| vec![cell]);
            analysis.conclude(verdict, position.to_move());
            analysis.reason = match verdict {
                Verdict::Unknown => format!("a promising move that does not lose within {horizon}; not proved"),
                _ => format!("{}, proved", position.describe(verdict)),
            };
            analysis.finish_stage();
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
) -> Result<(Option<Cell>, Verdict), Stopped> {
    for &cell in moves {
        if root.move_wins_within(cell, horizon)? {
            return Ok((Some(cell), Verdict::Win(Distance::exactly(horizon))));
        }
    }
    while let Some(&cell) = safe.first() {
        if !root.after(cell).wins_within(horizon)? {
            return Ok((Some(cell), Verdict::Unknown));
        }
        safe.remove(0);
    }
    Ok((None, Verdict::Loss(Distance::exactly(horizon))))
}
