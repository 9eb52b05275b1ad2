//! The `expert` player: exact sight for a fixed number of moves, and taste beyond that.

use super::perfect::shuffled_by_promise;
use super::solver::{Root, Solver};
use crate::engines::{Dice, Distance, Stopped, Verdict, Watch};
use crate::games::{Board, Cell, Game, Position};

/// It sees every win of this many moves, for either side.
const SIGHT: u8 = 7;

pub fn think(solver: &mut Solver, board: Board, watch: &Watch, dice: &mut Dice) {
    let mut root = solver.at(board, watch);
    let moves = shuffled_by_promise(&root, dice);
    let (side, estimate) = (board.to_move(), root.estimate());
    watch.note(|analysis| {
        (analysis.line, analysis.score) = (vec![root.favourite()], estimate);
        analysis.reason = "the most promising move; not proved".to_owned();
    });
    let mut safe = moves.clone();
    for sight in 1..=SIGHT {
        let Ok((cell, verdict)) = look(&mut root, &moves, &mut safe, sight) else {
            // The last choice may have been refuted since.
            return watch
                .note(|analysis| analysis.line = if sight > 1 { vec![safe[0]] } else { vec![root.favourite()] });
        };
        watch.note(|analysis| {
            analysis.depth = 2 * usize::from(sight);
            analysis.line = cell.map_or(analysis.line.clone(), |cell| vec![cell]);
            analysis.conclude(verdict, side);
            analysis.reason = match verdict {
                Verdict::Unknown => format!("a promising move that does not lose within {sight}; not proved"),
                _ => format!("{}, proved", verdict.describe(Position::Spacca(board))),
            };
            analysis.finish_stage();
        });
        if verdict.is_proved() {
            break;
        }
    }
}

/// A move that wins within `sight`, or else the first of `safe` that does not lose within it.
fn look(root: &mut Root, moves: &[Cell], safe: &mut Vec<Cell>, sight: u8) -> Result<(Option<Cell>, Verdict), Stopped> {
    for &cell in moves {
        if root.move_wins_within(cell, sight)? {
            return Ok((Some(cell), Verdict::Win(Distance::exactly(sight))));
        }
    }
    while let Some(&cell) = safe.first() {
        if !root.after(cell).wins_within(sight)? {
            return Ok((Some(cell), Verdict::Unknown));
        }
        safe.remove(0);
    }
    Ok((None, Verdict::Loss(Distance::exactly(sight))))
}
