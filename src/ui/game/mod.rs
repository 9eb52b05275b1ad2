//! The game and results screens: the board, and the panel beside it.

mod coach;
mod guide;
mod marks;
mod moves;
mod status;
mod thinking;

use ratatui::layout::{Rect, Size};

use super::board::BoardView;
use super::canvas::{Canvas, centred};
use super::panel;
use crate::app::{Context, Results, Session};

const NARROWEST_PANEL: u16 = 26;
const WIDEST_PANEL: u16 = 58;
const SHORTEST_PANEL: u16 = 22;

/// Returns the panel's area.
pub fn draw(canvas: &mut Canvas, area: Rect, session: &Session, results: Option<&Results>, cx: &Context) -> Rect {
    let theme = canvas.theme;
    let side = board_and_panel(canvas, area, &marks::view(session, results.is_some(), cx));
    let width = panel::text_width(side);
    let mut sections = vec![status::players(session, &theme, width, cx)];
    sections.extend(results.map(|results| status::choices(results, &theme, width, cx)));
    sections.extend(coach::task(session, &theme, width, cx));
    if results.is_none() {
        sections.extend(coach::hint(session, &theme, width, cx));
        sections.extend(coach::overlay_key(session, &theme, width));
    }
    sections.extend(thinking::sections(session, &theme, width));
    sections.push(moves::section(session, &theme, width));
    if results.is_none() {
        sections.extend(guide::sections(session, &theme, width, cx));
    }
    panel::draw(canvas, side, sections);
    side
}

/// Draws the board as large as leaves room for a panel, with the two centred together. Returns the panel's area.
pub fn board_and_panel(canvas: &mut Canvas, area: Rect, view: &BoardView) -> Rect {
    let least_panel = (area.width * 3 / 10).max(if area.width >= 80 { 33 } else { NARROWEST_PANEL }).min(WIDEST_PANEL);
    let board = view.size_within(Size::new(area.width - least_panel - 1, area.height));
    let spare = area.width - board.width - least_panel;
    let gap = (spare / 5).clamp(1, 4);
    let panel_width = (least_panel + spare.saturating_sub(3 * gap)).min(WIDEST_PANEL);
    let both = centred(area, board.width + gap + panel_width, board.height.max(SHORTEST_PANEL));
    view.draw(canvas, Rect { width: board.width, ..both });
    Rect { x: both.right() - panel_width, width: panel_width, ..both }
}
