//! The pieces and marks of a board whose pieces fill their cells.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::blocks;
use super::pieces::Stencils;
use crate::model::look::{Animation, Form, Ground, Sprite};
use crate::ui::board::grid::Grid;
use crate::ui::board::palette::{GHOST_STRENGTH, Palette};
use crate::ui::board::scene::{Scene, Spot};
use crate::ui::canvas::Canvas;
use crate::ui::theme::mix;

pub fn paint(canvas: &mut Canvas, scene: &Scene, grid: &Grid, palette: &Palette) {
    let mut stencils = Stencils::default();
    let falling = falling_pieces(scene, grid);
    for spot in &scene.spots {
        let area = grid.inside(spot.cell);
        if let Some(color) = background(spot, scene, palette) {
            canvas.buffer.set_style(area, Style::new().bg(color));
        }
        let passing = falling.iter().find(|(hole, _)| *hole == area).map(|&(_, sprite)| (sprite, 1.0));
        if let Some((sprite, growth)) = scene.contents(spot).or(passing) {
            stencils.draw(canvas, sprite, palette.piece(sprite), area, growth);
        } else if let Some((sprite, faint)) = faint_piece(canvas, spot, area, palette) {
            stencils.draw(canvas, sprite, faint, area, 1.0);
        } else {
            paint_a_vacancy(canvas, &mut stencils, scene, area);
        }
        if let Some(name) = &spot.name {
            canvas.lettering(area.x + 1, area.y, name, canvas.theme.quiet());
        }
        paint_marks(canvas, area, spot, scene, palette);
    }
    // It may reach into the columns between points, so it comes last.
    if let Some(spot) = scene.spots.iter().find(|spot| spot.has_the_cursor) {
        paint_the_cursor(canvas, grid.cell(spot.cell), palette);
    }
}

/// A disc falls behind the frame, so it shows in one hole after another.
fn falling_pieces(scene: &Scene, grid: &Grid) -> Vec<(Rect, &'static Sprite)> {
    let passing = |spot: &Spot| {
        let piece = spot.piece?;
        let fallen = piece.fallen.filter(|&fallen| fallen > 0.0)?;
        let (column, row) = grid.cells.column_and_row(spot.cell);
        let hole = grid.cells.at(column, (row as f32 * fallen).round() as usize)?;
        Some((grid.inside(hole), piece.sprite))
    };
    scene.spots.iter().filter_map(passing).collect()
}

fn background(spot: &Spot, scene: &Scene, palette: &Palette) -> Option<Color> {
    let shades_the_last = palette.wood.is_none() && scene.scenery.animation == Animation::Landing;
    if let Some(glow) = spot.winning_glow {
        Some(palette.won(spot, glow))
    } else if spot.has_the_cursor {
        Some(palette.cursor())
    } else if spot.is_lit {
        Some(palette.lit())
    } else if spot.is_last_move && shades_the_last {
        Some(palette.theme.last)
    } else {
        spot.heat.map(|level| palette.heat(level))
    }
}

/// An expected move is a faint piece, if the colours and the cell allow that.
fn faint_piece(canvas: &Canvas, spot: &Spot, area: Rect, palette: &Palette) -> Option<(&'static Sprite, Color)> {
    let ghost = spot.ghost.filter(|_| area.height > 1 && !canvas.theme.is_ascii)?;
    let faint = mix(canvas.buffer[area.as_position()].bg, palette.piece(ghost.sprite), GHOST_STRENGTH)?;
    Some((ghost.sprite, faint))
}

/// A frame has a hole. With no shades to show the cells of a chequered board, each free one has a dot.
fn paint_a_vacancy(canvas: &mut Canvas, stencils: &mut Stencils, scene: &Scene, area: Rect) {
    let theme = canvas.theme;
    let ground = scene.scenery.ground;
    if ground == Ground::Columns && theme.has_shades() && !canvas.theme.is_ascii && area.height > 1 {
        stencils.draw(canvas, &scene.scenery.pieces[0], theme.paper, area, 1.0);
    } else if ground == Ground::Columns || (ground == Ground::Chequered && !theme.has_shades()) {
        let sign = if area.height > 3 { "•" } else { "·" };
        canvas.text(area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2, sign, theme.quiet());
    }
}

