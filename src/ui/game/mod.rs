//! The game and results screens: the board, and the panel beside it.

pub mod coach;
mod guide;
pub mod marks;
mod moves;
mod status;
mod table;
mod thinking;

use ratatui::layout::{Rect, Size};

use super::board::BoardView;
use super::canvas::{Canvas, centred};
use super::panel;
use crate::app::{Context, Results, Session};

const NARROWEST_PANEL: u16 = 26;
const WIDEST_PANEL: u16 = 72;
const TALLEST_PANEL: u16 = 64;

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, session: &Session, results: Option<&Results>, cx: &Context) -> Rect {
    let theme = canvas.theme;
    let search = thinking::shown(session, cx);
    let side = board_and_panel(canvas, area, &marks::view(session, search.as_ref(), results.is_some(), cx));
    let width = panel::text_width(side);
    let mut sections = vec![status::players(session, &theme, width, cx)];
    sections.extend(table::news(session, &theme, width, cx));
    sections.extend(results.map(|results| status::choices(results, &theme, width, cx)));
    sections.extend(coach::task(session, &theme, width, cx));
    if results.is_none() {
        sections.extend(coach::hint(session, &theme, width, cx));
        sections.extend(coach::overlay_key(session.coaching.overlay, session.record.game(), &theme, width));
    }
    sections.extend(thinking::sections(session, search.as_ref(), &theme, width, cx));
    sections.push(moves::section(session, &theme, width));
    // The rules come first until the game is under way.
    let guide = if results.is_none() { guide::sections(session, &theme, width, cx) } else { Vec::new() };
    let mut optional = [guide, thinking::extras(session, &theme, width, side.height)];
    optional.rotate_left(usize::from(search.is_some()));
    sections.extend(optional.into_iter().flatten());
    panel::draw(canvas, side, sections);
    side
}

/// Draws the board as large as leaves room for a panel, with the two centred together. Returns the panel's area.
pub fn board_and_panel(canvas: &mut Canvas, area: Rect, view: &BoardView) -> Rect {
    board_and_panel_of(
        canvas,
        area,
        view,
        (area.width * 3 / 10).max(if area.width >= 80 { 33 } else { NARROWEST_PANEL }),
    )
}

pub fn board_and_panel_of(canvas: &mut Canvas, area: Rect, view: &BoardView, least_panel: u16) -> Rect {
    let widest = WIDEST_PANEL.max(least_panel.min(100));
    let least_panel = least_panel.min(widest).min(area.width - view.size_within(Size::ZERO).width - 1);
    let board = view.size_within(Size::new(area.width - least_panel - 1, area.height));
    let spare = area.width - board.width - least_panel;
    let gap = (spare / 5).clamp(1, 4);
    let panel_width = (least_panel + spare.saturating_sub(3 * gap)).min(widest);
    let both = centred(area, board.width + gap + panel_width, board.height.max(area.height.min(TALLEST_PANEL)));
    view.draw(canvas, Rect { width: board.width, ..both });
    Rect { x: both.right() - panel_width, width: panel_width, ..both }
}
