//! The name of the arcade, in large letters.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::ui::canvas::Canvas;
use crate::ui::large;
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
    let scale = usize::from(scale);
    let width = TITLE[0].len() * scale;
    let color = |x: usize| {
        let along = 2.0 * x as f32 / width as f32;
        let color =
            if along < 1.0 { mix(theme.gold, theme.warm, along) } else { mix(theme.warm, theme.cool, along - 1.0) };
        color.unwrap_or(theme.accent)
    };
    let row =
        |y: usize| (0..width).map(|x| (TITLE[y / scale].as_bytes()[x / scale] == b'#').then(|| color(x))).collect();
    let rows: Vec<_> = (0..TITLE.len() * scale).map(row).collect();
    for (row, line) in (0..).zip(large::pixels(&rows, &theme)) {
        canvas.line(area, row, line.centered());
    }
}
