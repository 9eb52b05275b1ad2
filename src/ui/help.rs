//! The help: the rules in words and pictures, the keys, and what the figures mean.

use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::wrapped;
use super::search::glossary;
use super::theme::Theme;
use super::{key_list, pictures};
use crate::app::{App, Screen};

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
        lines.push(Line::styled(game.words.title, theme.strong(theme.ink)));
        lines.extend(wrapped(
            &format!("{} {}\n", game.about(position.parameters()), game.details),
            width,
            Style::new(),
        ));
        let pictures = pictures::lines(&game.pictures(position.parameters()), theme, width);
        let gap = (!pictures.is_empty()).then(Line::default);
        lines.extend(pictures.into_iter().chain(gap));
    }
    lines.extend(key_list::lines(app, theme, width));
    let terms = match app.screen() {
        Screen::SlowMotion(_) => glossary::SLOW_MOTION,
        Screen::Game(_) | Screen::Results(_) | Screen::Analysis(_) | Screen::Searches(_) | Screen::Show(_) => {
            glossary::PANEL
        }
        _ => return lines,
    };
    lines.extend([Line::default(), Line::styled("The figures", theme.strong(theme.ink))]);
    lines.extend(glossary::lines(terms, theme, width, Style::new()));
    lines
}
