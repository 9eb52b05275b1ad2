//! Where a board's cells lie on the screen.

use ratatui::layout::{Margin, Position, Rect, Size};

use crate::grid::{self, Cell};
use crate::model::look::Ground;

// Larger ones would only be further apart.
const TALLEST_CELL: u16 = 16;
const WIDEST_PITCH: u16 = 6;

pub struct Grid {
    pub cells: grid::Size,
    /// All the cells.
    pub area: Rect,
    /// The room of one. Points may share its first and last columns with their neighbours.
    pub cell: Size,
    /// From one cell to the next.
    pub step: Size,
    /// A frame stands to the right of the cells and under them. Its left post is beside the rows' names.
    pub has_rim: bool,
    /// With the axes and the rim.
    pub outer: Rect,
}

impl Grid {
    /// The largest that fits, in the middle of the room, or else the smallest that there is.
    pub fn fit(cells: grid::Size, ground: Ground, has_axes: bool, is_preview: bool, room: Rect) -> Self {
        let at_scale = |scale| Self::at_scale(scale, cells, ground, has_axes, is_preview, room);
        let largest = if ground == Ground::Points { WIDEST_PITCH } else { TALLEST_CELL };
        let fits = |grid: &Self| grid.outer.width <= room.width && grid.outer.height <= room.height;
        (2..=largest).rev().map(at_scale).find(fits).unwrap_or_else(|| at_scale(1))
    }

    /// A cell has `scale` rows, and twice as many columns, so that it looks square.
    fn at_scale(scale: u16, cells: grid::Size, ground: Ground, has_axes: bool, is_preview: bool, room: Rect) -> Self {
        let (cell, step) = if ground == Ground::Points {
            // With an odd number of rows a point is the middle of a character, and with an even number its corner.
            (Size::new(2 * scale + scale % 2, scale), Size::new(2 * scale, scale))
        } else {
            // A cell of one row needs a column on each side for the cursor, which a picture can do without.
            let width = if scale == 1 && !is_preview { 3 } else { 2 * scale };
            let gutter = u16::from(ground == Ground::Ruled);
            (Size::new(width, scale), Size::new(width + gutter, scale + gutter))
        };
        let margin = match (has_axes, ground) {
            (false, _) => Size::ZERO,
            (true, Ground::Points) if scale % 2 == 1 => Size::new(2, 1),
            (true, _) => Size::new(3, 1),
        };
        let has_rim = ground == Ground::Columns && scale > 1 && !is_preview;
        let width = (cells.width() as u16 - 1) * step.width + cell.width;
        let height = (cells.height() as u16 - 1) * step.height + cell.height;
        let outer = Size::new(margin.width + width + u16::from(has_rim), margin.height + height + u16::from(has_rim));
        let left_edge = room.x + room.width.saturating_sub(outer.width) / 2;
        let top_edge = room.y + room.height.saturating_sub(outer.height) / 2;
        let area = Rect::new(left_edge + margin.width, top_edge + margin.height, width, height);
        let outer = Rect::new(left_edge, top_edge, outer.width, outer.height);
        Self { cells, area, cell, step, has_rim, outer }
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let (column, row) = self.cells.column_and_row(cell);
        let x = self.area.x + column as u16 * self.step.width;
        let y = self.area.y + row as u16 * self.step.height;
        Rect::new(x, y, self.cell.width, self.cell.height)
    }

    /// The cell, less the columns that it shares with its neighbours.
    pub fn inside(&self, cell: Cell) -> Rect {
        self.cell(cell).inner(Margin::new(self.cell.width.saturating_sub(self.step.width), 0))
    }

    pub fn centre(&self, cell: Cell) -> Position {
        let area = self.cell(cell);
        Position::new(area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2)
    }

    /// What the mouse can point at: the cell, less the edges that it leaves to its neighbours.
    pub fn target(&self, cell: Cell) -> Rect {
        let area = self.cell(cell);
        let width = area.width.min(self.step.width);
        Rect::new(area.right() - width, area.y, width, area.height.min(self.step.height))
    }

    /// Whether each cell has only one row.
    pub fn is_small(&self) -> bool {
        self.cell.height == 1
    }
}

/// The few points of a wooden board that are marked, to help the eye.
pub fn is_a_star_point(cell: Cell, size: grid::Size) -> bool {
    const INSET: usize = 3;
    let (column, row) = size.column_and_row(cell);
    let is_inset = |place: usize, length: usize| length > 3 * INSET && (place == INSET || place + INSET + 1 == length);
    let is_the_centre = cell == size.centre() && size.area() % 2 == 1;
    is_the_centre || (is_inset(column, size.width()) && is_inset(row, size.height()))
}
