//! The lines of a tree of variations, as one side has to learn them.

use crate::grid::{Move, Side};
use crate::model::{History, Mark};

/// From the start of the tree to one of its ends.
pub type Line = Vec<Move>;

/// In the order of the tree. A move that is marked as bad is not one to learn, so a line ends before the side's own.
pub fn lines(tree: &History, side: Side) -> Vec<Line> {
    let mut lines = Vec::new();
    add_those_after(tree, None, side, &mut Vec::new(), &mut lines);
    let start = tree.setup().position;
    lines.retain(|line| line.len() > usize::from(start.to_move() != side));
    lines
}

fn add_those_after(tree: &History, node: Option<usize>, side: Side, path: &mut Line, lines: &mut Vec<Line>) {
    let is_own_move = node.map_or(tree.setup().position, |node| tree.nodes()[node].position).to_move() == side;
    let is_bad = |&child: &usize| matches!(tree.annotation(Some(child)).mark, Some(Mark::Poor | Mark::Blunder));
    let mut children = tree.children(node).filter(|child| !(is_own_move && is_bad(child))).peekable();
    if children.peek().is_none() {
        lines.push(path.clone());
    }
    for child in children {
        path.push(tree.nodes()[child].mv);
        add_those_after(tree, Some(child), side, path, lines);
        path.pop();
    }
}

/// The last thing that the tree says within the last two of some moves.
pub fn comment<'a>(tree: &'a History, moves: &[Move]) -> Option<&'a str> {
    let mut path = vec![None];
    for &mv in moves {
        path.push(Some(tree.children(*path.last()?).find(|&child| tree.nodes()[child].mv == mv)?));
    }
    path.into_iter().rev().take(2).find_map(|node| tree.annotation(node).comment())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{GOMOKU, history};

    #[test]
    fn a_side_learns_every_line_but_for_its_own_bad_moves() {
        let tree = history(GOMOKU, "h8 (a1) h9 (i9 i7) i9 (g7? g8)");
        let of = |side| lines(&tree, side).iter().map(|line| tree.position().move_list(line)).collect::<Vec<_>>();
        assert_eq!(of(Side::First), ["h8 h9 i9", "h8 i9 i7", "a1"]);
        assert_eq!(of(Side::Second), ["h8 h9 i9", "h8 h9 g7 g8", "h8 i9 i7"]);
    }
}
