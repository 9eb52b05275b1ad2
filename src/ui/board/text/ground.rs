//! What lies under the pieces.

use rand::RngExt;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::grid::Cell;
use crate::model::look::Ground;
use crate::search::Seed;
use crate::ui::board::grid::{Grid, is_a_star_point};
use crate::ui::canvas::Canvas;

const CELLS_PER_FAR_STAR: u32 = 14;

pub fn draw(canvas: &mut Canvas, ground: Ground, grid: &Grid) {
    match ground {
        Ground::Chequered => chequers(canvas, grid),
        Ground::Ruled => rules(canvas, grid),
        Ground::Columns => rack(canvas, grid),
        Ground::Night => night(canvas, grid),
        Ground::Points => lattice(canvas, grid),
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
    if theme.has_shades() && !canvas.theme.is_ascii {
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
        let x = rng.random_range(area.left()..area.right());
        let y = rng.random_range(area.top()..area.bottom());
        let off_centre = |offset: u16, length: u16| (f32::from(offset % length) + 0.5) / f32::from(length) - 0.5;
        // The middle of a cell is the piece's, and its foot is the label's.
        if off_centre(x - area.x, cell.width).abs() > 0.36 || off_centre(y - area.y, cell.height) < -0.36 {
            canvas.text(x, y, "˙", if rng.random_bool(0.3) { theme.quiet() } else { Style::new().fg(theme.dusk) });
        }
    }
}

/// Lines on wood, or with no colours for that, a dot at each point.
fn lattice(canvas: &mut Canvas, grid: &Grid) {
    let Some(wood) = canvas.theme.wood else { return dots(canvas, grid) };
    let style = Style::new().fg(wood.line).bg(wood.ground);
    let first = grid.centre(Cell::new(0));
    let last = grid.centre(Cell::new(grid.cells.area() - 1));
    let has_middles = grid.cell.height % 2 == 1;
    for at in grid.area.positions() {
        if has_middles {
            canvas.text(at.x, at.y, line_through(at, grid), style);
            continue;
        }
        // The points are corners of characters, so the lines run along their right and lower edges.
        let is_on_a_column =
            at.x >= first.x && (at.x - first.x).is_multiple_of(grid.step.width) && at.y > first.y && at.y <= last.y;
        let is_on_a_row =
            at.y >= first.y && (at.y - first.y).is_multiple_of(grid.step.height) && at.x > first.x && at.x <= last.x;
        canvas.text(
            at.x,
            at.y,
            if is_on_a_column { "▕" } else { " " },
            if is_on_a_row { style.underlined() } else { style },
        );
    }
    for cell in grid.cells.cells() {
        if has_middles && is_a_star_point(cell, grid.cells) {
            let at = grid.centre(cell);
            canvas.text(at.x, at.y, "╋", style);
        }
    }
}

fn dots(canvas: &mut Canvas, grid: &Grid) {
    let dot = if canvas.theme.is_ascii { "." } else { "·" };
    for cell in grid.cells.cells() {
        let at = grid.centre(cell);
        canvas.text(at.x, at.y, if is_a_star_point(cell, grid.cells) { "+" } else { dot }, canvas.theme.quiet());
    }
}

fn line_through(at: Position, grid: &Grid) -> &'static str {
    const CROSSINGS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
    let first = grid.centre(Cell::new(0));
    let last = grid.centre(Cell::new(grid.cells.area() - 1));
    if at.x < first.x || at.x > last.x || at.y < first.y || at.y > last.y {
        return " ";
    }
    let is_on_a_column = (at.x - first.x).is_multiple_of(grid.step.width);
    let is_on_a_row = (at.y - first.y).is_multiple_of(grid.step.height);
    let third = |place: u16, first: u16, last: u16| usize::from(place > first) + usize::from(place == last);
    match (is_on_a_column, is_on_a_row) {
        (true, true) => CROSSINGS[third(at.y, first.y, last.y)][third(at.x, first.x, last.x)],
        (true, false) => "│",
        (false, true) => "─",
        (false, false) => " ",
    }
}
