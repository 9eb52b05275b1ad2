//! Long distances, against a search that knows only the rules and that a threat must be blocked.

use std::collections::HashMap;

use crate::games::bitboard::Bitboard;
use crate::games::lines::Board;
use crate::games::lines::solver::Solver;
use crate::model::notation;
use crate::search::{Budget, Distance, Verdict};
use crate::testing::{SPACCA, on_board};

struct Plain {
    series: Vec<Bitboard>,
    seen: HashMap<(Bitboard, Bitboard, u8), bool>,
}

impl Plain {
    /// The free cells of the series in which these stones lack at most so many.
    fn wanted(&self, stones: Bitboard, free: Bitboard, most: usize) -> Bitboard {
        let lacking = self.series.iter().map(|&serie| serie - stones);
        lacking.filter(|&cells| free.covers(cells) && cells.len() <= most).collect()
    }

    /// A block if one is needed, or else every free cell, with the threats first.
    fn moves(&self, mover: Bitboard, other: Bitboard, free: Bitboard) -> impl Iterator<Item = Bitboard> + use<> {
        let blocks = self.wanted(other, free, 1);
        let threats = self.wanted(mover, free, 2);
        let moves = if blocks.is_empty() { free } else { blocks };
        (moves & threats).iter().chain(moves - threats).map(Bitboard::from)
    }

    /// Whether the attacker, who is to move, wins with so many more stones.
    fn wins(&mut self, attacker: Bitboard, defender: Bitboard, free: Bitboard, moves: u8) -> bool {
        if self.wanted(attacker, free, moves.into()).is_empty() || !self.wanted(attacker, free, 1).is_empty() {
            return moves > 0 && !self.wanted(attacker, free, 1).is_empty();
        }
        if let Some(&wins) = self.seen.get(&(attacker, defender, moves)) {
            return wins;
        }
        let wins = self.moves(attacker, defender, free).any(|attack| {
            let attacker = attacker | attack;
            let free = free - attack;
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
    for (name, moves, distance) in [
        ("8x8/5", "x..xo..o/xxoooxo./xxo.xxxo/..o...oo/.ox...ox/xoo..oxo/oo.xxo.x/xxxo.x..", 7),
        ("7x7/4", "g2 d1 f4 e4 e2 d2 d3 c4 c3 e3 d4 e5 e6 b3 d5 d6 a4 b4 b2 a1 c5 b6", 8),
        ("6x5/4", "d2 c3 d4 d3 e3 c2", 7),
        ("9x4/4", "f3 e3 e4 d4 f4 f2 g1 g2 g4 h4 e2 d1 f1", 9),
        ("9x4/4", "f3 e3 d2 e2 e1 f1 d3 d4 e4 c3 g1 c2", 10),
    ] {
        let board = Board::of(notation::parse(on_board(SPACCA, name), moves).unwrap().position());
        let mut solver = Solver::new(16);
        let budget = Budget::unlimited();
        let mut root = solver.at(board, &budget);
        assert_eq!(
            root.prove(|_| true).and_then(|_| root.shorten(|_, _| {})),
            Ok(Verdict::Win(Distance::exactly(distance)))
        );
        let series = board.shape().series().iter().map(|serie| serie.cells).collect();
        let mut plain = Plain { series, seen: HashMap::new() };
        let mut wins =
            |moves| plain.wins(board.stones(board.to_move()), board.stones(!board.to_move()), board.free(), moves);
        assert!(wins(distance) && !wins(distance - 1), "{moves}");
    }
}
