//! The pieces, at any size: a sign in the smallest cells, and above that a shape in half-block pixels.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Span;

use crate::games::{GameKind, Side};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{Theme, mix};

/// Below this many pixels across, soft edges only blur a shape.
const SOFT_EDGES_FROM: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Ball,
    Nought,
    Cross,
    Star,
    Hole,
}

impl Piece {
    pub fn of(game: GameKind, side: Side) -> Self {
        match (game, side) {
            (GameKind::Stars, _) => Self::Star,
            (GameKind::Tris, Side::First) | (GameKind::Spacca, Side::Second) => Self::Cross,
            (GameKind::Tris, Side::Second) => Self::Nought,
            (GameKind::Spacca, Side::First) => Self::Ball,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Ball => "●",
            Self::Nought => "○",
            Self::Cross => "✕",
            Self::Star => "★",
            Self::Hole => "◦",
        }
    }

    pub fn color(self, theme: &Theme) -> Color {
        match self {
            Self::Ball | Self::Nought => theme.ball,
            Self::Cross => theme.cross,
            Self::Star => theme.star,
            Self::Hole => theme.hole,
        }
    }

    /// The piece in a line of text.
    pub fn span(self, theme: &Theme) -> Span<'static> {
        Span::styled(self.sign(), theme.strong(self.color(theme)))
    }

    /// Art for the cells that are too small for pixels, or in which ASCII pixels would be too coarse.
    fn art(self, height: u16, ascii: bool) -> Option<&'static [&'static str]> {
        Some(match (self, height, ascii) {
            (Self::Nought, 2, false) => &["▗▞▚▖", "▝▚▞▘"],
            (Self::Ball, 2, false) => &["▗██▖", "▝██▘"],
            (Self::Ball, 3, false) => &["▗▄▄▖", "████", "▝▀▀▘"],
            (Self::Cross, 3, false) => &["▄▖▗▄", " ██ ", "▀▘▝▀"],
            (Self::Cross, 2, false) => &["▝▚▞▘", "▗▞▚▖"],
            (Self::Ball | Self::Nought, 2, true) => &["()"],
            (Self::Cross, 2, true) => &["><"],
            (Self::Ball | Self::Nought, 3, true) => &[".--.", "|  |", "'--'"],
            (Self::Cross, 3, true) => &["\\  /", " >< ", "/  \\"],
            _ => return None,
        })
    }

    /// Draws the piece in the middle of a cell. `growth`, from 0 to 1, shrinks one that is still arriving.
    pub fn draw(self, canvas: &mut Canvas, cell: Rect, growth: f32) {
        let color = self.color(&canvas.theme);
        let is_tiny = cell.height < if matches!(self, Self::Star | Self::Hole) { 4 } else { 3 };
        let sign = [self.sign()];
        match self.art(cell.height, canvas.ascii).or(is_tiny.then_some(&sign[..])) {
            _ if growth <= 0.0 => {}
            Some(rows) => {
                for (y, row) in (cell.y + (cell.height - rows.len() as u16) / 2..).zip(rows) {
                    for (x, sign) in (cell.x + (cell.width - row.chars().count() as u16) / 2..).zip(row.chars()) {
                        match sign {
                            '▄' | '█' => {
                                canvas.pixels((x, y).into(), [(sign == '█').then_some(color), Some(color)], "")
                            }
                            _ => _ = canvas.text(x, y, &sign.to_string(), canvas.theme.strong(color)),
                        }
                    }
                }
            }
            None => self.draw_pixels(canvas, cell, growth),
        }
    }

    fn draw_pixels(self, canvas: &mut Canvas, cell: Rect, growth: f32) {
        let full = f32::from(cell.height - 1 - cell.height / 7);
        let (radius, color) = (full * growth, self.color(&canvas.theme));
        let is_soft = 2.0 * full >= SOFT_EDGES_FROM && !canvas.ascii;
        let solid = match self {
            Self::Hole => ":",
            _ => self.sign(),
        };
        for at in cell.positions() {
            let ground = canvas.buffer[at].bg;
            let x = f32::from(at.x - cell.x) + 0.5 - f32::from(cell.width) / 2.0;
            let halves = [0.5, 1.5].map(|half| {
                let y = f32::from(2 * (at.y - cell.y)) + half - f32::from(cell.height);
                let cover = (0.5 - 1.6 * self.distance(x, y, radius)).clamp(0.0, 1.0);
                let soft = || mix(ground, self.shaded(color, x / radius, y / radius), cover).filter(|_| is_soft);
                (cover > 0.0).then(soft).flatten().or((cover >= 0.5).then_some(color))
            });
            canvas.pixels(at, halves, solid);
        }
    }

    /// How many pixels a point lies outside the shape, or below zero inside it.
    fn distance(self, x: f32, y: f32, radius: f32) -> f32 {
        let from_centre = (x * x + y * y).sqrt();
        match self {
            Self::Ball => from_centre - radius,
            Self::Nought => (from_centre - 0.8 * radius).abs() - 0.22 * radius,
            Self::Hole => (from_centre - 0.42 * radius).abs() - (0.09 * radius).max(0.5),
            Self::Cross => {
                let (across, along) = ((x.abs() - y.abs()).abs() * FRAC_1_SQRT_2, (x.abs() + y.abs()) * FRAC_1_SQRT_2);
                (across - 0.21 * radius).max(along - 1.2 * radius)
            }
            Self::Star => {
                // Fold the point into half of one of the five arms, and measure to that arm's edge.
                let y = y - 0.08 * radius;
                let angle = ((x.atan2(-y) + PI / 5.0).rem_euclid(2.0 * PI / 5.0) - PI / 5.0).abs();
                let (sideways, outward) = angle.sin_cos();
                let reach = (x * x + y * y).sqrt();
                reach * sideways * 0.92 + (reach * outward - 1.08 * radius) * 0.39
            }
        }
    }

    /// Balls and stars are lit, from the upper left and from within.
    fn shaded(self, color: Color, x: f32, y: f32) -> Color {
        let light = match self {
            Self::Ball => 0.55 - 0.62 * (x + 0.35).hypot(y + 0.4),
            Self::Star => (0.6 - 1.2 * x.hypot(y)).max(0.0),
            _ => 0.0,
        };
        mix(color, if light > 0.0 { Color::Rgb(255, 255, 255) } else { Color::Rgb(0, 0, 0) }, light.abs())
            .unwrap_or(color)
    }
}

/// How big a stone is when its move has got this far: it lands fast, and settles.
pub fn growth(progress: Option<f32>) -> f32 {
    progress.map_or(1.0, |done| if done <= 0.0 { 0.0 } else { 1.0 - 0.6 * (1.0 - done).powi(2) })
}
