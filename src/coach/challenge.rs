//! Rules on a move made in a puzzle, a lesson or a second try: right, or wrong and why.

use std::time::Duration;

use crate::grid::Move;
use crate::model::coaching::{Aim, Values};
use crate::model::{Engine, Position};
use crate::search::{Budget, Estimate, Evaluation, Limits, Standing, Stop, Stopped};

const PATIENCE: Duration = Duration::from_secs(10);
/// Enough to tell, most times, whether a right move is the fastest.
const NODES_TO_COMPARE: u64 = 300_000;
const NODES_TO_ESTIMATE: u64 = 2_000_000;
/// In points that the player can expect. Two estimates of one position differ by about so much.
const AS_GOOD: f64 = 0.08;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// `is_slower` if it is proved that another move would win sooner.
    Right {
        is_slower: bool,
    },
    /// Nothing is proved, and by estimate it is as good as the best.
    LooksRight,
    Wrong {
        reply: Option<Move>,
        why: String,
    },
    /// The solver ran out of time.
    Undecided,
}

pub fn rule(engine: &mut dyn Engine, position: Position, mv: Move, aim: Aim, stop: &Stop) -> Ruling {
    let budget = Budget::new(Limits::one_thread(PATIENCE), stop);
    match engine.refute(position, mv, aim, &budget) {
        Err(Stopped) if aim == Aim::KeepResult => by_estimate(engine, position, mv, stop).unwrap_or(Ruling::Undecided),
        Err(Stopped) => Ruling::Undecided,
        // A position that was chosen by an estimate may turn out to be lost, and then no move is worse than another.
        Ok(Some(_))
            if aim == Aim::KeepResult
                && engine.solve_weakly(position, &budget).verdict.standing() == Standing::Loss =>
        {
            Ruling::Right { is_slower: false }
        }
        Ok(Some(refutation)) => {
            Ruling::Wrong { reply: refutation.reply, why: position.game().why_wrong(position, mv, aim, refutation) }
        }
        Ok(None) if aim == Aim::KeepResult => {
            let Values { best, played } = engine.values(position, mv, NODES_TO_COMPARE, stop);
            // An engine that solves single moves has just proved this one. Any other has only failed to refute it.
            if !best.is_proved() && engine.moves_to_solve(position).is_empty() {
                return by_estimate(engine, position, mv, stop).unwrap_or(Ruling::Undecided);
            }
            Ruling::Right { is_slower: played.is_final() && played.merit() < best.merit() }
        }
        Ok(None) => Ruling::Right { is_slower: false },
    }
}

fn by_estimate(engine: &mut dyn Engine, position: Position, mv: Move, stop: &Stop) -> Option<Ruling> {
    let mut estimate = |position| engine.estimate(position, &Budget::counting(NODES_TO_ESTIMATE, stop));
    let best = estimate(position)?;
    let after = position.after(mv);
    if mv == best.best || after.outcome().is_some() {
        return (mv == best.best).then_some(Ruling::LooksRight);
    }
    let Estimate { chance, best: reply } = estimate(after)?;
    let kept = position.evaluation_of_move(mv, Evaluation::Estimated(chance)).chance()?;
    if best.chance.value() - kept.value() < AS_GOOD {
        return Some(Ruling::LooksRight);
    }
    let why = format!(
        "After {}, your estimated chances are {}%. Another move keeps {}%.",
        after.move_in_words(reply),
        kept.percent(),
        best.chance.percent()
    );
    Some(Ruling::Wrong { reply: Some(reply), why })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Game;
    use crate::testing::{GOMOKU, SPACCA, STARS, TRIS, position};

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
    fn with_no_proof_a_second_try_goes_by_estimate_and_says_so() {
        let position = position(GOMOKU, "h8 i9 k6");
        let budget = Budget::counting(NODES_TO_ESTIMATE, &Stop::default());
        let best = GOMOKU.usual_engine().estimate(position, &budget).unwrap().best;
        let ruling = |mv: &str| ruling(GOMOKU, "h8 i9 k6", mv, Aim::KeepResult);
        assert_eq!(ruling(&position.move_name(best)), Ruling::LooksRight);
        assert!(matches!(ruling("a1"), Ruling::Wrong { why, .. } if why.contains("estimated")));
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
