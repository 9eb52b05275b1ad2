//! Which moves a node tries, and what can be told with no search.

use super::super::board::{Board, ForcedMove, Point, Points, Threat};

/// How a position stands on its threats alone. The numbers are plies to the five.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThreatStatus {
    Won(i32),
    Lost(i32),
    Forced(Point),
    Open,
}

#[inline(always)]
pub fn threat_status(board: &mut Board) -> ThreatStatus {
    let side = board.to_move();
    match board.forced_move() {
        ForcedMove::Win(_) => ThreatStatus::Won(1),
        ForcedMove::Lose(_) => ThreatStatus::Lost(2),
        ForcedMove::Block(point) => ThreatStatus::Forced(point),
        ForcedMove::None if board.first_making(side, Threat::OpenFour).is_some() => ThreatStatus::Won(3),
        // Only a four of its own could save the other side from two threes.
        ForcedMove::None
            if board.can_make(side, Threat::DoubleThree)
                && !board.rule().restricts(side)
                && !board.can_make_at_least(!side, Threat::Four) =>
        {
            ThreatStatus::Won(5)
        }
        ForcedMove::None => ThreatStatus::Open,
    }
}

/// If the other side is about to make an open four: the points that stop it, and the mover's own fours.
pub fn defences(board: &mut Board) -> Option<Points> {
    let attacker = !board.to_move();
    board.first_making(attacker, Threat::OpenFour)?;
    let mut stops = board.free();
    for point in board.making(attacker, Threat::OpenFour).iter() {
        if board.allows(point, attacker) {
            stops = stops & board.spoilers(point, attacker);
        }
    }
    Some(stops | board.making_at_least(!attacker, Threat::Four))
}

/// The moves worth playing at the root. A side that is lost still blocks, and there are none only if none is legal.
pub fn at_the_root(board: &mut Board) -> Points {
    let side = board.to_move();
    let one = |point| Points::from_iter([point]);
    let urgent = match board.forced_move() {
        ForcedMove::Win(point) | ForcedMove::Block(point) | ForcedMove::Lose(point) => one(point),
        ForcedMove::None => match board.first_making(side, Threat::OpenFour) {
            Some(point) => one(point),
            None => defences(board).map_or(Points::NONE, |defences| defences | board.making(!side, Threat::OpenFour)),
        },
    };
    let centre = one(Point::of(board.size().centre(), board.size()));
    let choices = [if board.stones() == 0 { centre } else { urgent }, board.candidates(), board.free()];
    choices.into_iter().map(|points| board.allowed(points)).find(|points| !points.is_empty()).unwrap_or_default()
}
