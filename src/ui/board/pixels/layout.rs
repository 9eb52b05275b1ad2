//! Where a board's cells lie in a picture.

use ratatui::layout::Size;

use crate::grid::{self, Cell};
use crate::ui::board::grid::Grid;
use crate::ui::raster::Area;

pub struct Layout {
    pub cells: grid::Size,
    /// All of the picture.
    pub whole: Area,
    /// The cell at the top left.
    pub first: Area,
    /// From one cell to the next, across and down.
    pub step: (i32, i32),
    /// How far a frame may reach beyond the cells.
    pub rim: i32,
    /// The size of the names along the edges.
    pub font_size: i32,
}

impl Layout {
    /// Each cell covers just the characters that the mouse finds it in.
    pub(in crate::ui::board) fn of_the_grid(grid: &Grid, character: Size) -> Self {
        let across = |columns: u16| i32::from(columns) * i32::from(character.width);
        let down = |rows: u16| i32::from(rows) * i32::from(character.height);
        let first = grid.target(Cell::new(0));
        let first = Area {
            x: across(first.x - grid.outer.x),
            y: down(first.y - grid.outer.y),
            width: across(grid.cell.width.min(grid.step.width)),
            height: down(first.height),
        };
        Self {
            cells: grid.cells,
            whole: Area { x: 0, y: 0, width: across(grid.outer.width), height: down(grid.outer.height) },
            first,
            step: (across(grid.step.width), down(grid.step.height)),
            rim: across(grid.has_rim.into()),
            font_size: down(1) * 2 / 3,
        }
    }

    pub fn cell(&self, cell: Cell) -> Area {
        let (column, row) = self.cells.column_and_row(cell);
        Area { x: self.first.x + column as i32 * self.step.0, y: self.first.y + row as i32 * self.step.1, ..self.first }
    }

    pub fn centre(&self, cell: Cell) -> (i32, i32) {
        self.cell(cell).centre()
    }

    /// All the cells.
    pub fn board(&self) -> Area {
        self.first.union(self.cell(Cell::new(self.cells.area() - 1)))
    }

    /// The shorter side of a cell.
    pub fn pitch(&self) -> i32 {
        self.first.width.min(self.first.height)
    }

    /// So many hundredths of the pitch, and at least a pixel.
    pub fn part(&self, percent: i32) -> i32 {
        (self.pitch() * percent / 100).max(1)
    }
}
