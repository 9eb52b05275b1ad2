//! Pictures in pixels. A picture is a list of shapes, so any part of it can be told from the last frame's, and drawn alone.

mod forms;
mod lettering;
mod shape;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use forms::outline;
pub use lettering::{can_write, width_of};
use ratatui::layout::{Rect, Size};
pub use shape::{Area, Figure, Shape};
use tiny_skia::Pixmap;

/// A picture on the screen.
pub struct Picture {
    /// In characters.
    pub area: Rect,
    /// The pixels of one character.
    pub character: Size,
    /// Later ones cover earlier ones.
    pub shapes: Vec<Shape>,
}

impl Picture {
    /// It stands in each character of a frame where a picture shows.
    pub const PLACEHOLDER: &str = "\u{fffc}";

    /// For each of its characters, row by row, a number that changes whenever the pixels there may have.
    pub fn fingerprints(&self) -> Vec<u64> {
        let columns = i32::from(self.area.width);
        let rows = i32::from(self.area.height);
        let width = i32::from(self.character.width);
        let height = i32::from(self.character.height);
        let mut prints = vec![hash((self.area, self.character)); self.area.area() as usize];
        for shape in &self.shapes {
            let print = hash(shape);
            let area = shape.area;
            for row in (area.y / height).max(0)..rows.min((area.bottom() + height - 1) / height) {
                for column in (area.x / width).max(0)..columns.min((area.right() + width - 1) / width) {
                    let own = &mut prints[(row * columns + column) as usize];
                    *own = own.wrapping_mul(31).wrapping_add(print);
                }
            }
        }
        prints
    }

    /// The pixels of some of its characters, which are given by their place on the screen.
    pub fn render(&self, part: Rect) -> Pixmap {
        let width = i32::from(self.character.width);
        let height = i32::from(self.character.height);
        let x = i32::from(part.x - self.area.x) * width;
        let y = i32::from(part.y - self.area.y) * height;
        render(
            &self.shapes,
            Area { x, y, width: i32::from(part.width) * width, height: i32::from(part.height) * height },
        )
    }
}

pub fn render(shapes: &[Shape], part: Area) -> Pixmap {
    let mut pixmap = Pixmap::new(part.width as u32, part.height as u32).expect("the part is not empty");
    for shape in shapes.iter().filter(|shape| shape.area.meets(part)) {
        shape.draw(&mut pixmap, part);
    }
    pixmap
}

/// Every pixel of a picture is opaque, so the file has no alpha.
pub fn png(pixmap: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let colors: Vec<u8> = pixmap.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&colors)?;
    Ok(file)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
