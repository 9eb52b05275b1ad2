//! Long distances, against a search that knows only the rules and that a threat must be blocked.

use std::collections::HashMap;

use super::patient;
use crate::games::lines::Board;
use crate::games::lines::solver::Solver;
use crate::grid::Cells;
use crate::search::{Seed, Verdict};
use crate::testing::{quiet_board, shape};

struct Plain {
    series: Vec<Cells>,
    seen: HashMap<(Cells, Cells, u8), bool>,
}

impl Plain {
    /// The free cells of the series in which these stones lack at most so many.
    fn wanted(&self, stones: Cells, free: Cells, most: usize) -> Cells {
        let lacking = self.series.iter().map(|&serie| serie - stones);
        lacking.filter(|&cells| free.covers(cells) && cells.len() <= most).collect()
    }

    /// A block if one is needed, or else every free cell, with the threats first.
    fn moves(&self, mover: Cells, other: Cells, free: Cells) -> impl Iterator<Item = Cells> + use<> {
        let (blocks, threats) = (self.wanted(other, free, 1), self.wanted(mover, free, 2));
        let moves = if blocks.is_empty() { free } else { blocks };
        (moves & threats).iter().chain(moves - threats).map(Cells::from)
    }

    /// Whether the attacker, who is to move, wins with so many more stones.
    fn wins(&mut self, attacker: Cells, defender: Cells, free: Cells, moves: u8) -> bool {
        if self.wanted(attacker, free, moves.into()).is_empty() || !self.wanted(attacker, free, 1).is_empty() {
            return moves > 0 && !self.wanted(attacker, free, 1).is_empty();
        }
        if let Some(&wins) = self.seen.get(&(attacker, defender, moves)) {
            return wins;
        }
        let wins = self.moves(attacker, defender, free).any(|attack| {
            let (attacker, free) = (attacker | attack, free - attack);
            !free.is_empty()
                && self.wanted(defender, free, 1).is_empty()
                && (self.moves(defender, attacker, free))
                    .all(|reply| self.wins(attacker, defender | reply, free - reply, moves - 1))
        });
        self.seen.insert((attacker, defender, moves), wins);
        wins
    }
}

#[test]
fn long_distances_equal_those_of_a_plain_search() {
    let (dice, mut solver) = (&mut Seed(7).dice(), Solver::new(16));
    for (name, free, least) in [("7x7/4", 18, 8), ("6x5/4", 18, 8), ("9x4/4", 19, 9), ("8x8/5", 18, 7)] {
        let mut long_win = |board: Board| {
            let budget = patient();
            let mut root = solver.at(board, &budget);
            match root.prove(|_| true).and_then(|_| root.shorten(|_, _| {})) {
                Ok(Verdict::Win(distance)) if distance.moves >= least => Some((board, distance.moves)),
                _ => None,
            }
        };
        let boards = std::iter::repeat_with(|| quiet_board(shape(name), free, dice)).take(20_000);
        let (board, moves) = boards.filter_map(&mut long_win).next().expect(name);
        let series = board.shape().series().iter().map(|serie| serie.cells).collect();
        let mut plain = Plain { series, seen: HashMap::new() };
        let mut wins =
            |moves| plain.wins(board.stones(board.to_move()), board.stones(!board.to_move()), board.free(), moves);
        assert!(wins(moves) && !wins(moves - 1), "{board:?} in {moves}");
    }
}
