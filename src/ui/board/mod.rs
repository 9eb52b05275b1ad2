//! The board widget. It grows with its area, and draws any game from the game's scenery.

mod burst;
mod ground;
mod marks;
mod points;
mod sprite;

use std::time::Duration;

use burst::Burst;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::canvas::{Canvas, centred};
use crate::app::{Motion, Target};
use crate::grid::{Cell, Cells, Move};
use crate::model::look::{Animation, Ground, Label, Scenery, Sprite};
use crate::model::notation::Axes;
use crate::model::{Position, Sketch};

/// Larger cells would only be further apart.
const TALLEST_CELL: u16 = 16;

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

/// Where the cells lie on the screen.
struct Grid {
    area: Rect,
    cell: Size,
    gutter: u16,
    has_rim: bool,
    cells: crate::grid::Size,
}

impl Grid {
    fn cell(&self, cell: Cell) -> Rect {
        let (column, row) = self.cells.column_and_row(cell);
        let (x, y) = (column as u16 * (self.cell.width + self.gutter), row as u16 * (self.cell.height + self.gutter));
        Rect::new(self.area.x + x, self.area.y + y, self.cell.width, self.cell.height)
    }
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

    fn scenery(&self) -> &'static Scenery {
        self.sketch.game.scenery
    }

    /// The names that stand along its edges.
    fn axes(&self) -> Option<Axes> {
        self.sketch.game.notation.axes(self.sketch.parameters.size).filter(|_| !self.is_preview)
    }

    /// The room that coordinates take, to the left and above.
    fn margin(&self) -> Size {
        if self.axes().is_some() { Size::new(3, 1) } else { Size::ZERO }
    }

    fn rim(&self, cell: Size) -> u16 {
        if self.is_preview { 0 } else { ground::rim(self.scenery().ground, cell) }
    }

    /// The size of the board, and of one cell, with the largest square-looking cells that fit.
    fn measure(&self, room: Size) -> (Size, Size) {
        let cells = self.sketch.parameters.size;
        let gutter = ground::gutter(self.scenery().ground);
        let margin = self.margin();
        let span = |count: usize, each: u16| count as u16 * (each + gutter) - gutter;
        let board = |cell: Size| {
            let rim = self.rim(cell);
            Size::new(
                margin.width + span(cells.width(), cell.width) + rim,
                margin.height + span(cells.height(), cell.height) + rim,
            )
        };
        // A cell of one row needs a column on each side for the cursor, which a picture can do without.
        let smallest = Size::new(if self.is_preview { 2 } else { 3 }, 1);
        let fits = |cell: &Size| board(*cell).width <= room.width && board(*cell).height <= room.height;
        let cell = (2..=TALLEST_CELL).rev().map(|height| Size::new(2 * height, height)).find(fits).unwrap_or(smallest);
        (board(cell), cell)
    }

    pub fn size_within(&self, room: Size) -> Size {
        if self.scenery().ground == Ground::Points { self.measure_points(room).0 } else { self.measure(room).0 }
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        if self.scenery().ground == Ground::Points {
            return self.draw_points(canvas, room);
        }
        let margin = self.margin();
        let (size, cell) = self.measure(room.as_size());
        if size.width > room.width || size.height > room.height {
            return;
        }
        let whole = centred(room, size.width, size.height);
        let area = Rect::new(
            whole.x + margin.width,
            whole.y + margin.height,
            size.width - margin.width - self.rim(cell),
            size.height - margin.height - self.rim(cell),
        );
        let grid = Grid {
            area,
            cell,
            gutter: ground::gutter(self.scenery().ground),
            has_rim: self.rim(cell) > 0,
            cells: self.sketch.parameters.size,
        };
        ground::draw(canvas, self.scenery().ground, &grid);
        let axes = self.axes();
        if let Some(axes) = &axes {
            ground::coordinates(canvas, &grid, axes, self.cursor);
        }
        for cell in grid.cells.cells() {
            let area = grid.cell(cell);
            if let Some(color) = self.background(canvas, cell) {
                canvas.buffer.set_style(area, Style::new().bg(color));
            }
            self.contents(canvas, area, cell, axes.is_none() && !self.is_preview);
            self.ghost(canvas, area, cell);
            self.mark(canvas, area, cell);
            if !self.is_preview {
                canvas.hotspot(area, Target::Cell(cell));
            }
        }
        self.falling_pieces(canvas, &grid);
        if let Some(burst) = self.burst() {
            burst.sparks(canvas, &grid, self.scenery().pieces[0].tint);
        }
    }

    /// How far the piece of a cell has fallen, from 0 to 1, if it is still in the air.
    fn fall(&self, cell: Cell) -> Option<f32> {
        let (motion, now) = self.motion.filter(|_| self.scenery().animation == Animation::Falling)?;
        motion.progress(cell, now).map(|time| time * time)
    }

    /// They pass over other cells, so they are drawn last.
    fn falling_pieces(&self, canvas: &mut Canvas, grid: &Grid) {
        for cell in grid.cells.cells() {
            if let Some((piece, fallen)) = self.piece(cell).zip(self.fall(cell).filter(|&fallen| fallen > 0.0)) {
                let home = grid.cell(cell);
                let y = grid.area.y + (f32::from(home.y - grid.area.y) * fallen).round() as u16;
                sprite::draw(canvas, piece, Rect { y, ..home }, 1.0);
            }
        }
    }

    fn burst(&self) -> Option<Burst> {
        let (from, changed, done) = self.motion.and_then(|(motion, now)| motion.latest(now))?;
        (self.scenery().animation == Animation::Burst).then_some(Burst { from, changed, done })
    }

    fn piece(&self, cell: Cell) -> Option<&'static Sprite> {
        self.sketch.arrangement.owner(cell).map(|side| self.sketch.game.piece(side))
    }

    fn contents(&self, canvas: &mut Canvas, area: Rect, cell: Cell, is_named: bool) {
        let Scenery { pieces, vacancy, ground, animation, .. } = self.scenery();
        let shown = self.piece(cell).filter(|_| self.fall(cell).is_none()).or(vacancy.as_ref());
        match (self.burst().filter(|burst| burst.changed.contains(cell)), shown) {
            (Some(burst), _) => {
                let old = if self.piece(cell).is_some() { vacancy.as_ref() } else { pieces.first() };
                burst.change(canvas, area, cell, [old, shown]);
            }
            (None, Some(shown)) => {
                let landing = self.motion.filter(|_| *animation == Animation::Landing);
                sprite::draw(
                    canvas,
                    shown,
                    area,
                    sprite::growth(landing.and_then(|(motion, now)| motion.progress(cell, now))),
                );
            }
            (None, None) => ground::vacant(canvas, *ground, area, &pieces[0]),
        }
        // A piece that has landed for good has no more need of its cell's number.
        if is_named && (shown.is_none() || vacancy.is_some()) {
            canvas.lettering(
                area.x + 1,
                area.y,
                &self.sketch.game.notation.write(self.sketch.parameters.size, cell.into()),
                canvas.theme.quiet(),
            );
        }
    }
}
