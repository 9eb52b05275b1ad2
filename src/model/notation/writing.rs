//! A tree of moves as the words of a move list.

use crate::model::{History, diagram};

/// A move in the order in which a tree is written.
pub struct Written {
    pub node: usize,
    /// How many variations it lies within.
    pub depth: usize,
    /// With its mark.
    pub name: String,
    /// Whether a variation opens with it, and how many close after it.
    pub opens: bool,
    pub closes: usize,
}

impl Written {
    /// With its brackets, and with something after its name.
    pub fn text(&self, more: &str) -> String {
        format!("{}{}{more}{}", if self.opens { "(" } else { "" }, self.name, ")".repeat(self.closes))
    }
}

/// The whole tree. Each variation is in brackets, after the move that it replaces.
pub fn written(history: &History) -> Vec<Written> {
    let mut moves = Vec::new();
    write_after(history, None, 0, &mut moves);
    moves
}

/// The same as text, with the comments.
pub fn words(history: &History) -> Vec<String> {
    let comment = |node| history.annotation(node).comment().map(super::comments::write);
    let word = |written: Written| {
        written.text(&comment(Some(written.node)).map(|text| format!(" {text}")).unwrap_or_default())
    };
    comment(None).into_iter().chain(written(history).into_iter().map(word)).collect()
}

/// The position on the board as other programs take it: its moves, or a diagram if those do not tell all.
/// A line can be broken between any two of the parts.
pub fn to_copy(history: &History) -> Vec<String> {
    let position = history.position();
    if history.setup().stated_diagram().is_some() || history.moves().is_empty() {
        return diagram::write(position).split_inclusive('/').map(str::to_owned).collect();
    }
    let separator = position.game().notation.separator(position.size());
    let mut parts = history.move_names();
    for part in parts.iter_mut().rev().skip(1) {
        *part += separator;
    }
    parts
}

fn write_after(history: &History, mut parent: Option<usize>, depth: usize, moves: &mut Vec<Written>) {
    let name = |node: usize| {
        let mark = history.annotation(Some(node)).mark.map(|mark| mark.to_string());
        history.position().move_name(history.nodes()[node].mv) + &mark.unwrap_or_default()
    };
    loop {
        let mut children = history.children(parent);
        let Some(main) = children.next() else { return };
        moves.push(Written { node: main, depth, name: name(main), opens: false, closes: 0 });
        for other in children {
            moves.push(Written { node: other, depth: depth + 1, name: name(other), opens: true, closes: 0 });
            write_after(history, Some(other), depth + 1, moves);
            moves.last_mut().expect("one was just added").closes += 1;
        }
        parent = Some(main);
    }
}
