//! A search, recorded visit by visit as it runs, so that it can be stepped through afterwards.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::memory;
use crate::grid::{Move, Moves};

pub const MOST_MEGABYTES: usize = 64;
const MOST_VISITS: usize = MOST_MEGABYTES * 1_000_000 / size_of::<Visit>();

/// A value from the first player's side.
pub type Value = i16;
pub const INFINITY: Value = Value::MAX;

/// The work thought to be left in proving that the attacker wins, and in proving that it does not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    pub proof: f32,
    pub disproof: f32,
}

/// What the search knew on coming to a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    Plain,
    /// What each side is already sure of elsewhere.
    Window {
        alpha: Value,
        beta: Value,
    },
    /// `mover_attacks` says whose win is in question. A position that the search starts from has no numbers.
    Proving {
        mover_attacks: bool,
        numbers: Numbers,
    },
}

/// How the prover settled a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Table,
    WinInOne,
    Pairing,
    /// The defender holds even if its own lines count for nothing.
    BreakerWins,
    ChainOfThreats,
    NoDefence,
    OneMoveWorks,
    EveryMoveFails,
}

/// What the search knew on leaving a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Departure {
    /// The search or the trace was cut short here.
    Unfinished,
    GameOver(Value),
    DepthLimit(Value),
    /// The best of the moves that were searched.
    Searched(Value),
    Settled {
        attacker_wins: bool,
        argument: Argument,
    },
    /// Another position now looks cheaper to settle.
    Postponed(Numbers),
}

#[derive(Clone, Copy, Debug)]
pub struct Visit {
    /// The move that led here. A position that the search starts from has none.
    pub mv: Option<Move>,
    pub arrival: Arrival,
    pub departure: Departure,
    /// Where the trace keeps the moves that were skipped, if any were. Most visits have none, and a set is large.
    skipped: Option<u32>,
    parent: u32,
    /// The first visit that is not below this one.
    end: u32,
    /// The counts on arriving, and on leaving.
    nodes: [u32; 2],
    cutoffs: [u32; 2],
}

impl Visit {
    /// The nodes spent on it and below it.
    pub fn nodes(&self) -> u64 {
        (self.nodes[1] - self.nodes[0]).into()
    }
}

/// A point in a trace. A visit with nothing below it is one moment, that of leaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub visit: usize,
    pub is_leaving: bool,
}

/// The visits in the order in which they began.
#[derive(Debug, Default)]
pub struct Trace {
    visits: Vec<Visit>,
    skipped: Vec<Moves>,
    /// The search went on, but there was no room for more.
    pub is_full: bool,
}

impl Trace {
    pub fn visits(&self) -> usize {
        self.visits.len()
    }

    pub fn visit(&self, index: usize) -> &Visit {
        &self.visits[index]
    }

    /// The moves of a visit that were never searched, since they could not matter.
    pub fn skipped(&self, visit: usize) -> Moves {
        self.visits[visit].skipped.map_or(Moves::NONE, |place| self.skipped[place as usize])
    }

    pub fn parent(&self, visit: usize) -> Option<usize> {
        self.visits[visit].mv.map(|_| self.visits[visit].parent as usize)
    }

    /// The visits from a start of the search down to this one.
    pub fn path(&self, visit: usize) -> Vec<usize> {
        let mut path: Vec<usize> = std::iter::successors(Some(visit), |&visit| self.parent(visit)).collect();
        path.reverse();
        path
    }

    pub fn children(&self, visit: usize) -> impl Iterator<Item = usize> {
        let end = self.end(visit);
        let within = move |child: usize| (child < end).then_some(child);
        std::iter::successors(within(visit + 1), move |&child| within(self.end(child)))
    }

    fn end(&self, visit: usize) -> usize {
        self.visits[visit].end as usize
    }

    fn arriving(&self, visit: usize) -> Moment {
        Moment { visit, is_leaving: self.end(visit) == visit + 1 }
    }

    fn leaving(visit: usize) -> Moment {
        Moment { visit, is_leaving: true }
    }

    pub fn first(&self) -> Option<Moment> {
        (!self.visits.is_empty()).then(|| self.arriving(0))
    }

    pub fn last(&self) -> Moment {
        Self::leaving(self.path(self.visits.len() - 1)[0])
    }

    pub fn next(&self, Moment { visit, is_leaving }: Moment) -> Option<Moment> {
        let following = if is_leaving { self.end(visit) } else { visit + 1 };
        match self.parent(visit) {
            Some(parent) if following == self.end(parent) => Some(Self::leaving(parent)),
            _ => (following < self.visits.len()).then(|| self.arriving(following)),
        }
    }

