//! From the tokens of a move list to its tree.

use std::cmp::Reverse;
use std::ops::Range;

use super::fault::{BadMoves, DEEPEST_VARIATION, Fault};
use super::numbering::Numbering;
use super::tokens::{Kind, Token};
use crate::model::{Annotation, History, Outcome, Setup};
use crate::words::quoted;

pub struct Reading {
    /// At the end of its main line.
    pub history: History,
    /// How the list was read, if it could have been meant another way.
    pub warning: Option<String>,
}

pub fn play(setup: Setup, preamble: Annotation, tokens: &[Token]) -> Result<Reading, BadMoves> {
    let mut reader = Reader { tokens, closes: closing_brackets(tokens)?, history: History::new(setup), warning: None };
    *reader.history.annotation_mut() = preamble;
    let end = reader.play_a_line(0..tokens.len(), Numbering::new(setup), Annotation::default())?;
    reader.history.go_to(end);
    Ok(Reading { history: reader.history, warning: reader.warning })
}

/// For each token that opens a variation, the place of the one that closes it.
fn closing_brackets(tokens: &[Token]) -> Result<Vec<usize>, BadMoves> {
    let mut closes = vec![0; tokens.len()];
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Open if open.len() == DEEPEST_VARIATION => {
                return Err(BadMoves { line: token.line, fault: Fault::TooDeep });
            }
            Kind::Open => open.push(index),
            Kind::Close => closes[open.pop().expect("only a bracket that was opened is a token")] = index,
            _ => {}
        }
    }
    open.last().map_or(Ok(closes), |&index| Err(BadMoves { line: tokens[index].line, fault: Fault::Unclosed('(') }))
}

struct Reader<'a> {
    tokens: &'a [Token<'a>],
    closes: Vec<usize>,
    history: History,
    warning: Option<String>,
}

struct Variation {
    /// The place of its opening bracket.
    bracket: usize,
    /// The move that it replaces.
    replaced: Option<usize>,
    ply: usize,
    numbering: Numbering,
}

impl Reader<'_> {
    /// Plays a line to its end, and then its variations from the last back. The tree then only ever grows at its end,
    /// which keeps a large one quick. Returns the line's last node.
    ///
    /// `waiting` is what has been said after a bracket or a move number, and belongs to the next move.
    fn play_a_line(
        &mut self,
        places: Range<usize>,
        mut numbering: Numbering,
        mut waiting: Annotation,
    ) -> Result<Option<usize>, BadMoves> {
        let mut variations = Vec::new();
        let mut index = places.start;
        while index < places.end {
            let ply = self.history.moves().len();
            if self.tokens[index].kind == Kind::Open {
                variations.push(Variation { bracket: index, replaced: self.history.current(), ply, numbering });
                index = self.closes[index];
            }
            let token = &self.tokens[index];
            let next = self.tokens.get(index + 1);
            match token.kind {
                Kind::Move => self.play_a_move(token)?,
                Kind::Number(value) => {
                    let doubt = numbering
                        .check(value, token, next, ply)
                        .map_err(|fault| BadMoves { line: token.line, fault })?;
                    self.warning = self.warning.take().or(doubt);
                }
                Kind::Result(result) => self.check_the_result(result, token, next)?,
                Kind::Open | Kind::Close => {}
            }
            waiting.merge(&token.annotation);
            if !matches!(token.kind, Kind::Number(_)) {
                self.history.annotation_mut().merge(&std::mem::take(&mut waiting));
            }
            index += 1;
        }
        let end = self.history.current();

        variations.sort_by_key(|variation| Reverse(variation.ply));
        for Variation { bracket, replaced, numbering, .. } in variations {
            let opening = &self.tokens[bracket];
            self.history.go_to(replaced);
            // What is said in a variation with no moves is about the move before it.
            if self.tokens[bracket + 1..self.closes[bracket]].iter().all(|token| matches!(token.kind, Kind::Number(_)))
            {
                self.history.annotation_mut().merge(&opening.annotation);
            }
            self.history.undo().ok_or(BadMoves { line: opening.line, fault: Fault::StrayVariation })?;
            self.play_a_line(bracket + 1..self.closes[bracket], numbering, opening.annotation.clone())?;
        }
        Ok(end)
    }

    fn play_a_move(&mut self, token: &Token) -> Result<(), BadMoves> {
        let history = &mut self.history;
        let known = history.nodes().len();
        if known == 0 && token.text.eq_ignore_ascii_case("start") {
            return Ok(());
        }
        let bad = |fault| BadMoves { line: token.line, fault };
        let place = history.moves().len() + 1;
        let played = history.position().parse_move(token.text).and_then(|mv| history.branch(mv));
        played.map_err(|reason| bad(Fault::Move { place, text: quoted(token.text), reason }))?;
        // It would merge with that move, and its sequel could become the main line.
        if history.nodes().len() == known { Err(bad(Fault::Repeated(quoted(token.text)))) } else { Ok(()) }
    }

    fn check_the_result(
        &mut self,
        result: Option<Outcome>,
        token: &Token,
        next: Option<&Token>,
    ) -> Result<(), BadMoves> {
        if result.is_some() && result != self.history.position().outcome() {
            let doubt = format!("the result {} is ignored, as the moves do not end that way", quoted(token.text));
            self.warning.get_or_insert(doubt);
        }
        match next.filter(|next| next.kind != Kind::Close) {
            Some(next) => Err(BadMoves { line: next.line, fault: Fault::AfterResult(quoted(next.text)) }),
            None => Ok(()),
        }
    }
}
