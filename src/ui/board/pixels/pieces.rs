//! The pieces, at rest and in motion.

use ratatui::style::Color;

use super::layout::Layout;
use crate::model::look::{Form, Ground};
use crate::ui::board::palette::{GHOST_STRENGTH, Palette};
use crate::ui::board::scene::{Burst, Scene, Spot};
use crate::ui::raster::{Area, Figure, Shape};

/// Each step of a motion sends its pixels again. So a piece of this many pixels across moves in one step, and a smaller
/// one in as many more as cost the same.
const DIAMETER_FOR_ONE_STEP: i32 = 200;
const MOST_STEPS: i32 = 6;

pub fn diameter(scene: &Scene, layout: &Layout) -> i32 {
    let percent = match scene.scenery.ground {
        Ground::Points => 96,
        Ground::Columns => 88,
        Ground::Chequered | Ground::Night => 82,
        Ground::Ruled => 76,
    };
    // It is odd, to have a middle pixel.
    (layout.part(percent) - 1) | 1
}

/// A share of a motion, rounded up to the next of the few steps that are drawn.
fn stepped(share: f32, diameter: i32) -> f32 {
    let steps = (DIAMETER_FOR_ONE_STEP / diameter).clamp(1, MOST_STEPS) as f32;
    (share * steps).ceil() / steps
}

pub fn paint(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, palette: &Palette) {
    let diameter = diameter(scene, layout);
    // Shadows lie under all the stones, since they reach beyond their own cells.
    for spot in scene
        .spots
        .iter()
        .filter(|spot| palette.wood.is_some() && spot.resting_piece().is_some_and(|piece| piece.growth >= 1.0))
    {
        let (x, y) = layout.centre(spot.cell);
        let shadow = Area::square((x + layout.part(4), y + layout.part(5)), diameter);
        shapes.push(Shape::new(Figure::Flat(Form::Ball), shadow, Color::Rgb(0, 0, 0)).faint(0.3));
    }
    for spot in &scene.spots {
        let centre = layout.centre(spot.cell);
        if let Some((sprite, growth)) = scene.contents(spot) {
            let area = Area::square(centre, (diameter as f32 * stepped(growth, diameter)) as i32);
            shapes.push(Shape::new(Figure::Piece(form_of(spot, sprite.form)), area, palette.piece(sprite)));
        } else if let Some(ghost) = spot.ghost {
            let shape = Shape::new(
                Figure::Flat(ghost.sprite.form),
                Area::square(centre, diameter),
                palette.piece(ghost.sprite),
            );
            shapes.push(shape.faint(GHOST_STRENGTH));
        }
        if let Some(piece) = spot.piece
            && let Some(fallen) = piece.fallen
            && fallen > 0.0
        {
            let top = layout.first.centre().1;
            let y = top + ((centre.1 - top) as f32 * stepped(fallen, diameter / 2)) as i32;
            shapes.push(Shape::new(
                Figure::Piece(piece.sprite.form),
                Area::square((centre.0, y), diameter),
                palette.piece(piece.sprite),
            ));
        }
    }
    if let Some(burst) = scene.burst.filter(|burst| burst.done < Burst::FLIGHT) {
        let (from_x, from_y) = layout.centre(burst.from);
        let along = stepped(burst.done / Burst::FLIGHT, diameter / 2) * 0.8;
        for cell in burst.changed - burst.from {
            let (x, y) = layout.centre(cell);
            let at = (from_x + ((x - from_x) as f32 * along) as i32, from_y + ((y - from_y) as f32 * along) as i32);
            shapes.push(Shape::new(
                Figure::Flat(Form::Star),
                Area::square(at, layout.part(14)),
                palette.piece(&scene.scenery.pieces[0]),
            ));
        }
    }
}

/// A number takes the place of a disc's hole.
fn form_of(spot: &Spot, form: Form) -> Form {
    if form == Form::HoledDisc && spot.piece.is_some_and(|piece| piece.number.is_some()) { Form::Disc } else { form }
}
