//! The game and results screens: the board, and the panel beside it.

pub mod coach;
pub mod guide;
pub mod marks;
mod matches;
pub mod moves;
mod opening;
pub mod result;
mod status;
pub mod thinking;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::layout::board_and_panel;
use super::panel;
use crate::app::{Context, Results, Session};

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, session: &Session, results: Option<&Results>, cx: &Context) -> Rect {
    let theme = canvas.theme;
    let search = thinking::shown(session, cx);
    let side = board_and_panel(canvas, area, &marks::view(session, search.as_ref(), results.is_some(), cx));
    let width = panel::text_width(side);
    let mut sections = vec![status::players(session, &theme, width, cx)];
    sections.extend(matches::news(session, &theme, width, cx));
    sections.extend(
        results
            .and_then(|results| results.next_game.as_ref())
            .map(|_| super::panel::Section::new("Next", vec!["Looking for a start…".into()])),
    );
    sections.extend(results.map(|results| result::section(results, &theme, width, cx)));
    sections.extend(opening::section(session, &theme, width, cx));
    sections.extend(coach::task(session, &theme, width, cx));
    if results.is_none() {
        sections.extend(coach::hint(session, &theme, width, cx));
        sections.extend(coach::overlay_key(session.coaching.overlay, session.record().game(), &theme, width));
    }
    sections.extend(thinking::sections(session, search.as_ref(), &theme, width));
    sections.push(moves::section(session, &theme, width));
    // The rules come first until the game is under way.
    let mut optional =
        [guide::sections(session, &theme, width, cx), thinking::extras(session, &theme, width, side.height)];
    optional.rotate_left(usize::from(search.is_some()));
    sections.extend(optional.into_iter().flatten());
    panel::draw(canvas, side, sections);
    side
}
