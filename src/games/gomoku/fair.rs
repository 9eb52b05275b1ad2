//! Fair starts: a few stones that the search finds even. Nothing is proved of them.

use rand::RngExt;

use super::rules::{BOARDS, move_of, rule_of};
use super::search::Value;
use super::searches::GomokuEngine;
use super::train::games::scatter;
use crate::games::fair;
use crate::model::{History, NoStart, Setup};
use crate::search::{Budget, Rng, Verdict};

/// What `filetto fair-starts` prints for the usual size, under each rule.
pub const LISTS: [&str; 3] = [
    include_str!("fair-starts/freestyle.txt"),
    include_str!("fair-starts/standard.txt"),
    include_str!("fair-starts/renju.txt"),
];
const STONES: std::ops::RangeInclusive<usize> = 3..=6;
/// About 45 to 55%.
const MARGIN: Value = 40;
const MOST_TRIES: u64 = 5_000;
/// A start that is asked for gets a thousandth of the nodes that a proof would, and at least so many.
const FEWEST_NODES: u64 = 30_000;

pub fn listed(setup: Setup, rng: &mut Rng) -> Option<History> {
    let starts: Vec<&str> = fair::lines(LISTS[rule_of(setup.parameters()) as usize])
        .map(|line| line.split('#').next().unwrap_or(line))
        .collect();
    (setup.position.size() == BOARDS.usual().size)
        .then(|| fair::listed(setup, &starts, setup.position.mirrors(), rng))?
}

pub fn search(setup: Setup, nodes: u64, rng: &mut Rng, budget: &Budget) -> Result<(History, Verdict), NoStart> {
    let position = setup.position;
    let nodes = FEWEST_NODES.max(nodes / 1_000);
    let mut engine = GomokuEngine::new(16);
    let size = position.size();
    let mut tried = 0;
    let centre = super::board::Point::of(size.centre(), size);
    while tried < MOST_TRIES && budget.spend(1).is_ok() {
        tried += 1;
        let (board, points) = scatter(rule_of(setup.parameters()), size, rng.random_range(STONES), rng);
        // The game then has room on every side.
        let is_central = points.iter().all(|point| 3 * point.distance(centre) <= size.width().min(size.height()));
        let mut is_even = |(share, slack): (u64, Value)| {
            engine.glance(&board, nodes / share, &Budget::counting(u64::MAX, &budget.stop)).value.abs()
                <= slack * MARGIN
        };
        if is_central && [(200, 3), (10, 1), (1, 1)].into_iter().all(&mut is_even) && !budget.stop.is_raised() {
            let moves: Vec<_> = points.iter().map(|&point| move_of(&position, point)).collect();
            return Ok((
                History::from_moves(setup, &moves).expect("they were legal on the board").frozen(),
                Verdict::Unknown,
            ));
        }
    }
    Err(NoStart::NotFound { start: setup.start, board: setup.parameters(), tried })
}
