//! The limits on a search, and the budget that enforces them and reports progress.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::trace::Recorder;
use super::{Analysis, Counts};
use crate::grid::{Move, Moves};

const REPORT_INTERVAL: Duration = Duration::from_millis(50);
/// About a quarter of a second, and enough for every exact distance on Spacca's usual board.
const NODES_TO_POLISH: u64 = 4_000_000;
/// A search for a move looks at the time far more often. A longer gap means that the program was stopped.
const LONGEST_GAP: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub threads: usize,
    /// Count nodes on one thread instead of racing the clock, so that a seed gives the same game again.
    pub repeatable: bool,
}

impl Limits {
    pub const USUAL_TIME: Duration = Duration::from_secs(1);
    /// The longest time that a user can ask for.
    pub const MAX_TIME: Duration = Duration::from_secs(24 * 60 * 60);
    pub const MAX_THREADS: usize = 64;

    pub fn one_thread(time: Duration) -> Self {
        Self { time, threads: 1, repeatable: false }
    }

    pub fn every_core() -> usize {
        // Asking the system reads several files, so it is done once.
        static CORES: LazyLock<usize> = LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        Self::MAX_THREADS.min(*CORES)
    }
}

/// What a search of many positions may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub in_all: Duration,
    pub each: Duration,
    pub nodes_in_all: u64,
    pub threads: usize,
}

impl Allowance {
    pub fn shared(in_all: Duration, threads: usize) -> Self {
        Self { in_all, each: in_all, nodes_in_all: u64::MAX, threads }
    }

    pub fn for_each(each: Duration, threads: usize) -> Self {
        Self { in_all: Duration::MAX, each, nodes_in_all: u64::MAX, threads }
    }

    /// Only nodes count, on one thread, so the findings are the same on every machine.
    pub fn counted(nodes_in_all: u64) -> Self {
        Self { nodes_in_all, ..Self::shared(Duration::MAX, 1) }
    }
}

/// Tells a search on another thread to finish with what it has.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicU8>);

impl Stop {
    const HURRIED: u8 = 1;
    const CANCELLED: u8 = 2;

    pub fn raise(&self) {
        self.0.store(Self::CANCELLED, Relaxed);
    }

    /// Its move is still wanted, so a player that cannot be stopped is waited for.
    pub fn hurry(&self) {
        self.0.fetch_max(Self::HURRIED, Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed) >= Self::HURRIED
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed) == Self::CANCELLED
    }
}

/// The search was told to stop, or reached a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

type Progress<'a> = &'a (dyn Fn(&Analysis) + Sync);

/// What one search may spend, what it has spent, and what it has found so far. Its threads share it.
pub struct Budget<'a> {
    timer: Mutex<Timer>,
    threads: usize,
    most_effort: AtomicU64,
    most_nodes: u64,
    most_depth: usize,
    /// The time that a move of usual difficulty should take, and the most that a hard one may.
    clock: Option<(Duration, Duration)>,
    lines: usize,
    excluded: Moves,
    is_prompt: bool,
    stop: Stop,
    pub(super) spent: Spent,
    findings: Mutex<Findings>,
    progress: Progress<'a>,
    recorder: Option<&'a Recorder>,
    is_eager: bool,
}

struct Timer {
    looked_at: Instant,
    elapsed: Duration,
    allowed: Duration,
}

/// The counts, as the threads add to them.
pub(super) struct Spent {
    pub nodes: AtomicU64,
    /// What the slow kinds of node cost beyond one each.
    pub surcharge: AtomicU64,
    pub by_first_move: [AtomicU64; Move::LIMIT],
    /// How far into that list the counts reach, which on a small board is not far.
    pub first_moves: AtomicUsize,
    pub cutoffs: AtomicU64,
    pub table_hits: AtomicU64,
}

