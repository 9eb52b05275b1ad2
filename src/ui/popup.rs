//! Popups, and the line that takes the place of the keys while the player types.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, row_of, spread, wrapped};
use super::help;
use crate::app::{App, Popup, Prompt, Target};
use crate::keys::Action;

const WIDEST_HELP: u16 = 76;
const QUESTION_WIDTH: u16 = 44;

pub fn draw(canvas: &mut Canvas, window: Rect, popup: &Popup, app: &App) {
    let theme = canvas.theme;
    let question = |text: &str, keys: &str| {
        [wrapped(text, QUESTION_WIDTH, Style::new()), wrapped(keys, QUESTION_WIDTH, theme.quiet())].concat()
    };
    match popup {
        Popup::Help(scroll) => boxed(
            canvas,
            window,
            "Rules and keys",
            help::lines(app, &theme, WIDEST_HELP.min(window.width) - 4),
            scroll.top,
        ),
        Popup::Facts(text, scroll) => {
            boxed(canvas, window, "Facts", wrapped(text, window.width - 4, Style::new()), scroll.top);
        }
        Popup::Confirm { question: text, .. } => {
            boxed(canvas, window, "Are you sure?", question(text, "y for yes. Any other key for no."), 0);
        }
        Popup::Binding(action) => {
            let lines =
                question(&format!("Press the new key for {action}."), "Backspace restores the default. Esc cancels.");
            boxed(canvas, window, "New key", lines, 0);
        }
        Popup::Working { title, shown_from, tried, .. } if app.cx.now >= *shown_from => {
            let progress = if *tried > 0 { format!(" {} tried", crate::words::grouped(*tried)) } else { String::new() };
            boxed(canvas, window, "One moment", question(&format!("{title}…{progress}"), "Esc cancels."), 0);
        }
        Popup::Working { .. } => {}
        Popup::Copied { parts, unusual_board } => copied(canvas, window, parts, unusual_board.as_deref()),
        Popup::Prompt(prompt) => typing(canvas, window, prompt),
    }
}

fn boxed(canvas: &mut Canvas, window: Rect, title: &str, lines: Vec<Line>, scroll: u16) {
    let width = lines.iter().map(Line::width).max().unwrap_or_default() as u16;
    let height = lines.len() as u16;
    let area = centred(window, width + 4, height + 2);
    canvas.fade();
    canvas.clear(area);
    canvas.hotspot(window, Target::Button(Action::Back));
    let inside = canvas.frame(area, title, true);
    let hidden = height - inside.height;
    canvas.hotspots.hidden_lines = hidden;
    for (row, line) in (0..).zip(lines.into_iter().skip(scroll.min(hidden).into())) {
        canvas.line(inside, row, line);
    }
    if hidden > 0 {
        canvas.text(area.right() - 12, area.bottom() - 1, " ↑↓ more ", canvas.theme.strong(canvas.theme.accent));
    }
}

/// It has no border, so that the mouse selects the text and nothing else.
fn copied(canvas: &mut Canvas, window: Rect, parts: &[String], unusual_board: Option<&str>) {
    let mut rows = vec![String::new()];
    for part in parts {
        match rows.last_mut() {
            Some(row) if row.len() + part.len() <= window.width.into() => *row += part,
            _ => rows.push(part.clone()),
        }
    }
    let note = "Copied, if your terminal allows it. If not, select it here. Any key closes this.";
    let mut lines = wrapped(note, window.width, canvas.theme.strong(canvas.theme.accent));
    if let Some(board) = unusual_board {
        lines.extend(wrapped(
            &format!("Paste it on a board like this one: {board}."),
            window.width,
            canvas.theme.quiet(),
        ));
    }
    lines.push(Line::default());
    lines.extend(rows.into_iter().map(Line::from));
    let area = centred(window, window.width, lines.len() as u16 + 2);
    canvas.fade();
    canvas.clear(area);
    for (row, line) in (1..).zip(lines) {
        canvas.line(area, row, line);
    }
}

fn typing(canvas: &mut Canvas, window: Rect, prompt: &Prompt) {
    let theme = canvas.theme;
    let area = row_of(window, window.height - 1);
    let (label, text) = match prompt {
        Prompt::Move(text) => ("Move", text),
        Prompt::Text(label, text) => (*label, text),
        Prompt::Setup(text) => ("Board or diagram", text),
        Prompt::Comment(text) => ("Comment, after any ! or ?", text),
        Prompt::Title(text) => ("Title", text),
        Prompt::Search(text) => ("Search", text),
    };
    let label = format!(" {label}: ");
    let room = usize::from(window.width) - label.len() - 2;
    // Some characters take two columns.
    let ends = text.char_indices().rev().take(room).map(|(start, _)| text[start..].replace('\n', " "));
    let end = ends.take_while(|end| Span::raw(end).width() <= room).last().unwrap_or_default();
    let typed = vec![Span::styled(label, theme.strong(theme.accent)), end.into(), Span::styled(" ", theme.selected())];
    canvas.clear(area);
    canvas.line(area, 0, spread(typed, Span::styled("Enter, or Esc to cancel ", theme.quiet()), window.width));
}
