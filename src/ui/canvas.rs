//! The frame being drawn, with its theme, and the places in it that the mouse can point at.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};

use super::raster::Picture;
use super::theme::mix;
use super::{Theme, ascii, contrast};
use crate::app::Target;
use crate::keys::Action;

const FADING: f32 = 0.6;

#[derive(Default)]
pub struct Hotspots {
    spots: Vec<(Rect, Target)>,
    /// How many lines of a popup did not fit.
    pub hidden_lines: u16,
}

impl Hotspots {
    /// What was drawn last lies on top.
    pub fn at(&self, column: u16, row: u16) -> Option<Target> {
        self.spots.iter().rfind(|(area, _)| area.contains(Position::new(column, row))).map(|&(_, target)| target)
    }
}

/// What a frame has besides its characters.
#[derive(Default)]
pub struct Frame {
    pub hotspots: Hotspots,
    pub pictures: Vec<Picture>,
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub hotspots: Hotspots,
    /// Boards are drawn in pixels, with these colours and this many pixels to a character.
    pub pixels: Option<(Theme, Size)>,
    pub pictures: Vec<Picture>,
    /// The game on show, whose pieces have their own letters in ASCII.
    pub game: Option<crate::model::Game>,
    pub shows_numbers: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        buffer.set_style(buffer.area, Style::new().fg(theme.ink).bg(theme.paper));
        Self {
            buffer,
            theme,
            hotspots: Hotspots::default(),
            pixels: None,
            pictures: Vec::new(),
            game: None,
            shows_numbers: false,
        }
    }

    pub fn finish(self) -> Frame {
        if self.theme.is_ascii {
            ascii::convert(self.buffer, self.game);
        }
        // A popup has faded these too. A character that changed would be written again, over the picture.
        for picture in &self.pictures {
            for at in picture.area.positions() {
                if self.buffer[at].symbol() == Picture::PLACEHOLDER {
                    self.buffer[at].reset();
                    self.buffer[at].set_symbol(Picture::PLACEHOLDER).set_bg(self.theme.paper);
                }
            }
        }
        Frame { hotspots: self.hotspots, pictures: self.pictures }
    }

    /// The picture shows in every character of its area that nothing is later drawn on.
    pub fn picture(&mut self, picture: Picture) {
        for at in picture.area.positions() {
            self.buffer[at].set_symbol(Picture::PLACEHOLDER);
        }
        self.pictures.push(picture);
    }

    pub fn hotspot(&mut self, area: Rect, target: Target) {
        self.hotspots.spots.push((area, target));
    }

    /// Draws a line on one row of an area, if the area has that row.
    pub fn line<'l>(&mut self, area: Rect, row: u16, line: impl Into<Line<'l>>) {
        line.into().render(row_of(area, row), self.buffer);
    }

    /// Draws text at a point, and returns the area that it took.
    pub fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> Rect {
        if !self.buffer.area.contains(Position::new(x, y)) {
            return Rect::ZERO;
        }
        let (end, _) = self.buffer.set_stringn(x, y, text, usize::MAX, style);
        Rect::new(x, y, end - x, 1)
    }

    /// Draws text on a cell of the board, in a colour that can be read on whatever lies there.
    pub fn lettering(&mut self, x: u16, y: u16, text: &str, style: Style) {
        for at in self.text(x, y, text, Style::new().not_underlined().not_reversed().patch(style)).positions() {
            let cell = &mut self.buffer[at];
            cell.fg = contrast::legible(cell.fg, cell.bg);
        }
    }

    /// Wipes an area, and whatever could be pointed at in it.
    pub fn clear(&mut self, area: Rect) {
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, Style::new().fg(self.theme.ink).bg(self.theme.paper));
        self.hotspots.spots.retain(|(spot, _)| !spot.intersects(area));
    }

    /// Fades all that has been drawn, so that what comes next stands out from it.
    pub fn fade(&mut self) {
        let paper = self.theme.paper;
        for cell in &mut self.buffer.content {
            match mix(cell.fg, paper, FADING).zip(mix(cell.bg, paper, FADING)) {
                Some((fg, bg)) => cell.set_fg(fg).set_bg(bg),
                None => cell.set_style(Style::new().dim().not_bold()),
            };
        }
    }

    /// Draws a rounded box with a title, and returns the room inside it.
    pub fn frame(&mut self, area: Rect, title: &str, highlighted: bool) -> Rect {
        let theme = self.theme;
        let (border, ink) =
            if highlighted { (theme.strong(theme.accent), theme.accent) } else { (theme.frame(), theme.ink) };
        let block =
            Block::bordered().border_type(BorderType::Rounded).border_style(border).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        block.title(Line::styled(heading(title, area.width), theme.strong(ink))).render(area, self.buffer);
        inside
    }

    /// Draws a line with a title across a box.
    pub fn divider(&mut self, area: Rect, y: u16, title: &str) {
        let theme = self.theme;
        let width = usize::from(area.width);
        self.text(area.x, y, &format!("├{}┤", "─".repeat(width - 2)), theme.frame());
        self.text(area.x + 1, y, &heading(title, area.width), theme.strong(theme.dim));
    }
}

