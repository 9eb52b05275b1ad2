//! Depth-limited search: can the attacker win within so many moves? It turns "wins" into "wins in exactly 5".

use super::heuristic::Heuristic;
use super::node::{Node, Tactics};
use super::proof::Goal;
use super::table::{Entry, EntryKind};
use super::worker::{Halt, Worker};
use super::{forcing, pairing, pruning};
use crate::games::bitboard::Bitboard;
use crate::search::cpu::for_this_cpu;

/// Which of the attacker's moves are tried. A win is a proof either way, but only `Full` proves that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Narrow,
    Full,
}

const NARROW_MOVES: usize = 4;
const SORTED_MOVES: usize = 8;
/// Shallower searches are quicker than a look in the table.
const LEAST_MOVES_TO_STORE: u8 = 4;
/// Threads can only help each other where the answers to a move are stored.
const LEAST_MOVES_TO_SHARE: u8 = LEAST_MOVES_TO_STORE + 1;

/// What the table knows of a node's distance.
#[derive(Clone, Copy, Default)]
struct Bounds {
    /// 0 if no win is known.
    wins_in: u8,
    /// For each width, the most moves within which it found no win.
    no_win_within: [u8; 2],
}

impl Bounds {
    fn read(entry: Entry) -> Self {
        let [wins_in, narrow, full, ..] = entry.bits.to_le_bytes();
        Self { wins_in, no_win_within: [narrow.max(full), full] }
    }

    fn entry(self) -> Entry {
        let [narrow, full] = self.no_win_within;
        Entry { cells: Bitboard::NONE, bits: u32::from_le_bytes([self.wins_in, narrow, full, 0]).into() }
    }
}

for_this_cpu!(
    /// Whether the mover wins within `moves` of its own.
    pub fn attack<const K: usize>(worker: &mut Worker, node: Node, moves: u8, width: Width) -> Result<bool, Halt> {
        worker.visit()?;
        let grid = worker.grid;
        let since = worker.visits;
        let tactics = Tactics::of::<K>(node, grid);
        if moves <= 1 || !tactics.my_wins.is_empty() || tactics.their_wins.has_several() {
            return Ok(moves >= 1 && !tactics.my_wins.is_empty());
        }
        if let Some(block) = tactics.their_wins.first() {
            return defend::<K>(worker, node.after(block), moves - 1, width);
        }
        if forcing::find::<K>(grid, &mut worker.meter, node, moves).is_some() {
            return Ok(true);
        }
        if moves == 2 {
            return Ok(false);
        }
        if moves < LEAST_MOVES_TO_STORE {
            // There is no fork yet, so this move has to make a threat, or the twos for a fork.
            for cell in preparing_a_fork::<K>(worker, node, &tactics) {
                if defend::<K>(worker, node.after(cell), moves - 1, width)? {
                    return Ok(true);
                }
            }
            return Ok(false);
        }

        let key = node.trimmed::<K>(grid);
        let mut bounds = worker.look_up(key, EntryKind::Distance).map(Bounds::read).unwrap_or_default();
        // Table cutoff: a win in fewer moves is a win in these, and no win in more is none in these.
        if (1..=moves).contains(&bounds.wins_in) {
            return Ok(true);
        }
        if moves <= bounds.no_win_within[width as usize] {
            return Ok(false);
        }
        // Pairing strategy: the defender holds for ever.
        if pairing::if_likely::<K>(grid, tactics.mine, tactics.free, 0).is_some() {
            return Ok(false);
        }
        let worthwhile = pruning::worthwhile::<K>(grid, node, &tactics);
        let (mut left, _) = forcing::defences::<K>(grid, &mut worker.meter, node, worthwhile, u8::MAX);
        let heuristic = Heuristic::of::<K>(grid, &tactics, Goal::Win);
        let mut wins = false;
        let most_tries = if width == Width::Narrow { NARROW_MOVES } else { usize::MAX };
        for tried in 0..most_tries {
            // A move that another thread is in is put off, in the hope of finding it answered in the table.
            let is_shared = moves >= LEAST_MOVES_TO_SHARE && worker.has_company();
            let idle = if is_shared { left - worker.busy_moves(moves.into(), key) } else { left };
            let choices = if idle.is_empty() { left } else { idle };
            // If none of the best few wins, most likely all must be tried, and their order no longer matters.
            let next = if tried < SORTED_MOVES { heuristic.heat.hottest(choices) } else { choices.first() };
            let Some(cell) = next else { break };
            left = left - cell;
            if is_shared {
                worker.announce(moves.into(), key, Some(cell));
            }
            wins = defend::<K>(worker, node.after(cell), moves - 1, width)?;
            if wins {
                break;
            }
        }
        if wins {
            bounds.wins_in = moves;
        } else {
            bounds.no_win_within[width as usize] = moves;
        }
        worker.store(key, EntryKind::Distance, bounds.entry(), since);
        Ok(wins)
    }
);

/// The moves that could begin a win in three, when there is no win in two and nothing to block.
#[inline(always)]
fn preparing_a_fork<const K: usize>(worker: &Worker, node: Node, tactics: &Tactics) -> Bitboard {
    let grid = worker.grid;
    grid.cells::<K>(grid.within::<K>(node.mover) & (tactics.lacking_two | tactics.lacking_three)) & tactics.free
}

for_this_cpu!(
    /// Whether the opponent wins within `moves` of its own, whatever the mover does.
    pub fn defend<const K: usize>(worker: &mut Worker, node: Node, moves: u8, width: Width) -> Result<bool, Halt> {
        worker.visit()?;
        let grid = worker.grid;
        let tactics = Tactics::of::<K>(node, grid);
        if moves == 0 || !tactics.my_wins.is_empty() || tactics.theirs.is_empty() {
            return Ok(false);
        }
        if let Some(block) = tactics.their_wins.first() {
            return Ok(tactics.their_wins.has_several() || attack::<K>(worker, node.after(block), moves, width)?);
        }
        let (mut left, _) = forcing::defences::<K>(grid, &mut worker.meter, node, tactics.free, moves);
        if left.is_empty() {
            return Ok(true);
        }
        if moves <= 2 {
            // `defences` sees every win in two, so whatever it leaves holds.
            return Ok(false);
        }
        let heuristic = Heuristic::of::<K>(grid, &tactics, Goal::Hold);
        let mut pruned = false;
        // A threat leaves the attacker one reply, and uses up one of its moves, so it is the cheapest defence to prove.
        let threatening = grid.cells::<K>(tactics.mine & tactics.lacking_two);
        while let Some(cell) = heuristic.heat.hottest(left & threatening).or_else(|| heuristic.heat.hottest(left)) {
            if !attack::<K>(worker, node.after(cell), moves, width)? {
                return Ok(false);
            }
            left = left - cell;
            // The first move usually holds, so pruning the rest can wait until it has not.
            if !pruned {
                pruned = true;
                left = left & pruning::worthwhile::<K>(grid, node, &tactics);
            }
        }
        Ok(true)
    }
);