/// Every highlight has a sign of its own, so that nothing depends on colour alone.
fn paint_marks(canvas: &mut Canvas, area: Rect, spot: &Spot, scene: &Scene, palette: &Palette) {
    let theme = canvas.theme;
    let solid_piece = spot
        .resting_piece()
        .filter(|piece| piece.sprite.form == Form::Ball && area.height > 1 && !canvas.theme.is_ascii);
    let corner =
        |canvas: &mut Canvas, sign| canvas.lettering(area.right() - 1, area.y, sign, theme.strong(palette.sign()));
    if spot.winning_glow.is_some() && scene.scenery.vacancy.is_none() {
        match spot
            .resting_piece()
            .filter(|piece| area.height == 2 && !matches!(piece.sprite.form, Form::Cross | Form::Nought))
        {
            // So small a piece has no corner to spare.
            Some(piece) => {
                let style = Style::new().fg(palette.on_a_piece(piece.sprite)).bg(palette.piece(piece.sprite));
                canvas.lettering(area.x + 1, area.y, "★ ", style);
            }
            None => corner(canvas, "★"),
        }
    } else if spot.is_lit {
        corner(canvas, "*");
    } else if spot.is_last_move
        && let Some(piece) = solid_piece
    {
        paint_a_dot(canvas, area, palette.last(piece.sprite), palette.piece(piece.sprite));
    } else if spot.is_last_move && (spot.resting_piece().is_some() || scene.scenery.vacancy.is_some()) {
        corner(canvas, "•");
    }
    if let Some(level) = spot.heat
        && !theme.has_shades()
        && palette.wood.is_none()
        && area.height > 1
    {
        let bar = "▒".repeat(usize::from(area.width - 2) * (level + 1) / 3);
        canvas.text(area.x + 1, area.bottom() - 1, &bar, theme.accent.into());
    }
}

/// The middle of a piece is a quarter of a row above that of its cell.
fn paint_a_dot(canvas: &mut Canvas, area: Rect, dot: Color, piece: Color) {
    let signs = [["▗▖", "▝▘"], ["▄", "▀"]][usize::from(area.width % 2)][usize::from(area.height % 2)];
    let y = area.y + (area.height - 1) / 2;
    for (x, sign) in (area.x + (area.width - 1) / 2..).zip(signs.chars()) {
        blocks::draw(sign, &mut canvas.buffer[(x, y)], dot, piece);
    }
}

/// Brackets at the corners. In a large cell they get arms, or they would be lost in it.
fn paint_the_cursor(canvas: &mut Canvas, area: Rect, palette: &Palette) {
    let style = canvas.theme.strong(palette.sign()).not_underlined().not_reversed();
    let left = area.left();
    let right = area.right() - 1;
    let top = area.top();
    let bottom = area.bottom() - 1;
    if area.height == 1 {
        canvas.text(left, top, "[", style);
        canvas.text(right, top, "]", style);
        return;
    }
    for (x, y, sign) in [(left, top, "┏"), (right, top, "┓"), (left, bottom, "┗"), (right, bottom, "┛")] {
        canvas.text(x, y, sign, style);
    }
    // A cell's number, or the edge of a piece, stays in view.
    let mut arm = |x: u16, y: u16, sign| {
        let character = &canvas.buffer[(x, y)];
        if matches!(character.symbol(), " " | "˙") && character.bg == palette.cursor() && character.modifier.is_empty()
        {
            canvas.text(x, y, sign, style);
        }
    };
    let length = area.height / 5;
    for n in 1..=length {
        for (x, y) in [(left, top + n), (right, top + n), (left, bottom - n), (right, bottom - n)] {
            arm(x, y, "┃");
        }
    }
    for n in 1..=2 * length {
        for (x, y) in [(left + n, top), (right - n, top), (left + n, bottom), (right - n, bottom)] {
            arm(x, y, "━");
        }
    }
}
