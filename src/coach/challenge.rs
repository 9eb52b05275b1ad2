//! Rules on a move made in a puzzle, a lesson or a second try: right, or wrong and why.

use std::time::Duration;

use crate::grid::Move;
use crate::model::coaching::{Aim, Values};
use crate::model::{Engine, Position};
use crate::search::{Budget, Limits, Stop, Stopped};

const PATIENCE: Duration = Duration::from_secs(10);
/// Enough to tell, most times, whether a right move is the fastest.
const NODES_TO_COMPARE: u64 = 300_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// `is_slower` if it is proved that another move would win sooner.
    Right {
        is_slower: bool,
    },
    Wrong {
        reply: Option<Move>,
        why: String,
    },
    /// The solver ran out of time.
    Undecided,
}

pub fn rule(engine: &mut dyn Engine, position: Position, mv: Move, aim: Aim, stop: &Stop) -> Ruling {
    match engine.refute(position, mv, aim, &Budget::new(Limits::one_thread(PATIENCE), stop)) {
        Err(Stopped) => Ruling::Undecided,
        Ok(Some(refutation)) => {
            Ruling::Wrong { reply: refutation.reply, why: position.game().why_wrong(position, mv, aim, refutation) }
        }
        Ok(None) if aim == Aim::KeepResult => {
            let Values { best, played } = engine.values(position, mv, NODES_TO_COMPARE, stop);
            Ruling::Right { is_slower: played.is_final() && played.merit() < best.merit() }
        }
        Ok(None) => Ruling::Right { is_slower: false },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Game;
    use crate::testing::{SPACCA, STARS, TRIS, position};

    fn ruling(game: Game, moves: &str, mv: &str, aim: Aim) -> Ruling {
        let position = position(game, moves);
        rule(game.usual_engine().as_mut(), position, position.parse_move(mv).unwrap(), aim, &Stop::default())
    }

    #[test]
    fn any_move_that_wins_in_time_is_right() {
        for mv in ["b4", "e4"] {
            assert_eq!(ruling(SPACCA, "c4 a1 d4 g1", mv, Aim::WinIn(2)), Ruling::Right { is_slower: false });
        }
    }

    #[test]
    fn a_slow_move_is_shown_its_refutation() {
        let Ruling::Wrong { reply, why } = ruling(SPACCA, "c4 a1 d4 g1", "f4", Aim::WinIn(2)) else { panic!() };
        assert_eq!(reply, Some(Move::new(25)));
        assert_eq!(why, "That wins, but not in 2.");
    }

    #[test]
    fn a_second_try_accepts_every_move_that_keeps_the_result() {
        let right = |mv| ruling(TRIS, "4 0 8", mv, Aim::KeepResult) == Ruling::Right { is_slower: false };
        assert_eq!(["1", "2", "3", "5", "6", "7"].map(right), [false, true, false, false, true, false]);
        assert_eq!(ruling(SPACCA, "", "b2", Aim::KeepResult), Ruling::Right { is_slower: true });
        assert_eq!(ruling(STARS, "4 1", "3", Aim::KeepResult), Ruling::Right { is_slower: true });
        assert!(matches!(ruling(STARS, "4 1 3 5", "7", Aim::KeepResult), Ruling::Wrong { .. }));
    }
}
