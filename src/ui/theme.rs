//! Colours, named by their role, and fitted to what the terminal can show.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use super::wood::Wood;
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
    pub red: Color,
    pub gold: Color,
    pub dusk: Color,
    /// Black's and White's, in text. Neither can be the colour of the paper, so one of them is grey.
    pub stones: [Color; 2],
    // Backgrounds of the board and its cells. Where they are all `Reset`, marks do their work.
    pub tiles: [Color; 2],
    pub night: Color,
    /// The frame that holds falling discs.
    pub rack: Color,
    pub cursor: Color,
    pub last: Color,
    pub lit: Color,
    /// Behind the winning line. It is neutral, since either side may have won.
    pub won: Color,
    /// From the least attention to the most.
    pub heat: [Color; 3],
    /// There is none where the colours are too few for stones on a board.
    pub wood: Option<Wood>,
    /// Only ASCII may be sent.
    pub is_ascii: bool,
}

impl Theme {
    pub fn new(name: ThemeName, depth: ColorDepth) -> Self {
        match (name, depth) {
            (ThemeName::Mono, _) | (_, ColorDepth::None) => Self::on_paper(Color::Reset),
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
            bad: color(0xff79a8, 211),
            cool: color(0x5cd0f5, 81),
            warm: color(0xff8f5e, 209),
            red: color(0xf4524a, 203),
            gold: color(0xffd966, 221),
            dusk: color(0xa596e6, 147),
            stones: [color(0x7f8496, 244), color(0xffffff, 231)],
            tiles: [color(0x232838, 235), color(0x2c3246, 236)],
            night: color(0x0c1030, 17),
            rack: color(0x1c3d8c, 18),
            cursor: color(0x3c4468, 239),
            last: color(0x45432f, 238),
            lit: color(0x553670, 54),
            won: color(0x434a60, 238),
            heat: [color(0x343c54, 237), color(0x3a4866, 238), color(0x3c5078, 239)],
            wood: Some(Wood::new(color)),
            is_ascii: false,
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
            bad: color(0xb81c62, 161),
            cool: color(0x1463b8, 25),
            warm: color(0xb03c0c, 124),
            red: color(0xc41e1e, 160),
            gold: color(0x9c5a00, 94),
            dusk: color(0x6a5aa8, 61),
            stones: [color(0x101014, 16), color(0x6c707e, 242)],
            tiles: [color(0xefe3c8, 255), color(0xe4d5b2, 253)],
            night: color(0xe2e8fa, 189),
            rack: color(0xa9c6f2, 153),
            cursor: color(0xb4cdf2, 153),
            last: color(0xf7e07a, 222),
            lit: color(0xdcc0f0, 183),
            won: color(0xffffff, 231),
            heat: [color(0xdcdcd8, 195), color(0xccd6e2, 189), color(0xbcd0ec, 153)],
            wood: Some(Wood::new(color)),
            is_ascii: false,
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
            red: blue,
            last: color(0x444444, 238),
            lit: color(0x5c3350, 53),
            ..Self::dark(depth)
        }
    }

    /// Sixteen colours have no quiet shades, so the board is flat, and marks do the work of backgrounds.
    fn sixteen(name: ThemeName) -> Self {
        use Color::{
            Black, Blue, DarkGray, Gray, LightCyan, LightGreen, LightMagenta, LightRed, LightYellow, Magenta, Red,
            White,
        };
        let flat = |paper| Self { wood: Some(Wood::SIXTEEN), ..Self::on_paper(paper) };
        let dark = Self {
            ink: White,
            dim: Gray,
            border: Gray,
            accent: LightYellow,
            good: LightGreen,
            bad: LightMagenta,
            cool: LightCyan,
            warm: LightRed,
            red: LightRed,
            gold: LightYellow,
            dusk: LightMagenta,
            stones: [DarkGray, White],
            ..flat(Black)
        };
        match name {
            ThemeName::Light => Self {
                ink: Black,
                dim: Black,
                border: Black,
                accent: Magenta,
                good: Blue,
                bad: Red,
                cool: Blue,
                warm: Red,
                red: Red,
                gold: Blue,
                dusk: Magenta,
                stones: [Black; 2],
                ..flat(White)
            },
            ThemeName::Colorblind => Self {
                accent: White,
                good: LightCyan,
                bad: LightYellow,
                warm: LightYellow,
                red: LightCyan,
                dusk: LightCyan,
                ..dark
            },
            _ => dark,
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
            red: Color::Red,
            gold: Color::Magenta,
            dusk: Color::LightBlue,
            ..Self::on_paper(Color::Reset)
        }
    }

    /// Every background is the paper, and all that is written has the terminal's own colour.
    fn on_paper(paper: Color) -> Self {
        let own = Color::Reset;
        Self {
            paper,
            ink: own,
            dim: own,
            border: own,
            accent: own,
            good: own,
            bad: own,
            cool: own,
            warm: own,
            red: own,
            gold: own,
            dusk: own,
            stones: [own; 2],
            tiles: [paper; 2],
            night: paper,
            rack: paper,
            cursor: paper,
            last: paper,
            lit: paper,
            won: paper,
            heat: [paper; 3],
            wood: None,
            is_ascii: false,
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
            Tint::Red => self.red,
            Tint::Gold => self.gold,
            Tint::Dusk => self.dusk,
            Tint::Black => self.stones[0],
            Tint::White => self.stones[1],
        }
    }

    /// Strong, unless the tint is the quiet one.
    pub fn style(&self, tint: Tint) -> Style {
        if tint == Tint::Quiet { self.faint(self.color(tint)) } else { self.strong(self.color(tint)) }
    }

    /// A piece in a line of text.
    pub fn sign(&self, piece: &Sprite) -> Span<'static> {
        self.tinted_sign(piece.sign, piece.tint)
    }

    pub fn tinted_sign(&self, sign: &'static str, tint: Tint) -> Span<'static> {
        // On dark paper a hollow circle would look like a black stone.
        let is_a_white_stone = tint == Tint::White && self.wood.is_some_and(|wood| wood.stones[1] == self.stones[1]);
        Span::styled(if is_a_white_stone { "●" } else { sign }, self.style(tint))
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
