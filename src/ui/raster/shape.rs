//! The few shapes that a picture is made of, and how each is drawn.

use ratatui::style::Color;
use tiny_skia::{
    FillRule, GradientStop, LineCap, Paint, Path, PathBuilder, Pixmap, Point, RadialGradient, Rect, SpreadMode, Stroke,
    Transform,
};

use super::{forms, lettering};
use crate::model::look::Form;
use crate::ui::contrast;

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    /// An odd width or height has the centre as its middle pixel.
    pub fn around((x, y): (i32, i32), width: i32, height: i32) -> Self {
        Self { x: x - width / 2, y: y - height / 2, width, height }
    }

    pub fn square(centre: (i32, i32), side: i32) -> Self {
        Self::around(centre, side | 1, side | 1)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn grown(self, by: i32) -> Self {
        Self { x: self.x - by, y: self.y - by, width: self.width + 2 * by, height: self.height + 2 * by }
    }

    pub fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Self { x, y, width: self.right().max(other.right()) - x, height: self.bottom().max(other.bottom()) - y }
    }

    pub fn meets(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Rectangle,
    Rounded {
        radius: i32,
    },
    /// A rectangle with a round hole in it.
    Pierced {
        diameter: i32,
    },
    /// A piece with its light and shade.
    Piece(Form),
    /// A piece in one colour.
    Flat(Form),
    /// From one corner of the area to the opposite one, with round ends.
    Line {
        rises: bool,
        width: i32,
    },
    Text {
        text: String,
        size: i32,
    },
}

/// All of it lies within its area.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub figure: Figure,
    pub area: Area,
    pub color: Color,
    pub opacity: u8,
}

impl Shape {
    pub fn new(figure: Figure, area: Area, color: Color) -> Self {
        Self { figure, area, color, opacity: u8::MAX }
    }

    pub fn text(text: &str, size: i32, centre: (i32, i32), color: Color) -> Self {
        let area = Area::around(centre, (lettering::width_of(text, size) + 2) | 1, (size * 5 / 4) | 1);
        Self::new(Figure::Text { text: text.to_owned(), size }, area, color)
    }

    pub fn line(from: (i32, i32), to: (i32, i32), width: i32, color: Color) -> Self {
        let area = Area::square(from, width).union(Area::square(to, width));
        Self::new(Figure::Line { rises: (from.0 < to.0) != (from.1 < to.1), width: width | 1 }, area, color)
    }

    pub fn faint(self, strength: f32) -> Self {
        Self { opacity: (strength * 255.0) as u8, ..self }
    }

    /// The pixmap holds one part of the picture.
    pub(super) fn draw(&self, pixmap: &mut Pixmap, part: Area) {
        let Area { x, y, width, height } = self.area;
        let Some(bounds) = Rect::from_xywh((x - part.x) as f32, (y - part.y) as f32, width as f32, height as f32)
        else {
            return;
        };
        let centred = Transform::from_translate(bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0);
        let unit = centred.pre_scale(bounds.width() / 2.0, bounds.height() / 2.0);
        let mut paint = self.paint(0.0);
        match &self.figure {
            Figure::Rectangle => {
                paint.anti_alias = false;
                pixmap.fill_rect(bounds, &paint, Transform::identity(), None);
            }
            Figure::Rounded { radius } => fill(pixmap, rounded(bounds, *radius as f32), &paint, Transform::identity()),
            Figure::Pierced { diameter } => {
                let mut path = PathBuilder::new();
                path.push_rect(bounds);
                path.push_circle(
                    (x - part.x + width / 2) as f32 + 0.5,
                    (y - part.y + height / 2) as f32 + 0.5,
                    (*diameter | 1) as f32 / 2.0,
                );
                fill(pixmap, path.finish(), &paint, Transform::identity());
            }
            Figure::Flat(form) => fill(pixmap, Some(forms::outline(*form)), &paint, unit),
            Figure::Piece(form) => self.draw_piece(pixmap, *form, unit),
            Figure::Line { rises, width } => {
                let across = (bounds.width() - *width as f32) / 2.0;
                let down = (bounds.height() - *width as f32) / if *rises { -2.0 } else { 2.0 };
                let mut path = PathBuilder::new();
                path.move_to(-across, -down);
                path.line_to(across, down);
                let stroke = Stroke { width: *width as f32, line_cap: LineCap::Round, ..Stroke::default() };
                if let Some(path) = path.finish() {
                    pixmap.stroke_path(&path, &paint, &stroke, centred, None);
                }
            }
            Figure::Text { text, size } => {
                if let Some(path) = lettering::outline(text, *size) {
                    pixmap.fill_path(&path, &paint, FillRule::Winding, centred, None);
                }
            }
        }
    }

    fn draw_piece(&self, pixmap: &mut Pixmap, form: Form, unit: Transform) {
        let circle = |radius| PathBuilder::from_circle(0.0, 0.0, radius);
        let outline = Some(forms::outline(form));
        match form {
            Form::Ball => fill(pixmap, outline, &self.glow((-0.35, -0.4), 1.55, [0.42, 0.0, -0.34]), unit),
            Form::Star => fill(pixmap, outline, &self.glow((0.0, 0.09), 1.05, [0.75, 0.1, -0.1]), unit),
            Form::Disc | Form::HoledDisc => {
                fill(pixmap, circle(1.0), &self.paint(0.0), unit);
                fill(pixmap, circle(0.72), &self.paint(0.3), unit.pre_translate(0.02, 0.04));
                fill(pixmap, circle(0.72), &self.paint(-0.13), unit);
                if form == Form::HoledDisc {
                    fill(pixmap, circle(0.3), &self.paint(-0.6), unit);
                }
            }
            Form::BlackHole => {
                fill(pixmap, circle(0.62), &self.paint(-0.62), unit);
                fill(pixmap, circle(0.5), &self.paint(0.0), unit);
                fill(pixmap, circle(0.43), &self.paint(-1.0), unit);
            }
            Form::Nought | Form::Cross => fill(pixmap, outline, &self.paint(0.0), unit),
        }
    }

    /// Its colour, so far towards white, or below zero towards black.
    fn shade(&self, light: f32) -> tiny_skia::Color {
        let extreme = if light > 0.0 { 255.0 } else { 0.0 };
        let channels = contrast::channels(self.color).unwrap_or_default().map(f32::from);
        let [red, green, blue] = channels.map(|channel| (channel + (extreme - channel) * light.abs()) as u8);
        tiny_skia::Color::from_rgba8(red, green, blue, self.opacity)
    }

    fn paint(&self, light: f32) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.shade(light));
        paint
    }

    /// Shades from the brightest spot outwards.
    fn glow(&self, (x, y): (f32, f32), reach: f32, lights: [f32; 3]) -> Paint<'static> {
        let spot = Point::from_xy(x, y);
        let stops = [0.0, 0.5, 1.0].into_iter().zip(lights).map(|(at, light)| GradientStop::new(at, self.shade(light)));
        let shader =
            RadialGradient::new(spot, 0.0, spot, reach, stops.collect(), SpreadMode::Pad, Transform::identity());
        Paint { shader: shader.expect("it has a radius and stops"), ..Paint::default() }
    }
}

fn fill(pixmap: &mut Pixmap, path: Option<Path>, paint: &Paint, transform: Transform) {
    if let Some(path) = path {
        pixmap.fill_path(&path, paint, FillRule::EvenOdd, transform, None);
    }
}

fn rounded(bounds: Rect, radius: f32) -> Option<Path> {
    let [left, top, right, bottom] = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()];
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}
