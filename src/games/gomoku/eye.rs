//! Gomoku's patterns, as a player who overlooks some of them sees them.

use super::board::{Board, Direction, Pattern, Point};
use super::rules::{board_of, move_of, point_of};
use crate::games::best_first::{self, BLOCK, Eye, Glance, Mind, WIN};
use crate::grid::{Move, Side};
use crate::model::Position;
use crate::search::{Budget, Rng};

/// More than any board has in one direction.
const LINES: usize = 64;
/// Stopping a pattern is worth so much of making it.
const BLOCKING: f32 = 0.8;

struct Patterns {
    position: Position,
    board: Board,
    mind: Mind,
    /// For each side and direction, whether the player sees each line of the board.
    seen: [[[bool; LINES]; 4]; 2],
}

pub fn think(mind: Mind, position: Position, budget: &Budget, rng: &mut Rng) {
    let seen = Side::BOTH
        .map(|_| Direction::ALL.map(|direction| std::array::from_fn(|_| mind.sees(direction.is_diagonal(), rng))));
    let mut eye = Patterns { position, board: board_of(&position), mind, seen };
    let mover = position.to_move();
    let best =
        |side| eye.board.candidates().iter().map(|point| eye.worth_of(point, side, side).min(50.0)).fold(0.0, f32::max);
    let lead = 2.0 * (best(mover) - best(!mover));
    best_first::think(mind, &mut eye, mover, lead as i32, budget, rng);
}

fn worth(pattern: Pattern) -> f32 {
    match pattern {
        Pattern::Dead | Pattern::Overline => 0.0,
        Pattern::ClosedOne | Pattern::OpenOne => 0.3,
        Pattern::ClosedTwo => 1.0,
        Pattern::OpenTwo | Pattern::WideTwo | Pattern::WidestTwo => 2.6,
        Pattern::ClosedThree => 3.0,
        Pattern::OpenThree | Pattern::WideThree => 8.0,
        Pattern::Four => 6.5,
        Pattern::OpenFour | Pattern::TwoFours => BLOCK / 10.0,
        Pattern::Five => WIN,
    }
}

/// Which of the lines in a direction a point lies on.
fn line_through(point: Point, direction: Direction) -> usize {
    match direction as usize {
        0 => point.row(),
        1 => point.column(),
        2 => LINES / 2 + point.row() - point.column(),
        _ => point.row() + point.column(),
    }
}

impl Patterns {
    /// What the mover makes of the patterns that `side` would get from a point.
    fn worth_of(&self, point: Point, side: Side, mover: Side) -> f32 {
        let mut total = 0.0;
        for (direction, pattern) in Direction::ALL.into_iter().zip(self.board.patterns(point, side)) {
            // Nobody overlooks their own five.
            let is_obvious = pattern == Pattern::Five && side == self.position.to_move();
            if !is_obvious && !self.seen[side][direction as usize][line_through(point, direction)] {
                continue;
            }
            total += if side == mover {
                worth(pattern) * self.mind.liking(direction == Direction::Row)
            } else {
                (worth(pattern) * BLOCKING).min(BLOCK)
            };
        }
        total
    }

    fn glance_here(&mut self) -> Vec<Glance> {
        let mover = self.board.to_move();
        let size = self.board.size();
        let centre = Point::of(size.centre(), size);
        let near = if self.board.stones() == 0 {
            self.board.free().iter().filter(|point| point.distance(centre) <= 1).collect()
        } else {
            self.board.candidates()
        };
        let mut points = self.board.allowed(near);
        if points.is_empty() {
            points = self.board.allowed(self.board.free());
        }
        let stones = Side::BOTH
            .map(|side| self.position.pieces(side).iter().map(|cell| Point::of(cell, size)).collect::<Vec<_>>());
        let touches = |point: Point, side: Side| stones[side].iter().any(|stone| stone.distance(point) == 1);
        let glance = |point: Point| Glance {
            mv: move_of(&self.position, point),
            patterns: self.worth_of(point, mover, mover) + self.worth_of(point, !mover, mover),
            from_the_centre: point.distance(centre) as f32,
            touches_its_own: touches(point, mover),
            touches_the_others: touches(point, !mover),
        };
        points.iter().map(glance).collect()
    }
}

impl Eye for Patterns {
    fn glance(&mut self, line: &[Move]) -> Vec<Glance> {
        for &mv in line {
            self.board.play(point_of(&self.position, mv));
        }
        let glances = self.glance_here();
        for _ in line {
            self.board.undo();
        }
        glances
    }
}
