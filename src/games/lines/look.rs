//! The stones, and the overlays that show their lines.

use super::{Board, Serie};
use crate::games::bitboard::Bitboard;
use crate::grid::Side;
use crate::model::Position;
use crate::model::look::{Form, Label, Overlay, Picture, Sprite, Tint};

pub const BALL: Sprite = Sprite { name: "balls", letter: 'o', sign: "●", tint: Tint::Cool, form: Form::Ball };
pub const NOUGHT: Sprite = Sprite { name: "noughts", letter: 'o', sign: "○", tint: Tint::Cool, form: Form::Nought };
pub const CROSS: Sprite = Sprite { name: "crosses", letter: 'x', sign: "✕", tint: Tint::Warm, form: Form::Cross };

pub const OVERLAYS: &[Overlay] = &[
    Overlay { title: "Threats", key: "! wins there at once. + makes two threats there.", labels: threats },
    Overlay {
        title: "Possible lines",
        key: "How many lines through each cell can still be filled.",
        labels: live_loci,
    },
];

/// A picture from rows of `o` and `x` for stones, `!` for a cell that matters, and `.` for any other.
pub fn picture(title: &'static str, about: &'static str, rows: &str) -> Picture {
    picture_with([&BALL, &CROSS], title, about, rows)
}

/// The same, with other pieces.
pub fn picture_with([round, cross]: [&Sprite; 2], title: &'static str, about: &'static str, rows: &str) -> Picture {
    let sign = |letter| match letter {
        'o' => (round.sign, round.tint),
        'x' => (cross.sign, cross.tint),
        '!' => ("!", Tint::Accent),
        _ => ("·", Tint::Quiet),
    };
    Picture { title, about, rows: rows.split('/').map(|row| row.chars().map(sign).collect()).collect() }
}

fn threats(position: Position) -> Vec<Label> {
    let board = Board::of(position);
    let labels = |cells: Bitboard, side: Side, sign: char| {
        let piece = position.game().piece(side);
        cells.iter().map(move |cell| Label::new(cell, format!("{}{sign}", piece.sign), piece.tint))
    };
    // The most urgent come last.
    let sides = [!position.to_move(), position.to_move()];
    let forks = sides.into_iter().flat_map(|side| labels(board.forks(side), side, '+'));
    forks.chain(sides.into_iter().flat_map(|side| labels(board.threats(side), side, '!'))).collect()
}

fn live_loci(position: Position) -> Vec<Label> {
    let board = Board::of(position);
    let is_live = |serie: &&Serie| Side::BOTH.iter().any(|&side| !serie.cells.meets(board.stones(side)));
    let count = |cell| board.shape().series().iter().filter(is_live).filter(|serie| serie.cells.contains(cell)).count();
    let most = board.free().iter().map(count).max();
    let tint = |cell| if Some(count(cell)) == most { Tint::Ink } else { Tint::Quiet };
    board.free().iter().map(|cell| Label::new(cell, count(cell).to_string(), tint(cell))).collect()
}
