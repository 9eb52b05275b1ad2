//! The rules in words, and the keys as the real key map has them.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::wrapped;
use super::theme::Theme;
use crate::app::{App, Command, Screen};
use crate::games::{GameKind, Position};
use crate::store::{Key, KeyMap};

/// What a game is about, in a sentence or two.
pub fn goal(position: Position) -> String {
    match position {
        Position::Stars(_) => {
            "Shoot a star to flip it and the cells near it. Eight stars around an empty centre win.".to_owned()
        }
        Position::Tris(_) => "Take turns to mark a cell. Three in a row, column or diagonal win.".to_owned(),
        Position::Spacca(board) if board.shape().series().is_empty() => {
            format!("No line of {} fits on this board, so every game is a draw.", board.shape().line())
        }
        Position::Spacca(board) => {
            format!(
                "Take turns to put a stone on any free cell. The first with {} in a row, column or diagonal wins.",
                board.shape().line()
            )
        }
    }
}

fn details(game: GameKind) -> &'static str {
    match game {
        GameKind::Stars => {
            "An empty sky loses, and a black hole cannot be shot. A corner flips its block of four, \
             a side flips its whole edge, and the centre flips a cross."
        }
        GameKind::Tris => {
            "Crosses move first. A full board is a draw. Two threats at once, a fork, cannot both be blocked."
        }
        GameKind::Spacca => {
            "Balls move first, and a full board is a draw. A locus is a line that a player can still fill; \
             filled, it is a filetto. An occhiello is a three with both ends free, and an open two is one move from it. Two that cross \
             are an angoletto on a row and a column, and an ics on the diagonals."
        }
    }
}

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
    names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { "/" })
}

pub fn lines(app: &App, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let settings = &app.cx.settings;
    let position = match app.screen() {
        Screen::Menu(_) => Some(settings.game.start(settings.shape)),
        Screen::Review(reviewing) => Some(reviewing.record.history.position()),
        screen => screen.session().map(|session| session.position()),
    };
    let mut lines = Vec::new();
    if let Some(position) = position {
        lines.push(Line::styled(position.kind().title(), theme.strong(theme.ink)));
        lines.extend(wrapped(&format!("{} {}\n", goal(position), details(position.kind())), width, Style::new()));
    }
    let all_keys = |group: &[Command]| {
        (0..)
            .map(|n| keys(group, &settings.keys, n))
            .take_while(|names| !names.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut entries: Vec<(String, &str)> =
        grouped(&app.commands()).map(|group| (all_keys(group), group[0].label)).collect();
    if matches!(app.screen(), Screen::Game(session) if session.record.shape().is_none() && session.record.has_human()) {
        entries.insert(2, ("0-8".to_owned(), "play that cell"));
    }
    entries.push((Key::SUSPEND.to_string(), "suspend"));
    let (column, rows) = (usize::from(width) / 2, entries.len().div_ceil(2));
    let entry = |(keys, label): &(String, &str)| {
        [
            Span::styled(format!("{keys:>11} "), theme.strong(theme.accent)),
            format!("{label:<0$}", column.saturating_sub(12)).into(),
        ]
    };
    lines.extend((0..rows).map(|row| entries.iter().skip(row).step_by(rows).flat_map(entry).collect::<Line>()));
    lines
}
