//! The shortest ways forwards from one sky to all others, counted. It is for the smallest sky, which has 512.

use std::collections::VecDeque;

use super::rules::{blast, ring};
use crate::games::bitboard::Bitboard;
use crate::grid::{Cell, Move, Size};

pub const SIZE: Size = Size::new(3, 3);

pub struct Routes {
    reached: Vec<Option<Reached>>,
}

#[derive(Clone, Copy)]
pub struct Reached {
    pub shots: u8,
    /// How many different shortest ways there are.
    pub ways: u64,
    last: Option<Cell>,
}

pub fn every_sky() -> impl Iterator<Item = Bitboard> {
    (0..1 << SIZE.area()).map(Bitboard)
}

impl Routes {
    pub fn from(start: Bitboard) -> Self {
        let first = Reached { shots: 0, ways: 1, last: None };
        let mut reached = vec![None; every_sky().count()];
        reached[start.0 as usize] = Some(first);
        let mut queue = VecDeque::from([start]);
        while let Some(sky) = queue.pop_front() {
            let here = reached[sky.0 as usize].unwrap_or(first);
            // No way leads on from a game that is won.
            for cell in if sky == ring(SIZE) { Bitboard::NONE } else { sky } {
                let after = sky ^ blast(SIZE, cell);
                let next = reached[after.0 as usize].get_or_insert_with(|| {
                    queue.push_back(after);
                    Reached { shots: here.shots + 1, ways: 0, last: Some(cell) }
                });
                if next.shots == here.shots + 1 {
                    next.ways += here.ways;
                }
            }
        }
        Self { reached }
    }

    pub fn to(&self, sky: Bitboard) -> Option<Reached> {
        self.reached[sky.0 as usize]
    }

    /// One of the shortest ways to a sky.
    pub fn shots_to(&self, mut sky: Bitboard) -> Vec<Move> {
        let mut shots = Vec::new();
        while let Some(cell) = self.to(sky).and_then(|reached| reached.last) {
            shots.insert(0, cell.into());
            sky = sky ^ blast(SIZE, cell);
        }
        shots
    }
}
