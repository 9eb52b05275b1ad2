//! Text as outlines, in the one font that is built in.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

static FONT: LazyLock<Face> = LazyLock::new(|| Face::parse(dejavu::sans::bold(), 0).expect("a test writes with it"));
/// Of a digit or a capital, as a share of the font's size.
const CAPITAL_HEIGHT: f32 = 0.73;

/// Whether the font has every letter.
pub fn can_write(text: &str) -> bool {
    text.chars().all(|letter| FONT.glyph_index(letter).is_some())
}

fn glyphs(text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
    let with_advance = |glyph| (glyph, f32::from(FONT.glyph_hor_advance(glyph).unwrap_or_default()));
    text.chars().filter_map(|letter| FONT.glyph_index(letter)).map(with_advance)
}

fn scale(size: i32) -> f32 {
    size as f32 / f32::from(FONT.units_per_em())
}

/// In pixels.
pub fn width_of(text: &str, size: i32) -> i32 {
    (glyphs(text).map(|(_, advance)| advance).sum::<f32>() * scale(size)).ceil() as i32
}

/// Centred on the origin. Text with no ink has no outline.
pub fn outline(text: &str, size: i32) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
    for (glyph, advance) in glyphs(text) {
        FONT.outline_glyph(glyph, &mut pen);
        pen.x += advance;
    }
    let scale = scale(size);
    let placing =
        Transform::from_row(scale, 0.0, 0.0, -scale, -pen.x * scale / 2.0, CAPITAL_HEIGHT * size as f32 / 2.0);
    pen.path.finish()?.transform(placing)
}

struct Pen {
    path: PathBuilder,
    /// Where the glyph in hand begins.
    x: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
