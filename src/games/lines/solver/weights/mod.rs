//! The numbers behind the guesses. `filetto fit` tunes them, and prints the files in this folder.

pub mod fitting;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// What a locus adds to the heat of its cells, by how many stones it lacks, from one.
pub type HeatByLack = [f32; 6];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Weights {
    pub prover: Prover,
    pub maker_breaker: MakerBreaker,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Prover {
    pub attacking: ForMover,
    pub defending: ForMover,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct MakerBreaker {
    pub maker_loci: HeatByLack,
    pub breaker_loci: HeatByLack,
    pub breakers_work: BreakersWork,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ForMover {
    pub own_loci: HeatByLack,
    pub enemy_loci: HeatByLack,
    /// The work of showing that a move reaches the mover's goal, and that it does not.
    pub succeeding: Exponent,
    pub failing: Exponent,
}

/// How much each feature of a move adds to the base-2 logarithm of an amount of work.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Exponent {
    pub heat: f32,
    pub heat_below_best: f32,
    pub attacker_potential: f32,
    pub defender_potential: f32,
    /// For each run of the attacker's loci, since a pairing needs two cells for each.
    pub attacker_runs: f32,
    /// For each direction in which the move meets such a run.
    pub runs_met: f32,
    pub is_threat: f32,
    pub free_cells: f32,
    pub constant: f32,
}

/// The same for a reply of Breaker's, by the position that it leaves.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct BreakersWork {
    pub heat: f32,
    /// For each locus that lacks two stones, three, four, and more.
    pub loci: [f32; 4],
    pub runs_of_loci: f32,
    pub groups: f32,
    pub cells_short: f32,
    pub free_cells: f32,
    /// For each free cell in loci of one direction only, and of three or more.
    pub lonely_cells: f32,
    pub crossings: f32,
    /// For each where loci cross that lack at most three stones.
    pub hot_crossings: f32,
}

impl Weights {
    /// Shorter lines take those for four, and longer ones those for five.
    pub fn for_line(line: usize) -> Self {
        static FOUR: LazyLock<Weights> = LazyLock::new(|| Weights::read(include_str!("line-4.json")));
        static FIVE: LazyLock<Weights> = LazyLock::new(|| Weights::read(include_str!("line-5.json")));
        if line <= 4 { *FOUR } else { *FIVE }
    }

    fn read(text: &str) -> Self {
        serde_json::from_str(text).expect("every test of the solver reads the weights")
    }
}
