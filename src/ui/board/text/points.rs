//! The stones and marks of a board whose stones lie where its lines cross.

use ratatui::style::{Color, Style};

use super::{Grid, sprite};
use crate::grid::{Cell, Side};
use crate::model::look::{Label, Tint};
use crate::ui::board::scene::{Scene, Spot};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Theme, Wood, mix};

/// In most fonts half a character is a little taller than one is wide.
const PIXEL_HEIGHT: f32 = 1.12;
const GHOST_STRENGTH: f32 = 0.5;

pub fn paint(canvas: &mut Canvas, scene: &Scene, grid: &Grid) {
    let wood_for_discs = canvas.wood().filter(|_| !grid.is_small());
    match wood_for_discs {
        Some(wood) => paint_discs(canvas, scene, grid, wood),
        None => paint_signs(canvas, scene, grid),
    }
    for spot in &scene.spots {
        write_on(canvas, spot, grid);
    }
    if wood_for_discs.is_none() {
        paint_brackets(canvas, scene, grid);
    }
}

/// The colour behind a point that stands out.
fn halo(spot: &Spot, wood: Wood) -> Option<Color> {
    match spot.winning_glow {
        Some(glow) => Some(sprite::lit(wood.won, 0.7 * glow)),
        None if spot.has_the_cursor => Some(wood.cursor),
        None => spot.is_lit.then_some(wood.lit),
    }
}

/// The board in half-block pixels. Neighbours share characters, so all are mixed here before any is drawn.
struct Pixels<'a> {
    grid: &'a Grid,
    ground: Color,
    halves: Vec<[Option<Color>; 2]>,
}

impl Pixels<'_> {
    /// `color` is given a point of the disc, on which the radius is 1.
    fn disc(&mut self, cell: Cell, radius: f32, strength: f32, color: impl Fn(f32, f32) -> Color) {
        let area = self.grid.area;
        let centre = self.grid.centre(cell);
        for at in self.grid.cell(cell).positions() {
            let index = usize::from(at.y - area.y) * usize::from(area.width) + usize::from(at.x - area.x);
            for (half, pixel) in self.halves[index].iter_mut().enumerate() {
                let x = f32::from(at.x) - f32::from(centre.x);
                let y = 2.0 * (f32::from(at.y) - f32::from(centre.y)) + half as f32 - 0.5;
                let cover = (0.5 + 2.0 * (radius - x.hypot(y * PIXEL_HEIGHT))).clamp(0.0, 1.0);
                if cover <= 0.0 {
                    continue;
                }
                let color = color(x / radius, y / radius);
                if let Some(mixed) = mix(pixel.unwrap_or(self.ground), color, cover * strength) {
                    *pixel = Some(mixed);
                } else if cover >= 0.5 && strength == 1.0 {
                    *pixel = Some(color);
                }
            }
        }
    }
}

/// Whatever the halos and the stones leave keeps its line.
fn paint_discs(canvas: &mut Canvas, scene: &Scene, grid: &Grid, wood: Wood) {
    let pitch = f32::from(grid.step.height);
    let mut pixels = Pixels { grid, ground: wood.ground, halves: vec![[None; 2]; grid.area.area() as usize] };
    for spot in &scene.spots {
        if let Some(color) = halo(spot, wood) {
            let radius = if spot.piece.is_some() { 1.5 * pitch } else { 0.9 * pitch };
            pixels.disc(spot.cell, radius, 1.0, |_, _| color);
        }
    }
    let radius = 0.95 * pitch;
    for spot in &scene.spots {
        if let Some(piece) = spot.piece {
            // Black can only be lit, and white only shaded.
            let light = |x, y| match piece.side {
                Side::First => (piece.sprite.light)(x, y).clamp(0.0, 1.0) * 0.55,
                Side::Second => (piece.sprite.light)(x, y).clamp(-0.5, 0.0) * 0.45,
            };
            pixels
                .disc(spot.cell, radius * piece.growth, 1.0, |x, y| sprite::lit(wood.stones[piece.side], light(x, y)));
        } else if let Some(ghost) = spot.ghost {
            pixels.disc(spot.cell, radius, GHOST_STRENGTH, |_, _| wood.stones[ghost.side]);
        }
    }
    for (at, halves) in grid.area.positions().zip(pixels.halves) {
        canvas.pixels(at, halves, "");
    }
}

