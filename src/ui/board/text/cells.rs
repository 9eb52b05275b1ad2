//! The pieces and marks of a board whose pieces lie in cells.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{Grid, ground, sprite};
use crate::model::look::{Animation, Label, Scenery};
use crate::ui::board::scene::{Ghost, Scene, Spot};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Theme, mix};

pub fn paint(canvas: &mut Canvas, scene: &Scene, grid: &Grid) {
    for spot in &scene.spots {
        let area = grid.cell(spot.cell);
        let is_filled = spot.piece.is_some() || scene.scenery.vacancy.is_some();
        if let Some(color) = background(spot, scene, &canvas.theme) {
            canvas.buffer.set_style(area, Style::new().bg(color));
        }
        paint_contents(canvas, area, spot, scene);
        if let Some(name) = &spot.name {
            canvas.lettering(area.x + 1, area.y, name, canvas.theme.quiet());
        }
        if let Some(ghost) = spot.ghost {
            paint_ghost(canvas, area, ghost, spot, is_filled);
        }
        paint_signs(canvas, area, spot);
        if let Some(label) = &spot.label {
            paint_label(canvas, area, label, spot.is_picked, is_filled);
        }
    }
    // These pass over other cells, so they come last.
    for spot in &scene.spots {
        if let Some(piece) = spot.piece
            && let Some(fallen) = piece.fallen
            && fallen > 0.0
        {
            let home = grid.cell(spot.cell);
            let y = grid.area.y + (f32::from(home.y - grid.area.y) * fallen).round() as u16;
            sprite::draw(canvas, piece.sprite, Rect { y, ..home }, 1.0);
        }
    }
    if let Some(burst) = scene.burst {
        burst.sparks(canvas, grid, scene.scenery.pieces[0].tint);
    }
}

fn background(spot: &Spot, scene: &Scene, theme: &Theme) -> Option<Color> {
    if let Some(glow) = spot.winning_glow {
        let without_shades = if glow > 0.5 { theme.cursor } else { theme.won };
        Some(mix(theme.won, theme.good, glow * 0.7).unwrap_or(without_shades))
    } else if spot.has_the_cursor {
        Some(theme.cursor)
    } else if spot.is_lit {
        Some(theme.lit)
    } else if spot.is_last_move && scene.scenery.animation != Animation::Burst {
        Some(theme.last)
    } else {
        spot.heat.map(|level| theme.heat[level])
    }
}

fn paint_contents(canvas: &mut Canvas, area: Rect, spot: &Spot, scene: &Scene) {
    let Scenery { pieces, vacancy, ground, .. } = scene.scenery;
    if let Some(burst) = scene.burst
        && burst.changed.contains(spot.cell)
    {
        let old_and_new = match spot.piece {
            Some(piece) => [vacancy.as_ref(), Some(piece.sprite)],
            None => [pieces.first(), vacancy.as_ref()],
        };
        burst.change(canvas, area, spot.cell, old_and_new);
    } else if let Some(piece) = spot.piece
        && piece.fallen.is_none()
    {
        sprite::draw(canvas, piece.sprite, area, piece.growth);
    } else if let Some(vacancy) = vacancy {
        sprite::draw(canvas, vacancy, area, 1.0);
    } else {
        ground::vacant(canvas, *ground, area, &pieces[0]);
    }
}

/// A faint piece with its number. Where it cannot be faint, it is a sign and the number.
fn paint_ghost(canvas: &mut Canvas, area: Rect, ghost: Ghost, spot: &Spot, is_filled: bool) {
    let is_faint = !is_filled && sprite::draw_ghost(canvas, ghost.sprite, area);
    let number = ghost.number.to_string();
    let text = if is_faint { number.clone() } else { format!("{}{number}", ghost.sprite.sign) };
    let label = Label::new(spot.cell, text, ghost.sprite.tint).or_briefly(number);
    paint_label(canvas, area, &label, spot.is_picked, is_filled);
}

fn paint_label(canvas: &mut Canvas, area: Rect, label: &Label, is_picked: bool, is_filled: bool) {
    let theme = canvas.theme;
    // A piece fills its cell, so its label goes underneath.
    let y = if is_filled { area.bottom() - 1 } else { area.y + (area.height - 1) / 2 };
    let style = if is_picked { theme.selected().bg(theme.paper) } else { theme.style(label.tint) };
    for text in [&label.text, &label.brief] {
        let Some(spare) = area.width.checked_sub(text.chars().count() as u16) else { continue };
        // Long words would run into those of the next cell.
        if spare < 2 && text.contains(' ') {
            continue;
        }
        // Over a piece, a space on each side keeps the words apart from the art.
        let margin = if is_filled && spare >= 4 { " " } else { "" };
        canvas.lettering(area.x + spare / 2 - margin.len() as u16, y, &format!("{margin}{text}{margin}"), style);
        return;
    }
}

/// Every highlight has a sign too, or is in reverse, so that nothing depends on colour alone.
fn paint_signs(canvas: &mut Canvas, area: Rect, spot: &Spot) {
    let theme = canvas.theme;
    let left = area.left();
    let right = area.right() - 1;
    let top = area.top();
    let bottom = area.bottom() - 1;
    let mut corners = |signs: [&str; 4]| {
        for ((x, y), sign) in [(left, bottom), (right, bottom), (left, top), (right, top)].into_iter().zip(signs) {
            canvas.text(x, y, sign, theme.strong(theme.accent));
        }
    };
    if let Some(piece) = spot.piece
        && spot.winning_glow.is_some()
        && !theme.has_shades()
    {
        canvas.buffer.set_style(area, Style::new().fg(theme.color(piece.sprite.tint)).not_bold().not_dim().reversed());
    } else if spot.has_the_cursor {
        corners(if area.height > 1 { ["┗", "┛", "┏", "┓"] } else { ["", "", "[", "]"] });
        lengthen_corners(canvas, area);
    } else if spot.is_lit {
        corners(["", "", "", "*"]);
    } else if spot.is_last_move {
        corners(["", "", "", "•"]);
    }
    if let Some(level) = spot.heat
        && !theme.has_shades()
        && area.height > 1
    {
        let bar = "▒".repeat(usize::from(area.width - 2) * (level + 1) / 3);
        canvas.text(left + 1, bottom, &bar, theme.accent.into());
    }
}

/// In a large cell the cursor's corners get arms, or they would be lost in it.
fn lengthen_corners(canvas: &mut Canvas, area: Rect) {
    let style = canvas.theme.strong(canvas.theme.accent);
    let arm = area.height / 5;
    let left = area.left();
    let right = area.right() - 1;
    let top = area.top();
    let bottom = area.bottom() - 1;
    for n in 1..=arm {
        for (x, y) in [(left, top + n), (right, top + n), (left, bottom - n), (right, bottom - n)] {
            canvas.text(x, y, "┃", style);
        }
    }
    for n in 1..=2 * arm {
        for at in [(left + n, top), (right - n, top), (left + n, bottom), (right - n, bottom)] {
            // A cell's number, or the tip of a piece, stays in view.
            if matches!(canvas.buffer[at].symbol(), " " | "˙") {
                canvas.text(at.0, at.1, "━", style);
            }
        }
    }
}
