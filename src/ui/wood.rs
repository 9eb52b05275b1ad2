//! The colours of a wooden board, which are the same in every theme that has one.

use ratatui::style::Color;

#[derive(Clone, Copy)]
pub struct Wood {
    pub ground: Color,
    pub line: Color,
    /// Black's, then White's.
    pub stones: [Color; 2],
    // What is written on it.
    pub ink: Color,
    pub good: Color,
    pub bad: Color,
    /// The mark on the last stone.
    pub last: Color,
    // Backgrounds.
    pub cursor: Color,
    pub lit: Color,
    pub picked: Color,
    pub won: Color,
    /// From the least attention to the most.
    pub heat: [Color; 3],
}

impl Wood {
    pub const SIXTEEN: Self = Self {
        ground: Color::DarkGray,
        line: Color::Black,
        stones: [Color::Black, Color::White],
        ink: Color::Black,
        good: Color::Black,
        bad: Color::Black,
        last: Color::LightRed,
        cursor: Color::LightCyan,
        lit: Color::LightMagenta,
        picked: Color::LightYellow,
        won: Color::Cyan,
        heat: [Color::Gray; 3],
    };

    /// `color` chooses between a 24-bit colour and its stand-in from the 256.
    pub fn new(color: impl Fn(u32, u8) -> Color) -> Self {
        Self {
            ground: color(0xcf9f5a, 179),
            line: color(0x6e4c22, 94),
            stones: [color(0x14141a, 16), color(0xffffff, 231)],
            ink: color(0x24180a, 234),
            good: color(0x08401a, 22),
            bad: color(0x700a34, 52),
            last: color(0xe8482c, 202),
            cursor: color(0x6fa6e0, 74),
            lit: color(0xc08ae0, 140),
            picked: color(0xffe468, 227),
            won: color(0x4aa8b8, 73),
            heat: [color(0xdcb478, 180), color(0xe8cc9c, 222), color(0xf4e4c4, 223)],
        }
    }
}
