//! Moves that need no search, because another is at least as good.

use super::grid::Grid;
use super::node::{Node, Tactics};
use crate::games::lines::Lanes;
use crate::grid::{Cell, Cells};

/// Mirror images are only looked for this early, as later positions are hardly ever symmetric.
const MOST_STONES_FOR_MIRRORS: usize = 5;

/// The other free cells that lie in every locus through `cell`. Each of them is at least as good a move.
#[inline(always)]
pub fn dominators(grid: &Grid, tactics: &Tactics, cell: Cell) -> Cells {
    let loci: Lanes = (tactics.mine | tactics.theirs) & grid.through(cell);
    let mut common = tactics.free - cell;
    for direction in 0..4 {
        for start in loci.lane(direction) {
            common = common & grid.serie(direction, start);
        }
    }
    common
}

/// The free cells that are worth a move.
#[inline(always)]
pub fn worthwhile<const K: usize>(grid: &Grid, node: Node, tactics: &Tactics) -> Cells {
    let spread = grid.spread::<K>(tactics.mine | tactics.theirs);
    let mut moves = spread.merged() & tactics.free;
    // Loci of two directions share only one cell, so a cell in both has no dominator.
    for cell in spread.in_one_lane() & tactics.free {
        if dominators(grid, tactics, cell).meets(moves) {
            moves = moves - cell;
        }
    }
    if grid.shape.size().area() - tactics.free.len() <= MOST_STONES_FOR_MIRRORS {
        without_mirror_images(grid, node, moves)
    } else {
        moves
    }
}

#[inline(never)]
fn without_mirror_images(grid: &Grid, node: Node, mut moves: Cells) -> Cells {
    let stones = [
        node.mover - node.opponent,
        node.opponent - node.mover,
        grid.shape.size().cells() - node.mover - node.opponent,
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
