//! What is written on the cells: labels, the numbers of moves, and the sign of a forbidden point.

use ratatui::style::Style;

use crate::model::look::{Ground, Label, Tint};
use crate::ui::board::grid::Grid;
use crate::ui::board::palette::Palette;
use crate::ui::board::scene::{Ghost, Piece, Scene, Spot};
use crate::ui::canvas::Canvas;

/// It stands for a figure that would have touched another.
const NO_ROOM: &str = "◇";

pub fn paint(canvas: &mut Canvas, scene: &Scene, grid: &Grid, palette: &Palette) {
    let mut writer = Writer { canvas, scene, grid, palette };
    // A cell has room for one thing. Where neighbours compete for room, a picked one comes first.
    let (picked, others): (Vec<&Spot>, Vec<&Spot>) = scene.spots.iter().partition(|spot| spot.is_picked);
    for spot in picked.into_iter().chain(others) {
        if let Some(label) = &spot.label {
            writer.label(spot, label);
        } else if let Some(ghost) = spot.ghost {
            writer.ghost(spot, ghost);
        } else if spot.is_forbidden {
            writer.label(spot, &Label::new(spot.cell, "✗", Tint::Bad));
        } else if let Some(piece) = spot.resting_piece()
            && let Some(number) = piece.number
        {
            writer.number(spot, piece, number);
        }
    }
}

struct Writer<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    scene: &'a Scene,
    grid: &'a Grid,
    palette: &'a Palette,
}

impl Writer<'_, '_> {
    fn label(&mut self, spot: &Spot, label: &Label) {
        let theme = self.palette.theme;
        let style = match self.palette.wood {
            Some(wood) if spot.is_picked => theme.strong(wood.ink).bg(wood.picked),
            Some(wood) if spot.piece.is_some() => theme.strong(wood.ink).bg(wood.ground),
            Some(_) => theme.strong(self.palette.label(label.tint)),
            None if spot.is_picked => theme.selected().bg(theme.paper),
            None if self.is_drawn_on(spot) => theme.style(label.tint).bg(theme.paper),
            None => theme.style(label.tint),
        };
        self.write(spot, &[&label.text, &label.brief], style);
    }

    /// Whether blocks lie under the middle of the cell, so that words need a background of their own.
    fn is_drawn_on(&self, spot: &Spot) -> bool {
        let has_a_hole = self.scene.scenery.ground == Ground::Columns;
        !self.grid.is_small() && (has_a_hole || self.scene.contents(spot).is_some() || spot.ghost.is_some())
    }

    fn ghost(&mut self, spot: &Spot, ghost: Ghost) {
        let number = ghost.number.to_string();
        if self.palette.wood.is_some() {
            let style =
                Style::new().fg(self.palette.on_a_piece(ghost.sprite)).bg(self.palette.ghost_on_wood(ghost.sprite));
            self.write(spot, &[&number], style);
        } else {
            let label = Label::new(spot.cell, format!("{}{number}", ghost.sprite.sign), ghost.sprite.tint);
            self.label(spot, &label.or_briefly(number));
        }
    }

    fn number(&mut self, spot: &Spot, piece: Piece, number: usize) {
        let mut style = match self.palette.wood {
            Some(_) => Style::new().fg(self.palette.on_a_piece(piece.sprite)).bg(self.palette.piece(piece.sprite)),
            None if piece.sprite.tint == Tint::Black => Style::new().reversed(),
            None => Style::new(),
        };
        let at = self.grid.centre(spot.cell);
        if !self.grid.is_small() {
            let text = number.to_string();
            let area = self.grid.inside(spot.cell);
            return self.canvas.lettering(area.x + (area.width - text.len() as u16) / 2, at.y, &text, style);
        }
        // Here numbers cannot help touching, so those of every other column are underlined.
        if self.grid.cells.column_and_row(spot.cell).0 % 2 == 1 {
            style = style.underlined();
        }
        let width = if self.palette.wood.is_some() { 2 } else { 1 };
        self.canvas.lettering(at.x, at.y, &format!("{:<width$}", number % 100), style);
    }

    /// Writes the first of the texts that fits in the cell without touching another figure.
    fn write(&mut self, spot: &Spot, texts: &[&str], style: Style) {
        let area = self.grid.inside(spot.cell);
        // A piece fills its cell, so its label goes underneath.
        let is_filled = self.scene.contents(spot).is_some() && self.palette.wood.is_none();
        let y = if is_filled { area.bottom() - 1 } else { self.grid.centre(spot.cell).y };
        let room = area.width.max(2);
        let last_resort = if self.scene.scenery.ground == Ground::Points { NO_ROOM } else { "" };
        for text in texts.iter().chain([&last_resort]) {
            let length = text.chars().count() as u16;
            // Words with a space need a wider gap, to read as one label.
            if length == 0 || length + 2 * u16::from(text.contains(' ')) > room {
                continue;
            }
            let x = area.x + area.width.saturating_sub(length) / 2;
            let is_a_figure = |x: u16| {
                self.canvas.buffer.cell((x, y)).is_some_and(|cell| cell.symbol().starts_with(char::is_alphanumeric))
            };
            if *text == NO_ROOM || !(is_a_figure(x.wrapping_sub(1)) || is_a_figure(x + length)) {
                return self.canvas.lettering(x, y, text, style);
            }
        }
    }
}
