//! Charts that are made of text, so that they fit in a panel's section.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::grid::Side;
use crate::model::Game;
use crate::ui::theme::Theme;

/// A bar that fills a share of a width, and is padded to it. Only nothing at all gives no bar.
pub fn bar(share: f32, width: u16) -> String {
    let length = (share.clamp(0.0, 1.0) * f32::from(width)).round() as usize;
    // Less than a full block, so that bars on neighbouring rows stay apart.
    let bar = if length == 0 && share > 0.0 && width > 0 { "▖".to_owned() } else { "▆".repeat(length) };
    format!("{bar:<0$}", usize::from(width))
}

/// One column of a [`balance`].
pub struct Column {
    /// From 1, all for the first side, to −1.
    pub lead: f32,
    /// For an estimate among proofs.
    pub is_faint: bool,
    /// What the axis shows there.
    pub mark: (&'static str, Style),
}

/// Columns that rise where the first side leads and hang where it does not, with `rows` each way.
pub fn balance(game: Game, columns: &[Column], rows: u16, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let each = ((usize::from(width) - 2) / columns.len().max(1)).clamp(1, 4);
    let scenery = game.scenery;
    let half = |side: Side, row: u16| {
        // With one seat, what lies below the axis is the empty board.
        let piece = scenery.pieces.iter().chain(&scenery.vacancy).nth(side as usize).unwrap_or(&scenery.pieces[0]);
        let sign = |column: &Column| {
            let half_rows = (column.lead * side.sign() as f32 * f32::from(2 * rows)).ceil() as u16;
            let signs = if column.is_faint { [" ", "░", "▒"] } else { [" ", ["▄", "▀"][side], "█"] };
            signs[usize::from(half_rows.saturating_sub(2 * row).min(2))].repeat(each)
        };
        let bars = Span::styled(columns.iter().map(sign).collect::<String>(), theme.color(piece.tint));
        Line::from(vec![if row == 0 { theme.sign(piece) } else { " ".into() }, " ".into(), bars])
    };
    let marks =
        columns.iter().map(|&Column { mark: (sign, style), .. }| Span::styled(format!("{sign:─^each$}"), style));
    let axis: Line = std::iter::once("  ".into()).chain(marks).collect();
    (0..rows)
        .rev()
        .map(|row| half(Side::First, row))
        .chain([axis])
        .chain((0..rows).map(|row| half(Side::Second, row)))
        .collect()
}
