//! A diagram as people draw it: a row to a line, perhaps spaced out, framed, or with its coordinates.

use crate::grid::Side;
use crate::model::Game;

pub const VACANT: char = '.';
const VACANCIES: [char; 11] = [VACANT, '·', '_', '-', '+', '⚪', '⚫', '⬜', '⬛', '◻', '□'];
/// They stand between cells. The last asks for the sign before it in colour.
const PADDING: [char; 7] = [' ', '\t', '\u{a0}', '|', '│', ',', '\u{fe0f}'];
const FEWEST_CELLS: usize = 3;

/// The side whose pieces this sign stands for.
pub fn side_of(game: Game, sign: char) -> Option<Side> {
    game.sides.iter().copied().find(|&side| game.piece(side).letter.eq_ignore_ascii_case(&sign))
}

pub fn is_a_piece(game: Game, sign: char) -> bool {
    side_of(game, sign).is_some() || game.notation.colours().as_flattened().contains(&sign.to_ascii_lowercase())
}

pub fn with_plain_vacancies(text: &str) -> String {
    text.replace('\u{fe0f}', "").replace(VACANCIES, &VACANT.to_string())
}

/// The cells of a text that is one row, perhaps between two copies of its number.
fn row(game: Game, text: &str) -> Option<String> {
    let signs = text.trim_matches(|sign: char| sign.is_ascii_digit() || PADDING.contains(&sign)).replace(PADDING, "");
    let is_a_cell = |sign| VACANCIES.contains(&sign) || is_a_piece(game, sign);
    // "1..." is a move number.
    let is_numbering = text.starts_with(|sign: char| sign.is_ascii_digit()) && !text.contains(PADDING);
    (signs.chars().count() >= FEWEST_CELLS && signs.chars().all(is_a_cell) && !is_numbering).then_some(signs)
}

/// The names of the columns, or an edge of the frame.
fn is_trim(text: &str) -> bool {
    let signs = text.replace(PADDING, "").to_lowercase();
    let is_heading = |names: &str| signs.len() >= FEWEST_CELLS && names.starts_with(&signs);
    let is_edge =
        signs.chars().all(|sign| "+-=─┌┐└┘".contains(sign)) && signs.contains(['=', '─']) || signs.starts_with("+-");
    is_edge || ["abcdefghijklmnopqrst", "12345678901234567890", "0123456789"].into_iter().any(is_heading)
}

/// Whether a line can only be part of such a diagram, or could be if it follows one that is.
pub fn is_part(game: Game, line: &str, has_begun: bool) -> bool {
    match row(game, line) {
        Some(_) => gather(game, &[line]).is_none(),
        None => has_begun && is_trim(line),
    }
}

/// The rows that some lines start with, with `/` between them, and how much they take of each line.
pub fn gather(game: Game, lines: &[&str]) -> Option<(String, Vec<usize>)> {
    let drawn = lines.iter().take_while(|line| row(game, line).is_some() || is_trim(line));
    let mut rows: Vec<String> =
        drawn.clone().filter(|line| !is_trim(line)).filter_map(|line| row(game, line)).collect();
    // A line of dashes among rows of another length is an edge too.
    let width = rows.iter().find(|row| !row.contains('-')).map(|row| row.chars().count());
    rows.retain(|row| width.is_none() || !row.contains('-') || !row.trim_matches('-').is_empty());
    if rows.len() >= FEWEST_CELLS {
        return Some((rows.join("/"), drawn.map(|line| line.len()).collect()));
    }
    // A shell hands over the lines as words.
    let words: Vec<&str> = lines.first()?.split(' ').take_while(|word| row(game, word).is_some()).collect();
    (words.len() >= FEWEST_CELLS).then(|| (words.join("/"), vec![words.join(" ").len()]))
}
