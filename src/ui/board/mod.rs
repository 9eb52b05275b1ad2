//! The board widget. It grows with its area; each game paints its own ground and pieces.

mod piece;
mod sky;
mod spacca;
mod tris;

use std::time::Duration;

pub use piece::Piece;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, centred};
use super::theme::mix;
use crate::app::{Motion, Target};
use crate::games::{Cell, Cells, Position};

/// Larger cells would only be further apart.
const TALLEST_CELL: u16 = 16;

/// A position, and everything that is marked on it.
pub struct BoardView<'a> {
    pub position: Position,
    pub cursor: Option<Cell>,
    pub last: Option<Cell>,
    /// The cells that the coach is talking about.
    pub lit: Cells,
    pub labels: Vec<(Cell, String, Style)>,
    pub motion: Option<(&'a Motion, Duration)>,
    /// A picture, with no coordinates and nothing to point at.
    pub is_preview: bool,
}

/// What a game adds to the board: its margins, its ground and its pieces.
trait Look {
    /// The room that coordinates take, to the left and above.
    fn margin(&self) -> Size {
        Size::ZERO
    }

    /// The room between two cells.
    fn gutter(&self) -> u16 {
        0
    }

    fn ground(&self, canvas: &mut Canvas, grid: &Grid, view: &BoardView);

    /// Draws what a cell holds, over its background.
    fn contents(&self, canvas: &mut Canvas, area: Rect, cell: Cell, view: &BoardView);

    /// Draws what flies over the cells.
    fn effects(&self, _canvas: &mut Canvas, _grid: &Grid, _view: &BoardView) {}
}

fn look(position: &Position) -> &dyn Look {
    match position {
        Position::Stars(sky) => sky,
        Position::Tris(tris) => tris,
        Position::Spacca(board) => board,
    }
}

