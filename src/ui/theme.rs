//! Colours, named by their role, and fitted to what the terminal can show.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::model::look::{Sprite, Tint};
use crate::store::ThemeName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub paper: Color,
    pub ink: Color,
    pub dim: Color,
    pub border: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    pub cool: Color,
    pub warm: Color,
    pub gold: Color,
    pub dusk: Color,
    // Backgrounds of the board and its cells. Where they are all `Reset`, marks do their work.
    pub tiles: [Color; 2],
    pub night: Color,
    pub cursor: Color,
    pub last: Color,
    pub lit: Color,
    pub won: Color,
}

impl Theme {
    pub fn new(name: ThemeName, depth: ColorDepth) -> Self {
        match (name, depth) {
            (ThemeName::Mono, _) => Self::plain(),
            (ThemeName::Terminal, _) | (_, ColorDepth::Sixteen) => Self::terminal(),
            (ThemeName::Dark, _) => Self::dark(depth),
            (ThemeName::Light, _) => Self::light(depth),
            (ThemeName::Colorblind, _) => Self::colorblind(depth),
        }
    }

    fn dark(depth: ColorDepth) -> Self {
        let color = picker(depth);
        Self {
            paper: color(0x12141c, 233),
            ink: color(0xdfe2ec, 254),
            dim: color(0x8b92a8, 246),
            border: color(0x3d4358, 239),
            accent: color(0xffcb5c, 221),
            good: color(0x7ddc8c, 114),
            bad: color(0xff7b85, 210),
            cool: color(0x5cd0f5, 81),
            warm: color(0xff7d6b, 209),
            gold: color(0xffd966, 221),
            dusk: color(0x6b5aa8, 61),
            tiles: [color(0x232838, 235), color(0x2c3246, 236)],
            night: color(0x0c1030, 17),
            cursor: color(0x4a5278, 60),
            last: color(0x45432f, 238),
            lit: color(0x553670, 54),
            won: color(0x1f6b40, 22),
        }
    }

    fn light(depth: ColorDepth) -> Self {
        let color = picker(depth);
        Self {
            paper: color(0xfaf7f0, 231),
            ink: color(0x24262e, 235),
            dim: color(0x666a78, 242),
            border: color(0xbdb8aa, 249),
            accent: color(0x9a5200, 130),
            good: color(0x17742f, 28),
            bad: color(0xc0202f, 160),
            cool: color(0x1463b8, 25),
            warm: color(0xcb3320, 160),
            gold: color(0xd98200, 172),
            dusk: color(0x8578b8, 103),
            tiles: [color(0xefe3c8, 255), color(0xe4d5b2, 253)],
            night: color(0xe2e8fa, 189),
            cursor: color(0xb4cdf2, 153),
            last: color(0xf7e07a, 222),
            lit: color(0xdcc0f0, 183),
            won: color(0x9fe0a8, 151),
        }
    }

    /// Blue against orange, which every common kind of colour blindness tells apart.
    fn colorblind(depth: ColorDepth) -> Self {
        let color = picker(depth);
        let (blue, orange) = (color(0x56b4e9, 74), color(0xf0a500, 214));
        Self {
            accent: color(0xf0e442, 227),
            good: blue,
            bad: orange,
            cool: blue,
            warm: orange,
            last: color(0x444444, 238),
            lit: color(0x6a3d5c, 95),
            won: color(0x004f80, 24),
            ..Self::dark(depth)
        }
    }

    /// Only colours that show on both black and white, since the background is not ours.
    fn terminal() -> Self {
        Self {
            accent: Color::Magenta,
            good: Color::Green,
            bad: Color::Red,
            cool: Color::LightBlue,
            warm: Color::Red,
            gold: Color::Yellow,
            dusk: Color::LightBlue,
            ..Self::plain()
        }
    }

    fn plain() -> Self {
        let none = Color::Reset;
        let [paper, ink, dim, border, accent, good, bad, cool, warm, gold, dusk, night, cursor, last, lit, won] =
            [none; 16];
        Self {
            paper,
            ink,
            dim,
            border,
            accent,
            good,
            bad,
            cool,
            warm,
            gold,
            dusk,
            tiles: [none; 2],
            night,
            cursor,
            last,
            lit,
            won,
        }
    }

    pub fn color(&self, tint: Tint) -> Color {
        match tint {
            Tint::Ink => self.ink,
            Tint::Quiet => self.dim,
            Tint::Faint => self.border,
            Tint::Accent => self.accent,
            Tint::Good => self.good,
            Tint::Bad => self.bad,
            Tint::Cool => self.cool,
            Tint::Warm => self.warm,
            Tint::Gold => self.gold,
            Tint::Dusk => self.dusk,
        }
    }

    /// Strong, unless the tint is one of the quiet ones.
    pub fn style(&self, tint: Tint) -> Style {
        if matches!(tint, Tint::Quiet | Tint::Faint) {
            self.faint(self.color(tint))
        } else {
            self.strong(self.color(tint))
        }
    }

    /// A piece in a line of text.
    pub fn sign(&self, piece: &Sprite) -> Span<'static> {
        Span::styled(piece.sign, self.style(piece.tint))
    }

    pub fn has_backgrounds(&self) -> bool {
        self.paper != Color::Reset
    }

    pub fn quiet(&self) -> Style {
        self.faint(self.dim)
    }

    pub fn frame(&self) -> Style {
        self.faint(self.border)
    }

    fn faint(&self, color: Color) -> Style {
        if self.has_backgrounds() { Style::new().fg(color) } else { Style::new().add_modifier(Modifier::DIM) }
    }

    pub fn strong(&self, color: Color) -> Style {
        Style::new().fg(color).add_modifier(Modifier::BOLD).remove_modifier(Modifier::DIM)
    }

    pub fn selected(&self) -> Style {
        self.strong(self.accent).add_modifier(Modifier::REVERSED)
    }
}

/// Each colour comes with a chosen stand-in from the 256, since the nearest one would merge the quiet shades.
fn picker(depth: ColorDepth) -> impl Fn(u32, u8) -> Color {
    move |rgb, index| if depth == ColorDepth::True { Color::from_u32(rgb) } else { Color::Indexed(index) }
}

/// `share` of the way from one colour to another. Only 24-bit colours can be mixed.
pub fn mix(from: Color, to: Color, share: f32) -> Option<Color> {
    let (Color::Rgb(r, g, b), Color::Rgb(to_r, to_g, to_b)) = (from, to) else { return None };
    let channel = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8;
    Some(Color::Rgb(channel(r, to_r), channel(g, to_g), channel(b, to_b)))
}
