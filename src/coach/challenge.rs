//! Rules on a move made in a puzzle, a lesson or a second try: right, or wrong and why.

use std::time::Duration;

use super::hint;
use crate::engines::spacca::solver::Root;
use crate::engines::{Engine, Limits, Stop, Stopped, Verdict, Watch};
use crate::games::{Cell, Position};
use crate::words::capitalised;

const PATIENCE: Duration = Duration::from_secs(10);
/// Enough to tell, most times, whether a wrong move is only slow or throws the win away.
const NODES_TO_EXPLAIN: u64 = 300_000;

/// What a move has to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Win within so many moves, this one included.
    WinIn(u8),
    /// Keep a win a win, or a draw a draw.
    KeepResult,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// `is_slower` if it is proved that another move would win sooner.
    Right {
        is_slower: bool,
    },
    Wrong {
        reply: Option<Cell>,
        why: String,
    },
    /// The solver ran out of time.
    Undecided,
}

pub fn rule(engine: &mut Engine, position: Position, cell: Cell, aim: Aim, stop: &Stop) -> Ruling {
    let (name, watch) = (position.cell_name(cell), Watch::new(Limits::one_thread(PATIENCE), stop));
    let after = position.after(cell);
    let right = |engine: &mut Engine| Ruling::Right {
        is_slower: aim == Aim::KeepResult && is_slower(engine, position, cell, stop),
    };
    let Some(board) = position.board() else {
        let [before, left] = [position, after].map(|position| engine.judge(position, &watch).verdict);
        let is_right = if aim == Aim::KeepResult {
            left.standing() == before.standing()
        } else {
            left.before_move(true) == before
        };
        let why = format!("Shooting {name} {}.", hint::idea(position, cell).deed);
        return if is_right { right(engine) } else { Ruling::Wrong { reply: None, why } };
    };
    let refutation = refute(&mut engine.solver.at(board, &watch), cell, aim);
    match refutation {
        Err(Stopped) => Ruling::Undecided,
        Ok(None) => right(engine),
        Ok(Some((reply, verdict))) => {
            let result = match verdict {
                Verdict::Win(_) => format!("{} win", after.kind().side_name(after.to_move())),
                Verdict::Draw => "it is a draw".to_owned(),
                Verdict::Loss(_) | Verdict::Unknown => "there is no win in time".to_owned(),
            };
            let answer = |reply| {
                format!("{name} is met by {}, which {}: ", after.cell_name(reply), hint::idea(after, reply).deed)
            };
            let why = reply.map_or_else(|| capitalised(&result), |reply| format!("{}{result}", answer(reply)));
            Ruling::Wrong { reply, why: format!("{why}.") }
        }
    }
}

fn is_slower(engine: &mut Engine, position: Position, cell: Cell, stop: &Stop) -> bool {
    let mut value = |position| engine.judge(position, &Watch::counting(NODES_TO_EXPLAIN, stop)).verdict;
    let (best, played) = (value(position), value(position.after(cell)).before_move(position.kind().is_solitaire()));
    played.is_final() && played.merit() < best.merit()
}

/// The answer to a move that misses its aim, and the verdict for the side that gives it.
fn refute(root: &mut Root, cell: Cell, aim: Aim) -> Result<Option<(Option<Cell>, Verdict)>, Stopped> {
    let Aim::WinIn(moves) = aim else {
        let before = root.prove(|_| true)?;
        let mut after = root.after(cell);
        let verdict = after.prove(|_| true)?;
        return Ok((verdict.before_move(false).standing() != before.standing()).then_some((after.choice(), verdict)));
    };
    if root.move_wins_within(cell, moves)? {
        return Ok(None);
    }
    let mut after = root.after(cell);
    let verdict = after.prove_within(NODES_TO_EXPLAIN)?;
    if !matches!(verdict, Verdict::Win(_) | Verdict::Draw) {
        for reply in after.contenders().to_vec() {
            if !after.after(reply).wins_within(moves - 1)? {
                return Ok(Some((Some(reply), verdict)));
            }
        }
    }
    Ok(Some((after.choice(), verdict)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameKind::{self, Spacca, Stars, Tris};
    use crate::games::notation::position;

    fn ruling(game: GameKind, moves: &str, cell: &str, aim: Aim) -> Ruling {
        let position = position(game, moves);
        rule(&mut Engine::default(), position, position.parse_cell(cell).unwrap(), aim, &Stop::default())
    }

    #[test]
    fn any_move_that_wins_in_time_is_right() {
        for cell in ["b4", "e4"] {
            assert_eq!(ruling(Spacca, "c4 a1 d4 g1", cell, Aim::WinIn(2)), Ruling::Right { is_slower: false });
        }
    }

    #[test]
    fn a_slow_move_is_shown_its_refutation() {
        let Ruling::Wrong { reply, why } = ruling(Spacca, "c4 a1 d4 g1", "f4", Aim::WinIn(2)) else { panic!() };
        assert_eq!(reply, Some(Cell::new(25)));
        assert!(why.starts_with("f4 is met by e4, which blocks the balls"), "{why}");
    }

    #[test]
    fn a_second_try_accepts_every_move_that_keeps_the_result() {
        let right = |cell| ruling(Tris, "4 0 8", cell, Aim::KeepResult) == Ruling::Right { is_slower: false };
        assert_eq!(["1", "2", "3", "5", "6", "7"].map(right), [false, true, false, false, true, false]);
        assert_eq!(ruling(Spacca, "", "b2", Aim::KeepResult), Ruling::Right { is_slower: true });
        assert_eq!(ruling(Stars, "4 1", "3", Aim::KeepResult), Ruling::Right { is_slower: true });
        assert!(matches!(ruling(Stars, "4 1 3 5", "7", Aim::KeepResult), Ruling::Wrong { .. }));
    }
}
