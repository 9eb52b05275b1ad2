//! Puzzles, found in games between two novices. The network has no part in those that are found on request,
//! so training changes none.

mod collection;
mod collector;
mod long;
mod motifs;
mod short;

use motifs::{FOURS, ONLY_MOVE, THREES};

use crate::model::Position;
use crate::model::coaching::{Collection, Motif, Puzzle, PuzzleSpec, Puzzles};
use crate::search::{Rng, Stop};

/// A puzzle's number depends on the order of the motifs.
pub const PUZZLES: Puzzles = Puzzles {
    distances: 2..=15,
    motifs: &[FOURS, THREES, Motif::DEFEND, ONLY_MOVE],
    find,
    collection: Some(Collection { holds: collection::holds, collect: collector::collect }),
};

fn find(opening: Position, spec: PuzzleSpec, rng: &mut Rng, stop: &Stop) -> Option<Puzzle> {
    if collection::holds(spec.distance, spec.motif) {
        collection::pick(opening, spec, rng)
    } else {
        short::find(opening, spec, rng, stop)
    }
}
