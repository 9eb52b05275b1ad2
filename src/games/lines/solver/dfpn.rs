//! Depth-first proof-number search (df-pn): always work on the move that looks cheapest to settle.

use arrayvec::ArrayVec;

use super::examine::examine;
use super::heuristic::Heuristic;
use super::narration;
use super::node::{Node, Tactics};
use super::proof::{Answer, Goal, Open, Proof, ProofNumbers, State};
use super::pruning::zone_of_failure;
use super::worker::{Halt, Worker};
use crate::games::bitboard::Bitboard;
use crate::grid::Cell;
use crate::search::cpu::for_this_cpu;
use crate::search::trace::Argument;

/// Keeps sums finite, since infinity is the threshold that is never reached.
const LARGEST_NUMBER: f32 = 1e30;
/// The 1+ε trick: the search stays with a move until it looks this many times dearer than the next.
const ONE_PLUS_EPSILON: f32 = 1.3;
/// Each visit must raise a number by at least this factor, which also outweighs the table's rounding.
const LEAST_PROGRESS: f32 = 1.05;
/// Virtual loss: how much dearer a move looks while another thread is in it.
const VIRTUAL_LOSS: f32 = 100.0;
/// This near the root, threads keep looking out for each other even after they have parted.
const SHARED_PLIES: usize = 4;

type Children = ArrayVec<Child, { Bitboard::BITS }>;

struct Child {
    cell: Cell,
    node: Node,
    numbers: ProofNumbers,
    answer: Option<Answer>,
}

impl Child {
    #[inline(always)]
    fn learn(&mut self, proof: Proof) {
        match proof.state {
            State::Open(open) => self.numbers = open.numbers,
            State::Settled(answer) => self.answer = Some(answer),
        }
    }
}

/// Where a search stands: what the mover wants, how deep it is, and whether other threads are near.
#[derive(Clone, Copy)]
pub struct Place {
    pub goal: Goal,
    pub ply: usize,
    pub shared: bool,
}

for_this_cpu!(
    /// Works on a trimmed node until it is settled, or one of its numbers reaches its threshold.
    pub fn search<const K: usize>(
        worker: &mut Worker,
        node: Node,
        place: Place,
        thresholds: ProofNumbers,
    ) -> Result<Proof, Halt> {
        worker.visit()?;
        let since = worker.visits;
        let Place { goal, ply, shared } = place;
        worker.deepest = worker.deepest.max(ply);
        let tactics = Tactics::of::<K>(node, worker.grid);
        worker.argument = Argument::Table;
        let known = match worker.look_up(node, goal.entry_kind()) {
            Some(entry) => Proof::from(entry),
            None => examine::<K>(worker, node, &tactics, goal),
        };
        let State::Open(open) = known.state else {
            worker.store(node, goal.entry_kind(), known.into(), since);
            return Ok(known);
        };

        let mut children = Children::new();
        expand::<K>(worker, &mut children, node, &tactics, goal, open.candidates);
        let mut ruled_out = RuledOut::new(tactics.free, open.longest_refutation);
        let mut progress = Ok(());
        let proof = loop {
            if let Some(proof) = ruled_out.absorb(&mut children, goal) {
                cut_off(worker, &children);
                break proof;
            }
            if children.is_empty() {
                worker.argument = Argument::EveryMoveFails;
                break match goal {
                    Goal::Hold => Proof::attacker_wins(ruled_out.longest, ruled_out.best_defence),
                    Goal::Win => {
                        let RuledOut { zone, unrefuted, .. } = ruled_out;
                        let zone = zone_of_failure::<K>(worker.grid, &tactics, open.candidates, zone, unrefuted);
                        Proof::defender_holds(zone, None)
                    }
                };
            }
            let busy = if shared { worker.busy_moves(ply, node) } else { Bitboard::NONE };
            // Long proofs are draws, which need every attack refuted but only one defence. So threads part at attacks only.
            let choice = Choice::among(&children, if goal == Goal::Win { busy } else { Bitboard::NONE });
            let numbers = choice.numbers;
            let child = &mut children[choice.index];
            if progress.is_err() || numbers.proof >= thresholds.proof || numbers.disproof >= thresholds.disproof {
                break Proof { state: State::Open(Open { numbers, ..open }), best: Some(child.cell) };
            }
            let still_shared = shared && (busy.contains(child.cell) || ply < SHARED_PLIES);
            let below = Place { goal: goal.of_opponent(), ply: ply + 1, shared: still_shared };
            worker.announce(ply, node, Some(child.cell));
            if ply == 0 {
                worker.meter.turn_to(Some(child.cell.into()));
            }
            if worker.is_traced() {
                narration::arrive(worker, Some(child.cell), below.goal, child.numbers);
            }
            let found = search::<K>(worker, child.node, below, choice.thresholds_for(child, thresholds));
            if worker.is_traced() {
                narration::depart(worker, below.goal, found);
            }
            progress = found.map(|proof| child.learn(proof));
            worker.announce(ply, node, None);
            if shared || progress.is_err() {
                refresh(worker, &mut children, goal);
            }
        };
        // Another thread may have settled the node meanwhile, and its proof must not be overwritten.
        if worker.has_company()
            && let Some(theirs) = worker.table.get(node, goal.entry_kind()).map(Proof::from)
            && theirs.answer().is_some()
        {
            return progress.map(|()| theirs);
        }
        if proof.answer().is_some() {
            worker.store_with_mirrors(node, goal.entry_kind(), since, |mirror| {
                mirror.map_or(proof, |mirror| proof.seen_in(mirror)).into()
            });
        } else {
            worker.store(node, goal.entry_kind(), proof.into(), since);
        }
        progress.map(|()| proof)
    }
);

