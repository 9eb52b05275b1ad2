//! What each figure means, in plain words.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::ui::canvas::wrapped;
use crate::ui::theme::Theme;

type Term = (&'static str, &'static str);

pub const PANEL: &[Term] = &[
    ("Nodes", "Positions looked at, repeats included."),
    ("Depth", "The most moves that it has looked ahead, by both sides."),
    ("Score", "Who leads, and by how much. 120 is a proved win."),
    ("Cutoffs", "Times that moves were skipped, as they could not change the choice."),
    ("Table", "Its memory of positions. A hit is one found there, and not searched again."),
    ("By move", "Each move's share of the nodes. Gentle levels give each one node, so their bars show appeal."),
    ("in 3?", "Once a win is proved, it asks whether so few moves are enough. \"pick\" chooses among equals."),
    ("Replay", "A search that is over, shown again slowly. Its times are the real ones."),
];

pub const SLOW_MOTION: &[Term] = &[
    ("Value", "How good a position is for the first player. 120 is a win, and -120 a loss."),
    ("Nodes", "Positions looked at, repeats included."),
    ("Leaves", "Positions valued without looking further."),
    ("α alpha", "The first player is sure of this much."),
    ("β beta", "The second need allow no more."),
    ("Cutoff", "Once α reaches β, one side would never come here, so the other moves are skipped."),
    ("yes, no", "Proof numbers: guesses at the work to prove a win, and to disprove it."),
    ("waits", "Put aside, as another move looks cheaper to settle."),
];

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
