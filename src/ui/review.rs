//! The review screen: the board after a move, a graph of who was winning, and the judgement on each move.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::BoardView;
use super::canvas::{Canvas, spread, wrapped};
use super::game::board_and_panel;
use super::panel::{self, Section};
use super::theme::Theme;
use crate::app::{Reviewing, Target};
use crate::grid::Side;
use crate::model::coaching::Grade;
use crate::model::look::{Label, Tint};
use crate::search::{Standing, Verdict};
use crate::words::sentence;

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, reviewing: &Reviewing) -> Rect {
    let theme = canvas.theme;
    let Reviewing { review, record, .. } = reviewing;
    let shown = reviewing.shown();
    let position = record.history.position_after(shown);
    let judged = shown.checked_sub(1).map(|index| (index, &review.judgements[index]));
    let mut view = BoardView { last: record.history.moves()[..shown].last().copied(), ..BoardView::of(position) };
    view.labels.extend(
        judged
            .as_ref()
            .and_then(|(_, judgement)| judgement.better)
            .map(|cell| Label::new(cell, "best", Tint::Good).or_briefly("!")),
    );
    let side = board_and_panel(canvas, area, &view);
    let width = panel::text_width(side);

    let judgement = match judged {
        Some((index, judgement)) => {
            let mut lines = vec![move_line(reviewing, index, &theme, width, Style::new())];
            if review.turning_point == Some(index) {
                lines.push(Line::styled("The turning point.", theme.strong(theme.accent)));
            }
            lines.extend(wrapped(&sentence(&judgement.reason), width, Style::new()));
            Section::new(format!("Step {shown} of {}", record.history.moves().len()), lines)
        }
        None => Section::new(
            "The start",
            wrapped(&sentence(&position.describe(review.findings[0].verdict)), width, Style::new()),
        ),
    };
    let heading = format!("Review · {}{}", position.title(), if reviewing.finished { "" } else { "…" });
    let rows = (side.height / 11).clamp(1, 4);
    let sections = vec![
        Section::new(heading, graph(reviewing, shown, rows, &theme, width)),
        judgement,
        moves(reviewing, shown, side.height.into(), &theme, width),
    ];
    panel::draw(canvas, side, sections);
    side
}

fn move_line(
    Reviewing { review, record, .. }: &Reviewing,
    index: usize,
    theme: &Theme,
    width: u16,
    style: Style,
) -> Line<'static> {
    let (position, grade) = (record.history.position_after(index), review.judgements[index].grade);
    let (word, color) = match grade {
        _ if index < record.history.preset() => ("set-up".to_owned(), theme.dim),
        Grade::Best => (grade.code().to_owned(), theme.good),
        Grade::Slower if review.findings[index].verdict.standing() == Standing::Loss => {
            ("weaker".to_owned(), theme.accent)
        }
        Grade::Slower => (grade.code().to_owned(), theme.accent),
        Grade::Blunder => ("blunder!".to_owned(), theme.bad),
        Grade::Unknown => ("?".to_owned(), theme.dim),
    };
    let name = Span::styled(format!(" {} ", position.cell_name(record.history.moves()[index])), style);
    let played = vec![
        Span::styled(format!("{:>2}. ", index / position.game().sides().len() + 1), theme.quiet()),
        theme.sign(position.game().piece(position.to_move())),
        name,
    ];
    spread(played, Span::styled(word, color), width)
}

/// The moves within `reach` of the one shown.
fn moves(
    reviewing @ Reviewing { record, .. }: &Reviewing,
    shown: usize,
    reach: usize,
    theme: &Theme,
    width: u16,
) -> Section {
    let mut section = Section::new("Moves", Vec::new()).at_least(1);
    for index in shown.saturating_sub(reach)..record.history.moves().len().min(shown + reach) {
        let is_shown = index + 1 == shown;
        section.focus = if is_shown { section.lines.len() } else { section.focus };
        section.targets.push((section.lines.len(), Target::Item(index + 1)));
        section.lines.push(move_line(
            reviewing,
            index,
            theme,
            width,
            if is_shown { theme.selected() } else { Style::new() },
        ));
    }
    section
}

/// A bar for each position: up if the first player wins it, down if the second does, and longer the sooner.
fn graph(
    Reviewing { review, record, .. }: &Reviewing,
    shown: usize,
    rows: u16,
    theme: &Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let (game, room) = (record.game(), usize::from(width) - 2);
    let bar_width = (room / review.findings.len()).clamp(1, 4);
    let first = shown.saturating_sub(room / 2).min(review.findings.len().saturating_sub(room));
    let counts = || (first..review.findings.len()).take(room);
    let line = |label: Span<'static>, sign: &dyn Fn(usize) -> (&'static str, Style)| {
        let bars = counts().map(sign).map(|(sign, style)| {
            Span::styled(if sign == "◇" { format!("{sign:─^bar_width$}") } else { sign.repeat(bar_width) }, style)
        });
        [label, " ".into()].into_iter().chain(bars).collect::<Line>()
    };
    let half_rows = |count: usize, side: Side| {
        let verdict = review.findings[count].verdict;
        let wins = (verdict.standing() == Standing::Win) == (record.history.position_after(count).to_move() == side);
        verdict
            .distance()
            .filter(|_| wins)
            .map_or(0, |distance| (2 * rows * 12u16.saturating_sub(distance.moves.into())).div_ceil(12).max(1))
    };
    let bars = |side: Side, row: u16| {
        let half = if side == Side::First { "▄" } else { "▀" };
        // With one seat, what lies below the axis is the empty board.
        let scenery = game.scenery();
        let piece = scenery.pieces.iter().chain(&scenery.vacancy).nth(side as usize).unwrap_or(&scenery.pieces[0]);
        let sign = |count| {
            (
                [" ", half, "█"][usize::from(half_rows(count, side).saturating_sub(2 * row).min(2))],
                theme.color(piece.tint).into(),
            )
        };
        line(if row == 0 { theme.sign(piece) } else { " ".into() }, &sign)
    };
    let axis = line(" ".into(), &|count| match review.findings[count].verdict {
        _ if count == shown => ("◇", theme.strong(theme.accent)),
        Verdict::Unknown => ("?", theme.quiet()),
        _ => ("─", theme.quiet()),
    });
    (0..rows)
        .rev()
        .map(|row| bars(Side::First, row))
        .chain([axis])
        .chain((0..rows).map(|row| bars(Side::Second, row)))
        .collect()
}
