//! Paints a scene as a picture, from the back to the front.

mod figures;
mod ground;
mod layout;
mod marks;
mod pieces;

pub use layout::Layout;

use super::palette::Palette;
use super::scene::Scene;
use crate::model::look::Ground;
use crate::ui::raster::{Figure, Shape};
use crate::ui::theme::Theme;

pub fn paint(scene: &Scene, layout: &Layout, theme: &Theme) -> Vec<Shape> {
    let palette = &Palette::new(theme, scene.scenery.ground);
    let mut shapes = vec![Shape::new(Figure::Rectangle, layout.whole, theme.paper)];
    ground::paint(&mut shapes, scene.scenery.ground, layout, palette);
    if scene.scenery.ground == Ground::Columns {
        pieces::paint(&mut shapes, scene, layout, palette);
        ground::paint_the_frame(&mut shapes, scene, layout, palette);
    } else {
        marks::paint_behind(&mut shapes, scene, layout, palette);
        pieces::paint(&mut shapes, scene, layout, palette);
    }
    marks::paint_in_front(&mut shapes, scene, layout, palette);
    figures::paint(&mut shapes, scene, layout, palette);
    shapes
}
