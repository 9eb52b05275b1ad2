//! Tells whether a position is a puzzle with a long win.

use std::ops::RangeInclusive;

use super::motifs::FOURS;
use super::short::few;
use crate::games::gomoku::board::Threat;
use crate::games::gomoku::prover::{Means, Prover, Question, SHORT_WIN};
use crate::games::gomoku::rules::{board_of, point_of};
use crate::games::gomoku::solver::wins_with;
use crate::grid::Moves;
use crate::model::Position;
use crate::model::coaching::Motif;
use crate::search::{Budget, Stopped};

/// To find any win at all, and then for each question about it.
const NODES_TO_SCREEN: u64 = 5_000;
const NODES_TO_MEASURE: u64 = 20_000;
/// For all the first moves together. It is what keeps the ruling on a player's move quick.
const NODES_TO_LIST: u64 = 100_000;

/// The length of the shortest win by fours and threes, if that has the motif and is among those `wanted`.
pub fn distance(
    prover: &mut Prover,
    position: Position,
    motif: Motif,
    wanted: RangeInclusive<u8>,
    budget: &Budget,
) -> Result<Option<u8>, Stopped> {
    let board = board_of(&position);
    // A first move that is forced is no puzzle.
    if board.can_make(!board.to_move(), Threat::Five) {
        return Ok(None);
    }
    let mut proving = prover.at(&board, 0, budget);
    let mut win = |question, nodes| proving.with_nodes(nodes).win(question).map(|win| win.map(|win| win.moves));
    let [by_fours, by_threes] = [Means::Fours, Means::Threes].map(Question::by);
    if motif != FOURS && win(by_fours, NODES_TO_SCREEN)?.is_some() {
        return Ok(None);
    }
    let by_its_means = if motif == FOURS { by_fours } else { by_threes };
    let Some(mut moves) = win(by_its_means, NODES_TO_SCREEN)? else { return Ok(None) };
    while moves >= *wanted.start()
        && let Some(fewer) = win(by_its_means.within(moves - 1), NODES_TO_MEASURE)?
    {
        moves = fewer;
    }
    let is_the_shortest = wanted.contains(&moves)
        && win(by_threes.within(moves - 1), NODES_TO_MEASURE)?.is_none()
        && win(Question::ANY_WIN.within(SHORT_WIN), NODES_TO_MEASURE)?.is_none();
    Ok(is_the_shortest.then_some(moves))
}

/// Every first move that wins in time, unless there are too many.
pub fn solutions(
    prover: &mut Prover,
    position: Position,
    distance: u8,
    budget: &Budget,
) -> Result<Option<Moves>, Stopped> {
    let mut proving = prover.at(&board_of(&position), NODES_TO_LIST, budget);
    few(position, |mv| wins_with(&mut proving, point_of(&position, mv), Question::for_a_puzzle(distance)))
}
