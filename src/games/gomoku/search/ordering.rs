//! The order in which a node tries its moves: the network's ranking, amended by what only the search knows.

use super::super::board::{Board, Point, Points, Threat};
use super::tuning::Tuning;

/// The last two moves of the search's path. A pass is none, and so is a move before the root.
#[derive(Clone, Copy)]
pub struct LastMoves {
    pub own: Option<Point>,
    pub other: Option<Point>,
}

pub struct Ordering {
    tuning: Tuning,
    /// From −1 to 1: how often a point has caused a cutoff lately.
    history: Box<[[f32; Point::COUNT]; 2]>,
    /// For each side and each move of the other, the last reply that caused a cutoff.
    counters: Box<[[Option<Point>; Point::COUNT]; 2]>,
}

impl Ordering {
    pub fn new(tuning: Tuning) -> Self {
        Self { tuning, history: Box::new([[0.0; Point::COUNT]; 2]), counters: Box::new([[None; Point::COUNT]; 2]) }
    }

    pub fn amend(&self, board: &Board, last: LastMoves, moves: &mut [(Point, f32)]) {
        let history = &self.history[board.to_move() as usize];
        // The network cannot tell which stones are new, and a move elsewhere could as well have been tried earlier.
        let [follow_ups, replies] =
            [last.own, last.other].map(|point| point.map_or(Points::NONE, Points::in_line_with));
        let counter = last.other.and_then(|other| self.counters[board.to_move()][other.index()]);
        for (point, rank) in moves {
            *rank += self.tuning.history_weight * history[point.index()]
                + self.tuning.follow_up_bonus * f32::from(follow_ups.contains(*point))
                + self.tuning.reply_bonus * f32::from(replies.contains(*point))
                + self.tuning.counter_bonus * f32::from(counter == Some(*point));
        }
    }

    pub fn note_a_cutoff(&mut self, board: &Board, last: LastMoves, best: Point, tried: &[(Point, f32)], depth: f32) {
        let side = board.to_move();
        if let Some(other) = last.other {
            self.counters[side][other.index()] = Some(best);
        }
        let step = (depth * depth / 200.0).min(0.3);
        for &(point, _) in tried {
            if board.threat(point, side) < Threat::Four {
                let record = &mut self.history[side as usize][point.index()];
                *record += step * (if point == best { 1.0 } else { -1.0 } - *record);
            }
        }
    }
}

/// Swaps the move of the highest rank to the front, and returns it. Most nodes try too few moves to be worth a sort.
pub fn bring_the_best_forward(moves: &mut [(Point, f32)]) -> Option<(Point, f32)> {
    // Rank and place in one integer, whose maximum takes no branches.
    let keys = moves.iter().zip(0..).map(|(&(_, rank), index)| (rank.max(-999.0) + 1000.0).to_bits() & !511 | index);
    let best = keys.max()? as usize & 511;
    moves.swap(0, best);
    Some(moves[0])
}
