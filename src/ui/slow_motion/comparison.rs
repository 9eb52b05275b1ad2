//! The methods of search side by side, on one position.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::moment::{title, value_text};
use crate::app::{Context, SlowMotion, Target};
use crate::keys::Action;
use crate::search::textbook::{Method, Report};
use crate::ui::canvas::wrapped;
use crate::ui::panel::Section;
use crate::ui::search::charts;
use crate::ui::theme::Theme;
use crate::words::{counted, grouped};

pub fn sections(slow: &SlowMotion, theme: &Theme, width: u16, cx: &Context) -> Vec<Section> {
    let piece = slow.position.game().piece(slow.position.to_move()).sign;
    let depth = counted(slow.depth, "move");
    let intro = if width < 32 {
        format!("It tries {piece}'s moves, {depth} deep.")
    } else {
        format!("A computer tries {piece}'s moves, {depth} deep. Each position is a node.")
    };
    let most = slow.reports.iter().map(|(_, report)| report.counts.nodes).max().unwrap_or(1);
    let mut methods = Section::new(format!("Nodes at depth ‹ {} ›", slow.depth), Vec::new());
    for (n, &method) in slow.position.game().methods().iter().enumerate() {
        let note = slow.report(method).map_or_else(
            || "…".to_owned(),
            |report| {
                let nodes = grouped(report.counts.nodes) + if report.value.is_none() { "+" } else { "" };
                format!(
                    "{}{nodes:>12}",
                    charts::bar(report.counts.nodes as f32 / most as f32, width.saturating_sub(27))
                )
            },
        );
        methods.choice(
            title(method),
            method == slow.method,
            Span::styled(note, theme.accent),
            Target::Item(n),
            theme,
            width,
        );
    }
    let mut about = wrapped(about(slow), width, Style::new());
    about.extend(
        slow.report(slow.method).into_iter().flat_map(|report| wrapped(&outcome(slow, report), width, theme.quiet())),
    );
    let next = if slow.is_recording {
        "Recording…".to_owned()
    } else {
        format!("{} watches it.", cx.settings.keys.name(Action::Choose))
    };
    about.insert(0, Line::styled(next, theme.strong(theme.accent)));
    vec![
        Section::new("Slow motion", wrapped(&intro, width, Style::new())).at_least(2),
        methods,
        Section::new(title(slow.method), about),
    ]
}

fn about(slow: &SlowMotion) -> &'static str {
    match slow.method {
        Method::Minimax if slow.position.game().sides.len() == 1 => "Tries every move, and keeps the best.",
        Method::Minimax => "Tries every move, and expects whoever moves to pick their best.",
        Method::AlphaBeta => {
            "Finds the same answer as minimax, but cuts a branch as soon as one reply shows that it cannot be best."
        }
        Method::Ordered => "Alpha-beta, with the likeliest moves first. A good move found early makes more cuts.",
        Method::Prover => {
            "Has no depth limit, and makes no guess. It asks whether a side can force a win, and works where the answer looks cheapest."
        }
    }
}

fn outcome(slow: &SlowMotion, Report { value, best, counts, .. }: &Report) -> String {
    let Some(value) = value else { return "It did not finish in time.".to_owned() };
    let choice = best.map(|mv| format!("It plays {}, for ", slow.position.move_in_words(mv))).unwrap_or_default();
    format!("{choice}{}. Cuts: {}.", value_text(slow.position, *value), grouped(counts.cutoffs))
}
