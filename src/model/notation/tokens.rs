//! From text to the words of a move list.

use super::{Line, comments, number};
use crate::grid::Side;
use crate::model::{Annotation, Mark, Outcome, diagram};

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

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// The marks and comments that follow it.
    pub annotation: Annotation,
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
    let lines = [Line { text: line.to_owned(), ..Line::default() }];
    let (_, tokens) = split(&lines);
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

/// What is said before the first token, and the tokens.
pub fn split(lines: &[Line]) -> (Annotation, Vec<Token<'_>>) {
    let mut splitter = Splitter::default();
    for line in lines {
        let mut start = 0;
        let known = splitter.tokens.len();
        splitter.line = line.number;
        for (place, comment) in &line.comments {
            splitter.split_text(&line.text[start..*place]);
            splitter.comment.extend([comment, " "]);
            start = *place;
        }
        splitter.split_text(&line.text[start..]);
        // On a line with no moves, a `#` is about the file.
        if splitter.tokens.len() > known && !line.aside.is_empty() {
            splitter.comment.extend([&line.aside, " "]);
        }
    }
    splitter.end_the_comment();
    (splitter.preamble, splitter.tokens)
}

#[derive(Default)]
struct Splitter<'a> {
    preamble: Annotation,
    tokens: Vec<Token<'a>>,
    line: usize,
    open_brackets: usize,
    /// All that is written between the last token and the next. It can run over many lines.
    comment: String,
}

impl<'a> Splitter<'a> {
    fn add(&mut self, kind: Kind, text: &'a str) {
        self.end_the_comment();
        self.tokens.push(Token { kind, text, line: self.line, annotation: Annotation::default() });
    }

    fn end_the_comment(&mut self) {
        if !self.comment.is_empty() {
            let annotation = self.tokens.last_mut().map_or(&mut self.preamble, |token| &mut token.annotation);
            annotation.say(&comments::read(&std::mem::take(&mut self.comment)));
        }
    }

    fn split_text(&mut self, text: &'a str) {
        let is_separator = |sign: char| sign.is_whitespace() || ",;|\"'[]“”‘’\u{200b}".contains(sign);
        for part in text.split(is_separator).flat_map(|word| word.split_inclusive(['(', ')'])) {
            if let Some(word) = part.strip_suffix('(') {
                self.split_word(word);
                self.add(Kind::Open, "(");
                self.open_brackets += 1;
            } else if let Some(word) = part.strip_suffix(')').filter(|_| self.open_brackets > 0) {
                self.split_word(word);
                self.add(Kind::Close, ")");
                self.open_brackets -= 1;
            } else {
                self.split_word(part);
            }
        }
    }

    fn split_word(&mut self, word: &'a str) {
        match word {
            "1-0" | "1–0" => return self.add(Kind::Result(Some(Outcome::Won(Side::First))), word),
            "0-1" | "0–1" => return self.add(Kind::Result(Some(Outcome::Won(Side::Second))), word),
            "1/2-1/2" | "½-½" => return self.add(Kind::Result(Some(Outcome::Draw)), word),
            "*" => return self.add(Kind::Result(None), word),
            _ => {}
        }
        let after_digits = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let after_number = after_digits.trim_start_matches(['.', ')', '…']);
        // "4.0" is a spreadsheet's 4 as likely as a numbered 0, so it is left whole, to be refused.
        let is_numbered = after_number.len() < after_digits.len() && number(after_number).is_none();
        let moves = match number(&word[..word.len() - after_digits.len()]).filter(|_| is_numbered) {
            Some(value) => {
                self.add(Kind::Number(value), &word[..word.len() - after_number.len()]);
                after_number
            }
            None => word,
        };
        for remarked in run_together(moves).unwrap_or_else(|| vec![moves]) {
            let name = remarked.trim_end_matches(REMARKS);
            if !name.is_empty() {
                self.add(Kind::Move, name);
            }
            if let (Some(mark), Some(token)) = (Mark::among(&remarked[name.len()..]), self.tokens.last_mut()) {
                token.annotation.mark = Some(mark);
            }
        }
    }
}

/// Makes a move of each sign in `4453` or `ddec`, if each can be one.
pub fn one_for_each_sign(tokens: Vec<Token<'_>>, is_a_move: impl Fn(&str) -> bool) -> Vec<Token<'_>> {
    let mut split = Vec::new();
    for token in tokens {
        let is_a_run = number(token.text).is_some()
            || (token.text.bytes().all(|sign| sign.is_ascii_alphabetic())
                && token.text.split_inclusive(|_| true).all(&is_a_move));
        let last = if token.kind == Kind::Move && is_a_run { token.text.len() - 1 } else { 0 };
        split.extend((0..last).map(|at| Token {
            text: &token.text[at..=at],
            annotation: Annotation::default(),
            ..token
        }));
        split.push(Token { text: &token.text[last..], ..token });
    }
    split
}

/// The cells of a word such as `d4c3!e4`, each with its remarks, if it holds nothing else.
fn run_together(word: &str) -> Option<Vec<&str>> {
    let mut rest = word.trim_start_matches(REMARKS);
    let mut cells = vec![&word[..word.len() - rest.len()]];
    while !rest.is_empty() {
        let digits = rest.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?;
        let remarks = digits.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let (cell, after) = rest.split_at(rest.len() - remarks.trim_start_matches(REMARKS).len());
        cells.push(Some(cell).filter(|_| remarks.len() < digits.len())?);
        rest = after;
    }
    Some(cells)
}
