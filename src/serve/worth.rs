//! What a search has found, in the scores that both protocols use.

use crate::grid::Move;
use crate::model::Position;
use crate::search::{Analysis, Verdict};

/// The score at which the odds are e to one.
const POINTS_OF_A_LOG_ODD: f64 = 200.0;

/// For the side to move. Only a proof is told as a win.
pub enum Worth {
    Points(i32),
    /// The winner's moves, below zero if that is the other side.
    WinIn(i32),
}

/// The best lines with their worth, the best first.
pub fn lines(position: Position, analysis: &Analysis) -> Vec<(Option<Worth>, &[Move])> {
    let worth = |verdict, chance: Option<crate::search::Chance>| match verdict {
        Verdict::Win(distance) => Some(Worth::WinIn(distance.moves.into())),
        Verdict::Loss(distance) => Some(Worth::WinIn(-i32::from(distance.moves))),
        Verdict::Draw => Some(Worth::Points(0)),
        Verdict::Unknown => {
            let odds =
                chance.map(|chance| (POINTS_OF_A_LOG_ODD * (chance.value() / chance.reversed().value()).ln()) as i32);
            odds.or(analysis.score.map(|score| score.value() * position.to_move().sign())).map(Worth::Points)
        }
    };
    let others = analysis
        .leaders
        .iter()
        .skip(1)
        .map(|leader| (worth(leader.evaluation.verdict(), leader.evaluation.chance()), &leader.pv[..]));
    std::iter::once((worth(analysis.verdict, analysis.chance), &analysis.pv[..])).chain(others).collect()
}
