//! From text to the words of a move list.

use super::{BadMoves, Fault, number};
use crate::grid::Side;
use crate::model::{Outcome, diagram};

/// What people add to a move, and what they put between two.
const REMARKS: [char; 6] = ['.', '!', '?', '+', '-', '…'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move,
    /// A move number.
    Number(usize),
    /// The brackets round a variation.
    Open,
    Close,
    /// Such as `1-0`, or `*` for none.
    Result(Option<Outcome>),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
}

impl Token<'_> {
    /// A move that could not be taken for a move number.
    pub fn is_lettered(&self) -> bool {
        self.kind == Kind::Move && is_coordinates(self.text)
    }
}

fn is_coordinates(text: &str) -> bool {
    text.strip_prefix(|letter: char| letter.is_ascii_alphabetic()).and_then(number).is_some()
}

/// Whether a line holds moves of some game, and so cannot be passed over as mere words.
pub fn looks_like_moves(line: &str) -> bool {
    let tokens = split(&[(0, line)]);
    let is_short = |token: &Token| token.kind != Kind::Move || (token.text.len() <= 2 && number(token.text).is_some());
    let starts_so = tokens.iter().take(2).all(is_short) || tokens[0].text.eq_ignore_ascii_case("start");
    // Columns that are run together have no 0, unlike the year that may head a file.
    let is_a_run =
        |token: &Token| token.kind != Kind::Move || token.text.bytes().all(|sign| matches!(sign, b'1'..=b'9'));
    starts_so
        || tokens.iter().all(is_a_run)
        || line.split_whitespace().next().is_some_and(diagram::is_diagram)
        || tokens.iter().any(|token| token.is_lettered() && token.text.len() <= 3)
}

/// The lines of a text, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Takes comments out, line by line: from `#` to the end of the line, and from `{` to `}`.
#[derive(Clone, Copy, Default)]
pub struct Comments {
    open_since_line: Option<usize>,
}

impl Comments {
    pub fn strip(&mut self, number: usize, line: &str) -> String {
        let mut kept = String::new();
        for sign in line.chars() {
            match (sign, self.open_since_line) {
                ('}', Some(_)) => {
                    self.open_since_line = None;
                    kept.push(' ');
                }
                // Files that are joined end to end have a byte-order mark in the middle.
                (_, Some(_)) | ('\u{feff}', _) => {}
                ('#', None) => break,
                ('{', None) => self.open_since_line = Some(number),
                _ => kept.push(sign),
            }
        }
        kept.trim().to_owned()
    }

    pub fn finish(self) -> Result<(), BadMoves> {
        self.open_since_line.map_or(Ok(()), |line| Err(BadMoves { line, fault: Fault::Unclosed('{') }))
    }
}

pub fn split<'a>(lines: &[(usize, &'a str)]) -> Vec<Token<'a>> {
    let is_separator = |sign: char| sign.is_whitespace() || ",;|\"'[]“”‘’\u{200b}".contains(sign);
    let (mut tokens, mut depth) = (Vec::new(), 0);
    for &(line, text) in lines {
        let mut add = |kind, text| tokens.push(Token { kind, text, line });
        for part in text.split(is_separator).flat_map(|word| word.split_inclusive(['(', ')'])) {
            if let Some(word) = part.strip_suffix('(') {
                split_word(word, &mut add);
                add(Kind::Open, "(");
                depth += 1;
            } else if let Some(word) = part.strip_suffix(')').filter(|_| depth > 0) {
                split_word(word, &mut add);
                add(Kind::Close, ")");
                depth -= 1;
            } else {
                split_word(part, &mut add);
            }
        }
    }
    tokens
}

fn split_word<'a>(word: &'a str, add: &mut impl FnMut(Kind, &'a str)) {
    match word {
        "1-0" | "1–0" => return add(Kind::Result(Some(Outcome::Won(Side::First))), word),
        "0-1" | "0–1" => return add(Kind::Result(Some(Outcome::Won(Side::Second))), word),
        "1/2-1/2" | "½-½" => return add(Kind::Result(Some(Outcome::Draw)), word),
        "*" => return add(Kind::Result(None), word),
        _ => {}
    }
    let after_digits = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let after_number = after_digits.trim_start_matches(['.', ')', '…']);
    // "4.0" is a spreadsheet's 4 as likely as a numbered 0, so it is left whole, to be refused.
    let is_numbered = after_number.len() < after_digits.len() && number(after_number).is_none();
    let moves = match number(&word[..word.len() - after_digits.len()]).filter(|_| is_numbered) {
        Some(value) => {
            add(Kind::Number(value), &word[..word.len() - after_number.len()]);
            after_number
        }
        None => word,
    };
    match run_together(moves) {
        Some(cells) => cells.into_iter().for_each(|cell| add(Kind::Move, cell)),
        None => add(Kind::Move, moves.trim_end_matches(REMARKS)),
    }
}

/// Makes a move of each digit in `4453`.
pub fn one_for_each_digit(tokens: Vec<Token>) -> Vec<Token> {
    let parts = |token: &Token| token.kind == Kind::Move && number(token.text).is_some();
    let split = tokens.into_iter().flat_map(|token| {
        let step = if parts(&token) { 1 } else { token.text.len() };
        (0..token.text.len()).step_by(step.max(1)).map(move |at| Token { text: &token.text[at..at + step], ..token })
    });
    split.collect()
}

/// The cells of a word such as `d4c3!e4`, if it holds nothing else.
fn run_together(word: &str) -> Option<Vec<&str>> {
    let (mut rest, mut cells) = (word.trim_start_matches(REMARKS), Vec::new());
    while !rest.is_empty() {
        let digits = rest.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?;
        let (cell, after) =
            rest.split_at(rest.len() - digits.trim_start_matches(|sign: char| sign.is_ascii_digit()).len());
        cells.push(Some(cell).filter(|cell| is_coordinates(cell))?);
        rest = after.trim_start_matches(REMARKS);
    }
    Some(cells)
}
