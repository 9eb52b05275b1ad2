//! One thread's counts. It consults the budget only now and then, since reading the clock is slow.

use std::mem::take;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::{Budget, Stopped};
use crate::grid::Move;

pub struct Meter<'a> {
    budget: &'a Budget<'a>,
    /// Nodes that the budget has not been told of.
    pending: u64,
    /// How many of those have been credited, and to which first move the others will be.
    credited: u64,
    first_move: Option<Move>,
    /// The whole search lies below `first_move`.
    is_pinned: bool,
    /// Ends this thread's part in the search, when it is set.
    is_done: Option<&'a AtomicBool>,
    /// What slow nodes have cost beyond one each.
    pub surcharge: u64,
    pub cutoffs: u64,
    pub table_hits: u64,
}

impl<'a> Meter<'a> {
    const BATCH: u64 = 2048;

    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self::below(None, budget)
    }

    /// For a search that starts after a first move, if it does.
    pub fn below(first_move: Option<Move>, budget: &'a Budget<'a>) -> Self {
        Self {
            budget,
            pending: 0,
            credited: 0,
            first_move,
            is_pinned: first_move.is_some(),
            is_done: None,
            surcharge: 0,
            cutoffs: 0,
            table_hits: 0,
        }
    }

    pub fn until(mut self, is_done: &'a AtomicBool) -> Self {
        self.is_done = Some(is_done);
        self
    }

    /// Credits the nodes from now on to this first move.
    pub fn turn_to(&mut self, first_move: Option<Move>) {
        if !self.is_pinned {
            self.credit();
            self.first_move = first_move;
        }
    }

    /// The budget's nodes, with this thread's latest.
    pub fn nodes(&self) -> u64 {
        self.budget.spent.nodes() + self.pending
    }

    #[inline(always)]
    pub fn count(&mut self, nodes: usize) {
        self.pending += nodes as u64;
    }

    /// Counts one node, and says whether the search may go on.
    #[inline(always)]
    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.pending += 1;
        self.check()
    }

    /// Says whether the search may go on.
    #[inline(always)]
    pub fn check(&mut self) -> Result<(), Stopped> {
        if self.pending + self.surcharge < Self::BATCH { Ok(()) } else { self.consult() }
    }

    #[cold]
    fn consult(&mut self) -> Result<(), Stopped> {
        self.budget.spend(self.hand_over())?;
        if self.is_done.is_some_and(|is_done| is_done.load(Relaxed)) { Err(Stopped) } else { Ok(()) }
    }

    fn credit(&mut self) {
        if let Some(mv) = self.first_move {
            self.budget.spent.credit(mv, self.pending - self.credited);
        }
        self.credited = self.pending;
    }

    /// Tells the budget all but the nodes, and returns those.
    #[cold]
    fn hand_over(&mut self) -> u64 {
        self.credit();
        self.credited = 0;
        self.budget.spent.surcharge.fetch_add(take(&mut self.surcharge), Relaxed);
        self.budget.spent.cutoffs.fetch_add(take(&mut self.cutoffs), Relaxed);
        self.budget.spent.table_hits.fetch_add(take(&mut self.table_hits), Relaxed);
        take(&mut self.pending)
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.spent.nodes.fetch_add(self.hand_over(), Relaxed);
    }
}
