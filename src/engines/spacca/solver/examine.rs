//! What can be seen at a node without searching its moves.

use super::node::{Node, Sight};
use super::proof::{Effort, Goal, Proof};
use super::worker::Worker;
use super::{forcing, grid::Grid, pairing, pruning};
use crate::games::Cells;

/// Settles a node by threats or by a pairing, or else lists the moves that have to be searched.
#[inline(always)]
pub fn examine<const K: usize>(worker: &mut Worker, node: Node, sight: &Sight, goal: Goal) -> Proof {
    let grid = worker.grid;
    let mover_wins = |moves, best| match goal {
        Goal::Win => Proof::attacker_wins(goal, moves, best),
        Goal::Hold => Proof::defender_holds(goal, sight.free, best),
    };
    if let Some(cell) = sight.my_wins.first() {
        return mover_wins(1, Some(cell));
    }
    let attacking_loci = if goal == Goal::Win { sight.mine } else { sight.theirs };
    if let Some(pairs) = pairing::find::<K>(grid, attacking_loci, sight.free) {
        return Proof::defender_holds(goal, pairs, pairs.first());
    }
    if let Some(chain) = forcing::find::<K>(grid, &mut worker.meter, node, u8::MAX) {
        return mover_wins(chain.moves, Some(chain.first));
    }
    let (moves, loss_in) = match sight.their_wins.len() {
        0 => {
            forcing::defences::<K>(grid, &mut worker.meter, node, pruning::worthwhile::<K>(grid, node, sight), u8::MAX)
        }
        1 => (sight.their_wins, 1),
        _ => (Cells::NONE, 1),
    };
    match goal {
        _ if !moves.is_empty() => Proof::open(Effort::UNLIMITED, moves, loss_in),
        Goal::Win => Proof::defender_holds(goal, sight.free, None),
        Goal::Hold => Proof::attacker_wins(goal, loss_in, sight.their_wins.first()),
    }
}

/// The zone of a node at which every move of the attacker fails.
///
/// `zone` is the union of the zones that refuted the `searched` moves, and `unrefuted` their intersection:
/// the moves that none of those refutations covers, and that were left out for some other reason.
#[inline(always)]
pub fn zone_of_failure<const K: usize>(
    grid: &Grid,
    sight: &Sight,
    searched: Cells,
    mut zone: Cells,
    unrefuted: Cells,
) -> Cells {
    if !sight.their_wins.is_empty() {
        // The block stays forced as long as the attacker's extra stones make no win in one.
        zone |= sight.their_wins;
        let [_, guarded] = grid.holding::<K, 2>(zone);
        return zone | (grid.cells::<K>(sight.mine & !guarded) & sight.free);
    }
    for cell in unrefuted - searched {
        // A dominated move stays harmless as long as the cell that dominates it stays free.
        let better = pruning::dominators(grid, sight, cell) & searched;
        match better.first() {
            None => return sight.free,
            Some(first) if !better.meets(zone) => zone |= first,
            Some(_) => {}
        }
    }
    zone
}