/// Where the cells lie on the screen.
struct Grid {
    area: Rect,
    cell: Size,
    gutter: u16,
    cells: crate::games::Size,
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
            position,
            cursor: None,
            last: None,
            lit: Cells::NONE,
            labels: Vec::new(),
            motion: None,
            is_preview: false,
        }
    }

    fn margin(&self) -> Size {
        if self.is_preview { Size::ZERO } else { look(&self.position).margin() }
    }

    /// The size of the board, and of one cell, with the largest square-looking cells that fit.
    fn measure(&self, room: Size) -> (Size, Size) {
        let (cells, gutter, margin) = (self.position.size(), look(&self.position).gutter(), self.margin());
        let span = |count: usize, each: u16| count as u16 * (each + gutter) - gutter;
        let with_height = |height: u16| {
            let cell = Size::new((2 * height).max(3), height);
            (
                Size::new(margin.width + span(cells.width(), cell.width), margin.height + span(cells.height(), height)),
                cell,
            )
        };
        let fits = |(board, _): &(Size, Size)| board.width <= room.width && board.height <= room.height;
        (1..=TALLEST_CELL).rev().map(with_height).find(fits).unwrap_or(with_height(1))
    }

    pub fn size_within(&self, room: Size) -> Size {
        self.measure(room).0
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let (look, margin, (size, cell)) = (look(&self.position), self.margin(), self.measure(room.as_size()));
        if size.width > room.width || size.height > room.height {
            return;
        }
        let whole = centred(room, size.width, size.height);
        let area = Rect::new(
            whole.x + margin.width,
            whole.y + margin.height,
            size.width - margin.width,
            size.height - margin.height,
        );
        let grid = Grid { area, cell, gutter: look.gutter(), cells: self.position.size() };
        look.ground(canvas, &grid, self);
        for cell in grid.cells.cells() {
            let area = grid.cell(cell);
            if let Some(color) = self.background(canvas, cell) {
                canvas.buffer.set_style(area, Style::new().bg(color));
            }
            look.contents(canvas, area, cell, self);
            self.mark(canvas, area, cell);
            if !self.is_preview {
                canvas.hotspot(area, Target::Cell(cell));
            }
        }
        look.effects(canvas, &grid, self);
    }

    /// How far a cell's move has got, if it is still moving.
    fn progress(&self, cell: Cell) -> Option<f32> {
        self.motion.and_then(|(motion, now)| motion.progress(cell, now))
    }

    fn background(&self, canvas: &Canvas, cell: Cell) -> Option<Color> {
        let (theme, winning) = (canvas.theme, self.position.winning_cells());
        if let Some(place) = winning.iter().position(|other| other == cell) {
            // A pulse of light runs along the line, twice.
            let celebration = self.motion.and_then(|(motion, now)| motion.celebration(now));
            let pulse = celebration.map_or(f32::MAX, |done| (done * 2.0).fract() * (winning.len() + 3) as f32 - 2.0);
            let glow = (1.0 - (pulse - place as f32).abs() / 1.5).max(0.0);
            return mix(theme.won, theme.good, glow * 0.7).or(Some(if glow > 0.5 { theme.cursor } else { theme.won }));
        }
        let roles = [
            (self.cursor == Some(cell), theme.cursor),
            (self.lit.contains(cell), theme.lit),
            (self.last == Some(cell) && !self.position.kind().is_solitaire(), theme.last),
        ];
        roles.into_iter().find(|&(applies, _)| applies).map(|(_, color)| color)
    }

    /// Every highlight has a sign too, so that nothing depends on colour alone.
    fn mark(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let theme = canvas.theme;
        let (left, right, top, bottom) = (area.left(), area.right() - 1, area.top(), area.bottom() - 1);
        let mut corners = |signs: [&str; 4], color| {
            for ((x, y), sign) in [(left, bottom), (right, bottom), (left, top), (right, top)].into_iter().zip(signs) {
                canvas.text(x, y, sign, theme.strong(color));
            }
        };
        if self.position.winning_cells().contains(cell) && !theme.has_backgrounds() {
            corners(["*"; 4], theme.good);
        } else if self.cursor == Some(cell) {
            corners(if area.height > 1 { ["┗", "┛", "┏", "┓"] } else { ["", "", "[", "]"] }, theme.accent);
            lengthen_corners(canvas, area);
        } else if self.lit.contains(cell) {
            corners(["", "", "", "*"], theme.accent);
        } else if self.last == Some(cell) {
            corners(["", "", "", "•"], theme.accent);
        }
        if let Some((_, label, style)) = self.labels.iter().rfind(|(labelled, ..)| *labelled == cell) {
            // Stars fill their cells, so their labels go underneath.
            let y = if self.position.kind().is_solitaire() { bottom } else { top + (area.height - 1) / 2 };
            let label: String = label.chars().take(area.width.into()).collect();
            canvas.text(left + (area.width - label.chars().count() as u16) / 2, y, &label, *style);
        }
    }
}

/// In a large cell the cursor's corners get arms, or they would be lost in it.
fn lengthen_corners(canvas: &mut Canvas, area: Rect) {
    let (style, arm) = (canvas.theme.strong(canvas.theme.accent), area.height / 5);
    let (left, right, top, bottom) = (area.left(), area.right() - 1, area.top(), area.bottom() - 1);
    for n in 1..=arm {
        for (x, y) in [(left, top + n), (right, top + n), (left, bottom - n), (right, bottom - n)] {
            canvas.text(x, y, "┃", style);
        }
    }
    for n in 1..=2 * arm {
        for at in [(left + n, top), (right - n, top), (left + n, bottom), (right - n, bottom)] {
            // A cell's number, or the tip of a piece, stays in view.
            if matches!(canvas.buffer[at].symbol(), " " | "˙") {
                canvas.text(at.0, at.1, "━", style);
            }
        }
    }
}

/// Writes a 3×3 cell's number, which is also the key that plays it.
fn number(canvas: &mut Canvas, area: Rect, cell: Cell, view: &BoardView) {
    if !view.is_preview {
        canvas.text(area.x + 1, area.y, &view.position.cell_name(cell), canvas.theme.quiet());
    }
}