#[derive(Default)]
struct Findings {
    analysis: Analysis,
    reported_at: Duration,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, stop: &Stop) -> Self {
        let Limits { time, threads, repeatable } = limits;
        Self {
            timer: Mutex::new(Timer { looked_at: Instant::now(), elapsed: Duration::ZERO, allowed: time }),
            excluded: Moves::NONE,
            threads: if repeatable { 1 } else { threads },
            most_effort: u64::MAX.into(),
            most_nodes: u64::MAX,
            most_depth: usize::MAX,
            clock: None,
            lines: 1,
            is_prompt: false,
            stop: stop.clone(),
            spent: Spent {
                nodes: 0.into(),
                surcharge: 0.into(),
                by_first_move: [const { AtomicU64::new(0) }; Move::LIMIT],
                first_moves: 0.into(),
                cutoffs: 0.into(),
                table_hits: 0.into(),
            },
            findings: Mutex::default(),
            progress: &|_| {},
            recorder: None,
            is_eager: false,
        }
    }

    /// A search that only a count of nodes ends, so that it goes the same way on every machine.
    pub fn counting(node_limit: u64, stop: &Stop) -> Self {
        Self::new(Limits::one_thread(Duration::MAX), stop).capped(node_limit)
    }

    /// For a search that is known to be short.
    pub fn unlimited() -> Self {
        Self::counting(u64::MAX, &Stop::default())
    }

    pub fn capped(self, nodes: u64) -> Self {
        self.most_effort.fetch_min(nodes, Relaxed);
        self
    }

    /// A limit on the nodes as they are counted, however slow each is.
    pub fn with_nodes(self, most_nodes: u64) -> Self {
        Self { most_nodes, ..self }
    }

    /// Ends the search once it has reached so many plies.
    pub fn with_depth(self, most_depth: usize) -> Self {
        Self { most_depth, ..self }
    }

    pub fn most_depth(&self) -> usize {
        self.most_depth
    }

    pub fn on_a_clock(self, share: Duration, most: Duration) -> Self {
        Self { clock: Some((share, most)), ..self }
    }

    /// For a search that knows when to stop, by [`Self::has_spent`]. On a clock it may then exceed its share.
    pub fn manage_own_time(&self) {
        if let Some((_, most)) = self.clock {
            self.timer.lock().unwrap_or_else(PoisonError::into_inner).allowed = most;
        }
    }

    /// Whether there is a clock, and so many shares of it have passed.
    pub fn has_spent(&self, shares: f32) -> bool {
        self.clock.is_some_and(|(share, _)| self.elapsed() >= share.mul_f32(shares))
    }

    /// Asks for the true value of so many of the best moves.
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    /// Asks for the best move other than these.
    pub fn excluding(self, excluded: Moves) -> Self {
        Self { excluded, ..self }
    }

    pub fn excluded(&self) -> Moves {
        self.excluded
    }

    /// A move is not charged for the time that Ctrl-Z took.
    fn elapsed(&self) -> Duration {
        let mut timer = self.timer.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        let gap = now - std::mem::replace(&mut timer.looked_at, now);
        if gap <= LONGEST_GAP || !self.is_prompt {
            timer.elapsed += gap;
        }
        timer.elapsed
    }

    pub fn time(&self) -> Duration {
        self.timer.lock().unwrap_or_else(PoisonError::into_inner).allowed
    }

    pub fn is_prompt(&self) -> bool {
        self.is_prompt
    }

    /// For a move in a game, where someone is waiting and any winning move will do.
    pub fn prompt(self) -> Self {
        Self { is_prompt: true, ..self }
    }

    /// Says that the game is decided, and only its length is in question. A prompt search then ends soon.
    pub fn only_the_distance_is_left(&self) {
        if self.is_prompt {
            self.most_effort.fetch_min(self.effort() + NODES_TO_POLISH, Relaxed);
        }
    }

    pub fn reporting_to(self, progress: Progress<'a>) -> Self {
        Self { progress, ..self }
    }

    /// Has each step of the search recorded. That takes one thread.
    pub fn traced_by(self, recorder: &'a Recorder) -> Self {
        Self { recorder: Some(recorder), threads: 1, ..self }
    }

    pub fn recorder(&self) -> Option<&'a Recorder> {
        self.recorder
    }

    /// Says that so many of the nodes were spent below a first move.
    pub fn credit(&self, mv: impl Into<Move>, nodes: u64) {
        let index = mv.into().index();
        self.spent.by_first_move[index].fetch_add(nodes, Relaxed);
        self.spent.first_moves.fetch_max(index + 1, Relaxed);
    }

    pub fn counts(&self) -> Counts {
        let by_move = self.spent.by_first_move[..self.spent.first_moves.load(Relaxed)]
            .iter()
            .enumerate()
            .map(|(index, nodes)| (Move::new(index), nodes.load(Relaxed)));
        Counts {
            nodes: self.nodes(),
            candidates: by_move.filter(|&(_, nodes)| nodes > 0).collect(),
            cutoffs: self.spent.cutoffs.load(Relaxed),
            table_hits: self.spent.table_hits.load(Relaxed),
            elapsed: self.elapsed(),
        }
    }

    /// Has even the smallest search use every thread, which is slow but puts them to the test.
    #[cfg(test)]
    pub fn eager(self) -> Self {
        Self { is_eager: true, ..self }
    }

    pub fn is_eager(&self) -> bool {
        self.is_eager
    }

    pub fn stop(&self) -> &Stop {
        &self.stop
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn nodes(&self) -> u64 {
        self.spent.nodes.load(Relaxed)
    }

    /// The nodes, with a slow one counted as several. Limits on nodes go by this, so that they stand for a like time.
    pub fn effort(&self) -> u64 {
        self.nodes() + self.spent.surcharge.load(Relaxed)
    }

    /// Whether the search is in the last fifth of its nodes or of its time, and of a long time in the last half second.
    pub fn is_running_out(&self) -> bool {
        let reserve = (self.time() / 5).min(Duration::from_millis(500));
        let most = self.most_effort.load(Relaxed);
        self.elapsed() >= self.time() - reserve || self.effort() >= most - most / 5
    }

    /// Counts nodes, reports progress if that is due, and says whether the search may go on.
    pub fn spend(&self, nodes: u64) -> Result<(), Stopped> {
        self.spent.nodes.fetch_add(nodes, Relaxed);
        let elapsed = self.elapsed();
        if let Ok(mut findings) = self.findings.try_lock()
            && elapsed >= findings.reported_at + REPORT_INTERVAL
        {
            findings.reported_at = elapsed;
            findings.analysis.counts = self.counts();
            (self.progress)(&findings.analysis);
        }
        // Unwinding takes a moment, and the time given is a maximum.
        let margin = (self.time() / 50).min(Duration::from_millis(5));
        let is_spent = elapsed >= self.time() - margin
            || self.effort() >= self.most_effort.load(Relaxed)
            || self.nodes() >= self.most_nodes;
        if is_spent || self.stop.is_raised() || self.recorder.is_some_and(Recorder::is_full) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// Changes what the search has found so far.
    pub fn note(&self, change: impl FnOnce(&mut Analysis)) {
        let analysis = &mut self.refreshed().analysis;
        change(analysis);
        if analysis.depth >= self.most_depth && analysis.choice().is_some() {
            self.most_effort.store(0, Relaxed);
        }
    }

    pub fn analysis(&self) -> Analysis {
        self.refreshed().analysis.clone()
    }

    fn refreshed(&self) -> MutexGuard<'_, Findings> {
        let mut findings = self.findings.lock().unwrap_or_else(PoisonError::into_inner);
        findings.analysis.counts = self.counts();
        findings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_not_charged_for_a_suspension() {
        let suspended = |budget: Budget| {
            budget.timer.lock().unwrap().looked_at -= Duration::from_secs(30);
            budget.spend(1)
        };
        let budget = || Budget::new(Limits::one_thread(Duration::from_secs(20)), &Stop::default());
        assert_eq!([suspended(budget().prompt()), suspended(budget())], [Ok(()), Err(Stopped)]);
    }
}
