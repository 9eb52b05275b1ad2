//! How a board and its panel share the window.

use ratatui::layout::{Rect, Size};

use super::board::BoardView;
use super::canvas::{Canvas, centred};
use super::preview;
use crate::model::Setup;

pub const SMALLEST: Size = Size::new(60, 18);
/// The message line and the keys.
pub const BOTTOM_ROWS: u16 = 2;
const NARROWEST_PANEL: u16 = 26;
/// What 80 columns leave beside the usual board.
const USUAL_PANEL: u16 = 33;
const WIDEST_PANEL: u16 = 80;
const TALLEST_PANEL: u16 = 64;
const FORM_WIDTH: u16 = 68;
/// From this width on, a board stands beside a form.
const WITH_A_BOARD: u16 = 100;

/// Draws the board as large as leaves room for a panel, with the two centred together. Returns the panel's area.
pub fn board_and_panel(canvas: &mut Canvas, area: Rect, view: &BoardView) -> Rect {
    let least_panel = (area.width * 3 / 10).max(if area.width >= 80 { USUAL_PANEL } else { NARROWEST_PANEL });
    board_and_panel_of(canvas, area, view, least_panel.min(WIDEST_PANEL))
}

/// The same, for a panel that needs more room than most.
pub fn board_and_panel_of(canvas: &mut Canvas, area: Rect, view: &BoardView, least_panel: u16) -> Rect {
    canvas.game = Some(view.sketch.game);
    let smallest = view.size_within(Size::ZERO);
    let needed = Size::new(smallest.width + 1 + NARROWEST_PANEL, smallest.height);
    if needed.width > area.width || needed.height > area.height {
        let width = needed.width.max(SMALLEST.width);
        let height = (needed.height + BOTTOM_ROWS).max(SMALLEST.height);
        let text = format!("This board needs a window of {width}×{height}.");
        let room = area.width - USUAL_PANEL;
        for (row, line) in
            (area.height / 3..).zip(super::canvas::wrapped(&text, room - 2, canvas.theme.strong(canvas.theme.accent)))
        {
            canvas.line(Rect { width: room, ..area }, row, line.centered());
        }
        return Rect { x: area.x + room, width: USUAL_PANEL, ..area };
    }
    let least_panel = least_panel.min(area.width - smallest.width - 1);
    let board = view.size_within(Size::new(area.width - least_panel - 1, area.height));
    let spare = area.width - board.width - least_panel;
    let gap = (spare / 5).clamp(1, 4);
    // Margins are a luxury until the panel has its usual width.
    let cramped = USUAL_PANEL.min(area.width - board.width - gap);
    let panel_width = (least_panel + spare.saturating_sub(3 * gap)).min(WIDEST_PANEL.max(least_panel)).max(cramped);
    let both = centred(area, board.width + gap + panel_width, board.height.max(area.height.min(TALLEST_PANEL)));
    view.draw(canvas, Rect { width: board.width, ..both });
    Rect { x: both.right() - panel_width, width: panel_width, ..both }
}

/// Draws the board that a form is about if there is room for it, and returns the column for the form.
pub fn form_column(canvas: &mut Canvas, area: Rect, setup: Setup) -> Rect {
    if area.width >= WITH_A_BOARD {
        board_and_panel_of(canvas, area, &preview::of(setup), FORM_WIDTH)
    } else {
        centred(area, WIDEST_PANEL, area.height)
    }
}
