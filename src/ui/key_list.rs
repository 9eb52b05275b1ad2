//! The keys of a screen, as the real key map has them.

use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred};
use super::panel;
use super::theme::Theme;
use crate::app::{App, Command, Screen};
use crate::keys::{Key, KeyMap};

/// The width of one column of keys.
pub const NARROWEST: u16 = 31;
const FEWEST_ROWS: usize = 4;

/// Commands that share a label, such as the four arrows, as one entry.
pub fn grouped(commands: &[Command]) -> impl Iterator<Item = &[Command]> {
    commands.chunk_by(|a, b| a.label == b.label)
}

/// The `n`th key of each of these commands, written together.
pub fn keys(group: &[Command], map: &KeyMap, n: usize) -> String {
    let sign = |key: &Key| match key {
        Key::Left => "←".to_owned(),
        Key::Up => "↑".to_owned(),
        Key::Down => "↓".to_owned(),
        Key::Right => "→".to_owned(),
        Key::PageUp => "PgUp".to_owned(),
        Key::PageDown => "PgDn".to_owned(),
        other => other.to_string(),
    };
    let names: Vec<String> = group.iter().filter_map(|command| map.keys(command.action).get(n).map(sign)).collect();
    // Two letters would read as a word.
    let is_word = names.len() == 2 && names.concat().chars().all(char::is_alphabetic);
    names.join(if !is_word && names.iter().all(|name| name.chars().count() == 1) { "" } else { "/" })
}

/// Each command's keys, and what they do.
fn every_key(app: &App) -> Vec<(String, String)> {
    let settings = &app.cx.settings;
    let all_keys = |group: &[Command]| {
        (0..)
            .map(|n| keys(group, &settings.keys, n))
            .take_while(|names| !names.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut entries: Vec<(String, String)> =
        grouped(&app.commands()).map(|group| (all_keys(group), group[0].label.to_owned())).collect();
    if let Screen::Game(session) = app.screen()
        && let [(first, _), .., (last, _)] = session.record().game().notation().keys(&session.position())[..]
        && !session.record().seats.is_watched()
    {
        entries
            .insert(2, (format!("{first}-{last}"), format!("play that {}", session.record().game().notation().noun())));
    }
    entries.push((Key::SUSPEND.to_string(), "suspend".to_owned()));
    entries
}

/// As many of the keys as `rows` can hold, in two columns if there is the width. The first are the ones to give way,
/// since the footer has them.
pub fn lines(app: &App, theme: &Theme, width: u16, rows: usize) -> Vec<Line<'static>> {
    let (entries, columns) = (every_key(app), (width / NARROWEST).clamp(1, 2));
    let entries = &entries[entries.len().saturating_sub(rows.saturating_mul(columns.into()))..];
    let (label_width, rows) = (usize::from(width / columns).saturating_sub(12), entries.len().div_ceil(columns.into()));
    let entry = |(keys, label): &(String, String)| {
        [Span::styled(format!("{keys:>11} "), theme.strong(theme.accent)), format!("{label:<label_width$}").into()]
    };
    (0..rows).map(|row| entries.iter().skip(row).step_by(rows).flat_map(entry).collect()).collect()
}

/// In a large window, the room that a panel leaves shows the keys.
pub fn under_the_panel(canvas: &mut Canvas, app: &App) {
    let area = canvas.under_the_panel;
    let (width, rows) = (panel::text_width(area), usize::from(area.height.saturating_sub(2)));
    if width < NARROWEST || rows < FEWEST_ROWS || app.is_demo() {
        return;
    }
    let width = (width / NARROWEST).min(2) * NARROWEST;
    let lines = lines(app, &canvas.theme, width, rows);
    let pitch = (rows / lines.len()).min(2);
    let inside = centred(canvas.frame(area, "Keys", false), width, ((lines.len() - 1) * pitch + 1) as u16);
    (0..).step_by(pitch).zip(lines).for_each(|(row, line)| canvas.line(inside, row, line));
}
