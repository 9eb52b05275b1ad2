//! A game's small pictures, side by side.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::wrapped;
use super::theme::Theme;
use crate::model::look::Picture;

/// Wider than the space between two cells, or two pictures would read as one.
const GAP: usize = 2;
/// The room that a picture needs to have its words under it.
const WIDTH_WITH_WORDS: usize = 13;

/// In as few bands as fit, evenly filled. If one band leaves room, each picture has its words.
pub fn lines(pictures: &[Picture], theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let width = usize::from(width) + GAP;
    let narrowest = |picture: &Picture| picture.title.len().max(2 * picture.rows[0].len() - 1) + GAP;
    let fits = |count: &usize| pictures.chunks(*count).all(|band| band.iter().map(narrowest).sum::<usize>() <= width);
    let bands = pictures.len().div_ceil((1..=pictures.len()).rfind(fits).unwrap_or(1));
    let in_a_band = (1..=pictures.len()).filter(fits).find(|count| count * bands >= pictures.len()).unwrap_or(1);
    let mut lines = Vec::new();
    for band in pictures.chunks(in_a_band) {
        let spare = width.saturating_sub(band.iter().map(narrowest).sum()) / in_a_band;
        let has_words = bands == 1 && width / in_a_band >= WIDTH_WITH_WORDS;
        let room = |picture| if has_words { width / in_a_band } else { narrowest(picture) + spare };
        let tallest = band.iter().map(|picture| picture.rows.len()).max().unwrap_or_default();
        let columns: Vec<_> = band
            .iter()
            .map(|picture| column(picture, tallest, has_words.then(|| room(picture) - GAP), theme))
            .collect();
        for row in 0..columns.iter().map(Vec::len).max().unwrap_or_default() {
            let padded = |(picture, column): (_, &Vec<Line<'static>>)| {
                let line = column.get(row).cloned().unwrap_or_default();
                let padding = Span::raw(" ".repeat(room(picture).saturating_sub(line.width())));
                line.spans.into_iter().map(move |span| span.patch_style(line.style)).chain([padding])
            };
            let mut spans: Vec<_> = band.iter().zip(&columns).flat_map(padded).collect();
            spans.pop();
            lines.push(Line::from(spans));
        }
    }
    lines
}

/// The title, the picture, and the words if there is a width for them.
fn column(picture: &Picture, height: usize, width_for_words: Option<usize>, theme: &Theme) -> Vec<Line<'static>> {
    let row = |row: usize| {
        let signs = picture.rows.get(row).into_iter().flatten().map(|&(sign, tint)| theme.tinted_sign(sign, tint));
        signs.flat_map(|sign| [Span::raw(" "), sign]).skip(1).collect()
    };
    let words = width_for_words.into_iter().flat_map(|width| wrapped(picture.about, width as u16, theme.quiet()));
    [Line::styled(picture.title, Style::new().bold())].into_iter().chain((0..height).map(row)).chain(words).collect()
}
