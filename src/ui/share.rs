//! A game as a picture to share: its last position as a PNG, or all of it as a GIF.

use std::collections::HashSet;

use super::board::pixels::{self, Layout};
use super::board::{BoardView, Scene};
use super::raster::{self, Area, Figure, Shape};
use super::theme::{ColorDepth, Theme};
use crate::grid::Side;
use crate::model::look::{Ground, Tint};
use crate::model::{Outcome, Record};
use crate::store::{PictureFormat, ThemeName};
use crate::words::is_harmless;

/// A full board of the largest size. Only a game whose pieces do not stay can be longer.
const MOST_MOVES_IN_A_FILM: usize = 400;
// In pixels.
const BOARD_SIDE: i32 = 600;
const MARGIN: i32 = 36;
const CAPTION: i32 = 48;
const NAME_SIZE: i32 = 18;
// In hundredths of a second.
const TIME_FOR_A_MOVE: u16 = 70;
const TIME_FOR_THE_END: u16 = 400;

#[derive(Debug, thiserror::Error)]
pub enum Unshareable {
    #[error("a film is limited to {MOST_MOVES_IN_A_FILM} moves")]
    TooLong,
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
}

pub fn picture(record: &Record, format: PictureFormat) -> Result<Vec<u8>, Unshareable> {
    let layout = layout(record);
    let moves = record.history.moves().len();
    match format {
        PictureFormat::Png => Ok(raster::png(&raster::render(&still(record, moves, &layout), layout.whole))?),
        PictureFormat::Gif if moves > MOST_MOVES_IN_A_FILM => Err(Unshareable::TooLong),
        PictureFormat::Gif => Ok(film(record, &layout)?),
    }
}

fn layout(record: &Record) -> Layout {
    let cells = record.history.position().size();
    let pitch = (BOARD_SIDE / cells.width().max(cells.height()) as i32).max(36);
    let board_width = cells.width() as i32 * pitch;
    let width = board_width.max(BOARD_SIDE * 3 / 4) + 2 * MARGIN;
    let rim = if record.game().scenery.ground == Ground::Columns { 8 } else { 0 };
    Layout {
        cells,
        whole: Area { x: 0, y: 0, width, height: cells.height() as i32 * pitch + 2 * CAPTION + MARGIN / 2 + rim },
        first: Area { x: (width - board_width) / 2, y: CAPTION + MARGIN / 2, width: pitch, height: pitch },
        step: (pitch, pitch),
        rim,
        font_size: 14,
    }
}

/// The board after so many moves, with the players above it and the game below.
fn still(record: &Record, moves: usize, layout: &Layout) -> Vec<Shape> {
    let theme = Theme::new(ThemeName::Dark, ColorDepth::True);
    let game = record.game();
    let position = record.history.position_after(moves);
    let view = BoardView {
        played: &record.history.moves()[..moves],
        forbidden: Default::default(),
        ..BoardView::of(position)
    };
    let mut scene = Scene::of(&view, game.scenery.vacancy.is_none());
    for spot in &mut scene.spots {
        spot.name = None;
    }
    let mut shapes = pixels::paint(&scene, layout, &theme);
    let half = layout.whole.width / 2;
    for &side in game.sides {
        let piece = game.piece(side);
        let left = MARGIN + side as i32 * (half - MARGIN / 2);
        let name = name_within(record, side, half - 2 * MARGIN);
        let y = CAPTION / 2;
        let color = if piece.tint == Tint::Black { theme.border } else { theme.color(piece.tint) };
        shapes.push(Shape::new(Figure::Piece(piece.form), Area::square((left + 10, y), 20), color));
        shapes.push(Shape::text(&name, NAME_SIZE, (left + 28 + raster::width_of(&name, NAME_SIZE) / 2, y), theme.ink));
    }
    let mut caption = position.title();
    if moves == record.history.moves().len() {
        caption += &match record.outcome() {
            Some(Outcome::Won(side)) if game.sides.len() == 2 => format!(" · {}", game.piece(side).does("win")),
            Some(Outcome::Won(_)) => format!(" · won in {moves}"),
            Some(Outcome::Draw) => " · a draw".to_owned(),
            Some(Outcome::Failed) => " · lost".to_owned(),
            None => String::new(),
        };
    }
    shapes.push(Shape::text(&caption, 15, (half, layout.whole.bottom() - CAPTION / 2 + 2), theme.dim));
    shapes
}

/// A name in letters that the font lacks gives way to that of the pieces.
fn name_within(record: &Record, side: Side, width: i32) -> String {
    let mut name: String = record.name_of(side).chars().filter(|&letter| is_harmless(letter)).take(100).collect();
    if !raster::can_write(&name) {
        name = record.game().piece(side).name.to_owned();
    }
    if raster::width_of(&name, NAME_SIZE) > width {
        while raster::width_of(&name, NAME_SIZE) > width - NAME_SIZE {
            name.pop();
        }
        name.push('…');
    }
    name
}

fn film(record: &Record, layout: &Layout) -> Result<Vec<u8>, gif::EncodingError> {
    let mut encoder = gif::Encoder::new(Vec::new(), layout.whole.width as u16, layout.whole.height as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let last = record.history.moves().len();
    let mut before = Vec::new();
    for moves in 0..=last {
        let now = still(record, moves, layout);
        let mut frame = changes(&before, &now, layout.whole);
        frame.delay = if moves == last { TIME_FOR_THE_END } else { TIME_FOR_A_MOVE };
        encoder.write_frame(&frame)?;
        before = now;
    }
    encoder.into_inner()
}

/// A frame that holds only the pixels that differ, and lets the rest show through.
fn changes(before: &[Shape], now: &[Shape], whole: Area) -> gif::Frame<'static> {
    let old: HashSet<&Shape> = before.iter().collect();
    let new: HashSet<&Shape> = now.iter().collect();
    let changed = old.symmetric_difference(&new).map(|shape| shape.area).reduce(Area::union);
    let area = changed.filter(|area| area.union(whole) == whole).unwrap_or(whole);
    let old_pixels = raster::render(before, area).take();
    let mut pixels = raster::render(now, area).take();
    for (new, old) in pixels.chunks_exact_mut(4).zip(old_pixels.chunks_exact(4)) {
        if new == old {
            new.fill(0);
        }
    }
    // The quantiser samples one pixel in so many, which a small frame cannot spare.
    let sampling = (area.width * area.height / 8000).clamp(1, 30);
    let frame = gif::Frame::from_rgba_speed(area.width as u16, area.height as u16, &mut pixels, sampling);
    gif::Frame { left: area.x as u16, top: area.y as u16, dispose: gif::DisposalMethod::Keep, ..frame }
}
