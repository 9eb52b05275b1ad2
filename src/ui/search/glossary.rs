//! What each figure means, in plain words.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::search::textbook::Method;
use crate::ui::canvas::wrapped;
use crate::ui::theme::Theme;

type Term = (&'static str, &'static str);

const NODES: Term = ("Nodes", "Positions looked at, repeats included.");
const DEPTH: Term = ("Depth", "The most moves that it has looked ahead, by both sides.");
const VALUE: Term = ("Value", "How good a position is for whoever starts the game. 120 is a win, and -120 a loss.");
const ALPHA: Term = ("α alpha", "The first player is sure of this much.");
const BETA: Term = ("β beta", "The second can keep it this low.");
const PROOF_NUMBERS: Term = ("yes, no", "Proof numbers: guesses at the work to prove a win, and to disprove it.");
const WAITS: Term = ("waits", "Put aside, as another move looks cheaper to settle.");

/// For a search that gives no score.
pub const COUNTS: &[Term] = &[NODES, DEPTH];

pub const PANEL: &[Term] = &[
    NODES,
    DEPTH,
    ("Score", "Who leads, and by how much. 120 is a proved win."),
    ("Cutoffs", "Times that moves were skipped, as they could not change the choice."),
    ("Table", "Its memory of positions. A hit is one found there, and not searched again."),
    ("By move", "Each move's share of the nodes. Gentle levels give each one node, so their bars show appeal."),
    ("in 3?", "Once a win is proved, it asks whether so few moves are enough. \"pick\" chooses among equals."),
    ("Replay", "A search that is over, shown again slowly. Its times are the real ones."),
];

pub const SLOW_MOTION: &[Term] = &[
    VALUE,
    NODES,
    ("Leaves", "Positions valued without looking further."),
    ALPHA,
    BETA,
    ("Cutoff", "Once α reaches β, one side would never come here, so the other moves are skipped."),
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
