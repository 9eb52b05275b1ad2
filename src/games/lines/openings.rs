//! What every first move is worth.

use serde::Serialize;

use crate::coach::survey;
use crate::grid::Move;
use crate::model::Position;
use crate::search::{Allowance, Standing, Stop, Verdict};

/// For the player who makes it. A win's distance counts the opening move.
#[derive(Serialize)]
pub struct Opening {
    pub r#move: String,
    pub result: Standing,
    pub distance: Option<u8>,
    exact: bool,
    #[serde(skip)]
    pub value: Verdict,
}

pub fn survey(start: Position, allowance: Allowance, stop: &Stop) -> Vec<Opening> {
    let opening = |mv: Move, value: Verdict| Opening {
        r#move: start.move_name(mv),
        result: value.standing(),
        distance: value.distance().map(|distance| distance.moves),
        exact: value.distance().is_some_and(|distance| distance.exact),
        value,
    };
    survey::moves(start.game().usual_engine().as_mut(), start, allowance, stop, |_| {})
        .into_iter()
        .map(|(mv, value)| opening(mv, value.verdict()))
        .collect()
}

/// For the first player.
pub fn result(openings: &[Opening]) -> Standing {
    let any = |&result: &Standing| openings.iter().any(|opening| opening.result == result);
    [Standing::Win, Standing::Unknown, Standing::Draw].into_iter().find(any).unwrap_or(Standing::Loss)
}

/// The counts, and how to read the labels.
pub fn summary(openings: &[Opening]) -> String {
    let [wins, draws, losses, unknown] = [Standing::Win, Standing::Draw, Standing::Loss, Standing::Unknown]
        .map(|result| openings.iter().filter(|opening| opening.result == result).count());
    format!(
        "{wins} win, {draws} draw, {losses} lose, {unknown} not proved.\n\
         W6 wins in 6, this move included. L7 loses in 7.\nL<10 loses in fewer than 10. = draws. ? is not proved."
    )
}
