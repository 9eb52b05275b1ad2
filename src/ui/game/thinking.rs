//! The live panel: the computer's figures while it thinks, and after it has moved.

use ratatui::text::{Line, Span};

use crate::app::{Session, Thought};
use crate::model::look::Sprite;
use crate::search::{Analysis, Score, Verdict};
use crate::ui::canvas::{spread, wrapped};
use crate::ui::figures;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{capitalised, sentence};

pub fn sections(session: &Session, theme: &Theme, width: u16) -> Vec<Section> {
    // Once the game is over, only the thought behind its last move is still true.
    let history = &session.record.history;
    let is_current = |thought: &&Thought| {
        !session.is_over() || thought.position == history.position_after(history.moves().len().saturating_sub(1))
    };
    match session.thought.as_ref().filter(is_current) {
        _ if !session.shows_thinking() => Vec::new(),
        Some(thought) => vec![summary(thought, theme, width), stages(thought, theme, width)],
        None => introduction(session, theme, width)
            .or(session.par.as_ref().map(|par| Section::new("The search for par", counts(par, theme, width))))
            .into_iter()
            .collect(),
    }
}

/// Until the computer has thought, its place says how it plays.
fn introduction(session: &Session, theme: &Theme, width: u16) -> Option<Section> {
    let level = session.record.seats.iter().find_map(|(_, seat)| seat.level()).filter(|_| !session.is_over())?;
    let about = sentence(level.about);
    Some(Section::new(capitalised(level.name), wrapped(&about, width, theme.quiet())))
}

fn summary(thought @ Thought { position, level, analysis }: &Thought, theme: &Theme, width: u16) -> Section {
    let title = format!("{} {}", position.game().piece(position.to_move()).sign, capitalised(level.name));
    // A player that goes by rules has no figures, and none are made up for it.
    if analysis.nodes == 0 && !analysis.verdict.is_proved() {
        let chosen = analysis.choice().map(|cell| format!("Chose {}: {}.", position.cell_name(cell), analysis.reason));
        return Section::new(title, wrapped(&chosen.unwrap_or_default(), width, theme.ink.into()));
    }
    let mut lines = vec![verdict(thought, theme, width)];
    if let [first, second] = position.game().scenery().pieces {
        lines.push(gauge(analysis.score, [first, second], theme, width));
    }
    lines.extend(counts(analysis, theme, width));
    lines.push(Line::from(vec![
        Span::styled("Line  ", theme.quiet()),
        fitted(position.move_list(&analysis.line), width - 6).into(),
    ]));
    Section::new(title, lines)
}

/// A row for each finished depth, the latest first.
fn stages(Thought { position, analysis, .. }: &Thought, theme: &Theme, width: u16) -> Section {
    let rows = analysis.stages.iter().rev().map(|stage| {
        let (score, nodes, line) = (stage.score.value(), figures::count(stage.nodes), position.move_list(&stage.line));
        Line::styled(fitted(format!("{:>5} {score:>+5} {nodes:>5} {line}", stage.depth), width), theme.quiet())
    });
    Section::new("depth score nodes line", rows.collect()).at_least(1)
}

/// Drops whole moves from the end until the text fits.
fn fitted(mut text: String, width: u16) -> String {
    while text.len() > width.into() {
        text.truncate(text.rfind(' ').unwrap_or_default());
    }
    text
}

fn verdict(Thought { position, analysis, .. }: &Thought, theme: &Theme, width: u16) -> Line<'static> {
    let proved = theme.strong(theme.ink);
    let words = match (analysis.verdict, position.winner(analysis.verdict)) {
        (_, Some((winner, distance))) => {
            let text = format!(" wins {} {}, proved", if distance.exact { "in" } else { "within" }, distance.moves);
            vec![theme.sign(position.game().piece(winner)), Span::styled(text, proved)]
        }
        (Verdict::Draw, _) => vec![Span::styled("A draw, proved", proved)],
        _ => vec![Span::styled("Estimate, not proved", theme.quiet())],
    };
    spread(words, Span::styled(analysis.proved_at.map(figures::time).unwrap_or_default(), theme.quiet()), width)
}

/// A bar that the two sides push along: the first player's part is solid, and grows from the left.
fn gauge(score: Score, [first, second]: [&Sprite; 2], theme: &Theme, width: u16) -> Line<'static> {
    let length = i32::from(width) - 9;
    let filled = (length * (score.value() + Score::WIN) + Score::WIN) / (2 * Score::WIN);
    Line::from(vec![
        theme.sign(first),
        Span::styled(format!(" {}", "█".repeat(filled as usize)), theme.color(first.tint)),
        Span::styled(format!("{} ", "░".repeat((length - filled) as usize)), theme.color(second.tint)),
        theme.sign(second),
        format!("{:>+5}", score.value()).into(),
    ])
}

fn counts(analysis: &Analysis, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let row = |name: &'static str, value: String, right: String| {
        spread(vec![Span::styled(name, theme.quiet()), value.into()], right.into(), width)
    };
    let mut lines = vec![
        row("Depth ", analysis.depth.to_string(), figures::time(analysis.elapsed)),
        row("Nodes ", figures::count(analysis.nodes), format!("{}/s", figures::count(analysis.nodes_per_second()))),
    ];
    lines.extend(analysis.table.map(|table| {
        row("Table ", figures::bytes(table.used_bytes), format!("of {}", figures::bytes(table.size_bytes)))
    }));
    lines
}
