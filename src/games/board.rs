//! Spacca: stones on any free cell, and a line of them wins. Tris is played on the smallest such board.

use super::{Cell, Cells, Game, GameKind, Illegal, Outcome, Position, Serie, Shape, Side, Size, notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    stones: [Cells; 2],
    to_move: Side,
    filetto: Cells,
}

impl Board {
    pub fn new(shape: Shape) -> Self {
        Self { shape, stones: [Cells::NONE; 2], to_move: Side::First, filetto: Cells::NONE }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn stones(&self, side: Side) -> Cells {
        self.stones[side]
    }

    pub fn taken(&self) -> Cells {
        self.stones[Side::First] | self.stones[Side::Second]
    }

    pub fn free(&self) -> Cells {
        self.size().cells() - self.taken()
    }

    pub fn owner(&self, cell: Cell) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side].contains(cell))
    }

    /// The board after the side to move takes a free cell.
    pub fn with(&self, cell: Cell) -> Self {
        let mut next = self.passed();
        next.stones[self.to_move] |= cell;
        let stones = next.stones[self.to_move];
        next.filetto =
            self.shape.series().iter().map(|serie| serie.cells).filter(|&cells| stones.covers(cells)).collect();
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

    /// The free cells where `side` would complete a line.
    pub fn threats(&self, side: Side) -> Cells {
        self.loci_lacking(side, 1).map(|serie| serie.cells & self.free()).collect()
    }

    /// The free cells where `side` would make two new threats at once.
    pub fn forks(&self, side: Side) -> Cells {
        let threats_from = |cell| -> Cells {
            let through = self.loci_lacking(side, 2).filter(|serie| serie.cells.contains(cell));
            through.map(|serie| (serie.cells & self.free()) - cell).collect()
        };
        self.free().iter().filter(|&cell| threats_from(cell).has_several()).collect()
    }

    /// Of the moves that a symmetry of this position makes equal to `cell`, the first.
    pub fn representative(&self, cell: Cell) -> Cell {
        let symmetries = self.size().mirrors().filter(|mirror| self.stones.map(|own| mirror.cells(own)) == self.stones);
        symmetries.map(|mirror| mirror.cell(cell)).fold(cell, Cell::min)
    }

    /// A value that this position shares with its mirror images, and with no other.
    pub fn up_to_mirrors(&self) -> [Cells; 2] {
        self.size().mirrors().map(|mirror| self.stones.map(|own| mirror.cells(own))).fold(self.stones, Ord::min)
    }

    pub fn column_name(column: usize) -> char {
        char::from(b'a' + column as u8)
    }
}

impl Game for Board {
    fn kind(&self) -> GameKind {
        GameKind::Spacca
    }

    fn size(&self) -> Size {
        self.shape.size()
    }

    fn to_move(&self) -> Side {
        self.to_move
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.filetto.is_empty() {
            self.free().is_empty().then_some(Outcome::Draw)
        } else {
            Some(Outcome::Won(!self.to_move))
        }
    }

    fn playable(&self) -> Cells {
        self.free()
    }

    fn after(&self, cell: Cell) -> Position {
        Position::Spacca(self.with(cell))
    }

    fn winning_cells(&self) -> Cells {
        self.filetto
    }

    fn cell_name(&self, cell: Cell) -> String {
        let (column, row) = self.size().column_and_row(cell);
        format!("{}{}", Self::column_name(column), row + 1)
    }

    fn parse_cell(&self, text: &str) -> Result<Cell, Illegal> {
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic);
        let digits = if letter.is_some() { &text[1..] } else { text };
        let number = notation::number(digits).ok_or_else(|| Illegal::NotACell(self.cell_range()))?;
        let cell = number.checked_sub(1).and_then(|index| match letter {
            Some(letter) => self.size().at((letter.to_ascii_lowercase() - b'a').into(), index),
            None => self.size().cell(index),
        });
        cell.ok_or_else(|| Illegal::OffBoard(self.cell_range()))
    }

    fn cell_range(&self) -> String {
        let area = self.size().area();
        format!("a1 to {}, or 1 to {area}", self.cell_name(Cell::new(area - 1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::notation::spacca;

    fn sequences(board: Board, depth: usize) -> usize {
        let moves = Position::Spacca(board).legal_moves();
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
        assert_eq!(Position::Spacca(open).cell_names(open.forks(Side::First)), ["b4", "e4"]);
        assert!(spacca("a4 g1 b4").forks(Side::First).is_empty());
    }
}
