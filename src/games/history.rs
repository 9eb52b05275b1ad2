//! The moves of one game, with undo and redo.

use super::{Cell, Illegal, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The opening position, then the one after each move.
    positions: Vec<Position>,
    moves: Vec<Cell>,
    /// Moves taken back, the next to redo last.
    undone: Vec<Cell>,
    /// How many moves set the game up (a fair start, a puzzle) and so cannot be undone.
    preset: usize,
}

impl History {
    /// Only Shooting Stars can go on this long.
    const MOST_MOVES: usize = 10_000;

    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new(), undone: Vec::new(), preset: 0 }
    }

    pub fn from_moves(start: Position, moves: &[Cell]) -> Result<Self, Illegal> {
        let mut history = Self::new(start);
        moves.iter().try_for_each(|&cell| history.play(cell))?;
        Ok(history)
    }

    /// Makes the first `count` moves part of the set-up.
    pub fn with_preset(self, count: usize) -> Self {
        Self { preset: count.min(self.moves.len()), ..self }
    }

    /// Makes every move so far part of the set-up.
    pub fn frozen(self) -> Self {
        self.with_preset(usize::MAX)
    }

    /// The game as it stood after `count` moves.
    pub fn truncated(&self, count: usize) -> Self {
        let (positions, moves) = (self.positions[..=count].to_vec(), self.moves[..count].to_vec());
        Self { positions, moves, undone: Vec::new(), preset: self.preset.min(count) }
    }

    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    pub fn position_after(&self, count: usize) -> Position {
        self.positions[count]
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn move_names(&self) -> Vec<String> {
        self.position().cell_names(self.moves.iter().copied())
    }

    pub fn preset(&self) -> usize {
        self.preset
    }

    /// The moves that the players made themselves.
    pub fn played(&self) -> &[Cell] {
        &self.moves[self.preset..]
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), Illegal> {
        self.advance(cell)?;
        self.undone.clear();
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Cell> {
        let cell = *self.played().last()?;
        self.moves.pop();
        self.positions.pop();
        self.undone.push(cell);
        Some(cell)
    }

    pub fn redo(&mut self) -> Option<Cell> {
        let cell = self.undone.pop()?;
        self.advance(cell).ok().map(|()| cell)
    }

    fn advance(&mut self, cell: Cell) -> Result<(), Illegal> {
        if self.moves.len() == Self::MOST_MOVES {
            return Err(Illegal::GameTooLong);
        }
        self.positions.push(self.position().play(cell)?);
        self.moves.push(cell);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::games::notation::history;
    use crate::games::{Cell, GameKind};

    #[test]
    fn undo_stops_at_the_preset_and_a_new_move_ends_redo() {
        let mut game = history(GameKind::Tris, "4 0 8").with_preset(1);
        assert_eq!([game.undo(), game.undo(), game.undo()], [Some(Cell::new(8)), Some(Cell::new(0)), None]);
        assert_eq!(game.redo(), Some(Cell::new(0)));
        game.play(Cell::new(2)).unwrap();
        assert_eq!(game.redo(), None);
        assert_eq!(game.move_names(), ["4", "0", "2"]);
    }

    #[test]
    fn a_refused_move_changes_nothing() {
        let mut game = history(GameKind::Tris, "4 0");
        game.undo();
        let before = game.clone();
        assert!(game.play(Cell::new(4)).is_err());
        assert_eq!(game, before);
    }
}
