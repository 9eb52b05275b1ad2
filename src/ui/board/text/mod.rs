//! Paints a scene with characters.

mod art;
mod blocks;
mod cells;
mod figures;
mod ground;
mod pieces;
mod points;
mod sparks;

use super::grid::Grid;
use super::palette::Palette;
use super::scene::Scene;
use crate::model::look::Ground;
use crate::model::notation::Axes;
use crate::ui::canvas::Canvas;

pub fn paint(canvas: &mut Canvas, scene: &Scene, grid: &Grid) {
    let palette = Palette::new(&canvas.theme, scene.scenery.ground);
    ground::draw(canvas, scene.scenery.ground, grid);
    if scene.scenery.ground == Ground::Points && (grid.is_small() || palette.wood.is_none()) {
        points::paint(canvas, scene, grid, &palette);
    } else {
        cells::paint(canvas, scene, grid, &palette);
    }
    figures::paint(canvas, scene, grid, &palette);
    if let Some(burst) = scene.burst {
        sparks::paint(canvas, burst, grid, scene.scenery.pieces[0].tint);
    }
    if let Some(axes) = &scene.axes {
        paint_axes(canvas, scene, grid, axes);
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
            canvas.text(grid.outer.x, centre.y, &format!("{:>2}", axes.rows[row]), style(is_the_cursors));
        }
    }
}
