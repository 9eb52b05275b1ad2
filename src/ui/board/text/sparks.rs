//! A move that bursts: sparks fly from its cell, and the cells that they reach change.

use rand::RngExt;
use ratatui::layout::Rect;

use super::{Grid, sprite};
use crate::grid::Cell;
use crate::model::look::{Sprite, Tint};
use crate::search::Seed;
use crate::ui::board::scene::Burst;
use crate::ui::canvas::Canvas;

/// The share of a burst that the sparks spend in flight. The cells change in the rest.
const FLIGHT: f32 = 0.5;
const SPARKS: u16 = 7;

impl Burst {
    /// Draws a cell that is changing from one sprite to another.
    pub fn change(self, canvas: &mut Canvas, area: Rect, cell: Cell, [old, new]: [Option<&Sprite>; 2]) {
        let (shown, growth) = match self.done {
            done if done < FLIGHT => (old, if cell == self.from { 1.0 - done / FLIGHT } else { 1.0 }),
            done => (new, 0.3 + 0.7 * (done - FLIGHT) / (1.0 - FLIGHT)),
        };
        if let Some(shown) = shown {
            sprite::draw(canvas, shown, area, growth);
        }
    }

    pub fn sparks(self, canvas: &mut Canvas, grid: &Grid, tint: Tint) {
        if self.done >= FLIGHT + 0.1 {
            return;
        }
        let origin = grid.cell(self.from);
        let from = [origin.x + origin.width / 2, origin.y + origin.height / 2].map(f32::from);
        let mut rng = Seed(self.from.index() as u64).rng();
        for area in (self.changed - self.from).iter().map(|target| grid.cell(target)) {
            for spark in 0..SPARKS {
                let to = [area.left()..area.right(), area.top()..area.bottom()]
                    .map(|range| f32::from(rng.random_range(range)));
                let along = (self.done / FLIGHT * (1.0 - 0.06 * f32::from(spark))).min(1.0);
                let [x, y] = [0, 1].map(|axis| (from[axis] + (to[axis] - from[axis]) * along) as u16);
                canvas.text(x, y, if spark % 2 == 0 { "✦" } else { "•" }, canvas.theme.style(tint));
            }
        }
    }
}
