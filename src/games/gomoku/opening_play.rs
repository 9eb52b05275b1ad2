//! The computer's part in an opening procedure: it places stones so as to leave the position even, and takes the better colour.

use rand::seq::IteratorRandom;

use super::board::{Board, Point, Points};
use super::levels::{EXPERT_NODES, Skill};
use super::rules::move_of;
use super::search::{Request, Value};
use super::searches::{GomokuEngine, chance_of};
use crate::model::{OpeningStep, Position};
use crate::search::{Budget, Reason, Rng};

/// With a lead of less than this for either colour, it would rather set a problem of its own.
const TOO_EVEN_TO_CHOOSE: Value = 12;
const FIRST_NODES: u64 = 200;
const NOVICES_NODES: u64 = 20;

pub fn think(
    engine: &mut GomokuEngine,
    position: Position,
    step: OpeningStep,
    skill: Skill,
    budget: &Budget,
    rng: &mut Rng,
) {
    let mut board = engine.take_up(&position);
    let most_nodes = match skill {
        Skill::Human(_) => NOVICES_NODES,
        // Before the game has begun there are no threats to overlook.
        Skill::Overlooking(_) => EXPERT_NODES,
        Skill::Searching(nodes) => nodes,
        Skill::Full => u64::MAX,
    };
    let size = board.size();
    let open: Points = step.cells.iter().map(|cell| Point::of(cell, size)).collect();
    let (point, reason) = if step.may_choose {
        let request = Request { most_nodes, is_for_a_move: false, ..Request::MOVE };
        let findings = engine.search(&board, request, budget, &|_| {});
        budget.note(|analysis| analysis.depth = findings.depth);
        let value = findings.lines[0].value;
        if step.to_place == 0 || value.abs() >= TOO_EVEN_TO_CHOOSE {
            let better = if value >= 0 { position.to_move() } else { !position.to_move() };
            budget.note(|analysis| analysis.take_side(better, Reason::BetterSide(chance_of(value.abs()))));
            return;
        }
        (loosely_near(&mut board, open, rng), Reason::TooEvenToChoose)
    } else if step.to_place == 1 {
        (balancing(engine, &mut board, open, most_nodes, budget), Reason::Balances)
    } else {
        (loosely_near(&mut board, open, rng), Reason::CanBeBalanced)
    };
    budget.note(|analysis| analysis.choose(move_of(&position, point), reason));
}

fn loosely_near(board: &mut Board, open: Points, rng: &mut Rng) -> Point {
    let size = board.size();
    let near = board.candidates();
    let is_central =
        |point: &Point| 4 * point.distance(Point::of(size.centre(), size)) <= size.width().min(size.height());
    let legal = board.allowed(near & open);
    legal.iter().filter(is_central).choose(rng).or(legal.iter().next()).expect("the game has just begun")
}

/// Each round keeps the more even half of the points, and looks twice as deep at those.
fn balancing(engine: &mut GomokuEngine, board: &mut Board, open: Points, most_nodes: u64, budget: &Budget) -> Point {
    let mut points: Vec<Point> = board.allowed(board.free() & open).iter().collect();
    let mut nodes = FIRST_NODES.min(most_nodes);
    while points.len() > 1 && nodes <= most_nodes {
        let mut leads = Vec::new();
        for &point in &points {
            let request = Request { most_nodes: nodes, ..Request::MOVE };
            let findings = board.after(point, |board| engine.search(board, request, budget, &|_| {}));
            budget.note(|analysis| analysis.depth = analysis.depth.max(findings.depth + 1));
            let lead = findings.lines[0].value.abs();
            if budget.spend(0).is_err() {
                return leads.into_iter().min().filter(|_| nodes <= FIRST_NODES).map_or(points[0], |(_, point)| point);
            }
            leads.push((lead, point));
        }
        leads.sort_unstable();
        points = leads[..leads.len().div_ceil(2)].iter().map(|&(_, point)| point).collect();
        nodes *= 2;
    }
    points[0]
}
