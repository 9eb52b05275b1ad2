//! Moves that are typed, or made with a cell's own key.

use super::Context;
use crate::grid::Cell;
use crate::keys::Action;
use crate::model::notation::{self, Fault};
use crate::model::{CellNames, History, Position, Setup, Start};
use crate::words::sentence;

/// The moves of a text, from this position unless the text starts with another. A mistake is told to the player.
pub fn typed(position: Position, text: &str, cx: &mut Context) -> Option<History> {
    let read = notation::parse(Setup { position, start: Start::Given }, text);
    let tell = |bad: notation::BadMoves| match bad.fault {
        Fault::Move { text, reason, .. } => cx.refuse(format!("Cannot play {text}: {reason}.")),
        fault => cx.refuse(sentence(&fault.to_string())),
    };
    read.map_err(tell).ok()
}

/// The cell that a digit stands for. If there is none, the player is told why.
pub fn by_digit(position: Position, digit: char, cx: &mut Context) -> Option<Cell> {
    let keys = position.game().cell_keys(position);
    let cell = keys.iter().find(|&&(key, _)| key == digit).map(|&(_, cell)| cell);
    if keys.is_empty() {
        cx.say(format!("To type a move, press {} first.", cx.settings.keys.name(Action::TypeMove)));
    } else if cell.is_none() {
        cx.refuse(format!("There is no {} {digit}.", position.game().cell_names().noun()));
    }
    cell
}

/// The cursor after an arrow key, when it chooses a move. If only its column counts, the player is told so.
pub fn aim_after(position: Position, cursor: Cell, arrow: Action, cx: &mut Context) -> Cell {
    let moved = cursor_after(position, cursor, arrow);
    let counts_rows = position.game().cell_names() != CellNames::Columns;
    if !counts_rows && matches!(arrow, Action::Up | Action::Down) {
        cx.say(format!("A stone falls by itself. Pick a column, and press {}.", cx.settings.keys.name(Action::Choose)));
    }
    moved
}

/// The cursor after an arrow key. It stops at the walls.
pub fn cursor_after(position: Position, cursor: Cell, arrow: Action) -> Cell {
    let (right, down) = match arrow {
        Action::Up => (0, -1),
        Action::Down => (0, 1),
        Action::Left => (-1, 0),
        _ => (1, 0),
    };
    position.size().offset(cursor, right, down).unwrap_or(cursor)
}
