//! The rules in words and pictures, and the keys as the real key map has them.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, wrapped};
use super::panel;
use super::pictures;
use super::search::glossary;
use super::theme::Theme;
use crate::app::{App, Command, Screen};
use crate::keys::{Key, KeyMap};
use crate::model::CellNames;

const NARROWEST_KEYS: u16 = 31;
const FEWEST_KEY_ROWS: usize = 4;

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

pub fn lines(app: &App, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let settings = &app.cx.settings;
    let position = match app.screen() {
        Screen::Menu(_) => Some(settings.setup(settings.game).position),
        Screen::Review(reviewing) => Some(reviewing.record.history.position()),
        Screen::Why(explaining) => Some(explaining.position),
        Screen::Analysis(explorer) => Some(explorer.position()),
        screen => screen.session().map(|session| session.position()),
    };
    let mut lines = Vec::new();
    if let Some(position) = position {
        let game = position.game();
        lines.push(Line::styled(game.words().title, theme.strong(theme.ink)));
        lines.extend(wrapped(
            &format!("{} {}\n", game.goal(position.parameters()), game.details()),
            width,
            Style::new(),
        ));
        let pictures = pictures::lines(&game.pictures(position.parameters()), theme, width);
        let gap = (!pictures.is_empty()).then(Line::default);
        lines.extend(pictures.into_iter().chain(gap));
    }
    lines.extend(key_lines(&every_key(app), if width >= 2 * NARROWEST_KEYS { 2 } else { 1 }, theme, width));
    let terms = match app.screen() {
        Screen::SlowMotion(_) => glossary::SLOW_MOTION,
        Screen::Game(_) | Screen::Results(_) | Screen::Analysis(_) => glossary::PANEL,
        _ => return lines,
    };
    lines.extend([Line::default(), Line::styled("The figures", theme.strong(theme.ink))]);
    lines.extend(glossary::lines(terms, theme, width, Style::new()));
    lines
}

/// Each command's keys, and what they do.
fn every_key(app: &App) -> Vec<(String, &'static str)> {
    let settings = &app.cx.settings;
    let all_keys = |group: &[Command]| {
        (0..)
            .map(|n| keys(group, &settings.keys, n))
            .take_while(|names| !names.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut entries: Vec<(String, &str)> =
        grouped(&app.commands()).map(|group| (all_keys(group), group[0].label)).collect();
    if let Screen::Game(session) = app.screen()
        && let [(first, _), .., (last, _)] = session.record.game().cell_keys(session.position())[..]
        && !session.record.seats.is_watched()
    {
        let is_column = session.record.game().cell_names() == CellNames::Columns;
        entries.insert(2, (format!("{first}-{last}"), if is_column { "play that column" } else { "play that cell" }));
    }
    entries.push((Key::SUSPEND.to_string(), "suspend"));
    entries
}

fn key_lines(entries: &[(String, &str)], columns: usize, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let (column, rows) = (usize::from(width) / columns, entries.len().div_ceil(columns));
    let entry = |(keys, label): &(String, &str)| {
        [
            Span::styled(format!("{keys:>11} "), theme.strong(theme.accent)),
            format!("{label:<0$}", column.saturating_sub(12)).into(),
        ]
    };
    (0..rows).map(|row| entries.iter().skip(row).step_by(rows).flat_map(entry).collect()).collect()
}

/// In a large window, the room that a panel leaves shows the keys. If not all fit, the first are left to the footer.
pub fn keys_under_the_panel(canvas: &mut Canvas, app: &App) {
    let area = canvas.under_the_panel;
    let (width, rows) = (panel::text_width(area), usize::from(area.height.saturating_sub(2)));
    if width < NARROWEST_KEYS || rows < FEWEST_KEY_ROWS || app.is_demo() {
        return;
    }
    let entries = every_key(app);
    let columns = if entries.len() <= rows || width < 2 * NARROWEST_KEYS { 1 } else { 2 };
    let inside = canvas.frame(area, "Keys", false);
    let lines = key_lines(&entries[entries.len().saturating_sub(rows * columns)..], columns, &canvas.theme, width);
    let inside = centred(inside, inside.width, lines.len() as u16);
    (0..).zip(lines).for_each(|(row, line)| canvas.line(inside, row, line));
}
