//! Shooting Stars' look: a night sky, in which a shot star bursts into the cells that it flips.

use rand::RngExt;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{BoardView, Grid, Look, Piece, number};
use crate::engines::Seed;
use crate::games::{Cell, Sky, stars};
use crate::ui::canvas::Canvas;

/// The share of a blast that the sparks spend in flight. The cells that they reach change in the rest.
const FLIGHT: f32 = 0.5;
const SPARKS: u16 = 7;
const CELLS_PER_FAR_STAR: u32 = 14;

/// The shot that is bursting, and how far it has got.
fn burst(view: &BoardView) -> Option<(Cell, f32)> {
    view.last.and_then(|shot| Some((shot, view.progress(shot)?)))
}

impl Look for Sky {
    fn ground(&self, canvas: &mut Canvas, grid: &Grid, _view: &BoardView) {
        let (area, theme, mut dice) = (grid.area, canvas.theme, Seed(1976).dice());
        canvas.buffer.set_style(area, Style::new().bg(theme.night));
        // Without colour, or in tiny cells, far stars could be taken for pieces.
        if theme.has_backgrounds() && grid.cell.height > 3 {
            for _ in 0..area.area() / CELLS_PER_FAR_STAR {
                let (x, y) =
                    (dice.random_range(area.left()..area.right()), dice.random_range(area.top()..area.bottom()));
                let off_centre =
                    |offset: u16, length: u16| (f32::from(offset % length) + 0.5) / f32::from(length) - 0.5;
                let (across, down) =
                    (off_centre(x - area.x, grid.cell.width), off_centre(y - area.y, grid.cell.height));
                // The middle of a cell is the piece's, and its foot is the label's.
                if across.abs() > 0.36 || down < -0.36 {
                    canvas.text(
                        x,
                        y,
                        "˙",
                        if dice.random_bool(0.3) { theme.quiet() } else { Style::new().fg(theme.hole) },
                    );
                }
            }
        }
    }

    fn contents(&self, canvas: &mut Canvas, area: Rect, cell: Cell, view: &BoardView) {
        let piece = |is_star| if is_star { Piece::Star } else { Piece::Hole };
        let is_star = self.stars().contains(cell);
        match burst(view).filter(|&(shot, _)| stars::blast(shot).contains(cell)) {
            Some((shot, done)) if done < FLIGHT => {
                piece(!is_star).draw(canvas, area, if cell == shot { 1.0 - done / FLIGHT } else { 1.0 })
            }
            Some((_, done)) => piece(is_star).draw(canvas, area, 0.3 + 0.7 * (done - FLIGHT) / (1.0 - FLIGHT)),
            None => piece(is_star).draw(canvas, area, 1.0),
        }
        number(canvas, area, cell, view);
    }

    fn effects(&self, canvas: &mut Canvas, grid: &Grid, view: &BoardView) {
        let Some((shot, done)) = burst(view).filter(|&(_, done)| done < FLIGHT + 0.1) else { return };
        let centre = |area: Rect| (f32::from(area.x + area.width / 2), f32::from(area.y + area.height / 2));
        let (from, mut dice) = (centre(grid.cell(shot)), Seed(shot.index() as u64).dice());
        for target in stars::blast(shot) - shot {
            for spark in 0..SPARKS {
                let area = grid.cell(target);
                let to = (
                    f32::from(dice.random_range(area.left()..area.right())),
                    f32::from(dice.random_range(area.top()..area.bottom())),
                );
                let along = (done / FLIGHT * (1.0 - 0.06 * f32::from(spark))).min(1.0);
                let (x, y) = (from.0 + (to.0 - from.0) * along, from.1 + (to.1 - from.1) * along);
                canvas.text(
                    x as u16,
                    y as u16,
                    if spark % 2 == 0 { "✦" } else { "•" },
                    canvas.theme.strong(canvas.theme.star),
                );
            }
        }
    }
}
