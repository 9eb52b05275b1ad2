//! Guesses that steer the searches. They decide what is tried first, and never what is true.

use super::grid::{Bytes, Grid};
use super::maker_breaker::Field;
use super::node::Tactics;
use super::pairing::Shortfall;
use super::proof::{Goal, ProofNumbers};
use super::weights::{Exponent, ForMover, HeatByLack};
use crate::games::bitboard::{Bitboard, bit};
use crate::games::lines::Lanes;
use crate::grid::Cell;

/// How much is at stake on each cell, by the loci through it.
pub struct Heat(Bytes);

impl Heat {
    const COLD: Self = Self(Bytes([0; Bitboard::BITS]));

    #[inline(always)]
    pub fn of(grid: &Grid, loci: Lanes, free: Bitboard, weights: &HeatByLack) -> Self {
        let mut heat = Self::COLD;
        heat.warm(grid, loci, free, weights);
        heat
    }

    /// Adds each locus's weight to its cells, and returns the potential of the loci.
    #[inline(always)]
    fn warm(&mut self, grid: &Grid, loci: Lanes, free: Bitboard, weights: &HeatByLack) -> f32 {
        let mut by_lack = [0; 8];
        for lack in 1..=weights.len() {
            by_lack[lack] = (weights[lack - 1] + 0.5) as u8;
        }
        let mut sixty_fourths = 0;
        for direction in 0..4 {
            for start in loci.lane(direction) {
                let lack = (grid.serie(direction, start) & free).len() % by_lack.len();
                sixty_fourths += 64 >> lack;
                for (heat, inside) in self.0.0.iter_mut().zip(&grid.serie_bytes(direction, start).0) {
                    *heat = heat.saturating_add(inside & by_lack[lack]);
                }
            }
        }
        sixty_fourths as f32 / 64.0
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> f32 {
        self.0.0[bit(cell)].into()
    }

    #[inline(always)]
    pub fn hottest(&self, cells: Bitboard) -> Option<Cell> {
        let best = cells.iter().map(|cell| usize::from(self.0.0[bit(cell)]) * Bitboard::BITS + bit(cell)).max()?;
        Some(Cell::new(best % Bitboard::BITS))
    }
}

/// How promising each cell is for the mover, and how much each side has going for it.
pub struct Heuristic<'a> {
    pub heat: Heat,
    /// The Erdős–Selfridge potential of the mover and of the opponent: each locus counts ½ to the power of its free cells.
    pub potential: [f32; 2],
    /// The cells of the attacker's loci, and how many runs those make.
    attacked: Lanes,
    runs: usize,
    threatening: Bitboard,
    free: Bitboard,
    goal: Goal,
    weights: &'a ForMover,
}

impl<'a> Heuristic<'a> {
    #[inline(always)]
    pub fn of<const K: usize>(grid: &'a Grid, tactics: &Tactics, goal: Goal) -> Self {
        let weights = if goal == Goal::Win { &grid.weights.prover.attacking } else { &grid.weights.prover.defending };
        let mut heat = Heat::COLD;
        let potential = [
            heat.warm(grid, tactics.mine, tactics.free, &weights.own_loci),
            heat.warm(grid, tactics.theirs, tactics.free, &weights.enemy_loci),
        ];
        let threatening = grid.cells::<K>(tactics.mine & tactics.lacking_two);
        let attacking = if goal == Goal::Win { tactics.mine } else { tactics.theirs };
        let attacked = grid.spread::<K>(attacking);
        let runs = grid.run_starts(attacking).len();
        Self { heat, potential, attacked, runs, threatening, free: tactics.free, goal, weights }
    }

    /// A guess at the numbers of the position after a move, when `best` is the hottest move on offer.
    #[inline(always)]
    pub fn numbers(&self, cell: Cell, best: Cell) -> ProofNumbers {
        let heat = self.heat.at(cell);
        let runs_met = (self.attacked & Lanes::splat(cell.into())).len() as f32;
        let [mover, opponent] = self.potential;
        let (attacker, defender) = if self.goal == Goal::Win { (mover, opponent) } else { (opponent, mover) };
        let work = |weight: &Exponent| {
            let of_position = weight.constant
                + weight.attacker_potential * attacker
                + weight.defender_potential * defender
                + weight.attacker_runs * self.runs as f32
                + weight.free_cells * self.free.len() as f32;
            let of_move = weight.heat * heat
                + weight.heat_below_best * (self.heat.at(best) - heat)
                + weight.runs_met * runs_met
                + weight.is_threat * f32::from(self.threatening.contains(cell));
            power_of_two(of_position + of_move)
        };
        // In that position the opponent moves, so the mover's success is a disproof.
        ProofNumbers { disproof: work(&self.weights.succeeding), proof: work(&self.weights.failing) }
    }
}

/// A guess at the logarithm of the work in proving that Breaker wins, with Maker to move. Only the order matters.
#[inline(always)]
pub fn breakers_work<const K: usize>(grid: &Grid, field: &Field, shortfall: Shortfall) -> f32 {
    let weights = &grid.weights.maker_breaker.breakers_work;
    let Field { loci, free, .. } = *field;
    let [_, _, above_two, above_three, above_four] = grid.holding::<K, 5>(free);
    let hot = grid.spread::<K>(loci & !above_three);
    let features = [
        (weights.loci[0], (loci & !above_two).len()),
        (weights.loci[1], (loci & above_two & !above_three).len()),
        (weights.loci[2], (loci & above_three & !above_four).len()),
        (weights.loci[3], (loci & above_four).len()),
        (weights.runs_of_loci, grid.run_starts(loci).len()),
        (weights.groups, shortfall.groups),
        (weights.cells_short, shortfall.cells),
        (weights.free_cells, free.len()),
        (weights.lonely_cells, field.lonely.len()),
        (weights.crossings, (grid.spread::<K>(loci).in_three_lanes() & free).len()),
        (weights.hot_crossings, ((hot.merged() - hot.in_one_lane()) & free).len()),
    ];
    features.into_iter().map(|(weight, count)| weight * count as f32).sum()
}

/// Roughly 2 to the power of `exponent`, by writing it straight into a float's exponent field.
#[inline(always)]
fn power_of_two(exponent: f32) -> f32 {
    f32::from_bits(((exponent.clamp(-12.0, 40.0) + 127.0) * (1 << 23) as f32) as u32)
}