/// Each stone as one character.
fn paint_signs(canvas: &mut Canvas, scene: &Scene, grid: &Grid) {
    let theme = canvas.theme;
    let wood = canvas.wood();
    for spot in &scene.spots {
        let at = grid.centre(spot.cell);
        if let Some(color) = wood.and_then(|wood| halo(spot, wood)) {
            canvas.buffer[at].set_bg(color);
        }
        let Some(piece) = spot.piece.filter(|piece| piece.growth > 0.0) else { continue };
        if let Some(wood) = wood {
            canvas.text(at.x, at.y, "●", Style::new().fg(wood.stones[piece.side]));
        } else {
            let style = theme.strong(theme.color(piece.sprite.tint));
            canvas.text(
                at.x,
                at.y,
                piece.sprite.sign,
                if spot.winning_glow.is_some() { style.reversed() } else { style },
            );
        }
    }
}

/// A point has room for one thing, so this goes by what matters most.
fn write_on(canvas: &mut Canvas, spot: &Spot, grid: &Grid) {
    let theme = canvas.theme;
    let wood = canvas.wood();
    let at = grid.centre(spot.cell);
    let piece = spot.piece.filter(|piece| piece.growth > 0.0);
    let (text, style) = if let Some(label) = &spot.label {
        let room = if grid.is_small() { 2 } else { usize::from(grid.step.width) - 1 };
        let fitting = [&label.text, &label.brief].into_iter().find(|text| (1..=room).contains(&text.chars().count()));
        (fitting.map_or("◇", String::as_str).to_owned(), label_style(label, spot, grid, &theme, wood))
    } else if let Some(ghost) = spot.ghost
        // On a small board, numbers of two digits would run together.
        && (ghost.number < 10 || !grid.is_small())
    {
        let style = match wood {
            Some(wood) => {
                let stone = wood.stones[ghost.side];
                on_a_stone(ghost.side, Some(wood)).bg(mix(wood.ground, stone, GHOST_STRENGTH).unwrap_or(stone))
            }
            None => on_a_stone(ghost.side, None).fg(theme.accent),
        };
        (ghost.number.to_string(), style)
    } else if spot.is_forbidden {
        ("✗".to_owned(), theme.strong(theme.bad).bg(theme.paper))
    } else if let Some(piece) = piece
        && let Some(number) = piece.number
    {
        let text = if grid.is_small() { format!("{:<2}", number % 100) } else { number.to_string() };
        (text, on_a_stone(piece.side, wood))
    } else {
        if let (Some(piece), Some(wood)) = (piece, wood)
            && spot.is_last_move
            && !grid.is_small()
        {
            canvas.text(at.x, at.y, "●", on_a_stone(piece.side, Some(wood)).fg(wood.last));
        }
        return;
    };
    canvas.lettering(at.x - (text.chars().count() as u16 - 1) / 2, at.y, &text, style);
}

fn on_a_stone(side: Side, wood: Option<Wood>) -> Style {
    match wood {
        Some(wood) => Style::new().fg(wood.stones[!side]).bg(wood.stones[side]),
        None if side == Side::First => Style::new().reversed(),
        None => Style::new(),
    }
}

fn label_style(label: &Label, spot: &Spot, grid: &Grid, theme: &Theme, wood: Option<Wood>) -> Style {
    if spot.is_picked {
        return theme.selected().bg(theme.paper);
    }
    let is_plain = matches!(label.tint, Tint::Black | Tint::White | Tint::Quiet);
    let ink = theme.strong(if is_plain { theme.ink } else { theme.color(label.tint) });
    // On a small board neighbours touch, so every other column has another ground, and with no colours a line.
    let (column, _) = grid.cells.column_and_row(spot.cell);
    match wood {
        _ if !grid.is_small() || column % 2 == 0 => ink.bg(theme.paper),
        Some(_) => ink.bg(theme.cursor),
        None => ink.bg(theme.cursor).underlined(),
    }
}

/// Between the points, so that nothing depends on colour alone. The cursor's come last, and so lie on top.
fn paint_brackets(canvas: &mut Canvas, scene: &Scene, grid: &Grid) {
    let wood = canvas.wood();
    let mut around = |is_marked: &dyn Fn(&Spot) -> bool, signs: [&str; 2]| {
        for spot in scene.spots.iter().filter(|spot| is_marked(spot)) {
            let style = match wood {
                Some(wood) => Style::new().bold().fg(wood.stones[0]).bg(if spot.has_the_cursor {
                    wood.cursor
                } else {
                    wood.ground
                }),
                None => canvas.theme.strong(canvas.theme.accent),
            };
            let at = grid.centre(spot.cell);
            for (x, sign) in [at.x - 1, at.x + 1].into_iter().zip(signs) {
                if !canvas.buffer[(x, at.y)].symbol().starts_with(char::is_alphanumeric) {
                    canvas.text(x, at.y, sign, style);
                }
            }
        }
    };
    around(&|spot| spot.is_lit && wood.is_none(), ["", "*"]);
    around(&|spot| spot.is_last_move, ["(", ")"]);
    around(&|spot| spot.has_the_cursor, ["[", "]"]);
}
