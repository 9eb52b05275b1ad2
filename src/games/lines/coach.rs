//! What the coach says of lines.

use crate::grid::Cell;
use crate::model::coaching::Values;
use crate::model::{Position, Refutation};
use crate::search::Verdict;
use crate::words::sentence;

pub fn describe(position: Position, verdict: Verdict) -> String {
    match position.winner(verdict).map(|(side, distance)| (position.game().piece(side).name, distance)) {
        Some((winners, distance)) if distance.moves == 0 => format!("{winners} have won"),
        Some((winners, distance)) => format!("{winners} win in {distance}"),
        None if verdict == Verdict::Draw => "a draw".to_owned(),
        None => "not proved".to_owned(),
    }
}

/// Why a solver plays its move. With no verdict, the move must be proved not to lose.
pub fn best_move_reason(position: Position, verdict: Verdict) -> String {
    let result = describe(position, verdict);
    match verdict {
        Verdict::Win(distance) if distance.exact => format!("{result}, proved: the fastest win"),
        Verdict::Loss(distance) if distance.exact => format!("{result}, proved: the longest defence"),
        Verdict::Win(_) | Verdict::Loss(_) => format!("{result}, proved"),
        Verdict::Draw => "a draw, proved: this move holds it".to_owned(),
        Verdict::Unknown => "this move is proved not to lose, but a win is not proved either way".to_owned(),
    }
}

pub fn task(position: Position, moves: &str) -> String {
    sentence(&format!("{} play and win in {moves}", position.game().piece(position.to_move()).name))
}

pub fn why_wrong(position: Position, cell: Cell, Refutation { reply, verdict }: Refutation) -> String {
    let (game, after) = (position.game(), position.after(cell));
    let result = match verdict {
        Verdict::Win(_) => format!("{} win", game.piece(after.to_move()).name),
        Verdict::Draw => "it is a draw".to_owned(),
        Verdict::Loss(_) | Verdict::Unknown => "there is no win in time".to_owned(),
    };
    let Some(reply) = reply else { return sentence(&result) };
    let deed = game.idea(after, reply, Values { best: verdict, played: verdict }).deed;
    let tried = position.cell_in_words(cell).replacen("column", "Column", 1);
    format!("{tried} is met by {}, which {deed}: {result}.", after.cell_in_words(reply))
}
