//! How well one colour stands out from another, by the measure of the web's accessibility guidelines.

use ratatui::style::Color;

use super::theme::mix;

pub const FOR_TEXT: f32 = 4.5;

/// The first sixteen as xterm has them. A terminal may have others.
const BASIC: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00,
    0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];

/// A named colour's place among the first sixteen.
pub fn basic_index(color: Color) -> Option<u8> {
    use Color::*;
    let named = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    named.iter().position(|&other| other == color).map(|index| index as u8)
}

pub fn channels(color: Color) -> Option<[u8; 3]> {
    match basic_index(color).map_or(color, Color::Indexed) {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(index @ ..16) => channels(Color::from_u32(BASIC[usize::from(index)])),
        Color::Indexed(index @ 232..) => Some([8 + 10 * (index - 232); 3]),
        Color::Indexed(index) => {
            Some([36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / unit % 6)]))
        }
        _ => None,
    }
}

fn luminance(color: Color) -> Option<f32> {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        value if value <= 0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    let [red, green, blue] = channels(color)?.map(linear);
    Some(0.2126 * red + 0.7152 * green + 0.0722 * blue)
}

/// From 1 to 21. The terminal's own colours are not known.
pub fn ratio(one: Color, other: Color) -> Option<f32> {
    let one = luminance(one)?;
    let other = luminance(other)?;
    Some((one.max(other) + 0.05) / (one.min(other) + 0.05))
}

/// The colour, made lighter or darker if that is what it takes to be read on this ground.
pub fn legible(color: Color, ground: Color) -> Color {
    let is_legible = |color: &Color| ratio(*color, ground).is_none_or(|ratio| ratio >= FOR_TEXT);
    let extremes = if let Color::Rgb(..) = ground {
        [Color::Rgb(255, 255, 255), Color::Rgb(0, 0, 0)]
    } else {
        [Color::Indexed(231), Color::Indexed(16)]
    };
    let extreme = extremes.into_iter().find(is_legible).unwrap_or(color);
    let nearer = [0.25, 0.5, 0.75].into_iter().filter_map(|share| mix(color, extreme, share));
    std::iter::once(color).chain(nearer).find(is_legible).unwrap_or(extreme)
}
