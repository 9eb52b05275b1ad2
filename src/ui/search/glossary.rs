//! What each figure means, in plain words.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::search::textbook::Method;
use crate::ui::canvas::wrapped;
use crate::ui::theme::Theme;

type Term = (&'static str, &'static str);

const NODES: Term = ("Nodes", "Positions looked at, repeats included.");
const DEPTH: Term = ("Depth", "The most moves that it has looked ahead, by both sides.");
const VALUE: Term = ("Value", "How good a position is for the side that moves first in the game.");
const ALPHA: Term = ("α alpha", "MAX, who wants a high value, is already sure of this much.");
const BETA: Term = ("β beta", "MIN, who wants a low value, can already keep it this low.");
const PROOF_NUMBERS: Term = ("Work", "A guess at how many positions it will take to prove the win, or to refute it.");
const WAITS: Term = ("Waits", "Put aside, as another move looks quicker to settle.");

pub const PANEL: &[Term] = &[
    NODES,
    DEPTH,
    ("Proved", "Certain, whatever the other side does. \"Wins in 3\" counts the winner's own moves."),
    ("Chances", "The share of the points that a side can expect, by estimate. A draw is half a point."),
    ("Rating", "A number for a player's strength. With ~ it is still a guess."),
];

pub const SLOW_MOTION: &[Term] = &[
    VALUE,
    NODES,
    ("Win", "In the tree, a win (W) or a loss (L) is MAX's. <= and >= mark a value that is only a limit."),
    ALPHA,
    BETA,
    ("Cut", "Once α reaches β, one side would never come here, so the other moves are skipped."),
    PROOF_NUMBERS,
    WAITS,
];

/// The words that a method cannot be followed without.
pub fn of_method(method: Method) -> &'static [Term] {
    match method {
        Method::Minimax => &[VALUE],
        Method::AlphaBeta | Method::Ordered => &[ALPHA, BETA],
        Method::Prover => &[PROOF_NUMBERS, WAITS],
    }
}

const INDENT: u16 = 8;

pub fn lines(terms: &[Term], theme: &Theme, width: u16, style: Style) -> Vec<Line<'static>> {
    let entry = |&(term, meaning): &Term| {
        let names = std::iter::once(term).chain(std::iter::repeat(""));
        wrapped(meaning, width - INDENT, style).into_iter().zip(names).map(|(mut line, name)| {
            line.spans.insert(0, Span::styled(format!("{name:<0$}", usize::from(INDENT)), theme.strong(theme.ink)));
            line
        })
    };
    terms.iter().flat_map(entry).collect()
}
