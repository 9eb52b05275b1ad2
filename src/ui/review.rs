//! The review screen: the board after a move, a graph of who was winning, and the judgement on each move.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{BoardView, Piece};
use super::canvas::{Canvas, spread, wrapped};
use super::game::{board_and_panel, title};
use super::panel::{self, Section};
use super::theme::Theme;
use crate::app::{Reviewing, Target};
use crate::coach::review::{Grade, Review};
use crate::engines::{Standing, Verdict};
use crate::games::Side;
use crate::words::sentence;

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, reviewing: &Reviewing) -> Rect {
    let (theme, review, shown) = (canvas.theme, &reviewing.review, reviewing.shown());
    let position = review.history.position_after(shown);
    let judged = shown.checked_sub(1).map(|index| (index, review.judgement(index)));
    let mut view = BoardView { last: review.history.moves()[..shown].last().copied(), ..BoardView::of(position) };
    view.labels.extend(
        judged
            .as_ref()
            .and_then(|(_, judgement)| judgement.better)
            .map(|cell| (cell, "best".to_owned(), theme.strong(theme.good))),
    );
    let side = board_and_panel(canvas, area, &view);
    let width = panel::text_width(side);

    let judgement = match judged {
        Some((index, judgement)) => {
            let mut lines = vec![move_line(review, index, &theme, width, Style::new())];
            if review.turning_point() == Some(index) {
                lines.push(Line::styled("The turning point.", theme.strong(theme.accent)));
            }
            lines.extend(wrapped(&sentence(&judgement.reason), width, Style::new()));
            Section::new(format!("Step {shown} of {}", review.history.moves().len()), lines)
        }
        None => Section::new(
            "The start",
            wrapped(&sentence(&review.findings[0].verdict.describe(position)), width, Style::new()),
        ),
    };
    let heading = format!("Review · {}{}", title(position), if reviewing.finished { "" } else { "…" });
    let rows = (side.height / 11).clamp(1, 4);
    let sections = vec![
        Section::new(heading, graph(review, shown, rows, &theme, width)),
        judgement,
        moves(review, shown, side.height.into(), &theme, width),
    ];
    panel::draw(canvas, side, sections);
    side
}

fn move_line(review: &Review, index: usize, theme: &Theme, width: u16, style: Style) -> Line<'static> {
    let (position, grade) = (review.history.position_after(index), review.grade(index));
    let (word, color) = match grade {
        _ if index < review.history.preset() => ("set-up".to_owned(), theme.dim),
        Grade::Best => (grade.to_string(), theme.good),
        Grade::Slower if review.findings[index].verdict.standing() == Standing::Loss => {
            ("weaker".to_owned(), theme.accent)
        }
        Grade::Slower => (grade.to_string(), theme.accent),
        Grade::Blunder => (format!("{grade}!"), theme.bad),
        Grade::Unknown => ("?".to_owned(), theme.dim),
    };
    let name = Span::styled(format!(" {} ", position.cell_name(review.history.moves()[index])), style);
    let played = vec![
        Span::styled(format!("{:>2}. ", index / position.kind().sides().len() + 1), theme.quiet()),
        Piece::of(position.kind(), position.to_move()).span(theme),
        name,
    ];
    spread(played, Span::styled(word, color), width)
}

/// The moves within `reach` of the one shown.
fn moves(review: &Review, shown: usize, reach: usize, theme: &Theme, width: u16) -> Section {
    let mut section = Section::new("Moves", Vec::new()).at_least(1);
    for index in shown.saturating_sub(reach)..review.history.moves().len().min(shown + reach) {
        let is_shown = index + 1 == shown;
        section.focus = if is_shown { section.lines.len() } else { section.focus };
        section.targets.push((section.lines.len(), Target::Item(index + 1)));
        section.lines.push(move_line(
            review,
            index,
            theme,
            width,
            if is_shown { theme.selected() } else { Style::new() },
        ));
    }
    section
}

/// A bar for each position: up if the first player wins it, down if the second does, and longer the sooner.
fn graph(review: &Review, shown: usize, rows: u16, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let (game, room) = (review.history.position().kind(), usize::from(width) - 2);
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
        let wins = verdict.winner(review.history.position_after(count).to_move()) == Some(side);
        verdict
            .distance()
            .filter(|_| wins)
            .map_or(0, |distance| (2 * rows * 12u16.saturating_sub(distance.moves.into())).div_ceil(12).max(1))
    };
    let bars = |side: Side, row: u16| {
        let (piece, half) = (Piece::of(game, side), if side == Side::First { "▄" } else { "▀" });
        let piece = if game.is_solitaire() && side == Side::Second { Piece::Hole } else { piece };
        let sign = |count| {
            (
                [" ", half, "█"][usize::from(half_rows(count, side).saturating_sub(2 * row).min(2))],
                piece.color(theme).into(),
            )
        };
        line(if row == 0 { piece.span(theme) } else { " ".into() }, &sign)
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
