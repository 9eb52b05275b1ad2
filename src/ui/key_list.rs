//! The keys of a screen, as the real key map has them.

use ratatui::text::{Line, Span};

use super::theme::Theme;
use crate::app::{App, Session};
use crate::keys::{Bindings, Command, Key};

/// The width of one column of keys.
const NARROWEST: u16 = 31;

/// Commands that share a label, such as the four arrows, as one entry.
pub fn grouped(commands: &[Command]) -> impl Iterator<Item = &[Command]> {
    commands.chunk_by(|a, b| a.label == b.label)
}

/// The `n`th key of each of these commands, written together.
pub fn keys(group: &[Command], map: &Bindings, n: usize) -> String {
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
    if let Some(Session { play, .. }) = app.screen().downcast()
        && let [(first, _), .., (last, _)] = play.record().game().notation.keys(&play.position())[..]
        && !play.record().seats.is_watched()
    {
        entries.insert(2, (format!("{first}-{last}"), format!("play that {}", play.record().game().notation.noun())));
    }
    entries.push((Key::SUSPEND.to_string(), "suspend".to_owned()));
    entries
}

/// In two columns if there is the width.
pub fn lines(app: &App, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let entries = every_key(app);
    let columns = (width / NARROWEST).clamp(1, 2);
    let label_width = usize::from(width / columns).saturating_sub(12);
    let rows = entries.len().div_ceil(columns.into());
    let entry = |(keys, label): &(String, String)| {
        [Span::styled(format!("{keys:>11} "), theme.strong(theme.accent)), format!("{label:<label_width$}").into()]
    };
    (0..rows).map(|row| entries.iter().skip(row).step_by(rows).flat_map(entry).collect()).collect()
}
