//! How each protocol is told to show some pixels at the cursor.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use icy_sixel::{BackgroundMode, EncodeOptions, SixelImage};
use ratatui::layout::Size;
use tiny_skia::Pixmap;

use crate::ui::png;

pub const KITTY_DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// In bytes of base64.
const KITTY_CHUNK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
    Iterm,
}

fn base64_png(pixels: &Pixmap) -> String {
    BASE64_STANDARD.encode(png(pixels).expect("memory can be written to"))
}

/// The image covers so many characters, and lies over those with lower numbers. The terminal does not answer.
pub fn kitty(out: &mut String, pixels: &Pixmap, characters: Size, number: u32) {
    let data = base64_png(pixels);
    let mut keys = format!("a=T,f=100,i={number},c={},r={},C=1,z={number},", characters.width, characters.height);
    for start in (0..data.len()).step_by(KITTY_CHUNK) {
        let end = data.len().min(start + KITTY_CHUNK);
        let _ = write!(
            out,
            "\x1b_G{}q=2,m={};{}\x1b\\",
            std::mem::take(&mut keys),
            u8::from(end < data.len()),
            &data[start..end]
        );
    }
}

pub fn kitty_delete(out: &mut String, number: u32) {
    let _ = write!(out, "\x1b_Ga=d,d=I,i={number},q=2\x1b\\");
}

pub fn iterm(out: &mut String, pixels: &Pixmap, characters: Size) {
    let Size { width, height } = characters;
    let _ = write!(
        out,
        "\x1b]1337;File=inline=1;width={width};height={height};preserveAspectRatio=0:{}\x07",
        base64_png(pixels)
    );
}

pub fn sixel(out: &mut String, pixels: Pixmap) {
    let width = pixels.width();
    let height = pixels.height();
    // Each colour costs bytes in every band of rows, so a small patch gets few.
    let max_colors = ((width * height).isqrt() / 2).clamp(16, 255) as u16;
    // The last band of six rows may reach past the picture, and must leave what is there.
    let image = SixelImage::from_rgba(pixels.take(), width as usize, height as usize)
        .with_background_mode(BackgroundMode::Transparent);
    let options = EncodeOptions { max_colors, diffusion: 0.0, ..EncodeOptions::default() };
    out.push_str(&image.encode_with(&options).expect("the size is that of the pixels"));
}
