//! What lies under the pieces, and the frame that stands in front of them.

use rand::RngExt;
use ratatui::style::Color;

use super::layout::Layout;
use super::pieces::diameter;
use crate::model::look::{Form, Ground};
use crate::search::Seed;
use crate::ui::board::grid::is_a_star_point;
use crate::ui::board::palette::Palette;
use crate::ui::board::scene::Scene;
use crate::ui::raster::{Area, Figure, Shape};
use crate::ui::theme::mix;
use crate::ui::wood::Wood;

const PIXELS_FOR_A_FAR_STAR: i32 = 1400;

pub fn paint(shapes: &mut Vec<Shape>, ground: Ground, layout: &Layout, palette: &Palette) {
    match (ground, palette.wood) {
        (_, Some(wood)) => wooden_board(shapes, layout, wood),
        (Ground::Chequered | Ground::Points, _) => chequers(shapes, layout, palette.theme.tiles),
        (Ground::Ruled, _) => rules(shapes, layout, palette.theme.dim),
        (Ground::Night, _) => night(shapes, layout, palette),
        (Ground::Columns, _) => {}
    }
}

fn wooden_board(shapes: &mut Vec<Shape>, layout: &Layout, wood: Wood) {
    let board = layout.board();
    let corner = layout.part(18);
    shapes.push(Shape::new(Figure::Rounded { radius: corner }, board, wood.ground));
    // The grain runs along the rows in flat streaks, which cost next to nothing to send.
    let mut rng = Seed(5).rng();
    for y in (board.y + corner..board.bottom() - corner).step_by(4) {
        let width = rng.random_range(board.width / 3..=board.width);
        let x =
            (board.x + rng.random_range(-width / 2..=board.width - width / 2)).clamp(board.x, board.right() - width);
        let color = if rng.random() { wood.line } else { wood.stones[1] };
        shapes.push(
            Shape::new(Figure::Rectangle, Area { x, y, width, height: rng.random_range(1..=3) }, color).faint(0.045),
        );
    }
    let thickness = layout.part(3) | 1;
    let (left, top) = layout.first.centre();
    let lattice = Area {
        x: left,
        y: top,
        width: board.width - layout.first.width + 1,
        height: board.height - layout.first.height + 1,
    }
    .grown(thickness / 2);
    for column in 0..layout.cells.width() as i32 {
        shapes.push(Shape::new(
            Figure::Rectangle,
            Area { x: lattice.x + column * layout.step.0, width: thickness, ..lattice },
            wood.line,
        ));
    }
    for row in 0..layout.cells.height() as i32 {
        shapes.push(Shape::new(
            Figure::Rectangle,
            Area { y: lattice.y + row * layout.step.1, height: thickness, ..lattice },
            wood.line,
        ));
    }
    for cell in layout.cells.cells().iter().filter(|&cell| is_a_star_point(cell, layout.cells)) {
        shapes.push(Shape::new(
            Figure::Flat(Form::Ball),
            Area::square(layout.centre(cell), layout.part(18).max(4)),
            wood.line,
        ));
    }
}

fn chequers(shapes: &mut Vec<Shape>, layout: &Layout, tiles: [Color; 2]) {
    for cell in layout.cells.cells() {
        let (column, row) = layout.cells.column_and_row(cell);
        shapes.push(Shape::new(Figure::Rectangle, layout.cell(cell), tiles[(column + row) % 2]));
    }
}

fn rules(shapes: &mut Vec<Shape>, layout: &Layout, color: Color) {
    let board = layout.board();
    let width = layout.part(4).max(2);
    let inset = board.grown(-width);
    for column in 1..layout.cells.width() as i32 {
        let x = board.x + column * layout.step.0 - (layout.step.0 - layout.first.width) / 2;
        shapes.push(Shape::line((x, inset.y), (x, inset.bottom()), width, color));
    }
    for row in 1..layout.cells.height() as i32 {
        let y = board.y + row * layout.step.1 - (layout.step.1 - layout.first.height) / 2;
        shapes.push(Shape::line((inset.x, y), (inset.right(), y), width, color));
    }
}

fn night(shapes: &mut Vec<Shape>, layout: &Layout, palette: &Palette) {
    let board = layout.board();
    shapes.push(Shape::new(Figure::Rounded { radius: layout.part(8) }, board, palette.theme.night));
    let sky = board.grown(-layout.part(6));
    let mut rng = Seed(1976).rng();
    for _ in 0..sky.width * sky.height / PIXELS_FOR_A_FAR_STAR {
        let at = (rng.random_range(sky.x..sky.right()), rng.random_range(sky.y..sky.bottom()));
        let (side, strength) = if rng.random_bool(0.12) { (3, 0.8) } else { (2, 0.45) };
        shapes.push(
            Shape::new(Figure::Flat(Form::Ball), Area::around(at, side, side), palette.theme.ink).faint(strength),
        );
    }
}

/// Each hole is a little smaller than a disc, and a marked cell colours its part of the frame.
pub fn paint_the_frame(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, palette: &Palette) {
    let rack = palette.theme.rack;
    let board = layout.board();
    let foot = layout.rim;
    for x in [board.x - layout.rim, board.right()] {
        shapes.push(Shape::new(
            Figure::Rectangle,
            Area { x, width: layout.rim, height: board.height + 2 * foot, ..board },
            rack,
        ));
    }
    shapes.push(Shape::new(Figure::Rectangle, Area { y: board.bottom(), height: foot, ..board }, rack));
    for spot in &scene.spots {
        let heated = spot.heat.and_then(|level| mix(rack, palette.theme.ink, 0.1 * (level + 1) as f32));
        let color = if spot.is_lit { palette.lit() } else { heated.unwrap_or(rack) };
        let hole = Figure::Pierced { diameter: diameter(scene, layout) - 2 };
        shapes.push(Shape::new(hole, layout.cell(spot.cell), color));
    }
}
