//! The cursor, the last move, what the coach points at, and the winning line. Each has a shape of its own.

use ratatui::style::Color;

use super::layout::Layout;
use crate::grid::{Cell, Cells};
use crate::model::look::{Form, Tint};
use crate::ui::board::palette::Palette;
use crate::ui::board::scene::{Scene, Spot};
use crate::ui::raster::{Area, Figure, Shape};

/// Across, down and along both diagonals.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];
/// Dark blue shows on wood, and on stones of either colour.
const CURSOR_ON_WOOD: Color = Color::Rgb(16, 72, 200);

pub fn paint_behind(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, palette: &Palette) {
    for spot in &scene.spots {
        let area = layout.cell(spot.cell);
        let tile = Figure::Rounded { radius: layout.part(16) };
        if spot.winning_glow.is_some() && palette.wood.is_none() && scene.scenery.vacancy.is_none() {
            shapes.push(Shape::new(tile, area.grown(-1), palette.won(spot, 0.0)));
        } else if spot.is_lit {
            shapes.push(Shape::new(tile, area, palette.lit()));
        } else if let Some(level) = spot.heat {
            shapes.push(Shape::new(tile, area.grown(-layout.part([24, 15, 6][level])), palette.heat(level.max(1))));
        }
    }
}

pub fn paint_in_front(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, palette: &Palette) {
    if scene.scenery.vacancy.is_none() {
        winning_line(shapes, scene, layout, palette);
    }
    for spot in &scene.spots {
        if spot.is_last_move && spot.winning_glow.is_none() {
            shapes.extend(last_move(spot, layout, palette));
        }
        if spot.is_forbidden && spot.label.is_none() {
            let area = Area::square(layout.centre(spot.cell), layout.part(56));
            shapes.push(Shape::new(Figure::Flat(Form::Cross), area, palette.label(Tint::Bad)));
        }
        if spot.has_the_cursor {
            cursor(shapes, layout.cell(spot.cell), layout, palette);
        }
    }
}

/// A dot on the piece, or in the corner where the piece has no solid middle or bears a number.
fn last_move(spot: &Spot, layout: &Layout, palette: &Palette) -> Option<Shape> {
    let piece = spot.resting_piece()?;
    let area = layout.cell(spot.cell);
    if matches!(piece.sprite.form, Form::Ball | Form::Disc | Form::HoledDisc) && piece.number.is_none() {
        let dot = Area::square(area.centre(), layout.part(22).max(5));
        return Some(Shape::new(
            Figure::Flat(Form::Ball),
            dot,
            palette.wood.map_or(Color::Rgb(255, 255, 255), |wood| wood.last),
        ));
    }
    let side = layout.part(10).max(5);
    let dot = Area::square((area.right() - side, area.y + side), side);
    Some(Shape::new(Figure::Flat(Form::Ball), dot, palette.wood.map_or(palette.theme.ink, |wood| wood.last)))
}

/// Only the corners, so that a step changes few pixels however large the cell.
fn cursor(shapes: &mut Vec<Shape>, area: Area, layout: &Layout, palette: &Palette) {
    let color = if palette.wood.is_some() { CURSOR_ON_WOOD } else { palette.theme.accent };
    let thickness = layout.part(7).clamp(2, 6);
    let arm = layout.part(28).clamp(5, 28);
    for (width, height) in [(arm, thickness), (thickness, arm)] {
        for x in [area.x, area.right() - width] {
            for y in [area.y, area.bottom() - height] {
                shapes.push(Shape::new(Figure::Rectangle, Area { x, y, width, height }, color));
            }
        }
    }
}

/// A stroke through the pieces, drawn from one to the next as the celebration goes on.
fn winning_line(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, palette: &Palette) {
    let winning: Cells = scene.spots.iter().filter(|spot| spot.winning_glow.is_some()).map(|spot| spot.cell).collect();
    let next = |cell: Cell, (across, down): (isize, isize)| {
        let (column, row) = layout.cells.column_and_row(cell);
        let next = layout.cells.at(column.checked_add_signed(across)?, row.checked_add_signed(down)?)?;
        winning.contains(next).then_some(next)
    };
    let mut links = Vec::new();
    for (across, down) in DIRECTIONS {
        for from in winning {
            let Some(to) = next(from, (across, down)) else { continue };
            // Where two lines cross, their pieces also touch in pairs that are in neither.
            if next(to, (across, down)).is_some() || next(from, (-across, -down)).is_some() {
                links.push((from, to));
            }
        }
    }
    let shown = (links.len() as f32 * scene.celebration * 2.0).ceil() as usize;
    let color = palette.wood.map_or(palette.theme.ink, |wood| wood.won);
    for &(from, to) in links.iter().take(shown) {
        shapes.push(Shape::line(layout.centre(from), layout.centre(to), layout.part(8).max(3), color));
    }
}
