//! What every screen has around it: the keys, the message line, and the notice in a tiny window.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::{Canvas, centred, row_of, wrapped};
use super::key_list;
use crate::app::{App, Context, Target, Tone};
use crate::keys::{Action, Command};

const MOST_NOTICE_ROWS: usize = 4;

pub fn too_small(canvas: &mut Canvas, window: Rect, needed: Size) {
    let text = format!("Window too small: Filetto needs {}×{}", needed.width, needed.height);
    let lines = wrapped(if window.height < 3 { "too small" } else { &text }, window.width, Style::new());
    let area = centred(window, window.width, lines.len() as u16);
    for (row, line) in (0..).zip(lines) {
        canvas.line(area, row, line.centered());
    }
}

pub fn footer(canvas: &mut Canvas, window: Rect, app: &App) {
    let theme = canvas.theme;
    let y = window.bottom() - 1;
    if app.is_demo() {
        return canvas.line(
            window,
            window.height - 1,
            Line::styled("Press any key", theme.strong(theme.accent)).centered(),
        );
    }
    let commands = app.commands().when(app.log.is_some(), &[Action::Log]);
    let entry = |group: &[Command]| (key_list::keys(group, &app.cx.settings.keys, 0), group[0], group.len() == 1);
    let mut entries: Vec<_> = key_list::grouped(&commands).map(entry).filter(|(keys, ..)| !keys.is_empty()).collect();
    let width = |entries: &[(String, Command, bool)]| -> usize {
        entries
            .iter()
            .map(|(keys, command, _)| keys.chars().count() + command.label.len() + 3)
            .sum::<usize>()
            .saturating_sub(2)
    };
    let is_pinned = |command: &Command| matches!(command.action, Action::Back | Action::Help | Action::Quit);
    let unpinned =
        |entries: &[(String, Command, bool)]| entries.iter().filter(|(_, command, _)| !is_pinned(command)).count();
    while (width(&entries) + 2 > window.width.into() || unpinned(&entries) > app.keys_in_the_footer())
        && let Some(least_useful) = entries.iter().rposition(|(_, command, _)| !is_pinned(command))
    {
        entries.remove(least_useful);
    }
    let mut x = centred(window, width(&entries) as u16, 1).x;
    for (keys, command, is_button) in entries {
        let key = canvas.text(x, y, &keys, theme.strong(theme.accent));
        let label = canvas.text(key.right(), y, &format!(" {}", command.label), theme.quiet());
        if is_button {
            canvas.hotspot(key.union(label), Target::Button(command.action));
        }
        x = label.right() + 2;
    }
}

/// A message takes the row above the keys, and more above that if it is long.
pub fn notice(canvas: &mut Canvas, window: Rect, cx: &Context) {
    let (Some(notice), theme) = (&cx.notice, canvas.theme) else { return };
    let style = match notice.tone {
        Tone::Plain => Style::new(),
        Tone::Refusal => theme.strong(theme.bad),
        Tone::Warning => theme.strong(theme.accent),
    };
    let lines = wrapped(&notice.text, window.width - 2, style);
    let rows = lines.len().min(MOST_NOTICE_ROWS) as u16;
    for (row, line) in (window.height - 1 - rows..window.height - 1).zip(lines) {
        canvas.clear(row_of(window, row));
        canvas.line(window, row, line.centered());
    }
}
