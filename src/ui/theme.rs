//! Colours, named by their role, and fitted to what the terminal can show.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::model::look::{Sprite, Tint};
use crate::store::ThemeName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    None,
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
    /// The frame that holds falling discs.
    pub rack: Color,
    pub cursor: Color,
    pub last: Color,
    pub lit: Color,
    pub won: Color,
    /// From the least attention to the most.
    pub heat: [Color; 3],
    /// There is none where the colours are too few for stones on a board.
    pub wood: Option<Wood>,
}

/// A board of points, which is the same in every theme that has one.
#[derive(Clone, Copy)]
pub struct Wood {
    pub ground: Color,
    pub line: Color,
    /// Black's, then White's.
    pub stones: [Color; 2],
    pub cursor: Color,
    pub lit: Color,
    pub won: Color,
    pub last: Color,
}

impl Wood {
    fn new(depth: ColorDepth) -> Option<Self> {
        let color = picker(depth);
        Some(Self {
            ground: color(0xb5854a, 137),
            line: color(0x7a5527, 94),
            stones: [color(0x101014, 16), color(0xffffff, 231)],
            cursor: color(0x4f8fd0, 32),
            lit: color(0xb070d0, 134),
            won: color(0x2fa05a, 29),
            last: color(0xe0502c, 166),
        })
    }
}

impl Theme {
    pub fn new(name: ThemeName, depth: ColorDepth) -> Self {
        match (name, depth) {
            (ThemeName::Mono, _) | (_, ColorDepth::None) => Self::plain(),
            (ThemeName::Terminal, _) => Self::terminal(),
            (_, ColorDepth::Sixteen) => Self::sixteen(name),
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
            dusk: color(0xa596e6, 147),
            tiles: [color(0x232838, 235), color(0x2c3246, 236)],
            night: color(0x0c1030, 17),
            rack: color(0x1c3d8c, 19),
            cursor: color(0x3c4468, 239),
            last: color(0x45432f, 238),
            lit: color(0x553670, 54),
            won: color(0x1a5434, 22),
            heat: [color(0x3a3644, 237), color(0x503e38, 52), color(0x6c4626, 88)],
            wood: Wood::new(depth),
        }
    }

    fn light(depth: ColorDepth) -> Self {
        let color = picker(depth);
        Self {
            paper: color(0xfaf7f0, 231),
            ink: color(0x24262e, 235),
            dim: color(0x666a78, 242),
            border: color(0xbdb8aa, 249),
            accent: color(0x9a5200, 94),
            good: color(0x17742f, 28),
            bad: color(0xc0202f, 160),
            cool: color(0x1463b8, 25),
            warm: color(0xc02c1a, 124),
            gold: color(0x9c5a00, 94),
            dusk: color(0x6a5aa8, 61),
            tiles: [color(0xefe3c8, 255), color(0xe4d5b2, 253)],
            night: color(0xe2e8fa, 189),
            rack: color(0xa9c6f2, 153),
            cursor: color(0xb4cdf2, 153),
            last: color(0xf7e07a, 222),
            lit: color(0xdcc0f0, 183),
            won: color(0x9fe0a8, 151),
            heat: [color(0xf5d9a8, 223), color(0xfacb8c, 216), color(0xffb560, 215)],
            wood: Wood::new(depth),
        }
    }

    /// Blue against orange, which every common kind of colour blindness tells apart.
    fn colorblind(depth: ColorDepth) -> Self {
        let color = picker(depth);
        let blue = color(0x56b4e9, 74);
        let orange = color(0xf0a500, 214);
        Self {
            accent: color(0xf0e442, 227),
            good: blue,
            bad: orange,
            cool: blue,
            warm: orange,
            last: color(0x444444, 238),
            lit: color(0x5c3350, 53),
            won: color(0x004470, 18),
            ..Self::dark(depth)
        }
    }

    /// Sixteen colours have no quiet shades, so the board is flat, and marks do the work of backgrounds.
    fn sixteen(name: ThemeName) -> Self {
        use Color::{
            Black, Blue, Gray, LightCyan, LightGreen, LightMagenta, LightRed, LightYellow, Magenta, Red, White,
        };
        let [paper, ink, dim, accent, good, bad, cool, warm, gold, dusk] = match name {
            ThemeName::Light => [White, Black, Black, Magenta, Blue, Red, Blue, Red, Red, Blue],
            ThemeName::Colorblind => {
                [Black, White, Gray, White, LightCyan, LightYellow, LightCyan, LightYellow, LightYellow, LightCyan]
            }
            _ => {
                [Black, White, Gray, LightYellow, LightGreen, LightRed, LightCyan, LightRed, LightYellow, LightMagenta]
            }
        };
        let [night, cursor, last, lit, won] = [paper; 5];
        Self {
            paper,
            ink,
            dim,
            border: dim,
            accent,
            good,
            bad,
            cool,
            warm,
            gold,
            dusk,
            tiles: [paper; 2],
            rack: paper,
            night,
            cursor,
            last,
            lit,
            won,
            heat: [paper; 3],
            wood: None,
        }
    }

    /// Only colours that show on both black and white, since the background is not ours.
    fn terminal() -> Self {
        Self {
            accent: Color::Magenta,
            good: Color::LightBlue,
            bad: Color::Red,
            cool: Color::LightBlue,
            warm: Color::Red,
            gold: Color::Magenta,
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
            rack: none,
            night,
            cursor,
            last,
            lit,
            won,
            heat: [none; 3],
            wood: None,
        }
    }

    pub fn color(&self, tint: Tint) -> Color {
        match tint {
            Tint::Ink => self.ink,
            Tint::Quiet => self.dim,
            Tint::Accent => self.accent,
            Tint::Good => self.good,
            Tint::Bad => self.bad,
            Tint::Cool => self.cool,
            Tint::Warm => self.warm,
            Tint::Gold => self.gold,
            Tint::Dusk => self.dusk,
            // Text cannot be black on black, so Black's has the colour of the board.
            Tint::Black => self.gold,
            Tint::White => self.ink,
        }
    }

    /// Strong, unless the tint is the quiet one.
    pub fn style(&self, tint: Tint) -> Style {
        // On a dark ground a filled circle would look white, so a stone brings its piece of the board.
        if let (Tint::Black | Tint::White, Some(wood)) = (tint, self.wood) {
            return self.strong(wood.stones[usize::from(tint == Tint::White)]).bg(wood.ground);
        }
        if tint == Tint::Quiet { self.faint(self.color(tint)) } else { self.strong(self.color(tint)) }
    }

    /// A piece in a line of text.
    pub fn sign(&self, piece: &Sprite) -> Span<'static> {
        Span::styled(piece.sign, self.style(piece.tint))
    }

    /// Whether cells can be told apart by their shade.
    pub fn has_shades(&self) -> bool {
        self.tiles[0] != self.tiles[1]
    }

    pub fn quiet(&self) -> Style {
        self.faint(self.dim)
    }

    pub fn frame(&self) -> Style {
        self.faint(self.border)
    }

    fn faint(&self, color: Color) -> Style {
        if self.paper != Color::Reset { Style::new().fg(color) } else { Style::new().add_modifier(Modifier::DIM) }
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
