//! Plausible moves with no search, from which puzzles are made, and what a move promises at a glance.

use rand::RngExt;

use super::board::{Board, Direction, Pattern, Point, Threat};
use crate::grid::Side;
use crate::search::Rng;

/// From 0, a child's first game, to 1, a player who misses nothing that is one move away.
#[derive(Clone, Copy)]
pub struct Attention(pub f64);

/// What it notices of the other's lines in one direction.
#[derive(Clone, Copy)]
enum Attentiveness {
    Everything,
    OnlyFours,
    Nothing,
}

fn worth(pattern: Pattern) -> f32 {
    match pattern {
        Pattern::Dead | Pattern::Overline => 0.0,
        Pattern::ClosedOne => 0.5,
        Pattern::OpenOne => 1.0,
        Pattern::ClosedTwo => 3.0,
        Pattern::OpenTwo => 7.0,
        Pattern::WideTwo => 9.0,
        Pattern::WidestTwo => 11.0,
        Pattern::ClosedThree => 11.0,
        Pattern::OpenThree => 22.0,
        Pattern::WideThree => 28.0,
        Pattern::Four => 22.0,
        Pattern::OpenFour | Pattern::TwoFours => 2_000.0,
        Pattern::Five => 100_000.0,
    }
}

/// What two lines are worth together, beyond their sum.
fn fork_worth(threat: Threat) -> f32 {
    match threat {
        Threat::DoubleThree => 150.0,
        Threat::FourThree => 1_200.0,
        Threat::OpenFour => 2_000.0,
        _ => 0.0,
    }
}

/// What a stone on a point would do for a side, with nothing overlooked.
pub fn promise(board: &Board, point: Point, side: Side) -> f32 {
    board.patterns(point, side).into_iter().map(worth).sum::<f32>() + fork_worth(board.threat(point, side))
}

/// A block is worth so much of what it stops. One's own win comes before the other's.
const BLOCKING: f32 = 0.35;

impl Attention {
    fn between(self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.0
    }

    /// How much it likes each move that it looks at.
    pub fn appeal(self, board: &mut Board, rng: &mut Rng) -> Vec<(Point, f32)> {
        let side = board.to_move();
        let centre = Point::of(board.size().centre(), board.size());
        let near = if board.stones() == 0 {
            board.free().iter().filter(|point| point.distance(centre) <= 1).collect()
        } else {
            board.candidates()
        };
        let points =
            Some(board.allowed(near)).filter(|near| !near.is_empty()).unwrap_or_else(|| board.allowed(board.free()));
        // What it misses, it misses for the whole turn. A four is harder to miss than a three.
        let sight = Direction::ALL.map(|direction| {
            let chance = self.between(if direction.is_diagonal() { 0.3 } else { 0.55 }, 1.0);
            match rng.random::<f64>() {
                draw if draw < chance => Attentiveness::Everything,
                draw if draw < (1.0 + chance) / 2.0 => Attentiveness::OnlyFours,
                _ => Attentiveness::Nothing,
            }
        });
        let sees = |direction: Direction, pattern: Pattern| match sight[direction as usize] {
            Attentiveness::Everything => true,
            Attentiveness::OnlyFours => pattern == Pattern::Five,
            Attentiveness::Nothing => false,
        };
        let sees_forks = [self.between(0.1, 1.0), self.0 * self.0].map(|chance| f32::from(rng.random_bool(chance)));
        let blur = self.between(1.0, 0.12) as f32;
        let plans = self.between(0.15, 1.0) as f32;
        let mut appeal = |point: Point| {
            let own: f32 = board.patterns(point, side).into_iter().map(worth).sum();
            let lines = Direction::ALL.into_iter().zip(board.patterns(point, !side));
            // It cares for the other's small lines only once it knows what they grow into.
            let care = |pattern: Pattern| if pattern < Pattern::OpenFour { plans * 2.4 } else { 1.0 };
            let theirs: f32 = lines
                .filter(|&(direction, pattern)| sees(direction, pattern))
                .map(|(_, pattern)| worth(pattern) * care(pattern))
                .sum();
            let forks = [side, !side].map(|side| fork_worth(board.threat(point, side)));
            (1.0 + own + sees_forks[0] * forks[0] + BLOCKING * (theirs + sees_forks[1] * forks[1]))
                * (blur * rng.random_range(-1.0..1.0f32)).exp()
        };

        points.iter().map(|point| (point, appeal(point))).collect()
    }

    pub fn pick(self, board: &mut Board, rng: &mut Rng) -> Point {
        favourite(&self.appeal(board, rng))
    }
}

pub fn favourite(appeal: &[(Point, f32)]) -> Point {
    appeal.iter().max_by(|one, other| one.1.total_cmp(&other.1)).expect("the game is not over").0
}
