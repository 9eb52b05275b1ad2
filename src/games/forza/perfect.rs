//! The `perfect` player: the book, then the solver, and a guess only while nothing is proved.

use super::planner;
use super::solver::{Root, lookahead};
use crate::grid::{Cell, Move};
use crate::model::Position;
use crate::search::{Reason, Rng, StageKind, Stopped, Verdict};

/// A proof that takes longer might not be finished, so a guess is made first.
const NODES_BEFORE_A_GUESS: u64 = 400_000;
/// A stage that took less is not worth a line in the panel.
const NODES_IN_A_STAGE: u64 = 300;
/// With fewer free cells, one drawing move is as good as another.
const ROOM_TO_PRESS: i32 = 16;
const PLIES_TO_PRESS: usize = 3;
/// The line comes from the table, and is cut short if that has lost it.
const NODES_FOR_THE_LINE: u64 = 200_000;

pub fn think(root: &mut Root, position: Position, rng: &mut Rng) {
    let mut guess = None;
    // Being stopped is no failure: the best so far is played.
    let pressing = search(root, position, rng, &mut guess).unwrap_or_default();
    let choice = pressing.or(guess.filter(|_| !root.holds() && !root.verdict().is_proved())).unwrap_or(root.best());
    let line = root.line_from(choice, NODES_FOR_THE_LINE);
    note(root, position, StageKind::Choice);
    root.budget().note(|analysis| {
        let is_proved = root.verdict().is_proved() || root.holds();
        analysis.reason = if is_proved { Reason::Optimal } else { Reason::BestGuess };
        analysis.pv = line.into_iter().map(Move::from).collect();
    });
}

fn search(
    root: &mut Root,
    position: Position,
    rng: &mut Rng,
    guess: &mut Option<Cell>,
) -> Result<Option<Cell>, Stopped> {
    if !root.prove_within(NODES_BEFORE_A_GUESS).is_ok_and(Verdict::is_proved) {
        let guessed = planner::EXPERT.think(root, position, rng);
        *guess = root.budget().analysis().choice().map(Move::cell);
        let (cell, worth) = guessed?;
        if let Some(value) = worth.value() {
            root.learn(value, cell);
        }
        while !root.prove_within(root.budget().spent.nodes())?.is_proved() {
            note(root, position, StageKind::Depth(root.depth()));
        }
    }
    note(root, position, StageKind::Depth(root.depth()));
    if root.verdict().distance().is_some() {
        root.budget().only_the_distance_is_left();
    }
    let value = root.shorten(|root, moves| note(root, position, StageKind::Distance(moves)))?;
    if value != 0 || root.node().room < ROOM_TO_PRESS {
        return Ok(None);
    }
    // Of the moves that draw, the one that looks best sets the most problems.
    for (cell, _) in lookahead::rank(root.node(), PLIES_TO_PRESS, i32::from(i16::MAX), root.geometry(), root.budget())?
    {
        if cell == root.best() || root.move_reaches(cell, 0)? {
            return Ok(Some(cell));
        }
    }
    Ok(None)
}

fn note(root: &Root, position: Position, stage: StageKind) {
    root.budget().note(|analysis| {
        if root.holds() || root.verdict().is_proved() {
            analysis.pv = vec![root.best().into()];
        }
        analysis.depth = analysis.depth.max(root.depth());
        analysis.table = Some(root.table_use());
        analysis.conclude(root.verdict(), position.to_move());
        let staged = analysis.stages.last().map_or(0, |stage| stage.analysis.counts.nodes);
        if analysis.counts.nodes >= staged + NODES_IN_A_STAGE {
            analysis.finish_stage(stage);
        }
    });
}
