//! A quick search for a win by continuous fours, the field's VCF. What it finds is certain, but it can miss one.

use arrayvec::ArrayVec;

use super::board::{Board, ForcedMove, Point, Points, Threat};

const MOST_FOURS: usize = 16;

/// The attacker's fours, each with the block that it forces. The last four cannot be blocked.
pub type Sequence = ArrayVec<Point, { 2 * MOST_FOURS }>;

pub struct Fours<'a> {
    board: &'a mut Board,
    sequence: Sequence,
    most_fours: usize,
    tries_all: bool,
    /// It stops when they are spent.
    nodes_left: usize,
}

/// Looks for a win of at most so many moves for the side to move, which has no five. Also returns the nodes spent.
pub fn find(board: &mut Board, most_moves: usize, most_nodes: usize) -> (Option<Sequence>, usize) {
    search(board, most_moves, most_nodes, false)
}

/// The same, but it also tries the fours that prepare nothing at once. Those seldom matter, and there are many.
pub fn find_among_all(board: &mut Board, most_moves: usize, most_nodes: usize) -> (Option<Sequence>, usize) {
    search(board, most_moves, most_nodes, true)
}

#[inline(always)]
fn search(board: &mut Board, most_moves: usize, most_nodes: usize, tries_all: bool) -> (Option<Sequence>, usize) {
    let most_fours = most_moves.saturating_sub(1).min(MOST_FOURS);
    let mut search = Fours { board, sequence: Sequence::new(), most_fours, tries_all, nodes_left: most_nodes };
    (search.attack().then_some(search.sequence), most_nodes - search.nodes_left)
}

/// The attacker's moves, with the five.
pub fn length(sequence: &Sequence) -> usize {
    sequence.len() / 2 + 2
}

impl Fours<'_> {
    fn attack(&mut self) -> bool {
        let side = self.board.to_move();
        let made = self.sequence.len() / 2;
        if made == self.most_fours {
            return false;
        }
        match self.board.forced_move() {
            ForcedMove::None => {}
            ForcedMove::Block(point) => return self.board.threat(point, side) >= Threat::Four && self.try_four(point),
            ForcedMove::Win(_) | ForcedMove::Lose(_) => return false,
        }
        if let Some(point) = self.board.first_making(side, Threat::OpenFour) {
            self.sequence.push(point);
            return true;
        }
        // Against a side with forbidden points, any four may be the last.
        let weakest =
            if self.tries_all || self.board.rule().restricts(!side) { Threat::Four } else { Threat::LeadingFour };
        let last = made.checked_sub(1).map(|last| self.sequence[2 * last]);
        for threat in [Threat::FourThree, Threat::LeadingFour, Threat::Four] {
            if threat < weakest || !self.board.can_make(side, threat) {
                continue;
            }
            for point in self.board.making(side, threat).iter() {
                let follows_on = threat == Threat::FourThree || last.is_none_or(|last| last.is_in_line_with(point));
                if follows_on && self.board.allows(point, side) && self.try_four(point) {
                    return true;
                }
            }
        }
        false
    }

    fn try_four(&mut self, point: Point) -> bool {
        let Some(left) = self.nodes_left.checked_sub(2) else { return false };
        self.nodes_left = left;
        let length = self.sequence.len();
        self.sequence.push(point);
        self.board.play(point);
        let wins = match self.board.forced_move() {
            ForcedMove::Lose(_) => true,
            ForcedMove::Block(block) => {
                self.sequence.push(block);
                self.board.play(block);
                let wins = self.attack();
                self.board.undo();
                wins
            }
            ForcedMove::Win(_) | ForcedMove::None => false,
        };
        self.board.undo();
        self.sequence.truncate(if wins { usize::MAX } else { length });
        wins
    }
}

/// Every point where one more stone of the defender's could spoil a sequence, with the attacker to move.
/// After a stone anywhere else, the same fours win.
pub fn zone(board: &mut Board, sequence: &[Point]) -> Points {
    let attacker = board.to_move();
    let free = board.free();
    // A stone that makes a four, now or with the blocks to come, takes the initiative.
    let mut zone = board.making_at_least(!attacker, Threat::Four);
    let mut is_delicate = false;
    for &point in sequence {
        // A stone far away can decide whether a three is a true one, and so whether a point is forbidden.
        let threes = board.patterns(point, attacker).into_iter().filter(|pattern| pattern.is_open_three());
        is_delicate |= board.to_move() == attacker && board.rule().restricts(attacker) && threes.count() > 1;
        board.play(point);
        zone.insert(point);
        zone |= board.making_at_least(!attacker, Threat::Four);
    }
    let fives = board.making(attacker, Threat::Five);
    is_delicate |= fives.iter().count() < 2;
    for _ in sequence {
        board.undo();
    }
    if is_delicate { free } else { (zone | fives) & free }
}
