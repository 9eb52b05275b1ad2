//! What is known of each game, worked out on request.

mod spacca;
mod stars;
mod tris;

use std::time::Duration;

use serde::Serialize;

use super::survey::Allowance;
use crate::engines::{Engine, Stop};
use crate::games::{Position, Shape};

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Facts {
    Stars(stars::Facts),
    Tris(tris::Facts),
    Spacca(spacca::Facts),
}

impl Facts {
    /// Time enough for every result on the standard board, and for most on the others.
    pub fn usual_allowance(start: Position, threads: usize) -> Allowance {
        let is_standard = start.board().is_some_and(|board| board.shape() == Shape::SPACCA);
        Allowance::shared(Duration::from_millis(if is_standard { 800 } else { 5_000 }), threads)
    }

    /// The facts of the game that opens with `start`. Only Spacca's can run out of time.
    pub fn compute(engine: &mut Engine, start: Position, allowance: Allowance, stop: &Stop) -> Self {
        match start {
            Position::Stars(_) => Self::Stars(stars::Facts::compute()),
            Position::Tris(tris) => Self::Tris(tris::Facts::compute(tris.board())),
            Position::Spacca(board) => Self::Spacca(spacca::Facts::compute(engine, board, allowance, stop)),
        }
    }

    /// For people: plain ASCII, in lines short enough for the smallest window.
    pub fn text(&self) -> String {
        match self {
            Self::Stars(facts) => facts.text(),
            Self::Tris(facts) => facts.text(),
            Self::Spacca(facts) => facts.text(),
        }
    }
}
