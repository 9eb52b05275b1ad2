//! Draws a piece at any size: a sign in the smallest cells, and above that a shape in half-block pixels.

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::model::look::Sprite;
use crate::ui::canvas::Canvas;
use crate::ui::theme::mix;

/// Below this many pixels across, soft edges only blur a shape.
const SOFT_EDGES_FROM: f32 = 6.0;
const GHOST_STRENGTH: f32 = 0.28;

/// Draws the piece in the middle of a cell. `growth`, from 0 to 1, shrinks one that is still arriving.
pub fn draw(canvas: &mut Canvas, sprite: &Sprite, cell: Rect, growth: f32) {
    draw_in(canvas, sprite, canvas.theme.color(sprite.tint), cell, growth);
}

/// Draws the piece faintly, if the colours and the cell allow that. Says whether they do.
pub fn draw_ghost(canvas: &mut Canvas, sprite: &Sprite, cell: Rect) -> bool {
    let faint = mix(canvas.buffer[cell.as_position()].bg, canvas.theme.color(sprite.tint), GHOST_STRENGTH);
    let faint = faint.filter(|_| cell.height >= sprite.least_height && !canvas.ascii);
    faint.map(|color| draw_flat(canvas, sprite, color, cell)).is_some()
}

/// Draws the piece's shape in one colour.
pub fn draw_flat(canvas: &mut Canvas, sprite: &Sprite, color: Color, cell: Rect) {
    draw_in(canvas, &Sprite { light: |_, _| 0.0, ..*sprite }, color, cell, 1.0);
}

fn draw_in(canvas: &mut Canvas, sprite: &Sprite, color: Color, cell: Rect, growth: f32) {
    let sign = [sprite.sign];
    match (sprite.art)(cell.height, canvas.ascii).or((cell.height < sprite.least_height).then_some(&sign[..])) {
        _ if growth <= 0.0 => {}
        Some(rows) => draw_art(canvas, rows, color, cell),
        None => draw_pixels(canvas, sprite, color, cell, growth),
    }
}

fn draw_art(canvas: &mut Canvas, rows: &[&str], color: Color, cell: Rect) {
    for (y, row) in (cell.y + (cell.height - rows.len() as u16) / 2..).zip(rows) {
        for (x, sign) in (cell.x + (cell.width - row.chars().count() as u16) / 2..).zip(row.chars()) {
            match sign {
                ' ' => {}
                '▄' | '▀' | '█' => {
                    canvas.pixels((x, y).into(), ['▄', '▀'].map(|half| (sign != half).then_some(color)), "");
                }
                _ => _ = canvas.text(x, y, &sign.to_string(), canvas.theme.strong(color)),
            }
        }
    }
}

fn draw_pixels(canvas: &mut Canvas, sprite: &Sprite, color: Color, cell: Rect, growth: f32) {
    let full = f32::from(cell.height - 1 - cell.height / 7);
    let radius = full * growth;
    let is_soft = 2.0 * full >= SOFT_EDGES_FROM && !canvas.ascii;
    for at in cell.positions() {
        let ground = canvas.buffer[at].bg;
        let x = f32::from(at.x - cell.x) + 0.5 - f32::from(cell.width) / 2.0;
        let halves = [0.5, 1.5].map(|half| {
            let y = f32::from(2 * (at.y - cell.y)) + half - f32::from(cell.height);
            let cover = (0.5 - 1.6 * (sprite.distance)(x, y, radius)).clamp(0.0, 1.0);
            let soft = || mix(ground, lit(color, (sprite.light)(x / radius, y / radius)), cover).filter(|_| is_soft);
            (cover > 0.0).then(soft).flatten().or((cover >= 0.5).then_some(color))
        });
        canvas.pixels(at, halves, sprite.fill);
    }
}

pub fn lit(color: Color, light: f32) -> Color {
    mix(color, if light > 0.0 { Color::Rgb(255, 255, 255) } else { Color::Rgb(0, 0, 0) }, light.abs()).unwrap_or(color)
}
