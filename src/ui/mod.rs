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
mod records;
mod review;
mod search;
mod searches;
mod setup_form;
mod slow_motion;
#[cfg(test)]
mod tests;
mod theme;
mod tournament;
mod why;

use canvas::Canvas;
pub use canvas::Hotspots;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
pub use theme::ColorDepth;
use theme::Theme;

use crate::app::{App, Screen};

const SMALLEST: Size = Size::new(60, 18);
/// The message line and the keys.
const BOTTOM_ROWS: u16 = 2;

/// Draws a frame, and returns what the mouse can point at in it.
pub fn draw(app: &App, depth: ColorDepth, buffer: &mut Buffer) -> Hotspots {
    let window = buffer.area;
    let settings = &app.cx.settings;
    let mut canvas =
        Canvas::new(buffer, Theme::new(settings.theme, depth), settings.ascii.unwrap_or(app.cx.needs_ascii));
    if window.width < SMALLEST.width || window.height < SMALLEST.height {
        chrome::too_small(&mut canvas, window, SMALLEST);
        return canvas.finish();
    }
    canvas.shows_numbers = app.cx.shows_numbers;
    let body = Rect { height: window.height - BOTTOM_ROWS, ..window };
    // Where the log can go without hiding the board.
    let mut aside = body;
    match app.screen() {
        Screen::Menu(menu) => menu::draw(&mut canvas, body, menu, &app.cx),
        Screen::Game(session) => aside = game::draw(&mut canvas, body, session, None, &app.cx),
        Screen::Results(results) => aside = game::draw(&mut canvas, body, &results.session, Some(results), &app.cx),
        Screen::Review(reviewing) => aside = review::draw(&mut canvas, body, reviewing),
        Screen::Analysis(explorer) => aside = explorer::draw(&mut canvas, body, explorer, &app.cx),
        Screen::SlowMotion(slow) => aside = slow_motion::draw(&mut canvas, body, slow, &app.cx),
        Screen::Why(explaining) => aside = why::draw(&mut canvas, body, explaining),
        Screen::Progress(progressing) => progress::draw(&mut canvas, body, progressing.game, &app.cx),
        Screen::Records(records) => records::draw(&mut canvas, body, records, &app.cx),
        Screen::SetupForm(form) => setup_form::draw(&mut canvas, body, form, &app.cx),
        Screen::Searches(searches) => aside = searches::draw(&mut canvas, body, searches),
        Screen::Lobby(lobby) => lobby::draw(&mut canvas, body, lobby, &app.cx),
        Screen::Entries(entries) => tournament::entries(&mut canvas, body, entries),
        Screen::Show(show) => aside = tournament::show(&mut canvas, body, show, &app.cx),
        Screen::Options(options) => options::draw(&mut canvas, body, options, &app.cx),
    }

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
