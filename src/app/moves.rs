//! Moves that are typed, or made with a cell's own key.

use super::Context;
use crate::grid::{Cell, Move, Size};
use crate::keys::Action;
use crate::model::notation::{self, Fault};
use crate::model::{History, Illegal, Position, Setup, Start};
use crate::words::sentence;

/// The moves of a text, from this position unless the text starts with another. A mistake is told to the player.
pub fn typed(position: Position, text: &str, cx: &mut Context) -> Option<History> {
    match notation::read(Setup { position, start: Start::Given }, text) {
        Ok(reading) => {
            if let Some(doubt) = reading.warning {
                cx.say(sentence(doubt));
            }
            Some(reading.history)
        }
        Err(bad) => {
            match bad.fault {
                Fault::Move { text, reason, .. } => cx.refuse(format!("Cannot play {text}: {reason}.")),
                fault => cx.refuse(sentence(fault)),
            }
            None
        }
    }
}

pub fn refuse(position: Position, mv: Move, reason: &Illegal, cx: &mut Context) {
    cx.refuse(format!("Cannot play {}: {reason}.", position.move_name(mv)));
}

/// The move that a digit stands for. If there is none, the player is told why.
pub fn by_digit(position: Position, digit: char, cx: &mut Context) -> Option<Move> {
    let keys = position.game().notation.keys(&position);
    let mv = keys.iter().find(|&&(key, _)| key == digit).map(|&(_, mv)| mv);
    if keys.is_empty() {
        cx.say(format!("To type a move, press {} first.", cx.settings.keys.name(Action::TypeMove)));
    } else if mv.is_none() {
        cx.refuse(format!("There is no {} {digit}.", position.game().notation.noun()));
    }
    mv
}

/// The cursor after an arrow key, when it chooses a move. If only its column counts, the player is told so.
pub fn aim_after(position: Position, cursor: Cell, arrow: Action, cx: &mut Context) -> Cell {
    let why_not = position.game().notation.axes(position.size()).and_then(|axes| axes.why_rows_do_not_count);
    if let (Some(why_not), Action::Up | Action::Down) = (why_not, arrow) {
        cx.say(format!("{why_not} Pick a column, and press {}.", cx.settings.keys.name(Action::Choose)));
    }
    cursor_after(position.size(), cursor, arrow)
}

/// The cursor after an arrow key. It stops at the walls.
pub fn cursor_after(size: Size, cursor: Cell, arrow: Action) -> Cell {
    let (right, down) = match arrow {
        Action::Up => (0, -1),
        Action::Down => (0, 1),
        Action::Left => (-1, 0),
        _ => (1, 0),
    };
    size.offset(cursor, right, down).unwrap_or(cursor)
}