    pub fn previous(&self, moment @ Moment { visit, .. }: Moment) -> Option<Moment> {
        if moment != self.arriving(visit) {
            return self.children(visit).last().map(Self::leaving);
        }
        let before = self.path(visit.checked_sub(1)?);
        match self.parent(visit) {
            Some(parent) if parent == visit - 1 => Some(self.arriving(parent)),
            parent => before.into_iter().find(|&earlier| self.parent(earlier) == parent).map(Self::leaving),
        }
    }

    /// Past all that lies below this visit, or if that is done, below the next one.
    pub fn over(&self, moment: Moment) -> Option<Moment> {
        if moment.is_leaving { self.next(moment) } else { Some(moment) }.map(|next| Self::leaving(next.visit))
    }

    /// The end of the visit above this one.
    pub fn out(&self, moment: Moment) -> Option<Moment> {
        self.parent(moment.visit).map(Self::leaving).or_else(|| self.over(moment))
    }

    pub fn next_cutoff(&self, moment: Moment) -> Option<Moment> {
        std::iter::successors(self.next(moment), |&moment| self.next(moment)).find(|&moment| self.is_cutoff(moment))
    }

    pub fn is_cutoff(&self, moment: Moment) -> bool {
        moment.is_leaving && self.visits[moment.visit].skipped.is_some()
    }

    pub fn nodes_at(&self, moment: Moment) -> u64 {
        let [arriving, leaving] = self.visits[moment.visit].nodes;
        if moment.is_leaving { leaving } else { arriving + 1 }.into()
    }

    pub fn cutoffs_at(&self, moment: Moment) -> u64 {
        self.visits[moment.visit].cutoffs[usize::from(moment.is_leaving)].into()
    }
}

/// Takes down a search that runs on one thread.
pub struct Recorder(Mutex<Recording>);

struct Recording {
    trace: Trace,
    most_visits: usize,
    /// The visits that have begun and not ended.
    open: Vec<u32>,
    nodes: u32,
    cutoffs: u32,
}

impl Default for Recorder {
    fn default() -> Self {
        Self::holding(MOST_VISITS)
    }
}

impl Recorder {
    pub fn holding(most_visits: usize) -> Self {
        let most_visits = memory::affordable::<Visit>(most_visits, 100);
        // Growing by doubling would overshoot the limit. This takes address space only.
        let visits = Vec::with_capacity(most_visits);
        Self(Mutex::new(Recording {
            trace: Trace { visits, skipped: Vec::new(), is_full: false },
            most_visits,
            open: Vec::new(),
            nodes: 0,
            cutoffs: 0,
        }))
    }

    fn recording(&self) -> MutexGuard<'_, Recording> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_full(&self) -> bool {
        self.recording().trace.is_full
    }

    /// `nodes` is the search's count before this visit.
    pub fn arrive(&self, mv: Option<Move>, arrival: Arrival, nodes: u64) {
        let recording = &mut *self.recording();
        // A set of skipped moves takes no more room than two visits, even in a list that has just doubled.
        recording.trace.is_full |=
            recording.trace.visits.len() + 2 * recording.trace.skipped.len() >= recording.most_visits;
        if !recording.trace.is_full {
            let parent = recording.open.last().copied().unwrap_or_default();
            recording.open.push(recording.trace.visits.len() as u32);
            recording.nodes = nodes as u32 + 1;
            let nodes = [nodes as u32; 2];
            let cutoffs = [recording.cutoffs; 2];
            let departure = Departure::Unfinished;
            recording.trace.visits.push(Visit {
                mv,
                arrival,
                departure,
                skipped: None,
                parent,
                end: 0,
                nodes,
                cutoffs,
            });
        }
    }

    pub fn depart(&self, departure: Departure, skipped: Moves, nodes: u64) {
        let mut recording = self.recording();
        if !recording.trace.is_full {
            recording.nodes = nodes as u32;
            recording.close(departure, skipped);
        }
    }

    pub fn finish(self) -> Trace {
        let mut recording = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        while !recording.open.is_empty() {
            recording.close(Departure::Unfinished, Moves::NONE);
        }
        recording.trace.visits.shrink_to_fit();
        recording.trace
    }
}

impl Recording {
    fn close(&mut self, departure: Departure, skipped: Moves) {
        let skipped = (!skipped.is_empty()).then(|| {
            self.trace.skipped.push(skipped);
            self.cutoffs += 1;
            self.trace.skipped.len() as u32 - 1
        });
        let end = self.trace.visits.len() as u32;
        let visit = &mut self.trace.visits[self.open.pop().expect("every departure follows an arrival") as usize];
        *visit = Visit {
            departure,
            skipped,
            end,
            nodes: [visit.nodes[0], self.nodes],
            cutoffs: [visit.cutoffs[0], self.cutoffs],
            ..*visit
        };
    }
}
