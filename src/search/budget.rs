//! The limits on a search, and the budget that enforces them and reports progress.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Analysis;

const REPORT_INTERVAL: Duration = Duration::from_millis(50);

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

/// The time that a search of many positions may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub in_all: Duration,
    pub each: Duration,
    pub threads: usize,
}

impl Allowance {
    pub fn shared(in_all: Duration, threads: usize) -> Self {
        Self { in_all, each: in_all, threads }
    }

    pub fn for_each(each: Duration, threads: usize) -> Self {
        Self { in_all: Duration::MAX, each, threads }
    }
}

/// Tells a search on another thread to finish with what it has.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// The search was told to stop, or reached a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

type Progress<'a> = &'a (dyn Fn(&Analysis) + Sync);

/// What one search may spend, what it has spent, and what it has found so far. Its threads share it.
pub struct Budget<'a> {
    started: Instant,
    time: Duration,
    threads: usize,
    node_limit: u64,
    stop: Stop,
    nodes: AtomicU64,
    findings: Mutex<Findings>,
    progress: Progress<'a>,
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
            started: Instant::now(),
            time,
            threads: if repeatable { 1 } else { threads },
            node_limit: u64::MAX,
            stop: stop.clone(),
            nodes: AtomicU64::new(0),
            findings: Mutex::default(),
            progress: &|_| {},
        }
    }

    /// A search that only a count of nodes ends, so that it goes the same way on every machine.
    pub fn counting(node_limit: u64, stop: &Stop) -> Self {
        Self::new(Limits::one_thread(Duration::MAX), stop).capped(node_limit)
    }

    pub fn capped(self, nodes: u64) -> Self {
        Self { node_limit: self.node_limit.min(nodes), ..self }
    }

    pub fn reporting_to(self, progress: Progress<'a>) -> Self {
        Self { progress, ..self }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Whether the search is in the last fifth of its nodes or of its time, and of a long time in the last half second.
    pub fn is_running_out(&self) -> bool {
        let reserve = (self.time / 5).min(Duration::from_millis(500));
        self.started.elapsed() >= self.time - reserve || self.nodes() >= self.node_limit - self.node_limit / 5
    }

    /// Counts nodes, reports progress if that is due, and says whether the search may go on.
    pub fn spend(&self, nodes: u64) -> Result<(), Stopped> {
        let total = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        let elapsed = self.started.elapsed();
        if let Ok(mut findings) = self.findings.try_lock()
            && elapsed >= findings.reported_at + REPORT_INTERVAL
        {
            findings.reported_at = elapsed;
            findings.analysis.elapsed = elapsed;
            findings.analysis.nodes = total;
            (self.progress)(&findings.analysis);
        }
        // Unwinding takes a moment, and the time given is a maximum.
        let margin = (self.time / 50).min(Duration::from_millis(5));
        if elapsed >= self.time - margin || total >= self.node_limit || self.stop.is_raised() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// Changes what the search has found so far.
    pub fn note(&self, change: impl FnOnce(&mut Analysis)) {
        change(&mut self.refreshed().analysis);
    }

    pub fn analysis(&self) -> Analysis {
        self.refreshed().analysis.clone()
    }

    fn refreshed(&self) -> MutexGuard<'_, Findings> {
        let mut findings = self.findings.lock().unwrap_or_else(PoisonError::into_inner);
        findings.analysis.elapsed = self.started.elapsed();
        findings.analysis.nodes = self.nodes();
        findings
    }
}

/// One thread's node count. It consults the budget only now and then, since reading the clock is slow.
pub struct Meter<'a> {
    budget: &'a Budget<'a>,
    pending: u64,
}

impl<'a> Meter<'a> {
    const BATCH: u64 = 2048;

    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, pending: 0 }
    }

    #[inline(always)]
    pub fn count(&mut self, nodes: usize) {
        self.pending += nodes as u64;
    }

    /// Counts one node, and says whether the search may go on.
    #[inline(always)]
    pub fn tick(&mut self) -> Result<(), Stopped> {
        self.pending += 1;
        if self.pending < Self::BATCH { Ok(()) } else { self.budget.spend(std::mem::take(&mut self.pending)) }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.nodes.fetch_add(self.pending, Relaxed);
    }
}
