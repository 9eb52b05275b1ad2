//! The board of any game, in three steps.
//!
//! A screen fills in a [`BoardView`]. That becomes a [`Scene`], which says what lies on each cell at this moment and
//! knows nothing of terminals. A painter draws the scene: `text` with characters, or `pixels` as a picture.

mod grid;
mod palette;
pub mod pixels;
mod scene;
mod text;
mod view;

use grid::Grid;
use ratatui::layout::{Rect, Size};
pub use scene::Scene;
pub use view::BoardView;

use super::canvas::Canvas;
use super::raster::Picture;
use crate::app::Target;
use crate::model::look::Ground;

impl BoardView<'_> {
    fn grid(&self, room: Rect) -> Grid {
        let ground = self.sketch.game.scenery.ground;
        Grid::fit(self.sketch.parameters.size, ground, self.axes().is_some(), self.is_preview, room)
    }

    /// The size of the largest board that fits, or else of the smallest that there is.
    pub fn size_within(&self, room: Size) -> Size {
        self.grid(Rect::new(0, 0, room.width, room.height)).outer.as_size()
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let grid = self.grid(room);
        if grid.outer.width > room.width || grid.outer.height > room.height {
            return;
        }
        let scene = Scene::of(self, canvas.shows_numbers && self.sketch.game.scenery.ground == Ground::Points);
        match canvas.pixels {
            Some((theme, character)) => {
                let shapes = pixels::paint(&scene, &pixels::Layout::of_the_grid(&grid, character), &theme);
                canvas.picture(Picture { area: grid.outer, character, shapes });
            }
            None => text::paint(canvas, &scene, &grid),
        }
        if !self.is_preview {
            for spot in &scene.spots {
                canvas.hotspot(grid.target(spot.cell), Target::Cell(spot.cell));
            }
        }
    }
}
