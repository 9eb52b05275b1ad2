//! Spacca's look: a chequered board with coordinates.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::piece::growth;
use super::{BoardView, Grid, Look, Piece};
use crate::games::{Board, Cell, Game};
use crate::ui::canvas::Canvas;

impl Look for Board {
    fn margin(&self) -> Size {
        Size::new(3, 1)
    }

    fn ground(&self, canvas: &mut Canvas, grid: &Grid, view: &BoardView) {
        let (theme, cursor) = (canvas.theme, view.cursor.map(|cursor| self.size().column_and_row(cursor)));
        let style = |is_cursors: bool| if is_cursors { theme.strong(theme.accent) } else { theme.quiet() };
        for cell in self.size().cells() {
            let (area, (column, row)) = (grid.cell(cell), self.size().column_and_row(cell));
            canvas.buffer.set_style(area, Style::new().bg(theme.tiles[(column + row) % 2]));
            if row == 0 && !view.is_preview {
                let name = Board::column_name(column).to_string();
                canvas.text(
                    area.x + (area.width - 1) / 2,
                    area.y - 1,
                    &name,
                    style(cursor.is_some_and(|at| at.0 == column)),
                );
            }
            if column == 0 && !view.is_preview {
                let name = format!("{:>2}", row + 1);
                canvas.text(
                    area.x - 3,
                    area.y + (area.height - 1) / 2,
                    &name,
                    style(cursor.is_some_and(|at| at.1 == row)),
                );
            }
        }
    }

    fn contents(&self, canvas: &mut Canvas, area: Rect, cell: Cell, view: &BoardView) {
        match self.owner(cell) {
            Some(side) => Piece::of(self.kind(), side).draw(canvas, area, growth(view.progress(cell))),
            // With no shades to show the cells, each free one has a mark.
            None if !canvas.theme.has_backgrounds() => {
                canvas.text(
                    area.x + (area.width - 1) / 2,
                    area.y + (area.height - 1) / 2,
                    if area.height > 3 { "+" } else { "·" },
                    canvas.theme.quiet(),
                );
            }
            None => {}
        }
    }
}
