//! The name of the arcade, in large letters.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::ui::canvas::{Canvas, centred};
use crate::ui::theme::mix;

/// The title in pixels. A pixel is half a row tall.
const TITLE: [&str; 6] = [
    "######  ##  ##      ######  ######  ######   ##### ",
    "##      ##  ##      ##        ##      ##    ##   ##",
    "#####   ##  ##      #####     ##      ##    ##   ##",
    "##      ##  ##      ##        ##      ##    ##   ##",
    "##      ##  ######  ######    ##      ##     ##### ",
    "                                                   ",
];

/// At a scale of 0 it is one row of text.
pub fn height(scale: u16) -> u16 {
    (3 * scale).max(1)
}

pub fn draw(canvas: &mut Canvas, area: Rect, scale: u16) {
    let theme = canvas.theme;
    if scale == 0 {
        return canvas.line(area, 0, Line::styled("F I L E T T O", theme.strong(theme.accent)).centered());
    }
    let area = centred(area, TITLE[0].len() as u16 * scale, area.height);
    let is_set = |x: u16, y: u16| TITLE[usize::from(y / scale)].as_bytes()[usize::from(x / scale)] == b'#';
    for at in area.positions() {
        let x = at.x - area.x;
        let y = 2 * (at.y - area.y);
        let along = 2.0 * f32::from(x) / f32::from(area.width);
        let color =
            if along < 1.0 { mix(theme.gold, theme.warm, along) } else { mix(theme.warm, theme.cool, along - 1.0) };
        canvas.pixels(at, [y, y + 1].map(|y| is_set(x, y).then_some(color.unwrap_or(theme.accent))), "#");
    }
}
