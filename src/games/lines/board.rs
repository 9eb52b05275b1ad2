//! The stones on a board, and the lines that they have begun.

use super::{Serie, Shape};
use crate::games::bitboard::Bitboard;
use crate::grid::{Cell, Side, Size};
use crate::model::{Outcome, Position};
use crate::search::{Distance, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    stones: [Bitboard; 2],
    to_move: Side,
    filetto: Bitboard,
}

impl Board {
    pub fn new(shape: Shape) -> Self {
        Self { shape, stones: [Bitboard::NONE; 2], to_move: Side::First, filetto: Bitboard::NONE }
    }

    pub fn of(position: Position) -> Self {
        let stones = position.arrangement().pieces.map(Bitboard::from);
        let to_move = position.to_move();
        Self { shape: Shape::of(position.parameters()), stones, to_move, filetto: position.winning_cells().into() }
    }

    pub fn both_sides(&self) -> [Bitboard; 2] {
        self.stones
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn stones(&self, side: Side) -> Bitboard {
        self.stones[side]
    }

    pub fn taken(&self) -> Bitboard {
        self.stones[Side::First] | self.stones[Side::Second]
    }

    pub fn free(&self) -> Bitboard {
        Bitboard::whole(self.size()) - self.taken()
    }

    /// The board after the side to move takes a free cell.
    pub fn with(&self, cell: Cell) -> Self {
        let mut next = self.passed();
        next.stones[self.to_move] |= cell;
        next.filetto = self.shape.filled_by(next.stones[self.to_move]);
        next
    }

    /// The same stones with the other side to move: the way to ask what a side threatens.
    pub fn passed(&self) -> Self {
        Self { to_move: !self.to_move, ..*self }
    }

    /// The series that `side` can still fill.
    pub fn loci(&self, side: Side) -> impl Iterator<Item = Serie> + use<> {
        let blockers = self.stones[!side];
        self.shape.series().iter().copied().filter(move |serie| !serie.cells.meets(blockers))
    }

    /// The loci of `side` that lack exactly `missing` stones.
    pub fn loci_lacking(&self, side: Side, missing: usize) -> impl Iterator<Item = Serie> + use<> {
        let free = self.free();
        self.loci(side).filter(move |serie| (serie.cells & free).len() == missing)
    }

    /// Whether a side has a locus that it could fill with the moves that it has left.
    pub fn can_win(&self, side: Side) -> bool {
        let moves_left = (self.free().len() + usize::from(side == self.to_move)) / 2;
        self.loci(side).any(|serie| (serie.cells & self.free()).len() <= moves_left)
    }

    pub fn is_dead(&self) -> bool {
        !Side::BOTH.into_iter().any(|side| self.can_win(side))
    }

    /// Whether a move wins within so many moves by threats alone, each of which leaves one reply.
    pub fn chain_wins(&self, cell: Cell, moves: u8) -> bool {
        let side = self.to_move;
        let after = self.with(cell);
        if !after.filetto.is_empty() || moves <= 1 {
            return !after.filetto.is_empty();
        }
        let threats = after.threats(side);
        let Some(block) = threats.first().filter(|_| after.threats(!side).is_empty()) else { return false };
        let blocked = after.with(block);
        let forcing: Bitboard = blocked.loci_lacking(side, 2).map(|serie| serie.cells & blocked.free()).collect();
        threats.has_several() || forcing.iter().any(|next| blocked.chain_wins(next, moves - 1))
    }

    /// The free cells where `side` would complete a line.
    pub fn threats(&self, side: Side) -> Bitboard {
        self.loci_lacking(side, 1).map(|serie| serie.cells & self.free()).collect()
    }

    /// The stones of `side` in the lines that these cells would complete.
    pub fn stones_behind(self, side: Side, threats: Bitboard) -> Bitboard {
        let lines = self.loci_lacking(side, 1).map(|serie| serie.cells).filter(|cells| cells.meets(threats));
        lines.collect::<Bitboard>() & self.stones(side)
    }

    /// The free cells where `side` would make two new threats at once.
    pub fn forks(&self, side: Side) -> Bitboard {
        let threats_from = |cell| -> Bitboard {
            let through = self.loci_lacking(side, 2).filter(|serie| serie.cells.contains(cell));
            through.map(|serie| (serie.cells & self.free()) - cell).collect()
        };
        self.free().iter().filter(|&cell| threats_from(cell).has_several()).collect()
    }

    /// A win comes first, then a block, then the cell whose loci hold the most stones.
    pub fn promise(&self, cell: Cell) -> i32 {
        let worth = |side: Side, serie: Serie| match (serie.cells & self.free()).len() {
            1 if side == self.to_move => 1 << 24,
            1 => 1 << 18,
            free => 1 << (2 * (self.shape.win_length() - free)),
        };
        let through =
            |side| self.loci(side).filter(move |serie| serie.cells.contains(cell)).map(move |serie| worth(side, serie));
        Side::BOTH.into_iter().flat_map(through).sum()
    }

    pub fn size(&self) -> Size {
        self.shape.size()
    }

    pub fn to_move(self) -> Side {
        self.to_move
    }

    pub fn winning_cells(&self) -> Bitboard {
        self.filetto
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.filetto.is_empty() {
            self.free().is_empty().then_some(Outcome::Draw)
        } else {
            Some(Outcome::Won(!self.to_move))
        }
    }

    /// The verdict for the side to move, if the game is over.
    pub fn final_verdict(&self) -> Option<Verdict> {
        self.outcome()
            .map(|outcome| if outcome == Outcome::Draw { Verdict::Draw } else { Verdict::Loss(Distance::exactly(0)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{as_spacca, spacca};

    fn sequences(board: Board, depth: usize) -> usize {
        let moves = if board.outcome().is_some() { Bitboard::NONE } else { board.free() };
        if depth == 1 { moves.len() } else { moves.iter().map(|cell| sequences(board.with(cell), depth - 1)).sum() }
    }

    #[test]
    fn move_sequences_from_the_empty_board() {
        assert_eq!([1, 2, 3, 4].map(|depth| sequences(spacca(""), depth)), [49, 2_352, 110_544, 5_085_024]);
    }

    #[test]
    fn joining_two_runs_wins() {
        let board = spacca("a1 a7 b1 b7 d1 d7 e1 e7 f1 g6 c1");
        assert_eq!(board.outcome(), Some(Outcome::Won(Side::First)));
        assert_eq!(board.winning_cells().len(), 6);
    }

    #[test]
    fn a_line_does_not_wrap_round_the_edge() {
        assert_eq!(spacca("f1 a7 g1 c7 a2 e7 b2").outcome(), None);
    }

    #[test]
    fn an_open_two_can_fork_and_a_two_at_the_wall_cannot() {
        let open = spacca("c4 a1 d4");
        assert_eq!(as_spacca(open).move_names(open.forks(Side::First)), ["b4", "e4"]);
        assert!(spacca("a4 g1 b4").forks(Side::First).is_empty());
    }
}
