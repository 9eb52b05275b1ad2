//! Tris's look: big marks in the four lines of a paper game.

use ratatui::layout::Rect;

use super::piece::growth;
use super::{BoardView, Grid, Look, Piece, number};
use crate::games::{Cell, Game, Tris};
use crate::ui::canvas::Canvas;

impl Look for Tris {
    fn gutter(&self) -> u16 {
        1
    }

    fn ground(&self, canvas: &mut Canvas, grid: &Grid, _view: &BoardView) {
        let is_gutter = |offset: u16, cell: u16| offset % (cell + 1) == cell;
        for at in grid.area.positions() {
            let line =
                match (is_gutter(at.x - grid.area.x, grid.cell.width), is_gutter(at.y - grid.area.y, grid.cell.height))
                {
                    (true, true) => "╋",
                    (true, false) => "┃",
                    (false, true) => "━",
                    (false, false) => continue,
                };
            canvas.text(at.x, at.y, line, canvas.theme.quiet());
        }
    }

    fn contents(&self, canvas: &mut Canvas, area: Rect, cell: Cell, view: &BoardView) {
        match self.board().owner(cell) {
            Some(side) => Piece::of(self.kind(), side).draw(canvas, area, growth(view.progress(cell))),
            None => number(canvas, area, cell, view),
        }
    }
}
