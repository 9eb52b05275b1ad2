//! Depth-first proof-number search: always work on the move that looks cheapest to settle.

use arrayvec::ArrayVec;

use super::estimate::Outlook;
use super::examine::{examine, zone_of_failure};
use super::node::{Node, Sight};
use super::proof::{Effort, Goal, Proof};
use super::worker::{Halt, Worker};
use crate::games::{Cell, Cells};

/// Keeps sums finite, since infinity means settled.
const MOST_EFFORT: f32 = 1e30;
/// The search stays with a move until it looks this many times dearer than the next. Switching has its own cost.
const LOYALTY: f32 = 1.5;
/// Each visit must raise a number by at least this factor, which also outweighs the table's rounding.
const LEAST_PROGRESS: f32 = 1.05;
/// How much dearer a move looks while another thread is in it.
const CROWDING: f32 = 100.0;
/// This near the root, threads keep looking out for each other even after they have parted.
const SHARED_PLIES: usize = 4;

struct Child {
    cell: Cell,
    node: Node,
    proof: Proof,
}

/// Where a search stands: what the mover wants, how deep it is, and whether other threads are near.
#[derive(Clone, Copy)]
pub struct Place {
    pub goal: Goal,
    pub ply: usize,
    pub shared: bool,
}

for_this_cpu! {
    /// Works on a trimmed node until it is settled, or one of its numbers reaches `limit`.
    pub fn search<const K: usize>(worker: &mut Worker, node: Node, place: Place, limit: Effort) -> Result<Proof, Halt> {
        worker.visit()?;
        let (grid, goal, since) = (worker.grid, place.goal, worker.visits);
        worker.deepest = worker.deepest.max(place.ply);
        let sight = Sight::of::<K>(node, grid);
        let known = match worker.table.get(node, goal.question()) {
            Some(entry) => Proof::from(entry),
            None => examine::<K>(worker, node, &sight, goal),
        };
        if known.is_settled() {
            worker.store(node, goal.question(), known.into(), since);
            return Ok(known);
        }

        let mut children = ArrayVec::<Child, { Cell::LIMIT }>::new();
        for cell in known.cells {
            let node = node.after(cell).trimmed::<K>(grid);
            worker.table.prefetch(node);
            children.push(Child { cell, node, proof: known });
        }
        worker.meter.count(children.len());
        let outlook = Outlook::of::<K>(grid, &sight, goal);
        let hottest = outlook.hottest(known.cells).expect("an open node has a move");
        for child in &mut children {
            child.proof.effort = outlook.effort(child.cell, hottest);
        }
        refresh(worker, &mut children, goal);

        let mut ruled_out = RuledOut { zone: Cells::NONE, unrefuted: sight.free, moves: known.moves, longest: None };
        let mut progress = Ok(());
        let proof = loop {
            if let Some(proof) = ruled_out.absorb(&mut children, goal) {
                break proof;
            }
            if children.is_empty() {
                break match goal {
                    Goal::Hold => Proof::attacker_wins(goal, ruled_out.moves, ruled_out.longest),
                    Goal::Win => {
                        let zone = zone_of_failure::<K>(grid, &sight, known.cells, ruled_out.zone, ruled_out.unrefuted);
                        Proof::defender_holds(goal, zone, None)
                    }
                };
            }
            let busy = if place.shared { worker.busy_moves(place.ply, node) } else { Cells::NONE };
            // Long proofs are draws, which need every attack refuted but only one defence. So threads part at attacks only.
            let choice = Choice::among(&children, if goal == Goal::Win { busy } else { Cells::NONE });
            let child = &mut children[choice.index];
            if progress.is_err() || choice.effort.prove >= limit.prove || choice.effort.disprove >= limit.disprove {
                break Proof { effort: choice.effort, best: Some(child.cell), ..known };
            }
            worker.announce(place.ply, node, Some(child.cell));
            let below = Place { goal: goal.of_opponent(), ply: place.ply + 1, shared: place.shared && (busy.contains(child.cell) || place.ply < SHARED_PLIES) };
            progress = search::<K>(worker, child.node, below, choice.limit_for(child, limit)).map(|proof| child.proof = proof);
            worker.announce(place.ply, node, None);
            if place.shared || progress.is_err() {
                refresh(worker, &mut children, goal);
            }
        };
        // Another thread may have settled the node meanwhile, and its proof must not be overwritten.
        if worker.has_company()
            && let Some(settled) = worker.table.get(node, goal.question()).map(Proof::from).filter(Proof::is_settled)
        {
            return progress.map(|()| settled);
        }
        worker.store(node, goal.question(), proof.into(), since);
        progress.map(|()| proof)
    }
}

