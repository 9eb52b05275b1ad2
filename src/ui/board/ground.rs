//! What lies under the pieces, and the names of the cells.

use rand::RngExt;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::Grid;
use crate::grid::Cell;
use crate::model::look::{Ground, Sprite};
use crate::model::notation::Axes;
use crate::search::Seed;
use crate::ui::canvas::Canvas;

const CELLS_PER_FAR_STAR: u32 = 14;

pub fn draw(canvas: &mut Canvas, ground: Ground, grid: &Grid) {
    match ground {
        Ground::Chequered => chequers(canvas, grid),
        Ground::Ruled => rules(canvas, grid),
        Ground::Columns => rack(canvas, grid),
        Ground::Night => night(canvas, grid),
        Ground::Points => unreachable!("such a board draws itself"),
    }
}

/// The room between two cells.
pub fn gutter(ground: Ground) -> u16 {
    u16::from(ground == Ground::Ruled)
}

/// The room that a frame takes to the right of the cells and under them. Its left post stands beside the coordinates.
pub fn rim(ground: Ground, cell: Size) -> u16 {
    u16::from(ground == Ground::Columns && cell.height > 1)
}

/// A frame has a hole. With no shades to show the cells of a chequered board, each free one has a mark.
pub fn vacant(canvas: &mut Canvas, ground: Ground, area: Rect, disc: &Sprite) {
    if ground == Ground::Columns && canvas.theme.has_shades() && !canvas.ascii && area.height > 1 {
        super::sprite::draw_flat(canvas, disc, canvas.theme.paper, area);
    } else if ground == Ground::Columns || (ground == Ground::Chequered && !canvas.theme.has_shades()) {
        let sign = if area.height > 3 { "•" } else { "·" };
        canvas.text(area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2, sign, canvas.theme.quiet());
    }
}

fn chequers(canvas: &mut Canvas, grid: &Grid) {
    for cell in grid.cells.cells() {
        let (column, row) = grid.cells.column_and_row(cell);
        canvas.buffer.set_style(grid.cell(cell), Style::new().bg(canvas.theme.tiles[(column + row) % 2]));
    }
}

fn rack(canvas: &mut Canvas, &Grid { area, cell, has_rim, .. }: &Grid) {
    let theme = canvas.theme;
    let whole = if has_rim { Rect { x: area.x - 1, width: area.width + 2, ..area } } else { area };
    canvas.buffer.set_style(whole, Style::new().bg(theme.rack));
    if !has_rim {
        return;
    }
    let inner = usize::from(area.width);
    if theme.has_shades() && !canvas.ascii {
        let leg = usize::from(cell.width / 2);
        canvas.text(
            whole.x,
            area.bottom(),
            &format!("{0}{1}{0}", "█".repeat(leg), "▀".repeat(inner + 2 - 2 * leg)),
            theme.rack.into(),
        );
    } else {
        for (x, y) in (area.top()..area.bottom()).flat_map(|y| [(whole.x, y), (area.right(), y)]) {
            canvas.text(x, y, "┃", theme.quiet());
        }
        canvas.text(whole.x, area.bottom(), &format!("┗{}┛", "━".repeat(inner)), theme.quiet());
    }
}

fn rules(canvas: &mut Canvas, grid: &Grid) {
    let is_gutter = |offset: u16, cell: u16| offset % (cell + 1) == cell;
    for at in grid.area.positions() {
        let line =
            match (is_gutter(at.x - grid.area.x, grid.cell.width), is_gutter(at.y - grid.area.y, grid.cell.height)) {
                (true, true) => "╋",
                (true, false) => "┃",
                (false, true) => "━",
                (false, false) => continue,
            };
        canvas.text(at.x, at.y, line, canvas.theme.quiet());
    }
}

fn night(canvas: &mut Canvas, &Grid { area, cell, .. }: &Grid) {
    let theme = canvas.theme;
    canvas.buffer.set_style(area, Style::new().bg(theme.night));
    // Without colour, or in tiny cells, far stars could be taken for pieces.
    if !theme.has_shades() || cell.height <= 3 {
        return;
    }
    let mut rng = Seed(1976).rng();
    for _ in 0..area.area() / CELLS_PER_FAR_STAR {
        let (x, y) = (rng.random_range(area.left()..area.right()), rng.random_range(area.top()..area.bottom()));
        let off_centre = |offset: u16, length: u16| (f32::from(offset % length) + 0.5) / f32::from(length) - 0.5;
        // The middle of a cell is the piece's, and its foot is the label's.
        if off_centre(x - area.x, cell.width).abs() > 0.36 || off_centre(y - area.y, cell.height) < -0.36 {
            canvas.text(x, y, "˙", if rng.random_bool(0.3) { theme.quiet() } else { Style::new().fg(theme.dusk) });
        }
    }
}

/// The columns' names above the board and the rows' to its left, with those of the cursor picked out.
pub fn coordinates(canvas: &mut Canvas, grid: &Grid, axes: &Axes, cursor: Option<Cell>) {
    let theme = canvas.theme;
    let (cursor_column, cursor_row) = cursor.map(|cursor| grid.cells.column_and_row(cursor)).unzip();
    let style = |is_cursors: bool| if is_cursors { theme.strong(theme.accent) } else { theme.quiet() };
    for cell in grid.cells.cells() {
        let area = grid.cell(cell);
        let (column, row) = grid.cells.column_and_row(cell);
        if row == 0 {
            canvas.text(
                area.x + (area.width - 1) / 2,
                area.y - 1,
                &axes.columns[column],
                style(cursor_column == Some(column)),
            );
        }
        if column == 0 {
            let is_cursors = axes.why_rows_do_not_count.is_none() && cursor_row == Some(row);
            canvas.text(
                area.x - 3,
                area.y + (area.height - 1) / 2,
                &format!("{:>2}", axes.rows[row]),
                style(is_cursors),
            );
        }
    }
}
