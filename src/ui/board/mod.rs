//! The board of any game, in three steps.
//!
//! A screen fills in a [`BoardView`]. That becomes a `Scene`, which says what lies on each cell at this moment and
//! knows nothing of terminals. A painter draws the scene; `text` does so with characters.

mod scene;
mod text;
mod view;

use ratatui::layout::{Rect, Size};
use scene::Scene;
use text::Grid;
pub use view::BoardView;

use super::canvas::Canvas;

impl BoardView<'_> {
    fn grid(&self, room: Rect) -> Grid {
        let ground = self.sketch.game.scenery.ground;
        Grid::fit(self.sketch.parameters.size, ground, self.axes().is_some(), self.is_preview, room)
    }

    /// The size of the largest board that fits, or else of the smallest that there is.
    pub fn size_within(&self, room: Size) -> Size {
        self.grid(Rect::new(0, 0, room.width, room.height)).outer
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let grid = self.grid(room);
        if grid.outer.width <= room.width && grid.outer.height <= room.height {
            text::paint(canvas, &Scene::of(self, canvas.shows_numbers), &grid);
        }
    }
}
