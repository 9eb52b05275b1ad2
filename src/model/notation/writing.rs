//! A tree of moves as the words of a move list.

use crate::model::History;

/// A move in the order in which a tree is written.
pub struct Written {
    pub node: usize,
    /// How many variations it lies within.
    pub depth: usize,
    pub text: String,
}

/// The whole tree. Each variation is in brackets, after the move that it replaces.
pub fn written(history: &History) -> Vec<Written> {
    let mut moves = Vec::new();
    write_after(history, None, 0, &mut moves);
    moves
}

/// The same, as words alone.
pub fn words(history: &History) -> Vec<String> {
    written(history).into_iter().map(|written| written.text).collect()
}

fn write_after(history: &History, mut parent: Option<usize>, depth: usize, moves: &mut Vec<Written>) {
    let name = |node: usize| history.position().move_name(history.nodes()[node].mv);
    loop {
        let mut children = history.children(parent);
        let Some(main) = children.next() else { return };
        moves.push(Written { node: main, depth, text: name(main) });
        for other in children {
            moves.push(Written { node: other, depth: depth + 1, text: format!("({}", name(other)) });
            write_after(history, Some(other), depth + 1, moves);
            moves.last_mut().expect("one was just added").text.push(')');
        }
        parent = Some(main);
    }
}
