//! Moves that need no search, because another is at least as good.

use super::grid::Grid;
use super::node::{Node, Tactics};
use crate::games::bitboard::Bitboard;
use crate::games::lines::Lanes;
use crate::grid::Cell;

/// Mirror images are only looked for this early, as later positions are hardly ever symmetric.
const MOST_STONES_FOR_MIRRORS: usize = 5;

/// Dominance pruning: the other free cells that lie in every locus through `cell`. A stone on one of them builds and
/// blocks all that a stone on `cell` would, so it is at least as good a move.
#[inline(always)]
fn dominators(grid: &Grid, loci: Lanes, free: Bitboard, cell: Cell) -> Bitboard {
    let loci = loci & grid.through(cell);
    let mut common = free - cell;
    for direction in 0..4 {
        for start in loci.lane(direction) {
            common = common & grid.serie(direction, start);
        }
    }
    common
}

/// Drops from `free` the cells that another dominates. Loci of two directions share only one cell, so only the
/// `lonely` cells, whose loci lie along one line, need a look.
#[inline(always)]
pub fn undominated(grid: &Grid, loci: Lanes, free: Bitboard, lonely: Bitboard) -> Bitboard {
    let mut moves = free;
    for cell in lonely {
        if dominators(grid, loci, free, cell).meets(moves) {
            moves = moves - cell;
        }
    }
    moves
}

/// Widens the zone that refuted the `candidates`, so that it refutes the other `unrefuted` ones too.
/// A dominated move stays harmless as long as the cell that dominates it stays free.
#[inline(always)]
pub fn with_dominators(
    grid: &Grid,
    loci: Lanes,
    free: Bitboard,
    mut zone: Bitboard,
    unrefuted: Bitboard,
    candidates: Bitboard,
) -> Bitboard {
    for cell in unrefuted - candidates {
        let better = dominators(grid, loci, free, cell) & candidates;
        match better.first() {
            None => return free,
            Some(first) if !better.meets(zone) => zone |= first,
            Some(_) => {}
        }
    }
    zone
}

/// The zone of a node at which every move of the attacker fails. `docs/solver.md` shows why it is sound.
///
/// `zone` is the union of the zones that refuted the `candidates`, and `unrefuted` their intersection:
/// the moves that none of those refutations covers, and that were left out for some other reason.
#[inline(always)]
pub fn zone_of_failure<const K: usize>(
    grid: &Grid,
    tactics: &Tactics,
    candidates: Bitboard,
    mut zone: Bitboard,
    unrefuted: Bitboard,
) -> Bitboard {
    if !tactics.their_wins.is_empty() {
        // The block stays forced as long as the attacker's extra stones make no win in one.
        zone |= tactics.their_wins;
        let [_, guarded] = grid.holding::<K, 2>(zone);
        return zone | (grid.cells::<K>(tactics.mine & !guarded) & tactics.free);
    }
    with_dominators(grid, tactics.mine | tactics.theirs, tactics.free, zone, unrefuted, candidates)
}

/// The free cells that are worth a move.
#[inline(always)]
pub fn worthwhile<const K: usize>(grid: &Grid, node: Node, tactics: &Tactics) -> Bitboard {
    let loci = tactics.mine | tactics.theirs;
    let spread = grid.spread::<K>(loci);
    let moves = undominated(grid, loci, spread.merged() & tactics.free, spread.in_one_lane() & tactics.free);
    if grid.shape.size().area() - tactics.free.len() <= MOST_STONES_FOR_MIRRORS {
        without_mirror_images(grid, node, moves)
    } else {
        moves
    }
}

/// Symmetry pruning: in a position that is its own mirror image, a move and its image have the same value.
#[inline(never)]
fn without_mirror_images(grid: &Grid, node: Node, mut moves: Bitboard) -> Bitboard {
    let stones = [
        node.mover - node.opponent,
        node.opponent - node.mover,
        Bitboard::whole(grid.shape.size()) - node.mover - node.opponent,
    ];
    for mirror in grid.shape.size().mirrors().skip(1) {
        if stones.iter().all(|&cells| mirror.cells(cells) == cells) {
            for cell in moves {
                let image = mirror.cell(cell);
                if image < cell && moves.contains(image) {
                    moves = moves - cell;
                }
            }
        }
    }
    moves
}
