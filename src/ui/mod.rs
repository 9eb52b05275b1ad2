//! Draws the app. Nothing here changes its state.

mod ascii;
mod board;
mod canvas;
mod chrome;
pub mod contrast;
mod explorer;
mod figures;
mod game;
mod help;
mod key_list;
mod ladder;
mod large;
mod layout;
mod lobby;
mod log_pane;
mod menu;
mod options;
mod panel;
mod pictures;
mod popup;
mod preview;
mod progress;
mod raster;
mod records;
mod results;
mod review;
mod search;
mod searches;
mod setup_form;
pub mod share;
mod slow_motion;
#[cfg(test)]
mod tests;
mod theme;
mod tournament;
mod why;
mod wood;

use canvas::Canvas;
pub use canvas::{Frame, Hotspots};
use layout::{BOTTOM_ROWS, SMALLEST};
pub use raster::{Picture, png};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
pub use theme::ColorDepth;
use theme::Theme;

use crate::app::{App, Context, Progressing, Screen};

/// What the terminal can show.
#[derive(Clone, Copy)]
pub struct Display {
    pub depth: ColorDepth,
    /// The pixels of one character, if it shows pictures.
    pub character: Option<Size>,
}

pub fn draw(app: &App, display: Display, buffer: &mut Buffer) -> Frame {
    let window = buffer.area;
    let settings = &app.cx.settings;
    let is_ascii = settings.ascii.unwrap_or(app.cx.needs_ascii);
    let mut theme = Theme::new(settings.theme, display.depth);
    if is_ascii {
        theme = Theme { wood: None, is_ascii, ..theme };
    }
    let mut canvas = Canvas::new(buffer, theme);
    // A picture has every colour, but its edges have to match the paper round it, so that must be ours.
    if theme.wood.is_some() {
        let colors = Theme { paper: theme.paper, ..Theme::new(settings.theme, ColorDepth::True) };
        canvas.pixels = display.character.map(|character| (colors, character));
    }
    if window.width < SMALLEST.width || window.height < SMALLEST.height {
        chrome::too_small(&mut canvas, window, SMALLEST);
        return canvas.finish();
    }
    canvas.shows_numbers = app.cx.shows_numbers;
    let body = Rect { height: window.height - BOTTOM_ROWS, ..window };
    let aside = draw_screen(&mut canvas, body, app.screen(), &app.cx);
    if let Some(log) = &app.log {
        log_pane::draw(&mut canvas, aside, log);
    }
    chrome::footer(&mut canvas, window, app);
    if let Some(popup) = &app.popup {
        popup::draw(&mut canvas, window, popup, app);
    }
    chrome::notice(&mut canvas, window, &app.cx);
    canvas.finish()
}

/// Returns where the log can go without hiding the board.
fn draw_screen(canvas: &mut Canvas, area: Rect, screen: &dyn Screen, cx: &Context) -> Rect {
    if let Some(session) = screen.downcast() {
        return game::draw(canvas, area, session, cx);
    } else if let Some(results) = screen.downcast() {
        return results::draw(canvas, area, results, cx);
    } else if let Some(reviewing) = screen.downcast() {
        return review::draw(canvas, area, reviewing, cx);
    } else if let Some(explorer) = screen.downcast() {
        return explorer::draw(canvas, area, explorer, cx);
    } else if let Some(slow) = screen.downcast() {
        return slow_motion::draw(canvas, area, slow, cx);
    } else if let Some(explaining) = screen.downcast() {
        return why::draw(canvas, area, explaining);
    } else if let Some(searches) = screen.downcast() {
        return searches::draw(canvas, area, searches);
    } else if let Some(tournament) = screen.downcast() {
        return tournament::show(canvas, area, tournament, cx);
    } else if let Some(menu) = screen.downcast() {
        menu::draw(canvas, area, menu, cx);
    } else if let Some(Progressing { game }) = screen.downcast() {
        progress::draw(canvas, area, *game, cx);
    } else if let Some(records) = screen.downcast() {
        records::draw(canvas, area, records, cx);
    } else if let Some(form) = screen.downcast() {
        setup_form::draw(canvas, area, form, cx);
    } else if let Some(lobby) = screen.downcast() {
        lobby::draw(canvas, area, lobby, cx);
    } else if let Some(entries) = screen.downcast() {
        tournament::entries(canvas, area, entries);
    } else if let Some(options) = screen.downcast() {
        options::draw(canvas, area, options, cx);
    }
    area
}
