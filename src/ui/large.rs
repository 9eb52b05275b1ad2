//! Large letters and small portraits, as lines of half blocks.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::theme::Theme;

/// Each has five rows of pixels.
const LETTERS: [(char, &str); 38] = [
    ('A', ".##./#..#/####/#..#/#..#"),
    ('B', "###./#..#/###./#..#/###."),
    ('C', ".###/#.../#.../#.../.###"),
    ('D', "###./#..#/#..#/#..#/###."),
    ('E', "####/#.../###./#.../####"),
    ('F', "####/#.../###./#.../#..."),
    ('G', ".###/#.../#.##/#..#/.###"),
    ('H', "#..#/#..#/####/#..#/#..#"),
    ('I', "###/.#./.#./.#./###"),
    ('J', "...#/...#/...#/#..#/.##."),
    ('K', "#..#/#.#./##../#.#./#..#"),
    ('L', "#../#../#../#../###"),
    ('M', "#...#/##.##/#.#.#/#...#/#...#"),
    ('N', "#..#/##.#/#.##/#..#/#..#"),
    ('O', ".##./#..#/#..#/#..#/.##."),
    ('P', "###./#..#/###./#.../#..."),
    ('Q', ".##./#..#/#..#/#.#./.#.#"),
    ('R', "###./#..#/###./#.#./#..#"),
    ('S', ".###/#.../.##./...#/###."),
    ('T', "#####/..#../..#../..#../..#.."),
    ('U', "#..#/#..#/#..#/#..#/.##."),
    ('V', "#...#/#...#/#...#/.#.#./..#.."),
    ('W', "#...#/#...#/#.#.#/##.##/#...#"),
    ('X', "#...#/.#.#./..#../.#.#./#...#"),
    ('Y', "#...#/.#.#./..#../..#../..#.."),
    ('Z', "####/...#/.##./#.../####"),
    ('0', "###/#.#/#.#/#.#/###"),
    ('1', ".#./##./.#./.#./###"),
    ('2', "###/..#/###/#../###"),
    ('3', "###/..#/.##/..#/###"),
    ('4', "#.#/#.#/###/..#/..#"),
    ('5', "###/#../###/..#/###"),
    ('6', "###/#../###/#.#/###"),
    ('7', "###/..#/..#/..#/..#"),
    ('8', "###/#.#/###/#.#/###"),
    ('9', "###/#.#/###/..#/###"),
    (':', "./#/./#/."),
    (' ', "../../../../.."),
];

/// Two rows of pixels to a line. A pixel with no colour shows the paper.
pub fn pixels(rows: &[Vec<Option<Color>>], theme: &Theme) -> Vec<Line<'static>> {
    let character = |upper: Option<Color>, lower: Option<Color>| match (upper, lower) {
        (None, None) => Span::raw(" "),
        // In many fonts blocks stop short of the bottom of their character, so the background is the lower pixel.
        _ if theme.paper != Color::Reset => {
            Span::styled("▀", Style::new().fg(upper.unwrap_or(theme.paper)).bg(lower.unwrap_or(theme.paper)))
        }
        (Some(color), Some(_)) => Span::styled("█", color),
        (Some(color), None) => Span::styled("▀", color),
        (None, Some(color)) => Span::styled("▄", color),
    };
    let line = |pair: &[Vec<Option<Color>>]| {
        (0..pair[0].len()).map(|x| character(pair[0][x], pair.get(1).and_then(|lower| lower[x]))).collect()
    };
    rows.chunks(2).map(line).collect()
}

/// Centred, at the largest scale up to `scale` that fits. Where none does, or a letter is missing, it is one bold line.
pub fn text(words: &str, color: Color, width: u16, scale: usize, theme: &Theme) -> Vec<Line<'static>> {
    let words = words.to_uppercase();
    let plain = || vec![Line::styled(words.clone(), theme.strong(color)).centered()];
    let mut rows = vec![String::new(); 5];
    for letter in words.chars() {
        let Some((_, shape)) = LETTERS.iter().find(|(known, _)| *known == letter) else { return plain() };
        for (row, part) in rows.iter_mut().zip(shape.split('/')) {
            *row += &format!("{}{part}", if row.is_empty() { "" } else { "." });
        }
    }
    let scale = scale.min(usize::from(width) / rows[0].len().max(1));
    if scale == 0 || theme.is_ascii {
        return plain();
    }
    let widened = |row: &String| {
        row.chars().flat_map(|pixel| std::iter::repeat_n((pixel == '#').then_some(color), scale)).collect::<Vec<_>>()
    };
    let rows: Vec<_> = rows.iter().flat_map(|row| std::iter::repeat_n(widened(row), scale)).collect();
    pixels(&rows, theme).into_iter().map(Line::centered).collect()
}
