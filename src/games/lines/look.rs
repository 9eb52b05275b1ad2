//! The stones, and the overlays that show their lines.

use std::f32::consts::FRAC_1_SQRT_2;

use super::{Board, Serie};
use crate::games::bitboard::Bitboard;
use crate::grid::Side;
use crate::model::Position;
use crate::model::look::{Label, Overlay, Picture, Sprite, Tint};

/// In small cells a ball is solid and a cross is light, so that a line of either stands out with no colour.
pub const BALL: Sprite = Sprite {
    name: "balls",
    letter: 'o',
    sign: "●",
    tint: Tint::Cool,
    art: |height, ascii| match (height, ascii) {
        (2, false) => Some(&["▗▆▆▖", "▝██▘"]),
        (3, false) => Some(&[" ▄▄▄ ", "█████", "▀███▀"]),
        (2, true) => Some(&["OO", "OO"]),
        (3, true) => Some(&[".OO.", "OOOO", "'OO'"]),
        _ => None,
    },
    least_height: 3,
    fill: "O",
    distance: |x, y, radius| (x * x + y * y).sqrt() - radius,
    light: |x, y| 0.55 - 0.62 * (x + 0.35).hypot(y + 0.4),
};

pub const NOUGHT: Sprite = Sprite {
    name: "noughts",
    sign: "○",
    art: |height, ascii| match (height, ascii) {
        (2, false) => Some(&["╭─╮", "╰─╯"]),
        (3, false) => Some(&[" ▄▄▄ ", "█   █", "▀▄▄▄▀"]),
        (2, true) => Some(&["O"]),
        (3, true) => Some(&[" __ ", "/  \\", "\\__/"]),
        (4 | 5, true) => Some(&[" .--. ", "/    \\", "\\    /", " '--' "]),
        _ => None,
    },
    distance: |x, y, radius| ((x * x + y * y).sqrt() - 0.8 * radius).abs() - 0.22 * radius,
    light: |_, _| 0.0,
    ..BALL
};

pub const CROSS: Sprite = Sprite {
    name: "crosses",
    letter: 'x',
    sign: "✕",
    tint: Tint::Warm,
    art: |height, ascii| match (height, ascii) {
        (2, false) => Some(&["╲╱", "╱╲"]),
        (3, false) => Some(&["▄   ▄", " ▀▄▀ ", "▄▀ ▀▄"]),
        (4, false) => Some(&["▄    ▄", " ▀▄▄▀ ", " ▄▀▀▄ ", "▀    ▀"]),
        (5, false) => Some(&["▄▄    ▄▄", " ▀█▄▄█▀ ", "   ██   ", " ▄█▀▀█▄ ", "▀▀    ▀▀"]),
        (2 | 3, true) => Some(&["\\/", "/\\"]),
        (4 | 5, true) => Some(&["\\  /", " \\/ ", " /\\ ", "/  \\"]),
        _ => None,
    },
    least_height: 3,
    fill: "X",
    distance: |x, y, radius| {
        let across = (x.abs() - y.abs()).abs() * FRAC_1_SQRT_2;
        let along = (x.abs() + y.abs()) * FRAC_1_SQRT_2;
        (across - 0.21 * radius).max(along - 1.2 * radius)
    },
    light: |_, _| 0.0,
};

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
