//! What is written on a board and along its edges.

use ratatui::style::Color;

use super::layout::Layout;
use crate::model::look::{Form, Label};
use crate::model::notation::Axes;
use crate::ui::board::palette::Palette;
use crate::ui::board::scene::{Piece, Scene, Spot};
use crate::ui::raster::{Area, Figure, Shape, width_of};

/// In pixels.
const SMALLEST_FONT: i32 = 8;

pub fn paint(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, palette: &Palette) {
    for spot in &scene.spots {
        if let Some(name) = &spot.name {
            shapes.push(in_the_corner(name, spot, layout, palette.theme.dim));
        }
        if let Some(label) = &spot.label {
            paint_a_label(shapes, spot, label, scene, layout, palette);
        } else if let Some(ghost) = spot.ghost {
            let label = Label::new(spot.cell, ghost.number.to_string(), ghost.sprite.tint);
            paint_a_label(shapes, spot, &label, scene, layout, palette);
        } else if let Some(piece) = spot.resting_piece() {
            paint_a_number(shapes, spot, piece, layout, palette);
        }
    }
    if let Some(axes) = &scene.axes {
        paint_axes(shapes, axes, scene, layout, palette);
    }
}

/// The largest size at which a text is no wider than so many pixels.
fn fitting_size(text: &str, width: i32, layout: &Layout) -> Option<i32> {
    let largest = layout.part(42).clamp(11, 2 * layout.font_size.max(11));
    (SMALLEST_FONT..=largest).rev().find(|&size| (1..=width).contains(&width_of(text, size)))
}

fn in_the_corner(text: &str, spot: &Spot, layout: &Layout, color: Color) -> Shape {
    let area = layout.cell(spot.cell);
    let size = layout.font_size;
    Shape::text(
        text,
        size,
        (area.x + layout.part(7) + width_of(text, size) / 2 + 2, area.y + layout.part(7) + size / 2),
        color,
    )
}

fn paint_a_label(
    shapes: &mut Vec<Shape>,
    spot: &Spot,
    label: &Label,
    scene: &Scene,
    layout: &Layout,
    palette: &Palette,
) {
    let area = layout.cell(spot.cell);
    let room = area.width - layout.part(20);
    let is_filled = scene.contents(spot).is_some();
    // Words on a piece hide some of it, so there the fewest will do.
    let texts = if is_filled { [&label.brief, &label.text] } else { [&label.text, &label.brief] };
    let fitting = texts.into_iter().find_map(|text| Some((text, fitting_size(text, room, layout)?)));
    let Some((text, mut size)) = fitting else { return };
    let mut centre = area.centre();
    // A piece fills its cell, so its label goes underneath.
    if is_filled {
        size = size.min(layout.font_size + 2);
        centre.1 = centre.1.max(area.bottom() - size);
    }
    let (ink, ground) = match palette.wood {
        Some(wood) if spot.is_picked => (wood.ink, Some(wood.picked)),
        // Bare wood hides the lines that would cross it.
        Some(wood) => (palette.label(label.tint), spot.ghost.is_none().then_some(wood.ground)),
        None if spot.is_picked => (palette.theme.paper, Some(palette.theme.accent)),
        None if spot.ghost.is_some() && !is_filled => (palette.theme.ink, None),
        None => (palette.label(label.tint), is_filled.then_some(palette.theme.paper)),
    };
    let text = Shape::text(text, size, centre, ink);
    if let Some(ground) = ground {
        let chip = Area::around(centre, (text.area.width + size / 3).min(area.width - 1) | 1, text.area.height);
        shapes.push(Shape::new(Figure::Rounded { radius: size / 3 }, chip, ground));
    }
    shapes.push(text);
}

fn paint_a_number(shapes: &mut Vec<Shape>, spot: &Spot, piece: Piece, layout: &Layout, palette: &Palette) {
    let Some(number) = piece.number.map(|number| number.to_string()) else { return };
    if matches!(piece.sprite.form, Form::Nought | Form::Cross) {
        return shapes.push(in_the_corner(&number, spot, layout, palette.theme.ink));
    }
    let size = fitting_size(&number, layout.part(76), layout).unwrap_or(SMALLEST_FONT - 1);
    let centre = layout.centre(spot.cell);
    // It lies over the winning line.
    if spot.winning_glow.is_some() {
        shapes.push(Shape::new(
            Figure::Flat(Form::Ball),
            Area::square(centre, layout.part(62)),
            palette.piece(piece.sprite),
        ));
    }
    shapes.push(Shape::text(&number, size, centre, palette.on_a_piece(piece.sprite)));
}

/// The columns' names above the board and the rows' to its left, with those of the cursor picked out.
fn paint_axes(shapes: &mut Vec<Shape>, axes: &Axes, scene: &Scene, layout: &Layout, palette: &Palette) {
    let cursor = scene.spots.iter().find(|spot| spot.has_the_cursor);
    let (cursor_column, cursor_row) = cursor.map(|spot| layout.cells.column_and_row(spot.cell)).unzip();
    let color = |is_the_cursors: bool| if is_the_cursors { palette.theme.accent } else { palette.theme.dim };
    let size = layout.font_size;
    let (left, top) = layout.first.centre();
    for (column, name) in axes.columns.iter().enumerate() {
        let centre = (left + column as i32 * layout.step.0, layout.first.y - size * 4 / 5);
        shapes.push(Shape::text(name, size, centre, color(cursor_column == Some(column))));
    }
    for (row, name) in axes.rows.iter().enumerate() {
        let centre =
            (layout.first.x - layout.rim - size / 3 - width_of(name, size) / 2, top + row as i32 * layout.step.1);
        shapes.push(Shape::text(
            name,
            size,
            centre,
            color(axes.why_rows_do_not_count.is_none() && cursor_row == Some(row)),
        ));
    }
}
