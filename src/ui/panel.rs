//! A box of titled sections that share out its height.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, row_of, spread};
use super::theme::Theme;
use crate::app::Target;

/// The border and the padding, on both sides.
const MARGINS: u16 = 4;
const AIRY_HEIGHT: u16 = 26;

#[derive(Default)]
pub struct Section {
    pub title: String,
    pub lines: Vec<Line<'static>>,
    /// What the mouse finds on a line, by its number.
    pub targets: Vec<(usize, Target)>,
    /// The same for single words: the line, its columns and the target.
    pub words: Vec<(usize, Range<u16>, Target)>,
    /// How many lines it must have before any later section gets one. `None` is all of them.
    pub least: Option<usize>,
    /// It is shown whole, in room that no other section wants, or not at all.
    pub is_optional: bool,
    /// The line to keep in view if not all fit.
    pub focus: usize,
}

impl Section {
    pub fn new(title: impl Into<String>, lines: Vec<Line<'static>>) -> Self {
        Self { title: title.into(), lines, ..Self::default() }
    }

    /// Adds a line that can be chosen. The chosen one is kept in view.
    pub fn choice(
        &mut self,
        label: &str,
        is_chosen: bool,
        note: Span<'static>,
        target: Target,
        theme: &Theme,
        width: u16,
    ) {
        let (mark, style) = if is_chosen { ("▸", theme.selected()) } else { (" ", Style::new()) };
        if is_chosen {
            self.focus = self.lines.len();
        }
        self.targets.push((self.lines.len(), target));
        self.lines.push(spread(vec![Span::styled(format!("{mark} {label} "), style)], note, width));
    }

    pub fn at_least(self, lines: usize) -> Self {
        Self { least: Some(lines), ..self }
    }

    pub fn if_room(self) -> Self {
        Self { is_optional: true, least: Some(0), ..self }
    }

    pub fn focused_on(self, line: usize) -> Self {
        Self { focus: line, ..self }
    }
}

/// How wide a section's lines can be.
pub fn text_width(area: Rect) -> u16 {
    area.width.saturating_sub(MARGINS)
}

/// The box is only as tall as what it holds, so that it never stands empty.
pub fn draw(canvas: &mut Canvas, area: Rect, sections: Vec<Section>) {
    draw_at_least(canvas, area, sections, 0);
}

/// The box takes the whole area, to stand level with its neighbours.
pub fn fill(canvas: &mut Canvas, area: Rect, sections: Vec<Section>) {
    draw_at_least(canvas, area, sections, area.height);
}

fn draw_at_least(canvas: &mut Canvas, area: Rect, sections: Vec<Section>, least_height: u16) {
    let room = area.height.saturating_sub(2);
    let heights = share_out(&sections, room.into());
    let dividers = heights.iter().skip(1).filter(|&&height| height > 0).count() as u16;
    let needed = heights.iter().sum::<usize>() as u16 + dividers;
    // In a tall window each section ends with a blank row.
    let air = u16::from(room >= AIRY_HEIGHT && needed + dividers <= room);
    let height = (needed + air * dividers + 2).max(least_height);

    let area = Rect { height, ..area };
    let inside = canvas.frame(area, sections.first().map_or("", |first| &first.title), false);
    let mut row = 0;
    for (n, (section, height)) in sections.into_iter().zip(heights).enumerate().filter(|(_, (_, height))| *height > 0) {
        if n > 0 {
            canvas.divider(area, inside.y + row + air, &section.title);
            row += air + 1;
        }
        let first = section.focus.saturating_sub(height / 2).min(section.lines.len() - height);
        if first + height < section.lines.len() && section.least.is_none() && section.targets.is_empty() {
            canvas.text(area.right() - 5, area.bottom() - 1, " … ", canvas.theme.quiet());
        }
        for (number, line) in section.lines.into_iter().enumerate().skip(first).take(height) {
            canvas.line(inside, row, line);
            if let Some(&(_, target)) = section.targets.iter().find(|(line, _)| *line == number) {
                canvas.hotspot(row_of(inside, row), target);
            }
            for (_, columns, target) in section.words.iter().filter(|(line, ..)| *line == number) {
                canvas.hotspot(Rect::new(inside.x + columns.start, inside.y + row, columns.len() as u16, 1), *target);
            }
            row += 1;
        }
    }
}

/// Gives each section its least in turn, then more rows one by one, and what is left to the optional ones.
fn share_out(sections: &[Section], mut rows: usize) -> Vec<usize> {
    let mut heights = Vec::new();
    for (n, section) in sections.iter().enumerate() {
        let divider = usize::from(n > 0);
        let height = section.least.unwrap_or(usize::MAX).min(section.lines.len()).min(rows.saturating_sub(divider));
        rows -= if height > 0 { height + divider } else { 0 };
        heights.push(height);
    }
    while rows > 0 {
        let short = (0..sections.len()).filter(|&n| (1..sections[n].lines.len()).contains(&heights[n]));
        let Some(neediest) = short.min_by_key(|&n| heights[n] - sections[n].least.unwrap_or_default().min(heights[n]))
        else {
            break;
        };
        heights[neediest] += 1;
        rows -= 1;
    }
    let is_wanted = |section: &Section| section.is_optional && !section.lines.is_empty();
    for (section, height) in sections.iter().zip(&mut heights).filter(|(section, _)| is_wanted(section)) {
        if let Some(left) = rows.checked_sub(section.lines.len() + 1) {
            (*height, rows) = (section.lines.len(), left);
        }
    }
    heights
}
