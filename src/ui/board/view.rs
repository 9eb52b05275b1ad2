//! What a screen wants shown on a board.

use std::time::Duration;

use crate::app::Motion;
use crate::grid::{Cell, Cells, Move};
use crate::model::look::Label;
use crate::model::notation::Axes;
use crate::model::{Position, Sketch};

/// A position, and everything that is marked on it.
pub struct BoardView<'a> {
    pub sketch: Sketch,
    pub winning: Cells,
    /// How many legal moves there are.
    pub choices: usize,
    pub cursor: Option<Cell>,
    pub last: Option<Move>,
    /// The moves so far, for pieces that can bear their numbers.
    pub played: &'a [Move],
    pub forbidden: Cells,
    /// The cells that the coach is talking about.
    pub lit: Cells,
    /// Later ones cover earlier ones.
    pub labels: Vec<Label>,
    /// The cells whose labels stand out.
    pub picked: Cells,
    /// Moves that are expected, in order.
    pub ghosts: &'a [Move],
    /// Each move's share of a search, the greatest first.
    pub heat: Vec<(Move, f32)>,
    pub motion: Option<(&'a Motion, Duration)>,
    /// A picture, with no coordinates and nothing to point at.
    pub is_preview: bool,
}

impl BoardView<'_> {
    pub fn of(position: Position) -> Self {
        Self {
            winning: position.winning_cells(),
            choices: position.legal_moves().len(),
            forbidden: if position.outcome().is_none() { position.game().forbidden(&position) } else { Cells::NONE },
            ..Self::of_sketch(position.into())
        }
    }

    pub fn of_sketch(sketch: Sketch) -> Self {
        Self {
            sketch,
            winning: Cells::NONE,
            choices: 0,
            cursor: None,
            last: None,
            played: &[],
            forbidden: Cells::NONE,
            lit: Cells::NONE,
            labels: Vec::new(),
            picked: Cells::NONE,
            ghosts: &[],
            heat: Vec::new(),
            motion: None,
            is_preview: false,
        }
    }

    /// How much of a search has gone to a cell, from 0 to 2. It goes by the cell's share against the greatest. Only what
    /// it has over the median counts, so a search that has looked at every move alike leaves the board cold.
    pub(super) fn heat_of(&self, cell: Cell) -> Option<usize> {
        let &(_, share) = self.heat.iter().find(|&&(mv, _)| self.sketch.game.notation.cell_of(mv) == Some(cell))?;
        let (_, greatest) = self.heat[0];
        let median = self.heat.get(self.choices / 2).map_or(0.0, |&(_, median)| median);
        [0.06, 0.3, 0.7].iter().rposition(|&step| share - median >= step * greatest)
    }

    pub fn is_heated(&self) -> bool {
        self.sketch.parameters.size.cells().iter().any(|cell| self.heat_of(cell).is_some())
    }

    /// The names that stand along its edges.
    pub(super) fn axes(&self) -> Option<Axes> {
        self.sketch.game.notation.axes(self.sketch.parameters.size).filter(|_| !self.is_preview)
    }
}
