//! The game screen: the board, and the panel beside it.

pub mod coach;
pub mod guide;
pub mod marks;
pub mod matches;
pub mod moves;
mod opening;
pub mod result;
mod status;
pub mod thinking;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::layout::board_and_panel;
use super::panel;
use crate::app::{Context, Session};

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, session: &Session, cx: &Context) -> Rect {
    let theme = canvas.theme;
    let Session { play, mode } = session;
    let search = thinking::shown(play, cx);
    let board = marks::view(play, search.as_ref(), play.is_over(), cx);
    let side = board_and_panel(canvas, area, &board);
    let width = panel::text_width(side);
    let mut sections = vec![status::players(play, mode.is_unattended(), &theme, width, cx)];
    sections.extend(matches::news(play, &theme, width, cx));
    sections.extend(opening::section(play, &theme, width, cx));
    sections.extend(coach::task(session, &theme, width, cx));
    if !play.is_over() {
        sections.extend(coach::hint(play, &theme, width, cx));
        sections.extend(coach::overlay_key(play.coaching.overlay, play.record().game(), &theme, width));
    }
    sections.extend(thinking::sections(play, search.as_ref(), &theme, width, cx));
    sections.push(marks::heat_key(&board, &theme, width));
    sections.push(moves::section(play, &theme, width));
    let mut optional =
        [guide::sections(play, &theme, width, cx), thinking::extras(play, &theme, width, side.height, cx)];
    // The rules come first only until the game is under way.
    if search.is_some() {
        optional.reverse();
    }
    sections.extend(optional.into_iter().flatten());
    panel::draw(canvas, side, sections);
    side
}
