//! The review screen: the board after a move, a graph of who was winning, and the judgement on each move.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::BoardView;
use super::canvas::{Canvas, spread, wrapped};
use super::game::{coach, guide, marks};
use super::layout::board_and_panel;
use super::panel::{self, Section};
use super::search::charts::{self, Column};
use super::theme::Theme;
use crate::app::{Overlay, Reviewing, Target};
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
    let judged = shown
        .checked_sub(1)
        .filter(|&index| index >= record.history.preset())
        .map(|index| (index, &review.judgements[index]));
    let mut view = BoardView { last: record.history.moves()[..shown].last().copied(), ..BoardView::of(position) };
    view.labels.extend(marks::overlay(reviewing.overlay, position, reviewing.values()));
    view.labels.extend(
        judged
            .as_ref()
            .and_then(|(_, judgement)| judgement.better)
            .filter(|_| reviewing.overlay == Overlay::Off)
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
            wrapped(&sentence(&position.describe(review.findings[shown].verdict)), width, Style::new()),
        ),
    };
    let heading = format!("Review · {}{}", position.title(), if reviewing.finished { "" } else { "…" });
    let rows = (side.height / 11).clamp(1, 4);
    let mut overview = graph(reviewing, shown, rows, &theme, width);
    overview.push(accuracy(reviewing, &theme));
    let mut sections = vec![Section::new(heading, overview), judgement];
    sections.extend(coach::overlay_key(reviewing.overlay, record.game(), &theme, width));
    sections.push(moves(reviewing, shown, side.height.into(), &theme, width));
    sections.push(guide::shapes(position, &theme, width));
    panel::draw(canvas, side, sections);
    side
}

fn accuracy(Reviewing { review, record, .. }: &Reviewing, theme: &Theme) -> Line<'static> {
    let of_side = |&side| {
        let figure =
            review.accuracy(&record.history, side).map_or_else(|| "?".to_owned(), |percent| format!("{percent}%"));
        [" ".into(), theme.sign(record.game().piece(side)), format!(" {figure}").into()]
    };
    std::iter::once(Span::styled("Accuracy", theme.quiet()))
        .chain(record.game().sides().iter().flat_map(of_side))
        .collect()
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
    let room = usize::from(width) - 2;
    let first = shown.saturating_sub(room / 2).min(review.findings.len().saturating_sub(room));
    // Nobody played the stones of a start.
    let first = first.max(record.history.preset());
    let column = |count: usize| {
        let verdict = review.findings[count].verdict;
        let soon = verdict.distance().map_or(0.0, |distance| (1.0 - f32::from(distance.moves) / 12.0).max(0.01));
        let for_the_mover = if verdict.standing() == Standing::Win { soon } else { -soon };
        let mark = match verdict {
            _ if count == shown => ("◇", theme.strong(theme.accent)),
            Verdict::Unknown => ("?", theme.quiet()),
            _ => ("─", theme.quiet()),
        };
        Column { lead: for_the_mover * record.history.position_after(count).to_move().sign() as f32, mark }
    };
    let columns: Vec<_> = (first..review.findings.len()).take(room).map(column).collect();
    charts::balance(record.game(), &columns, rows, theme, width)
}
