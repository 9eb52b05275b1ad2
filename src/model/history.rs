//! The moves of one game: a tree of variations, and the place in it that is on the board.

use std::ops::Range;

use super::{Annotation, Game, Illegal, OpeningState, OpeningStep, Position, Setup, Start};
use crate::grid::{Mirror, Move, Side};

/// A move in the tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub mv: Move,
    /// 1 for a first move.
    pub ply: usize,
    /// After the move.
    pub position: Position,
    pub annotation: Annotation,
    /// How many nodes follow from it.
    descendants: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    setup: Setup,
    /// Each move is followed by all that can come after it, the main line first. So a variation is one slice.
    nodes: Vec<Node>,
    /// The nodes that lead to the position on the board, and their moves.
    path: Vec<usize>,
    moves: Vec<Move>,
    /// The moves stepped back over, the next to redo last.
    undone: Vec<Move>,
    /// How many moves set the game up (a fair start, a puzzle) and so cannot be undone.
    preset: usize,
    /// What is said before the first move.
    preamble: Annotation,
}

impl History {
    const LONGEST_LINE: usize = 10_000;
    /// Real opening libraries have tens of thousands.
    pub const MOST_NODES: usize = 200_000;

    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            nodes: Vec::new(),
            path: Vec::new(),
            moves: Vec::new(),
            undone: Vec::new(),
            preset: 0,
            preamble: Annotation::default(),
        }
    }

    pub fn from_moves(setup: Setup, moves: &[Move]) -> Result<Self, Illegal> {
        let mut history = Self::new(setup);
        for &mv in moves {
            history.play(mv)?;
        }
        Ok(history)
    }

    /// Makes the first `count` moves part of the set-up.
    pub fn with_preset(self, count: usize) -> Self {
        Self { preset: count.min(self.moves.len()), ..self }
    }

    /// Makes every move so far part of the set-up.
    pub fn frozen(self) -> Self {
        self.with_preset(usize::MAX)
    }

    pub fn with_start(self, start: Start) -> Self {
        Self { setup: Setup { start, ..self.setup }, ..self }
    }

    /// A start as it looks in a mirror, with every move part of the set-up.
    pub fn mirrored_start(&self, mirror: Mirror) -> Option<Self> {
        let mut image = Self::new(self.setup);
        for &mv in &self.moves {
            let position = image.position();
            image.play(position.cell_of(mv).map_or(mv, |cell| position.move_at(mirror.cell(cell)))).ok()?;
        }
        Some(image.frozen())
    }

    /// The game as it stood after `count` moves, with no variations.
    pub fn truncated(&self, count: usize) -> Self {
        Self::from_moves(self.setup, &self.moves[..count]).expect("they were played before").with_preset(self.preset)
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn game(&self) -> Game {
        self.setup.game()
    }

    pub fn position(&self) -> Position {
        self.position_after(self.moves.len())
    }

    pub fn position_after(&self, count: usize) -> Position {
        count.checked_sub(1).map_or(self.setup.position, |last| self.nodes[self.path[last]].position)
    }

    /// The moves that lead to the position on the board.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn move_names(&self) -> Vec<String> {
        self.position().move_names(self.moves.iter().copied())
    }

    pub fn preset(&self) -> usize {
        self.preset
    }

    /// What the opening procedure asks for next, if there is one and it is not over.
    pub fn opening_step(&self) -> Option<OpeningStep> {
        self.opening_step_after(self.moves.len())
    }

    pub fn opening_step_after(&self, count: usize) -> Option<OpeningStep> {
        let Start::Procedure(rule) = self.setup.start else { return None };
        let size = self.setup.position.size();
        (rule.step)(OpeningState { size, pieces_placed: count, pieces_at_last_choice: self.preset })
    }

    /// The moves that the players made themselves.
    pub fn played(&self) -> &[Move] {
        &self.moves[self.preset..]
    }

    /// How many moves there were before the last one that a side made itself.
    pub fn before_the_last_move_of(&self, side: Side) -> Option<usize> {
        (self.preset..self.moves.len()).rfind(|&ply| self.position_after(ply).to_move() == side)
    }

    pub fn last_move(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    /// The whole tree. A node's place in this list names it, until the tree changes.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The last move made.
    pub fn current(&self) -> Option<usize> {
        self.path.last().copied()
    }

    /// What is said of a node, or with `None` of the start.
    pub fn annotation(&self, node: Option<usize>) -> &Annotation {
        node.map_or(&self.preamble, |node| &self.nodes[node].annotation)
    }

    /// What is said of the position on the board.
    pub fn annotation_mut(&mut self) -> &mut Annotation {
        match self.current() {
            Some(node) => &mut self.nodes[node].annotation,
            None => &mut self.preamble,
        }
    }

    /// Whether it is one line of moves, with nothing said of any.
    pub fn is_bare(&self) -> bool {
        self.preamble.is_empty()
            && self.nodes.iter().zip(1..).all(|(node, ply)| node.ply == ply && node.annotation.is_empty())
    }

    /// Adds the whole of a tree that starts from the position on the board, and goes to that tree's place.
    pub fn graft(&mut self, tree: &Self) -> Result<(), Illegal> {
        let root = self.moves.len();
        let step_back_to = |history: &mut Self, ply: usize| {
            history.moves.truncate(ply);
            history.path.truncate(ply);
        };
        self.annotation_mut().merge(&tree.preamble);
        for node in &tree.nodes {
            step_back_to(self, root + node.ply - 1);
            self.branch(node.mv)?;
            self.annotation_mut().merge(&node.annotation);
        }
        step_back_to(self, root);
        for &mv in &tree.moves {
            self.branch(mv)?;
        }
        Ok(())
    }

    /// The moves that follow a node, or with `None` the first moves. The main one comes first.
    pub fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        let (first, end) = parent.map_or((0, self.nodes.len()), |node| (node + 1, self.subtree(node).end));
        let within = move |node: usize| (node < end).then_some(node);
        std::iter::successors(within(first), move |&child| within(self.subtree(child).end))
    }

    /// A node and all that follows from it.
    fn subtree(&self, node: usize) -> Range<usize> {
        node..node + 1 + self.nodes[node].descendants
    }

    /// Removes nodes that follow from the position on the board.
    fn remove(&mut self, nodes: Range<usize>) {
        for &ancestor in &self.path {
            self.nodes[ancestor].descendants -= nodes.len();
        }
        self.nodes.drain(nodes);
    }

    fn child(&self, mv: Move) -> Option<usize> {
        self.children(self.current()).find(|&child| self.nodes[child].mv == mv)
    }

    /// Plays a move of the game itself. It takes the place of any that were undone.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.position().play(mv)?;
        self.forget_undone();
        self.branch(mv)?;
        self.move_before_siblings(self.moves.len());
        Ok(())
    }

    /// Drops all that follows the position on the board.
    pub fn end_here(&mut self) {
        self.undone.clear();
        self.remove(self.current().map_or(0..self.nodes.len(), |node| node + 1..self.subtree(node).end));
    }

    /// Drops the moves that were undone, so that they can no longer be redone.
    fn forget_undone(&mut self) {
        if let Some(node) = std::mem::take(&mut self.undone).pop().and_then(|mv| self.child(mv)) {
            self.remove(self.subtree(node));
        }
    }

    /// Makes a move and loses nothing: if other moves have been made here, it begins a variation.
    pub fn branch(&mut self, mv: Move) -> Result<(), Illegal> {
        let position = self.position().play(mv)?;
        let node = match self.child(mv) {
            Some(node) => node,
            None if self.moves.len() == Self::LONGEST_LINE || self.nodes.len() == Self::MOST_NODES => {
                return Err(Illegal::GameTooLong);
            }
            None => {
                let end = self.current().map_or(self.nodes.len(), |node| self.subtree(node).end);
                let ply = self.moves.len() + 1;
                self.nodes.insert(end, Node { mv, ply, position, annotation: Annotation::default(), descendants: 0 });
                for &ancestor in &self.path {
                    self.nodes[ancestor].descendants += 1;
                }
                end
            }
        };
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        self.path.push(node);
        self.moves.push(mv);
        Ok(())
    }

    /// Steps back over the last move, which stays in the tree.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = *self.played().last()?;
        self.moves.pop();
        self.path.pop();
        self.undone.push(mv);
        Some(mv)
    }

    /// Steps forward over the move that was last undone.
    pub fn redo(&mut self) -> Option<Move> {
        let mv = *self.undone.last()?;
        self.branch(mv).ok().map(|()| mv)
    }

    /// Steps forward the way that was last taken, or else along the main line.
    pub fn forward(&mut self) -> Option<Move> {
        let mv = self.undone.last().copied().or_else(|| Some(self.nodes[self.children(self.current()).next()?].mv))?;
        self.branch(mv).ok().map(|()| mv)
    }

    pub fn go_to_the_end_of_the_main_line(&mut self) {
        let main_line = self.nodes.iter().zip(1..).take_while(|&(node, ply)| node.ply == ply).count();
        self.go_to(main_line.checked_sub(1));
    }

    /// The moves that were tried at this ply of the current line, the main one first.
    fn alternatives(&self, ply: usize) -> Vec<usize> {
        self.children(ply.checked_sub(2).map(|parent| self.path[parent])).collect()
    }

    /// Goes to the next or the previous variation at the nearest fork behind. Says whether there is one.
    pub fn switch_variation(&mut self, forwards: bool) -> bool {
        let Some(ply) = (1..=self.moves.len()).rfind(|&ply| self.alternatives(ply).len() > 1) else { return false };
        let alternatives = self.alternatives(ply);
        let place = alternatives.partition_point(|&node| node < self.path[ply - 1]);
        self.go_to(Some(
            alternatives[(place + if forwards { 1 } else { alternatives.len() - 1 }) % alternatives.len()],
        ));
        true
    }

    /// Makes the current line the main one. Says whether it was not.
    pub fn promote(&mut self) -> bool {
        let was_main = self.path.iter().copied().eq(0..self.path.len());
        for ply in 1..=self.moves.len() {
            self.move_before_siblings(ply);
        }
        !was_main
    }

    /// How many moves [`Self::delete`] would remove.
    pub fn deletable(&self) -> usize {
        self.current().map_or(0, |node| self.subtree(node).len())
    }

    /// Removes the last move, with all that follows from it.
    pub fn delete(&mut self) {
        self.undo();
        self.forget_undone();
    }

    /// Goes to the position after a node, or with `None` to the start.
    pub fn go_to(&mut self, node: Option<usize>) {
        self.undone.clear();
        self.path.clear();
        while let Some(target) = node.filter(|_| self.current() != node) {
            let next = self.children(self.current()).find(|&child| self.subtree(child).contains(&target));
            self.path.push(next.expect("the node is in the tree"));
        }
        self.moves = self.path.iter().map(|&node| self.nodes[node].mv).collect();
        self.preset = self.preset.min(self.moves.len());
    }

    /// Makes the move at this ply of the current line the main one there.
    fn move_before_siblings(&mut self, ply: usize) {
        let first = ply.checked_sub(2).map_or(0, |parent| self.path[parent] + 1);
        let moved = self.subtree(self.path[ply - 1]);
        self.nodes[first..moved.end].rotate_right(moved.len());
        for node in &mut self.path[ply - 1..] {
            *node -= moved.start - first;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::grid::Move;
    use crate::model::notation;
    use crate::testing::{TRIS, history};

    #[test]
    fn undo_stops_at_the_preset_and_a_new_move_ends_redo() {
        let mut game = history(TRIS, "4 0 8").with_preset(1);
        assert_eq!([game.undo(), game.undo(), game.undo()], [Some(Move::new(8)), Some(Move::new(0)), None]);
        assert_eq!(game.redo(), Some(Move::new(0)));
        game.play(Move::new(2)).unwrap();
        assert_eq!(game.redo(), None);
        assert_eq!(game.move_names(), ["4", "0", "2"]);
        assert_eq!(notation::words(&game).join(" "), "4 0 2");
    }

    #[test]
    fn a_refused_move_changes_nothing() {
        let mut game = history(TRIS, "4 0");
        game.undo();
        let before = game.clone();
        assert!(game.play(Move::new(4)).is_err());
        assert_eq!(game, before);
    }

    #[test]
    fn variations_are_switched_promoted_and_deleted() {
        let mut game = history(TRIS, "4 0 (1 2 (3 5)) (6) 8");
        assert!(game.switch_variation(true) && game.forward().is_some() && game.switch_variation(false));
        assert_eq!(game.move_names(), ["4", "1", "3"]);
        assert!(game.promote() && !game.promote());
        assert_eq!(notation::words(&game).join(" "), "4 1 (0 8) (6) 3 (2) 5");
        assert_eq!(game.deletable(), 2);
        game.delete();
        game.go_to_the_end_of_the_main_line();
        assert_eq!((notation::words(&game).join(" ").as_str(), game.moves().len()), ("4 1 (0 8) (6) 2", 3));
    }

    #[test]
    fn a_branch_keeps_the_other_lines_and_a_played_move_goes_before_them() {
        let mut game = history(TRIS, "4 0 8");
        game.go_to(Some(0));
        for mv in [1, 2] {
            game.branch(Move::new(mv)).unwrap();
        }
        assert_eq!(notation::words(&game).join(" "), "4 0 (1 2) 8");
        game.go_to(Some(0));
        game.play(Move::new(1)).unwrap();
        assert_eq!((notation::words(&game).join(" ").as_str(), game.current()), ("4 1 (0 8) 2", Some(1)));
    }
}
