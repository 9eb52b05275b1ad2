//! A number in a move list can be a cell, a move number or half of a coordinate. This tells them apart.

use super::comments::Line;
use super::tokens::{Kind, Token};
use super::{Fault, number};
use crate::model::{Position, Setup, Start};
use crate::words::quoted;

/// Checks that move numbers count up. People number single moves or pairs of them, and both are fine.
#[derive(Clone, Copy)]
pub struct Numbering {
    last: Option<usize>,
    /// A diagram can come from the middle of a game.
    starts_anywhere: bool,
}

impl Numbering {
    pub fn new(setup: Setup) -> Self {
        Self { last: None, starts_anywhere: setup.start == Start::Given }
    }

    /// A number that is out of sequence is refused if it might be a cell, and otherwise gets a warning.
    pub fn check(
        &mut self,
        value: usize,
        token: &Token,
        next: Option<&Token>,
        moves: usize,
    ) -> Result<Option<String>, Fault> {
        let text = quoted(token.text);
        let Some(next) = next.filter(|next| next.kind == Kind::Move) else { return Err(Fault::DanglingNumber(text)) };
        let fits_its_place = value == moves / 2 + 1 || value == moves + 1;
        let last = self.last.replace(value);
        let fits = match last {
            // Long rows may each start with the number of their first move. But 1 and then 3 is a row that is missing.
            Some(last) if value > last.saturating_add(1) => fits_its_place && value > last + 2,
            Some(last) => fits_its_place || value > last || (value == last && next.is_lettered()),
            None => fits_its_place || (self.starts_anywhere && next.is_lettered()),
        };
        let fault = Fault::OutOfSequence { text, expected: last.map_or(moves / 2 + 1, |last| last.saturating_add(1)) };
        match fits {
            true => Ok(None),
            false if next.is_lettered() && number(token.text).is_none() => Ok(Some(fault.to_string())),
            false => Err(fault),
        }
    }
}

/// Marks the numbers of `1 d4 c3 2 e4` as move numbers. Says how a list was read, if that is in doubt.
pub fn settle_bare_numbers(tokens: &mut [Token], start: Position) -> Option<String> {
    let bare_number =
        |(place, token): (usize, &Token)| Some((place, number(token.text).filter(|_| token.kind == Kind::Move)?));
    let bare: Vec<(usize, usize)> = tokens.iter().enumerate().filter_map(bare_number).collect();
    let first = tokens[bare.first()?.0].text;
    let cell = start.parse_move(first).map_or_else(|_| first.to_owned(), |cell| start.move_name(cell));
    let noun = start.game().notation.noun();
    let as_cells = format!("{} is read as the {noun} {cell}; a move number needs its full stop", quoted(first));
    if !tokens.iter().any(Token::is_lettered) {
        let counts_turns = bare.len() >= 6 && bare.iter().step_by(3).zip(1..).all(|(&(_, value), turn)| value == turn);
        return counts_turns.then_some(as_cells);
    }
    let could_count =
        |&(place, value): &(usize, usize)| value <= place + 1 && tokens.get(place + 1).is_none_or(Token::is_lettered);
    // A lone 1 counts only if it is followed by exactly one turn.
    if bare[0] != (0, 1) || !bare.iter().all(could_count) || (bare.len() == 1 && tokens.len() != 3) {
        return Some(as_cells);
    }
    for &(place, value) in &bare {
        tokens[place].kind = Kind::Number(value);
    }
    (bare.len() == 1).then(|| format!("\"1\" is read as a move number, not as the cell {cell}"))
}

/// Warns if every word looks like a column and a row, such as `4,5`.
pub fn pairs_warning(lines: &[Line], start: Position) -> Option<String> {
    let size = start.size();
    if start.game().notation.axes(size).is_some_and(|axes| axes.why_rows_do_not_count.is_some()) {
        return None;
    }
    let is_pair = |word: &str| {
        let fits = |text| number(text).is_some_and(|value| value <= size.width().max(size.height()));
        word.split_once(',').is_some_and(|(x, y)| fits(x) && fits(y))
    };
    let spaced: Vec<String> = lines
        .iter()
        .map(|line| line.text.replace(", ", ",").replace("],", " ").replace("\",", " ").replace(['[', ']', '"'], " "))
        .collect();
    let mut words = spaced.iter().flat_map(|text| text.split([' ', '\t', ';'])).filter(|word| !word.is_empty());
    let first = words.clone().next().filter(|_| words.all(is_pair))?;
    let cells = first.split(',').map(|text| start.parse_move(text).ok()).collect::<Option<Vec<_>>>()?;
    let cells = start.move_names(cells).join(" and ");
    Some(format!(
        "{} is read as two moves, {cells}, not as a column and a row; for that, write a letter and a number",
        quoted(first)
    ))
}
