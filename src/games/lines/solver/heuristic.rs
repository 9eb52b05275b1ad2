//! Guesses that steer the searches. They decide what is tried first, and never what is true.
//!
//! The weights were fitted by CMA-ES, to the fewest nodes over random positions on several boards.
//! After changing one, run `filetto bench`: 9x4/4 is the first to suffer.

use super::grid::{Bytes, Grid};
use super::node::Tactics;
use super::proof::{Goal, ProofNumbers};
use crate::games::lines::Lanes;
use crate::grid::{Cell, Cells};

/// What a locus adds to the heat of its cells, by how many stones it lacks.
type HeatByLack = [u8; 8];

struct Weights {
    own_loci: HeatByLack,
    enemy_loci: HeatByLack,
    /// The work of showing that a move reaches the mover's goal, and that it does not.
    succeeding: Exponent,
    failing: Exponent,
}

/// How much each feature of a move adds to the base-2 logarithm of an amount of work.
struct Exponent {
    heat: f32,
    heat_below_best: f32,
    attacker_potential: f32,
    defender_potential: f32,
    is_threat: f32,
    free_cells: f32,
    constant: f32,
}

const ATTACKING: Weights = Weights {
    own_loci: [0, 60, 30, 13, 3, 2, 0, 0],
    enemy_loci: [0, 60, 8, 3, 2, 3, 0, 0],
    succeeding: Exponent {
        heat: -0.108,
        heat_below_best: 0.094,
        attacker_potential: -0.764,
        defender_potential: -0.935,
        is_threat: 2.94,
        free_cells: 0.12,
        constant: 2.4,
    },
    failing: Exponent {
        heat: 0.00868,
        heat_below_best: -0.0327,
        attacker_potential: 1.51,
        defender_potential: -0.224,
        is_threat: -0.208,
        free_cells: 0.0517,
        constant: -0.116,
    },
};

const DEFENDING: Weights = Weights {
    own_loci: [0, 60, 7, 7, 2, 3, 2, 0],
    enemy_loci: [0, 60, 17, 7, 3, 2, 2, 0],
    succeeding: Exponent {
        heat: -0.0446,
        heat_below_best: 0.168,
        attacker_potential: 1.9,
        defender_potential: 0.376,
        is_threat: -4.13,
        free_cells: 0.109,
        constant: -1.67,
    },
    failing: Exponent {
        heat: 0.0245,
        heat_below_best: 0.0372,
        attacker_potential: -0.893,
        defender_potential: -0.569,
        is_threat: -3.16,
        free_cells: -0.0258,
        constant: -0.399,
    },
};

/// How promising each cell is for the mover, and how much each side has going for it.
pub struct Heuristic {
    heat: Bytes,
    /// The Erdős–Selfridge potential of the mover and of the opponent: each locus counts ½ to the power of its free cells.
    pub potential: [f32; 2],
    threats: Cells,
    free: Cells,
    goal: Goal,
}

impl Heuristic {
    #[inline(always)]
    pub fn of<const K: usize>(grid: &Grid, tactics: &Tactics, goal: Goal) -> Self {
        let weights = weights(goal);
        let mut heat = Bytes([0; Cell::LIMIT]);
        let potential = [
            warm(&mut heat, grid, tactics.mine, tactics.free, &weights.own_loci),
            warm(&mut heat, grid, tactics.theirs, tactics.free, &weights.enemy_loci),
        ];
        Self { heat, potential, threats: grid.cells::<K>(tactics.mine & tactics.twos), free: tactics.free, goal }
    }

    #[inline(always)]
    pub fn heat(&self, cell: Cell) -> u8 {
        self.heat.0[cell.index()]
    }

    #[inline(always)]
    pub fn hottest(&self, cells: Cells) -> Option<Cell> {
        let best = cells.iter().map(|cell| usize::from(self.heat(cell)) * Cell::LIMIT + cell.index()).max()?;
        Some(Cell::new(best % Cell::LIMIT))
    }

    /// A guess at the numbers of the position after a move, when `best` is the hottest move on offer.
    #[inline(always)]
    pub fn numbers(&self, cell: Cell, best: Cell) -> ProofNumbers {
        let heat = f32::from(self.heat(cell));
        let [mover, opponent] = self.potential;
        let (attacker, defender) = if self.goal == Goal::Win { (mover, opponent) } else { (opponent, mover) };
        let work = |weight: &Exponent| {
            let of_position = weight.constant
                + weight.attacker_potential * attacker
                + weight.defender_potential * defender
                + weight.free_cells * self.free.len() as f32;
            let of_move = weight.heat * heat
                + weight.heat_below_best * (f32::from(self.heat(best)) - heat)
                + weight.is_threat * f32::from(self.threats.contains(cell));
            power_of_two(of_position + of_move)
        };
        // In that position the opponent moves, so the mover's success is a disproof.
        ProofNumbers { disproof: work(&weights(self.goal).succeeding), proof: work(&weights(self.goal).failing) }
    }
}

#[inline(always)]
fn weights(goal: Goal) -> &'static Weights {
    if goal == Goal::Win { &ATTACKING } else { &DEFENDING }
}

/// Adds each locus's weight to its cells, and returns the potential of the loci.
#[inline(always)]
fn warm(heat: &mut Bytes, grid: &Grid, loci: Lanes, free: Cells, weights: &HeatByLack) -> f32 {
    let mut sixty_fourths = 0;
    for direction in 0..4 {
        for start in loci.lane(direction) {
            let lack = (grid.serie(direction, start) & free).len() % weights.len();
            sixty_fourths += 64 >> lack;
            for (heat, inside) in heat.0.iter_mut().zip(&grid.serie_bytes(direction, start).0) {
                *heat = heat.saturating_add(inside & weights[lack]);
            }
        }
    }
    sixty_fourths as f32 / 64.0
}

/// Roughly 2 to the power of `exponent`, by writing it straight into a float's exponent field.
#[inline(always)]
fn power_of_two(exponent: f32) -> f32 {
    f32::from_bits(((exponent.clamp(-12.0, 40.0) + 127.0) * (1 << 23) as f32) as u32)
}
