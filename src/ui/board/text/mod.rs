//! Paints a scene with characters.

mod burst;
mod cells;
mod grid;
mod ground;
mod points;
mod sprite;

pub use grid::Grid;

use super::scene::Scene;
use crate::app::Target;
use crate::model::look::Ground;
use crate::model::notation::Axes;
use crate::ui::canvas::Canvas;

pub fn paint(canvas: &mut Canvas, scene: &Scene, grid: &Grid) {
    ground::draw(canvas, scene.scenery.ground, grid);
    if scene.scenery.ground == Ground::Points {
        points::paint(canvas, scene, grid);
    } else {
        cells::paint(canvas, scene, grid);
    }
    if let Some(axes) = &scene.axes {
        paint_axes(canvas, scene, grid, axes);
    }
    if !scene.is_preview {
        for spot in &scene.spots {
            canvas.hotspot(grid.target(spot.cell), Target::Cell(spot.cell));
        }
    }
}

/// The columns' names above the board and the rows' to its left, with those of the cursor picked out.
fn paint_axes(canvas: &mut Canvas, scene: &Scene, grid: &Grid, axes: &Axes) {
    let theme = canvas.theme;
    let cursor = scene.spots.iter().find(|spot| spot.has_the_cursor);
    let (cursor_column, cursor_row) = cursor.map(|spot| grid.cells.column_and_row(spot.cell)).unzip();
    let style = |is_the_cursors: bool| if is_the_cursors { theme.strong(theme.accent) } else { theme.quiet() };
    for cell in grid.cells.cells() {
        let centre = grid.centre(cell);
        let (column, row) = grid.cells.column_and_row(cell);
        if row == 0 {
            canvas.text(centre.x, grid.area.y - 1, &axes.columns[column], style(cursor_column == Some(column)));
        }
        if column == 0 {
            let is_the_cursors = axes.why_rows_do_not_count.is_none() && cursor_row == Some(row);
            canvas.text(grid.left_edge, centre.y, &format!("{:>2}", axes.rows[row]), style(is_the_cursors));
        }
    }
}
