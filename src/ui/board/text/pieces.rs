//! Draws a piece at any size: a sign in the smallest cells, and above that hand-drawn art or its outline in blocks.

use std::collections::HashMap;

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::{art, blocks};
use crate::model::look::{Form, Sprite};
use crate::ui::canvas::Canvas;

/// For the cells of one board, which are all of a size. Each outline is fitted only once.
#[derive(Default)]
pub struct Stencils(HashMap<(Form, u8), Vec<char>>);

/// A large cell can spare a wider gap.
fn share_of_the_cell(height: u16) -> f32 {
    let half_rows = f32::from(2 * height - 1);
    if height < 7 { 1.0 } else { (half_rows - 2.0) / half_rows }
}

impl Stencils {
    /// Draws the piece in the middle of a cell. `growth`, from 0 to 1, shrinks one that is still arriving.
    pub fn draw(&mut self, canvas: &mut Canvas, sprite: &Sprite, color: Color, cell: Rect, growth: f32) {
        let art = if canvas.theme.is_ascii { art::in_ascii } else { art::in_blocks };
        if cell.height == 1 {
            return draw_art(canvas, &[sprite.sign], color, cell);
        }
        if let Some(rows) = art(sprite.form, cell.height) {
            return draw_art(canvas, rows, color, cell);
        }
        let percent = (growth * 100.0) as u8;
        let fit = || blocks::fit(sprite.form, cell.as_size(), share_of_the_cell(cell.height) * growth);
        for (at, &mut block) in cell.positions().zip(self.0.entry((sprite.form, percent)).or_insert_with(fit)) {
            let character = &mut canvas.buffer[at];
            if !canvas.theme.is_ascii {
                blocks::draw(block, character, color, character.bg);
            } else if "█▛▜▙▟".contains(block) {
                character.set_symbol(art::filling(sprite.form)).set_fg(color);
            }
        }
    }
}

fn draw_art(canvas: &mut Canvas, rows: &[&str], color: Color, cell: Rect) {
    for (y, row) in (cell.y + (cell.height - rows.len() as u16) / 2..).zip(rows) {
        for (x, sign) in (cell.x + (cell.width - row.chars().count() as u16) / 2..).zip(row.chars()) {
            let character = &mut canvas.buffer[(x, y)];
            if !blocks::draw(sign, character, color, character.bg) {
                canvas.text(x, y, &sign.to_string(), canvas.theme.strong(color));
            }
        }
    }
}
