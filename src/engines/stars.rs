//! Shooting Stars, solved by breadth-first search over its 512 skies.

use std::collections::VecDeque;
use std::sync::LazyLock;

use rand::seq::IteratorRandom;

use super::{Dice, Distance, Verdict, Watch};
use crate::games::{Cell, Cells, Game, Position, Sky, stars};

/// The shortest ways from one sky to all others.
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

impl Routes {
    /// Forwards through the game. No way leads on from a finished sky.
    pub fn from(start: Sky) -> Self {
        Self::search(start, |sky| Position::Stars(sky).legal_moves())
    }

    /// `shots` gives the cells whose blast leads on from a sky.
    fn search(start: Sky, shots: impl Fn(Sky) -> Cells) -> Self {
        let first = Reached { shots: 0, ways: 1, last: None };
        let mut reached = vec![None; Sky::COUNT];
        reached[start.index()] = Some(first);
        let mut queue = VecDeque::from([start]);
        while let Some(sky) = queue.pop_front() {
            let here = reached[sky.index()].unwrap_or(first);
            for cell in shots(sky) {
                let next = reached[sky.shot(cell).index()].get_or_insert_with(|| {
                    queue.push_back(sky.shot(cell));
                    Reached { shots: here.shots + 1, ways: 0, last: Some(cell) }
                });
                if next.shots == here.shots + 1 {
                    next.ways += here.ways;
                }
            }
        }
        Self { reached }
    }

    pub fn to(&self, sky: Sky) -> Option<Reached> {
        self.reached[sky.index()]
    }

    /// One of the shortest ways to a sky.
    pub fn shots_to(&self, mut sky: Sky) -> Vec<Cell> {
        let mut shots = Vec::new();
        while let Some(cell) = self.to(sky).and_then(|reached| reached.last) {
            shots.insert(0, cell);
            sky = sky.shot(cell);
        }
        shots
    }
}

/// The fewest shots that win from a sky.
pub fn par(sky: Sky) -> Option<u8> {
    // Backwards from the win. A shot leaves a black hole, and flipping the same patch again takes it back.
    static FROM_THE_WIN: LazyLock<Routes> =
        LazyLock::new(|| Routes::search(Sky::WON, |sky| sky.size().cells() - sky.stars()));
    FROM_THE_WIN.to(sky).map(|reached| reached.shots)
}

pub(super) fn verdict(sky: Sky) -> Verdict {
    par(sky).map_or(Verdict::Loss(Distance::exactly(0)), |shots| Verdict::Win(Distance::exactly(shots)))
}

/// The shots that begin a shortest win.
pub fn best_shots(sky: Sky) -> Cells {
    let legal = Position::Stars(sky).legal_moves();
    legal.iter().filter(|&cell| par(sky.shot(cell)).map(|shots| shots + 1) == par(sky)).collect()
}

pub(super) fn think(start: Sky, watch: &Watch, dice: &mut Dice) {
    let (mut sky, mut line, mut looked_at) = (start, Vec::new(), 0);
    while let Some(cell) = best_shots(sky).iter().choose(dice) {
        looked_at += sky.stars().len() as u64;
        line.push(cell);
        sky = sky.shot(cell);
    }
    let _ = watch.spend(looked_at);
    watch.note(|analysis| {
        analysis.conclude(verdict(start), start.to_move());
        let flipped =
            line.first().map(|&cell| Position::Stars(start).cell_names(stars::blast(cell))).unwrap_or_default();
        analysis.reason = format!("flips {}, on a shortest way to the ring", flipped.join(" "));
        (analysis.depth, analysis.line) = (line.len(), line);
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::{Engine, Level, Seed, Stop};
    use crate::games::History;

    #[test]
    fn every_sky_but_the_empty_one_is_won_in_par() {
        for sky in Sky::all() {
            let watch = Watch::counting(u64::MAX, &Stop::default());
            let line = Engine::default().think(Position::Stars(sky), Level::Perfect, Seed(1), &watch).line;
            let end = History::from_moves(Position::Stars(sky), &line).unwrap().position();
            assert_eq!(end == Position::Stars(Sky::WON), sky != Sky::EMPTY);
            assert_eq!(par(sky), Routes::from(sky).to(Sky::WON).map(|reached| reached.shots));
            assert_eq!(line.len(), usize::from(par(sky).unwrap_or(0)));
        }
    }
}
