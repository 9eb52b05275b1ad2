//! What is marked on a cell: its shade, the cursor, an expected move, a label.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{BoardView, sprite};
use crate::grid::{Cell, Move};
use crate::model::look::{Animation, Label};
use crate::ui::canvas::Canvas;
use crate::ui::theme::mix;

impl BoardView<'_> {
    pub(super) fn background(&self, canvas: &Canvas, cell: Cell) -> Option<Color> {
        let theme = canvas.theme;
        let winning = self.winning;
        if let Some(place) = winning.iter().position(|other| other == cell) {
            let glow = self.glow(place);
            return mix(theme.won, theme.good, glow * 0.7).or(Some(if glow > 0.5 { theme.cursor } else { theme.won }));
        }
        let roles = [
            (self.cursor == Some(cell), theme.cursor),
            (self.lit.contains(cell), theme.lit),
            (
                self.last.is_some_and(|last| self.is_on(last, cell)) && self.scenery().animation != Animation::Burst,
                theme.last,
            ),
        ];
        roles
            .into_iter()
            .find(|&(applies, _)| applies)
            .map(|(_, color)| color)
            .or_else(|| self.warmth(cell).map(|level| theme.heat[level]))
    }

    /// A pulse of light runs along the winning line, twice.
    pub(super) fn glow(&self, place: usize) -> f32 {
        let celebration = self.motion.and_then(|(motion, now)| motion.celebration(now));
        let pulse = celebration.map_or(f32::MAX, |done| (done * 2.0).fract() * (self.winning.len() + 3) as f32 - 2.0);
        (1.0 - (pulse - place as f32).abs() / 1.5).max(0.0)
    }

    /// From 0 to 2, by a cell's share against the greatest. Only what a cell has over the median counts, so a search
    /// that has looked at every move alike leaves the board cold.
    fn warmth(&self, cell: Cell) -> Option<usize> {
        let share = self.heat.iter().find(|&&(warm, _)| self.is_on(warm, cell))?.1;
        let median = self.heat.get(self.choices / 2).map_or(0.0, |&(_, median)| median);
        [0.06, 0.3, 0.7].iter().rposition(|&step| share - median >= step * self.heat[0].1)
    }

    /// An expected move is a faint piece with its number. Where it cannot be faint, it is a sign and the number.
    pub(super) fn ghost(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let Some(place) = self.ghosts.iter().position(|&ghost| self.is_on(ghost, cell)) else { return };
        let game = self.sketch.game;
        let piece = game.piece(game.sides[(self.sketch.arrangement.to_move as usize + place) % game.sides.len()]);
        let is_faint = !self.is_filled(cell) && sprite::draw_ghost(canvas, piece, area);
        let number = (place + 1).to_string();
        let label =
            Label::new(cell, if is_faint { number.clone() } else { format!("{}{number}", piece.sign) }, piece.tint);
        self.label(canvas, area, &label.or_briefly(number));
    }

    pub(super) fn is_on(&self, mv: Move, cell: Cell) -> bool {
        self.sketch.game.notation.cell_of(mv) == Some(cell)
    }

    fn is_filled(&self, cell: Cell) -> bool {
        self.piece(cell).is_some() || self.scenery().vacancy.is_some()
    }

    fn label(&self, canvas: &mut Canvas, area: Rect, label: &Label) {
        // A piece fills its cell, so its label goes underneath.
        let y = if self.is_filled(label.cell) { area.bottom() - 1 } else { area.y + (area.height - 1) / 2 };
        let theme = canvas.theme;
        let is_picked = self.picked.contains(label.cell);
        let style = if is_picked { theme.selected().bg(theme.paper) } else { theme.style(label.tint) };
        // Long words would run into those of the next cell.
        let spare = |text: &str| {
            area.width.checked_sub(text.chars().count() as u16).filter(|&spare| spare >= 2 || !text.contains(' '))
        };
        if let Some((text, spare)) = [&label.text, &label.brief].into_iter().find_map(|text| Some((text, spare(text)?)))
        {
            // Over a piece, a space on each side keeps the words apart from the art.
            let margin = " ".repeat(usize::from(self.is_filled(label.cell) && spare >= 4));
            canvas.lettering(area.x + spare / 2 - margin.len() as u16, y, &format!("{margin}{text}{margin}"), style);
        }
    }

    /// Every highlight has a sign too, or is in reverse, so that nothing depends on colour alone.
    pub(super) fn mark(&self, canvas: &mut Canvas, area: Rect, cell: Cell) {
        let theme = canvas.theme;
        let (left, right, top, bottom) = (area.left(), area.right() - 1, area.top(), area.bottom() - 1);
        let is_in_the_win = self.winning.contains(cell);
        let mut corners = |signs: [&str; 4], color| {
            for ((x, y), sign) in [(left, bottom), (right, bottom), (left, top), (right, top)].into_iter().zip(signs) {
                canvas.text(x, y, sign, theme.strong(color));
            }
        };
        if let Some(piece) = self.piece(cell).filter(|_| is_in_the_win && !theme.has_shades()) {
            canvas.buffer.set_style(area, Style::new().fg(theme.color(piece.tint)).not_bold().not_dim().reversed());
        } else if self.cursor == Some(cell) {
            corners(if area.height > 1 { ["┗", "┛", "┏", "┓"] } else { ["", "", "[", "]"] }, theme.accent);
            lengthen_corners(canvas, area);
        } else if self.lit.contains(cell) {
            corners(["", "", "", "*"], theme.accent);
        } else if self.last.is_some_and(|last| self.is_on(last, cell)) {
            corners(["", "", "", "•"], theme.accent);
        }
        if let Some(level) = self.warmth(cell).filter(|_| !theme.has_shades() && area.height > 1) {
            let bar = "▒".repeat(usize::from(area.width - 2) * (level + 1) / 3);
            canvas.text(left + 1, bottom, &bar, theme.accent.into());
        }
        if let Some(label) = self.labels.iter().rfind(|label| label.cell == cell) {
            self.label(canvas, area, label);
        }
    }
}

/// In a large cell the cursor's corners get arms, or they would be lost in it.
fn lengthen_corners(canvas: &mut Canvas, area: Rect) {
    let (style, arm) = (canvas.theme.strong(canvas.theme.accent), area.height / 5);
    let (left, right, top, bottom) = (area.left(), area.right() - 1, area.top(), area.bottom() - 1);
    for n in 1..=arm {
        for (x, y) in [(left, top + n), (right, top + n), (left, bottom - n), (right, bottom - n)] {
            canvas.text(x, y, "┃", style);
        }
    }
    for n in 1..=2 * arm {
        for at in [(left + n, top), (right - n, top), (left + n, bottom), (right - n, bottom)] {
            // A cell's number, or the tip of a piece, stays in view.
            if matches!(canvas.buffer[at].symbol(), " " | "˙") {
                canvas.text(at.0, at.1, "━", style);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{self, TRIS};

    #[test]
    fn only_moves_that_took_more_than_the_others_are_shaded() {
        let position = testing::usual(TRIS).position;
        let shaded = |shares: [f32; 9]| {
            let heat = position.legal_moves().iter().zip(shares).collect();
            let view = BoardView { heat, ..BoardView::of(position) };
            position.legal_moves().iter().filter(|mv| view.warmth(mv.cell()).is_some()).count()
        };
        assert_eq!(shaded([1.0 / 9.0; 9]), 0);
        assert_eq!(shaded([0.4, 0.25, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05]), 2);
        assert_eq!(shaded([0.23, 0.11, 0.11, 0.11, 0.11, 0.11, 0.11, 0.11, 0.0]), 1);
    }
}