/// A title for the edge of a box. One that is too long loses its last clauses, and never half a word.
fn heading(title: &str, box_width: u16) -> String {
    let clause_ends = title.rmatch_indices([',', ':', '·']).map(|(end, _)| title[..end].trim_end());
    let fitting =
        std::iter::once(title).chain(clause_ends).find(|text| Span::raw(*text).width() + 4 <= box_width.into());
    fitting.filter(|text| !text.is_empty()).map(|text| format!(" {text} ")).unwrap_or_default()
}

/// One row of an area. It is empty if the area is too short.
pub fn row_of(area: Rect, row: u16) -> Rect {
    Rect { y: area.y.saturating_add(row), height: u16::from(row < area.height), ..area }
}

/// An area of this size, or as near as fits, in the middle of another.
pub fn centred(within: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(within.width);
    let height = height.min(within.height);
    Rect::new(within.x + (within.width - width) / 2, within.y + (within.height - height) / 2, width, height)
}

/// Text broken into lines of a width.
pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    textwrap::wrap(text, usize::from(width.max(1)))
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// A line with something at each end. The right end gives way if there is no room for both.
pub fn spread(mut left: Vec<Span<'static>>, right: Span<'static>, width: u16) -> Line<'static> {
    let used = left.iter().map(Span::width).sum::<usize>() + right.width();
    if let Some(gap @ 1..) = usize::from(width).checked_sub(used) {
        left.extend([" ".repeat(gap).into(), right]);
    }
    Line::from(left)
}

/// Draws item `n`'s value between two arrows that change it. Returns the column after it.
pub fn stepper(canvas: &mut Canvas, x: u16, y: u16, value: &str, n: usize, focused: bool) -> u16 {
    let theme = canvas.theme;
    let (arrows, style) =
        if focused { (theme.strong(theme.accent), theme.selected()) } else { (theme.quiet(), Style::new()) };
    let parts = [
        ("‹ ", arrows, Target::Arrow(n, Action::Left)),
        (&format!("{value:^10}"), style, Target::Arrow(n, Action::Right)),
        (" ›", arrows, Target::Arrow(n, Action::Right)),
    ];
    parts.into_iter().fold(x, |x, (text, style, target)| {
        let area = canvas.text(x, y, text, style);
        canvas.hotspot(area, target);
        area.right()
    })
}

/// A text in exactly so many characters, with a sign if it had to be cut.
pub fn shortened(text: &str, room: usize) -> String {
    let width = |text: &str| Span::raw(text).width();
    let mut kept: String = text.chars().take(room + 1).collect();
    if kept.len() < text.len() || width(&kept) > room {
        while width(&kept) >= room && kept.pop().is_some() {}
        kept.push('…');
    }
    format!("{kept}{}", " ".repeat(room.saturating_sub(width(&kept))))
}