/// One move has settled the node, so the others that are still open need no more search.
#[inline(always)]
fn cut_off(worker: &mut Worker, children: &[Child]) {
    let mut open = children.iter().filter(|child| child.answer.is_none());
    if worker.is_traced() {
        worker.argument = Argument::OneMoveWorks;
        worker.skipped = open.clone().map(|child| child.cell).collect();
    }
    worker.meter.cutoffs += u64::from(open.next().is_some());
}

/// Makes a child for each candidate, with the table's numbers or else a guess.
#[inline(always)]
fn expand<const K: usize>(
    worker: &mut Worker,
    children: &mut Children,
    node: Node,
    tactics: &Tactics,
    goal: Goal,
    candidates: Bitboard,
) {
    for cell in candidates {
        let node = node.after(cell).trimmed::<K>(worker.grid);
        worker.table.prefetch(node);
        children.push(Child { cell, node, numbers: ProofNumbers::UNLIMITED, answer: None });
    }
    worker.meter.count(children.len());
    let heuristic = Heuristic::of::<K>(worker.grid, tactics, goal);
    let hottest = heuristic.heat.hottest(candidates).expect("an open node has a move");
    for child in children.iter_mut() {
        child.numbers = heuristic.numbers(child.cell, hottest);
    }
    refresh(worker, children, goal);
}

/// Takes what the table knows of each child in place of a guess.
#[inline(always)]
fn refresh(worker: &mut Worker, children: &mut [Child], goal: Goal) {
    for child in children {
        if child.answer.is_none()
            && let Some(entry) = worker.look_up(child.node, goal.of_opponent().entry_kind())
        {
            child.learn(entry.into());
        }
    }
}

/// The sum of the moves that have failed at a node.
struct RuledOut {
    /// The union of the zones that refuted attacks.
    zone: Bitboard,
    unrefuted: Bitboard,
    /// The most moves that the attacker needs against a defence, and that defence.
    longest: u8,
    best_defence: Option<Cell>,
}

impl RuledOut {
    #[inline(always)]
    fn new(free: Bitboard, longest: u8) -> Self {
        Self { zone: Bitboard::NONE, unrefuted: free, longest, best_defence: None }
    }

    /// Removes the children that fail, and those that their zones refute too. A child that succeeds settles the node.
    #[inline(always)]
    fn absorb(&mut self, children: &mut Children, goal: Goal) -> Option<Proof> {
        let before = self.unrefuted;
        for &Child { cell, answer, .. } in children.iter() {
            let Some(answer) = answer else { continue };
            match (answer, goal) {
                (Answer::AttackerWins { within }, Goal::Win) => {
                    return Some(Proof::attacker_wins(within + 1, Some(cell)));
                }
                (Answer::DefenderHolds { zone }, Goal::Hold) => {
                    return Some(Proof::defender_holds(zone | cell, Some(cell)));
                }
                _ if !self.unrefuted.contains(cell) => {}
                (Answer::DefenderHolds { zone }, Goal::Win) => {
                    // Relevance zone: the same defence holds against any move outside its zone.
                    self.zone |= zone;
                    self.unrefuted = (self.unrefuted & zone) - cell;
                }
                (Answer::AttackerWins { within }, Goal::Hold) => {
                    self.unrefuted = self.unrefuted - cell;
                    if within >= self.longest {
                        self.longest = within;
                        self.best_defence = Some(cell);
                    }
                }
            }
        }
        if self.unrefuted != before {
            children.retain(|child| self.unrefuted.contains(child.cell));
        }
        None
    }
}

/// A node's numbers, and the child to work on.
struct Choice {
    numbers: ProofNumbers,
    index: usize,
    runner_up: f32,
}

impl Choice {
    /// One move that works is enough, but all must fail. A move that another thread is in is made to look dearer.
    #[inline(always)]
    fn among(children: &[Child], busy: Bitboard) -> Self {
        let mut cheapest = f32::INFINITY;
        let mut runner_up = f32::INFINITY;
        let mut index = 0;
        let mut sum = 0.0f32;
        for (n, child) in children.iter().enumerate() {
            let cost = child.numbers.disproof * if busy.contains(child.cell) { VIRTUAL_LOSS } else { 1.0 };
            sum += child.numbers.proof;
            if cost < cheapest {
                runner_up = cheapest;
                cheapest = cost;
                index = n;
            } else if cost < runner_up {
                runner_up = cost;
            }
        }
        let numbers = ProofNumbers { proof: children[index].numbers.disproof, disproof: sum.min(LARGEST_NUMBER) };
        Self { numbers, index, runner_up }
    }

    /// Stay in the child until it is clearly dearer than the runner-up, or this node has reached its own threshold.
    #[inline(always)]
    fn thresholds_for(&self, child: &Child, thresholds: ProofNumbers) -> ProofNumbers {
        let own = child.numbers;
        ProofNumbers {
            proof: (thresholds.disproof - self.numbers.disproof + own.proof).max(own.proof * ONE_PLUS_EPSILON),
            disproof: thresholds.proof.min(self.runner_up * ONE_PLUS_EPSILON).max(own.disproof * LEAST_PROGRESS),
        }
    }
}
