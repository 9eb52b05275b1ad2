//! The help: the rules in words and pictures, the keys, and what the figures mean.

use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::wrapped;
use super::search::glossary;
use super::theme::Theme;
use super::{key_list, pictures};
use crate::app::{App, Explaining, Explorer, Menu, Searches, SlowMotion, Tournament};

pub fn lines(app: &App, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let settings = &app.cx.settings;
    let screen = app.screen();
    let position = if screen.is::<Menu>() {
        Some(settings.setup(settings.game).position)
    } else if let Some(explaining) = screen.downcast::<Explaining>() {
        Some(explaining.position)
    } else {
        screen.position_on_show()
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
    let has_a_search =
        app.session().is_some() || screen.is::<Explorer>() || screen.is::<Searches>() || screen.is::<Tournament>();
    let terms = if screen.is::<SlowMotion>() {
        glossary::SLOW_MOTION
    } else if has_a_search {
        glossary::PANEL
    } else {
        return lines;
    };
    lines.extend([Line::default(), Line::styled("The figures", theme.strong(theme.ink))]);
    lines.extend(glossary::lines(terms, theme, width, Style::new()));
    lines
}
