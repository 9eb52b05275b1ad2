//! One thread's share of a search.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::grid::Grid;
use super::node::Node;
use super::table::{Entry, EntryKind, Table};
use crate::games::bitboard::{Bitboard, bit};
use crate::grid::{Cell, Mirror};
use crate::search::Meter;
use crate::search::trace::{Argument, Recorder};

/// Mirroring a node is slow, and only the large subtrees near the root are likely to meet their images.
const VISITS_WORTH_MIRRORING: u64 = 50;

/// The round is over, and a search was left unfinished: the budget has stopped it, its visits are spent, the table
/// must grow, or another thread has the answer. What it had found is in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Halt;

/// What the threads of one round share, besides the table.
pub struct Team {
    done: AtomicBool,
    /// For each thread, the move that it is searching at each level.
    paths: Vec<Path>,
}

#[repr(align(128))]
struct Path([AtomicU64; Bitboard::BITS + 1]);

impl Team {
    pub fn new(threads: usize) -> Self {
        let others_to_avoid = if threads > 1 { threads } else { 0 };
        let paths = (0..others_to_avoid).map(|_| Path([const { AtomicU64::new(0) }; Bitboard::BITS + 1])).collect();
        Self { done: AtomicBool::new(false), paths }
    }

    /// Ends the round for every thread.
    pub fn dismiss(&self) {
        self.done.store(true, Relaxed);
    }
}

pub struct Worker<'a> {
    pub grid: &'a Grid,
    pub table: &'a Table,
    pub meter: Meter<'a>,
    /// Calls of the main searches so far, as a measure of what an entry cost.
    pub visits: u64,
    pub deepest: usize,
    pub recorder: Option<&'a Recorder>,
    /// For a trace: how the node that was last left was settled, and which of its moves that spared.
    pub argument: Argument,
    pub skipped: Bitboard,
    team: &'a Team,
    id: usize,
    most_visits: u64,
    filled: usize,
    most_filled: usize,
}

impl<'a> Worker<'a> {
    pub fn new(
        grid: &'a Grid,
        table: &'a Table,
        meter: Meter<'a>,
        recorder: Option<&'a Recorder>,
        team: &'a Team,
        id: usize,
        most_visits: u64,
    ) -> Self {
        let most_filled = table.headroom() / team.paths.len().max(1);
        Self {
            grid,
            table,
            meter,
            recorder,
            argument: Argument::Table,
            skipped: Bitboard::NONE,
            visits: 0,
            deepest: 0,
            team,
            id,
            most_visits,
            filled: 0,
            most_filled,
        }
    }

    #[inline(always)]
    pub fn visit(&mut self) -> Result<(), Halt> {
        self.visits += 1;
        self.meter.tick().map_err(|_| Halt)?;
        let over = self.visits > self.most_visits || self.filled > self.most_filled || self.team.done.load(Relaxed);
        if over { Err(Halt) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn look_up(&mut self, node: Node, kind: EntryKind) -> Option<Entry> {
        let entry = self.table.get(node, kind)?;
        self.meter.table_hits += 1;
        Some(entry)
    }

    #[inline(always)]
    pub fn is_traced(&self) -> bool {
        self.recorder.is_some()
    }

    /// Stores an entry for a node that was entered when the count of visits was `since`.
    #[inline(always)]
    pub fn store(&mut self, node: Node, kind: EntryKind, entry: Entry, since: u64) {
        self.filled += usize::from(self.table.put(node, kind, entry, self.visits - since));
    }

    /// Also stores the mirror images of an entry that took much work. `entry` gives it as it is, and in each mirror.
    #[inline(always)]
    pub fn store_with_mirrors(
        &mut self,
        node: Node,
        kind: EntryKind,
        since: u64,
        entry: impl Fn(Option<Mirror>) -> Entry,
    ) {
        self.store(node, kind, entry(None), since);
        if self.visits - since >= VISITS_WORTH_MIRRORING {
            for mirror in self.grid.shape.size().mirrors().skip(1) {
                let image = Node { mover: mirror.cells(node.mover), opponent: mirror.cells(node.opponent) };
                // Few images are ever met, so they give way sooner.
                self.store(image, kind, entry(Some(mirror)), self.visits - (self.visits - since) / 8);
            }
        }
    }

    pub fn has_company(&self) -> bool {
        !self.team.paths.is_empty()
    }

    /// Shows the other threads which move this one is searching from a node.
    #[inline(always)]
    pub fn announce(&self, level: usize, node: Node, cell: Option<Cell>) {
        if let Some(path) = self.team.paths.get(self.id) {
            path.0[level].store(cell.map_or(0, |cell| signature(node) | bit(cell) as u64), Relaxed);
        }
    }

    /// The moves that other threads are searching from a node.
    #[inline(always)]
    pub fn busy_moves(&self, level: usize, node: Node) -> Bitboard {
        let others = self.team.paths.iter().enumerate().filter(|&(id, _)| id != self.id);
        let moves = others.map(|(_, path)| path.0[level].load(Relaxed) ^ signature(node));
        moves.filter(|&index| index < Bitboard::BITS as u64).map(|index| Cell::new(index as usize)).collect()
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.table.count_filled(self.filled);
    }
}

/// Leaves the low bits for a cell. A clash would only send a thread to another move.
fn signature(node: Node) -> u64 {
    (node.mover.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ node.opponent.0.rotate_left(7) | 1 << 63)
        & !(Bitboard::BITS as u64 - 1)
}
