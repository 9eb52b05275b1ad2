//! The sparks that fly from a burst to the cells that it changes.

use rand::RngExt;

use crate::model::look::Tint;
use crate::search::Seed;
use crate::ui::board::grid::Grid;
use crate::ui::board::scene::Burst;
use crate::ui::canvas::Canvas;

const SPARKS: u16 = 7;

pub fn paint(canvas: &mut Canvas, burst: Burst, grid: &Grid, tint: Tint) {
    if burst.done >= Burst::FLIGHT + 0.1 {
        return;
    }
    let origin = grid.cell(burst.from);
    let from = [origin.x + origin.width / 2, origin.y + origin.height / 2].map(f32::from);
    let mut rng = Seed(burst.from.index() as u64).rng();
    for area in (burst.changed - burst.from).iter().map(|target| grid.cell(target)) {
        for spark in 0..SPARKS {
            let to =
                [area.left()..area.right(), area.top()..area.bottom()].map(|range| f32::from(rng.random_range(range)));
            let along = (burst.done / Burst::FLIGHT * (1.0 - 0.06 * f32::from(spark))).min(1.0);
            let [x, y] = [0, 1].map(|axis| (from[axis] + (to[axis] - from[axis]) * along) as u16);
            canvas.text(x, y, if spark % 2 == 0 { "✦" } else { "•" }, canvas.theme.style(tint));
        }
    }
}