/// Takes what the table knows of each child in place of a guess.
#[inline(always)]
fn refresh(worker: &Worker, children: &mut [Child], goal: Goal) {
    for child in children {
        if !child.proof.is_settled()
            && let Some(entry) = worker.table.get(child.node, goal.of_opponent().question())
        {
            child.proof = entry.into();
        }
    }
}

/// The sum of the moves that have failed at a node.
struct RuledOut {
    zone: Cells,
    unrefuted: Cells,
    moves: u8,
    longest: Option<Cell>,
}

impl RuledOut {
    /// Removes the children that fail, and those that their zones refute too. A child that succeeds settles the node.
    #[inline(always)]
    fn absorb(&mut self, children: &mut ArrayVec<Child, { Cell::LIMIT }>, goal: Goal) -> Option<Proof> {
        let mut any_failed = false;
        for Child { cell, proof, .. } in children.iter() {
            if proof.fails() {
                return Some(match goal {
                    Goal::Win => Proof::attacker_wins(goal, proof.moves + 1, Some(*cell)),
                    Goal::Hold => Proof::defender_holds(goal, proof.cells | *cell, Some(*cell)),
                });
            }
            if proof.succeeds() && self.unrefuted.contains(*cell) {
                any_failed = true;
                self.zone |= proof.cells;
                self.unrefuted = (self.unrefuted & proof.cells) - *cell;
                if proof.moves >= self.moves {
                    (self.moves, self.longest) = (proof.moves, Some(*cell));
                }
            }
        }
        if any_failed {
            children.retain(|child| self.unrefuted.contains(child.cell));
        }
        None
    }
}

/// A node's numbers, and the child to work on.
struct Choice {
    effort: Effort,
    index: usize,
    runner_up: f32,
}

impl Choice {
    /// One move that works is enough, but all must fail. A move that another thread is in is made to look dearer.
    #[inline(always)]
    fn among(children: &[Child], busy: Cells) -> Self {
        let (mut index, mut cheapest, mut runner_up, mut sum) = (0, f32::INFINITY, f32::INFINITY, 0.0f32);
        for (n, child) in children.iter().enumerate() {
            let cost = child.proof.effort.disprove * if busy.contains(child.cell) { CROWDING } else { 1.0 };
            sum += child.proof.effort.prove;
            if cost < cheapest {
                (index, runner_up, cheapest) = (n, cheapest, cost);
            } else if cost < runner_up {
                runner_up = cost;
            }
        }
        let effort = Effort { prove: children[index].proof.effort.disprove, disprove: sum.min(MOST_EFFORT) };
        Self { effort, index, runner_up }
    }

    /// Stay in the child until it is clearly dearer than the runner-up, or this node has used up its own limit.
    #[inline(always)]
    fn limit_for(&self, child: &Child, limit: Effort) -> Effort {
        let own = child.proof.effort;
        Effort {
            prove: (limit.disprove - self.effort.disprove + own.prove).max(own.prove * LOYALTY),
            disprove: limit.prove.min(self.runner_up * LOYALTY).max(own.disprove * LEAST_PROGRESS),
        }
    }
}
