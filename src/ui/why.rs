//! The screen that says why: the line as numbered ghosts and in words, and the defences by letter.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::BoardView;
use super::canvas::{Canvas, wrapped};
use super::game::guide;
use super::layout::board_and_panel;
use super::panel::{self, Section};
use super::theme::Theme;
use crate::app::{Explaining, Target};
use crate::coach::why::Why;
use crate::model::look::{Label, Tint};
use crate::words::sentence;

/// The number and the piece, with their spaces, before a move's name and what it does.
const STEP_COLUMNS: u16 = 6;
const WIDTH_FOR_EVERY_SHAPE: u16 = 50;

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, explaining: &Explaining) -> Rect {
    let theme = canvas.theme;
    let position = explaining.position;
    let steps = explaining.steps;
    let why = explaining.why.as_deref();
    let line: Vec<_> = why.iter().flat_map(|why| &why.line).map(|step| step.mv).collect();
    let mut view =
        BoardView { last: line[..steps].last().copied().or(explaining.after), ..BoardView::of(explaining.shown()) };
    match why {
        Some(why) if explaining.shows_defences() => {
            view.picked = position.cells_of(why.defences[explaining.defence].moves);
            for (n, group) in why.defences.iter().enumerate() {
                let tint = if n == explaining.defence { Tint::Accent } else { Tint::Quiet };
                view.labels.extend(position.cells_of(group.moves).iter().map(|cell| Label::new(cell, letter(n), tint)));
            }
        }
        Some(why) if steps > 0 => {
            let piece = position.game().piece(why.position_after(steps - 1).to_move());
            let threat = |cell| Label::new(cell, format!("{}!", piece.sign), piece.tint);
            view.labels.extend(position.cells_of(why.line[steps - 1].threats).iter().map(threat));
        }
        _ => view.ghosts = &line,
    }
    let side = board_and_panel(canvas, area, &view);
    let width = panel::text_width(side);
    let verdict =
        why.map_or_else(|| "proving it".to_owned(), |why| explaining.voice.evaluation(position, why.evaluation()));
    let after = explaining.after.map(|mv| format!("after {}, ", position.move_in_words(mv))).unwrap_or_default();
    let title = format!("Why{}", if explaining.finished { "" } else { "…" });
    let mut sections =
        vec![Section::new(title, wrapped(&sentence(&(after + &verdict)), width, theme.strong(theme.accent)))];
    sections.extend(why.filter(|_| explaining.shows_defences()).map(|why| defences(why, explaining, &theme, width)));
    sections.extend(why.map(|why| best_play(why, steps, &theme, width)));
    let is_named = |title: &str| why.iter().flat_map(|why| &why.line).any(|step| step.effect.contains(title));
    sections.push(guide::some_shapes(
        position,
        |title| width >= WIDTH_FOR_EVERY_SHAPE || is_named(title),
        &theme,
        width,
    ));
    panel::draw(canvas, side, sections);
    side
}

fn letter(group: usize) -> String {
    ('A'..='Z').chain('a'..='z').nth(group).unwrap_or('+').to_string()
}

fn defences(why: &Why, Explaining { defence: chosen, voice, .. }: &Explaining, theme: &Theme, width: u16) -> Section {
    let mut section = Section::new("Every defence", Vec::new()).at_least(8);
    for (n, group) in why.defences.iter().enumerate() {
        let label = format!("{} {}", letter(n), group.label(why.position, usize::from(width) / 7));
        section.choice(&label, n == *chosen, Span::default(), Target::Item(n), theme, width);
        section.lines.extend(indented(
            &group.fate_by(why.position, |position, verdict| voice.verdict(position, verdict)),
            4,
            width,
            theme.quiet(),
        ));
    }
    section
}

fn best_play(why: &Why, shown: usize, theme: &Theme, width: u16) -> Section {
    let mut section = Section::new(why.title(), Vec::new()).at_least(2);
    let name_width = why.line.iter().map(|step| why.position.move_name(step.mv).len()).fold(2, usize::max);
    for (n, step) in why.line.iter().enumerate() {
        let is_shown = n + 1 == shown;
        section.focus = if is_shown { section.lines.len() } else { section.focus };
        let style = if is_shown || (shown == 0 && !step.is_forced) { Style::new() } else { theme.quiet() };
        let mut lines = indented(&step.effect, STEP_COLUMNS + name_width as u16, width, style);
        let start = [
            Span::styled(format!("{:>2} ", n + 1), theme.quiet()),
            theme.sign(why.position.game().piece(why.position_after(n).to_move())),
            " ".into(),
            Span::styled(
                format!("{:<name_width$}", why.position.move_name(step.mv)),
                if is_shown { theme.selected() } else { Style::new() },
            ),
            " ".into(),
        ];
        lines[0].spans.splice(..1, start);
        section.lines.extend(lines);
    }
    section
}

fn indented(text: &str, by: u16, width: u16, style: Style) -> Vec<Line<'static>> {
    let line = |line: Line| Line::from(vec![" ".repeat(by.into()).into(), Span::styled(line.to_string(), style)]);
    wrapped(text, width - by, style).into_iter().map(line).collect()
}
