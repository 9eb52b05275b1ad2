//! Shapes in quarter blocks: each character is four pixels, two across and two down.

use ratatui::buffer::Cell;
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};
use tiny_skia::{FillRule, Mask, Transform};

use crate::model::look::Form;
use crate::ui::raster::outline;

/// By the quarters that they cover: 1 is the top left, 2 the top right, 4 the bottom left and 8 the bottom right.
const QUARTERS: [char; 16] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Draws a block in a piece's colour, and says whether the sign is one.
pub fn draw(sign: char, cell: &mut Cell, piece: Color, ground: Color) -> bool {
    // In many fonts a block stops just short of the bottom of its character, which leaves a seam. So the background
    // makes the lower half wherever it can. Few fonts have the upper three quarters at all.
    let inverse = match sign {
        ' ' => return true,
        '█' => Some(' '),
        '▄' => Some('▀'),
        '▙' => Some('▝'),
        '▟' => Some('▘'),
        '▇' => Some('▔'),
        '🮅' => Some('▂'),
        '▀'..='▟' => None,
        _ => return false,
    };
    cell.set_char(inverse.unwrap_or(sign)).set_fg(piece).set_bg(ground);
    cell.modifier = Modifier::empty();
    // The terminal's own two colours have no names to swap.
    if inverse.is_some() && (piece == Color::Reset || ground == Color::Reset) {
        cell.modifier = Modifier::REVERSED;
    } else if inverse.is_some() {
        cell.set_fg(ground).set_bg(piece);
    }
    true
}

/// A form that fills so much of a cell, row by row. At its largest it leaves a column and half a row for a gap.
pub fn fit(form: Form, cell: Size, share: f32) -> Vec<char> {
    let width = 2 * u32::from(cell.width);
    let height = 2 * u32::from(cell.height);
    let mut mask = Mask::new(width, height).expect("a cell is not empty");
    // A pixel is twice as tall as it is wide.
    let middle = (height - 1) as f32 / 2.0;
    let placing = Transform::from_row(2.0 * middle * share, 0.0, 0.0, middle * share, width as f32 / 2.0, middle);
    mask.fill_path(&outline(form), FillRule::EvenOdd, true, placing);
    let cover = |x: u32, y: u32| u32::from(mask.data()[(y * width + x) as usize]);
    // Rounding must not make a form lopsided. All but a star are the same upside down too.
    let is_covered = |x: u32, y: u32| {
        let flipped = if form == Form::Star || y == height - 1 { y } else { height - 2 - y };
        cover(x, y) + cover(width - 1 - x, y) + cover(x, flipped) + cover(width - 1 - x, flipped) > 2 * 245
    };
    let mut signs = Vec::new();
    for y in (0..height).step_by(2) {
        for x in (0..width).step_by(2) {
            let quarters = (0..4).filter(|quarter| is_covered(x + quarter % 2, y + quarter / 2));
            signs.push(QUARTERS[quarters.map(|quarter| 1 << quarter).sum::<usize>()]);
        }
    }
    signs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many pixels a ball has in each row of them.
    fn widths(height: u16) -> Vec<usize> {
        let signs = fit(Form::Ball, Size::new(2 * height, height), 1.0);
        let quarters = |sign: &char| QUARTERS.iter().position(|other| other == sign).unwrap();
        let half =
            |row: &[char], mask: usize| row.iter().map(|sign| (quarters(sign) & mask).count_ones() as usize).sum();
        signs.chunks(usize::from(2 * height)).flat_map(|row| [half(row, 3), half(row, 12)]).collect()
    }

    #[test]
    fn a_ball_is_round_and_apart_from_its_neighbours_at_every_size() {
        for height in 3..=16 {
            let mut widths = widths(height);
            assert_eq!(widths.pop(), Some(0));
            assert!(widths.iter().eq(widths.iter().rev()), "{widths:?}");
            assert_eq!(widths.iter().max(), Some(&(2 * widths.len())));
            // A circle covers 79% of its square. A plus sign covers far less, and a square more.
            let share = widths.iter().sum::<usize>() as f32 / (2 * widths.len() * widths.len()) as f32;
            assert!((0.72..0.86).contains(&share), "{widths:?}");
        }
    }
}
