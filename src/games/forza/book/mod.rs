//! The opening book of the usual board: exact values of the positions that take too long to solve during a move.

mod writer;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use writer::write;

use super::USUAL;
use super::solver::{Geometry, Node, Value};
use crate::grid::{Cell, Move};
use crate::model::Position;
use crate::search::{Budget, Reason};

/// What `filetto book forza` prints. A line is the moves, the value for the side to move, and a best column.
const TEXT: &str = include_str!("7x6.txt");
/// Stands for no moves.
const START: &str = "start";
/// It has every position of so many stones, and none of more than so many.
pub const STONES_IN_FULL: usize = 4;
const MOST_STONES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub value: Value,
    pub best: Cell,
}

/// One line of the text.
pub struct BookRow {
    /// One digit each.
    pub moves: &'static str,
    pub value: Value,
    /// From 0.
    column: usize,
}

pub fn lines() -> impl Iterator<Item = BookRow> {
    let read = |line: &'static str| {
        let mut words = line.split(' ');
        let moves = words.next()?.trim_start_matches(START);
        Some(BookRow { moves, value: words.next()?.parse().ok()?, column: words.next()?.parse::<usize>().ok()? - 1 })
    };
    TEXT.lines().filter(|line| !line.starts_with('#')).map(move |line| read(line).expect("a test reads the book"))
}

/// By the solver's key. A position that is not here may be here as its mirror image.
static ENTRIES: LazyLock<HashMap<u64, BookRow>> = LazyLock::new(|| {
    let geometry = Geometry::of(USUAL.size);
    let play = |node: Node, digit: u8| {
        node.after(node.playable(geometry) & geometry.column_bits((digit - b'1').into()), geometry)
    };
    lines().map(|line| (line.moves.bytes().fold(Node::empty(geometry), play).key(geometry), line)).collect()
});

pub fn look_up(position: Position) -> Option<Entry> {
    let stones: usize = position.arrangement().pieces.iter().map(|own| own.len()).sum();
    if position.parameters() != USUAL || stones > MOST_STONES {
        return None;
    }
    let geometry = Geometry::of(USUAL.size);
    let key = Node::of(position, geometry).key(geometry);
    let as_it_is = ENTRIES.get(&key).map(|line| (line.value, line.column));
    let mirrored =
        || ENTRIES.get(&geometry.mirrored(key)).map(|line| (line.value, USUAL.size.width() - 1 - line.column));
    as_it_is.or_else(mirrored).map(|(value, column)| Entry { value, best: super::notation::drop_in(&position, column) })
}

/// Notes the book's move and its line, and says whether it has one.
pub fn note(position: Position, budget: &Budget) -> bool {
    let Some(Entry { value, .. }) = look_up(position) else { return false };
    let verdict = Node::of(position, Geometry::of(USUAL.size)).verdict(value, value);
    let next = |position: &mut Position, ()| {
        look_up(*position).map(|entry| Move::from(entry.best)).inspect(|&cell| *position = position.after(cell))
    };
    budget.note(|analysis| {
        analysis.pv = std::iter::repeat(()).scan(position, next).collect();
        analysis.reason = Reason::FromTheBook;
        analysis.conclude(verdict, position.to_move());
    });
    true
}
