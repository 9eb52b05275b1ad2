//! The lines of Spacca and Forza, as a player who overlooks some of them sees them.

use super::{Board, Direction, Serie};
use crate::games::best_first::{self, BLOCK, Eye, Glance, Mind, WIN};
use crate::games::bitboard::{self, Bitboard};
use crate::grid::{Cell, Move, Side};
use crate::search::{Budget, Rng};

/// What a stone is worth in a line, by how many the line lacks before it: 1, 2, 3, or more.
const BUILDING: [f32; 4] = [WIN, 8.0, 2.0, 0.25];
const BLOCKING: [f32; 4] = [BLOCK, 6.0, 0.4, 0.0];
/// What a line adds to its owner's lead, in the same order.
const LEAD: [i32; 4] = [18, 5, 1, 0];

struct Lines {
    board: Board,
    mind: Mind,
    playable: fn(&Board) -> Bitboard,
    /// For each side, the lines of its that the player sees.
    seen: [Vec<Serie>; 2],
}

/// `playable` gives the free cells that a stone can be put on.
pub fn think(mind: Mind, board: Board, playable: fn(&Board) -> Bitboard, budget: &Budget, rng: &mut Rng) {
    let mover = board.to_move();
    let lack = |serie: &Serie| (serie.cells & board.free()).len();
    // Nobody overlooks their own win.
    let mut sees = |side: Side, serie: &Serie| {
        (side == mover && lack(serie) == 1) || mind.sees(serie.direction.is_diagonal(), rng)
    };
    let seen: [Vec<Serie>; 2] = Side::BOTH.map(|side| board.loci(side).filter(|serie| sees(side, serie)).collect());
    let strength = |side: Side| seen[side].iter().map(|serie| LEAD[(lack(serie) - 1).min(3)]).sum::<i32>();
    let lead = strength(mover) - strength(!mover);
    best_first::think(mind, &mut Lines { board, mind, playable, seen }, mover, lead, budget, rng);
}

impl Eye for Lines {
    fn glance(&mut self, line: &[Move]) -> Vec<Glance> {
        let board = line.iter().fold(self.board, |board, mv| board.with(mv.cell()));
        let mover = board.to_move();
        let mut patterns = [0.0; Bitboard::BITS];
        for side in Side::BOTH {
            for serie in self.seen[side].iter().filter(|serie| !serie.cells.meets(board.stones(!side))) {
                let free = serie.cells & board.free();
                let Some(lack) = free.len().checked_sub(1) else { continue };
                let liking = self.mind.liking(serie.direction == Direction::Row);
                let worth = if side == mover { BUILDING[lack.min(3)] * liking } else { BLOCKING[lack.min(3)] };
                for cell in free {
                    patterns[bitboard::bit(cell)] += worth;
                }
            }
        }
        let size = board.size();
        let glance = |cell: Cell| {
            let (column, row) = size.column_and_row(cell);
            let off_centre = |place: usize, length: usize| place as f32 - (length - 1) as f32 / 2.0;
            let touches = |side| board.stones(side).iter().any(|stone| size.distance(cell, stone) == 1);
            Glance {
                mv: cell.into(),
                patterns: patterns[bitboard::bit(cell)],
                from_the_centre: off_centre(column, size.width()).hypot(off_centre(row, size.height())),
                touches_its_own: touches(mover),
                touches_the_others: touches(!mover),
            }
        };
        (self.playable)(&board).iter().map(glance).collect()
    }
}
