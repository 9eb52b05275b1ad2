//! One game between two computer players.

use super::{Engine, History, Level};
use crate::search::{Limits, Seed, Stop};

/// Plays a game on from `history` to its end. Returns it with the nodes that each side spent.
pub fn play(
    engine: &mut dyn Engine,
    mut history: History,
    levels: [Level; 2],
    limits: Limits,
    seed: Seed,
    stop: &Stop,
) -> (History, [u64; 2]) {
    let mut nodes = [0; 2];
    loop {
        let position = history.position();
        let level = levels[position.to_move()];
        // Neither player may profit from what the other proved.
        engine.forget();
        let budget = level.budget(limits, stop);
        let analysis = engine.think(position, level, seed.branch(history.moves().len()), &budget);
        let Some(cell) = analysis.choice() else { return (history, nodes) };
        nodes[position.to_move()] += analysis.counts.nodes;
        history.play(cell).expect("computer players choose legal moves");
    }
}
