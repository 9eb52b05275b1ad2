//! One game between two computer players.

use super::{Engine, Level, Limits, Seed, Stop, Watch};
use crate::games::History;

/// Plays a game on from `history` to its end.
pub fn play(engine: &mut Engine, mut history: History, levels: [Level; 2], limits: Limits, seed: Seed) -> History {
    loop {
        let (position, seed) = (history.position(), seed.branch(history.moves().len()));
        // Neither player may profit from what the other proved.
        engine.solver.forget();
        let level = levels[position.to_move()];
        let analysis = engine.think(position, level, seed, &Watch::for_move(level, limits, &Stop::default()));
        let Some(cell) = analysis.choice() else { return history };
        history.play(cell).expect("computer players choose legal moves");
    }
}
