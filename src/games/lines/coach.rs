//! What the solvers of lines say of their moves.

use crate::model::Position;
use crate::search::Verdict;

/// Why a solver plays its move. With no verdict, the move must be proved not to lose.
pub fn best_move_reason(position: Position, verdict: Verdict) -> String {
    let result = position.describe(verdict);
    match verdict {
        Verdict::Win(distance) if distance.exact => format!("{result}, proved: the fastest win"),
        Verdict::Loss(distance) if distance.exact => format!("{result}, proved: the longest defence"),
        Verdict::Win(_) | Verdict::Loss(_) => format!("{result}, proved"),
        Verdict::Draw => "a draw, proved: this move holds it".to_owned(),
        Verdict::Unknown => "this move is proved not to lose, but a win is not proved either way".to_owned(),
    }
}
