//! The stones and marks of a board of points on which each stone is one character.

use ratatui::style::{Color, Style};

use crate::ui::board::grid::Grid;
use crate::ui::board::palette::Palette;
use crate::ui::board::scene::{Scene, Spot};
use crate::ui::canvas::Canvas;

pub fn paint(canvas: &mut Canvas, scene: &Scene, grid: &Grid, palette: &Palette) {
    for spot in &scene.spots {
        let at = grid.centre(spot.cell);
        if let Some(color) = background(spot, palette) {
            canvas.buffer[at].set_bg(color);
        }
        let Some(piece) = spot.resting_piece() else { continue };
        let has_won = spot.winning_glow.is_some();
        let style = Style::new().fg(palette.piece(piece.sprite)).not_dim();
        match palette.wood {
            Some(_) => canvas.text(at.x, at.y, if has_won { "◉" } else { "●" }, style),
            None => {
                canvas.text(at.x, at.y, piece.sprite.sign, if has_won { style.bold().reversed() } else { style.bold() })
            }
        };
    }
    // These stand between the points, so that nothing depends on colour alone. The cursor's lie on top.
    let mut around = |is_marked: fn(&Spot) -> bool, signs: [&str; 2], style: Style| {
        for spot in scene.spots.iter().filter(|spot| is_marked(spot)) {
            let at = grid.centre(spot.cell);
            canvas.text(at.x - 1, at.y, signs[0], style);
            canvas.text(at.x + 1, at.y, signs[1], style);
        }
    };
    let style = palette.theme.strong(palette.sign());
    around(|spot| spot.is_lit, ["", "*"], style);
    around(|spot| spot.is_last_move, ["(", ")"], style);
    around(|spot| spot.has_the_cursor, ["[", "]"], palette.wood.map_or(style, |wood| style.bg(wood.cursor)));
}

fn background(spot: &Spot, palette: &Palette) -> Option<Color> {
    match spot.winning_glow {
        Some(glow) => palette.wood.map(|_| palette.won(spot, glow)),
        None if spot.has_the_cursor => palette.wood.map(|wood| wood.cursor),
        None if spot.is_lit => Some(palette.lit()),
        None => spot.heat.map(|level| palette.heat(level)),
    }
}
