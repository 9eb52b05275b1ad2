//! Remembers the pixels on the screen, character by character, and sends only those that have changed.
//!
//! A change is drawn over what was there. With sixel and iTerm2's protocol, text wipes the pixels under it. Kitty's
//! images stay until they are deleted, so there an image is deleted once it is wholly covered, or text needs its place.

use std::fmt::Write;

use crossterm::cursor::MoveTo;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::protocol::{self, Protocol};
use crate::ui::Picture;

/// In pixels. xterm cuts off what is larger.
const LARGEST_PATCH: u16 = 1000;
/// Each patch has a price of its own, so two are sent as one if that adds no more pixels than this.
const PIXELS_WORTH_A_PATCH: u32 = 1000;

/// What one character of the screen shows of a picture.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Piece {
    /// A place among the frame's pictures.
    picture: usize,
    fingerprint: u64,
}

#[derive(Default)]
pub struct Gallery {
    /// Row by row. It is empty while there is no picture.
    shown: Vec<Option<Piece>>,
    /// Kitty's images, the oldest first.
    images: Vec<Image>,
    last_number: u32,
}

struct Image {
    number: u32,
    area: Rect,
}

impl Gallery {
    /// What to send after the frame's text.
    pub fn changes(&mut self, protocol: Protocol, buffer: &Buffer, pictures: &[Picture]) -> String {
        let mut out = String::new();
        if pictures.is_empty() && self.shown.is_empty() {
            return out;
        }
        let pieces = pieces(buffer, pictures);
        let index = |at: Position| buffer.index_of(at.x, at.y);
        self.shown.resize(pieces.len(), None);
        let is_under_text = |image: &mut Image| image.area.positions().any(|at| pieces[index(at)].is_none());
        let mut deleted: Vec<Image> = self.images.extract_if(.., is_under_text).collect();
        for at in deleted.iter().flat_map(|image| image.area.positions()) {
            self.shown[index(at)] = None;
        }
        for (number, picture) in pictures.iter().enumerate() {
            let shows = |at: Position| pieces[index(at)].is_some_and(|piece| piece.picture == number);
            let stale = picture.area.positions().filter(|&at| shows(at) && pieces[index(at)] != self.shown[index(at)]);
            for patch in patches(stale, shows, picture.character) {
                self.send(&mut out, protocol, picture, patch);
            }
        }
        deleted.extend(self.take_the_covered(buffer));
        // Only now, so that no gap is ever seen.
        for image in deleted {
            protocol::kitty_delete(&mut out, image.number);
        }
        self.shown = if pictures.is_empty() { Vec::new() } else { pieces };
        out
    }

    fn send(&mut self, out: &mut String, protocol: Protocol, picture: &Picture, patch: Rect) {
        let pixels = picture.render(patch);
        let _ = write!(out, "{}", MoveTo(patch.x, patch.y));
        match protocol {
            Protocol::Sixel => protocol::sixel(out, pixels),
            Protocol::Iterm => protocol::iterm(out, &pixels, patch.as_size()),
            Protocol::Kitty => {
                self.last_number += 1;
                self.images.push(Image { number: self.last_number, area: patch });
                protocol::kitty(out, &pixels, patch.as_size(), self.last_number);
            }
        }
    }

    /// The images of which nothing shows any more.
    fn take_the_covered(&mut self, buffer: &Buffer) -> Vec<Image> {
        let mut topmost = vec![0; buffer.content.len()];
        for image in &self.images {
            for at in image.area.positions() {
                topmost[buffer.index_of(at.x, at.y)] = image.number;
            }
        }
        let is_covered =
            |image: &mut Image| image.area.positions().all(|at| topmost[buffer.index_of(at.x, at.y)] != image.number);
        self.images.extract_if(.., is_covered).collect()
    }
}

/// A popup or a message has taken the characters in which it stands.
fn pieces(buffer: &Buffer, pictures: &[Picture]) -> Vec<Option<Piece>> {
    let mut pieces = vec![None; buffer.content.len()];
    for (number, picture) in pictures.iter().enumerate() {
        for (at, fingerprint) in picture.area.positions().zip(picture.fingerprints()) {
            if buffer[at].symbol() == Picture::PLACEHOLDER {
                pieces[buffer.index_of(at.x, at.y)] = Some(Piece { picture: number, fingerprint });
            }
        }
    }
    pieces
}

/// A few rectangles that cover the wanted characters, which come row by row. Two are joined where that adds few
/// characters, all of which show the picture.
fn patches(wanted: impl Iterator<Item = Position>, shows: impl Fn(Position) -> bool, character: Size) -> Vec<Rect> {
    let fits = |patch: Rect| {
        patch.width <= LARGEST_PATCH / character.width && patch.height <= LARGEST_PATCH / character.height
    };
    let mut runs: Vec<Rect> = Vec::new();
    for at in wanted {
        match runs.last_mut() {
            Some(run) if run.y == at.y && run.right() == at.x && fits(Rect { width: run.width + 1, ..*run }) => {
                run.width += 1;
            }
            _ => runs.push(Rect::new(at.x, at.y, 1, 1)),
        }
    }
    let spare_characters = PIXELS_WORTH_A_PATCH / u32::from(character.width * character.height);
    let mut patches: Vec<Rect> = Vec::new();
    for run in runs {
        let can_take_it = |patch: &&mut Rect| {
            let both = patch.union(run);
            both.area() <= patch.area() + run.area() + spare_characters && fits(both) && both.positions().all(&shows)
        };
        match patches.iter_mut().find(can_take_it) {
            Some(patch) => *patch = patch.union(run),
            None => patches.push(run),
        }
    }
    patches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patches_cover_what_is_wanted_and_never_any_text() {
        let popup = Rect::new(10, 3, 12, 4);
        let shows = |at| !popup.contains(at);
        let area = Rect::new(0, 0, 200, 10);
        let wanted = || area.positions().filter(|&at| shows(at) && (at.x + at.y) % 7 != 0);
        let patches = patches(wanted(), shows, Size::new(8, 17));
        assert!(wanted().all(|at| patches.iter().any(|patch| patch.contains(at))));
        assert!(patches.iter().all(|patch| !patch.intersects(popup) && patch.width * 8 <= LARGEST_PATCH));
    }
}
