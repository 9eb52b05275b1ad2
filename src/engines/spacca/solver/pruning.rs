//! Moves that need no search, because another is at least as good.

use super::grid::Grid;
use super::lanes::Lanes;
use super::node::{Node, Sight};
use crate::games::{Cell, Cells};

/// Mirror images are only looked for this early, as later positions are hardly ever symmetric.
const MOST_STONES_FOR_MIRRORS: usize = 5;

/// The other free cells that lie in every locus through `cell`. Each of them is at least as good a move.
#[inline(always)]
pub fn dominators(grid: &Grid, sight: &Sight, cell: Cell) -> Cells {
    let loci: Lanes = (sight.mine | sight.theirs) & grid.through(cell);
    let mut common = sight.free - cell;
    for direction in 0..4 {
        for start in loci.lane(direction) {
            common = common & grid.serie(direction, start);
        }
    }
    common
}

/// The free cells that are worth a move.
#[inline(always)]
pub fn worthwhile<const K: usize>(grid: &Grid, node: Node, sight: &Sight) -> Cells {
    let spread = grid.spread::<K>(sight.mine | sight.theirs);
    let mut moves = spread.merged() & sight.free;
    // Loci of two directions share only one cell, so a cell in both has no dominator.
    for cell in spread.in_one_lane() & sight.free {
        if dominators(grid, sight, cell).meets(moves) {
            moves = moves - cell;
        }
    }
    if grid.shape.size().area() - sight.free.len() <= MOST_STONES_FOR_MIRRORS {
        without_mirror_images(grid, node, moves)
    } else {
        moves
    }
}

#[inline(never)]
fn without_mirror_images(grid: &Grid, node: Node, mut moves: Cells) -> Cells {
    let stones =
        [node.mover - node.waiter, node.waiter - node.mover, grid.shape.size().cells() - node.mover - node.waiter];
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
