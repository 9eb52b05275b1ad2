//! One running search, as its threads share it: it holds them to the limits, and passes on their progress.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::counters::Counters;
use super::progress::{Listener, Progress};
use super::timer::Timer;
use super::trace::Recorder;
use super::{Analysis, Counts, Limits, Scope, Stop, Stopped};

/// About a quarter of a second, and enough for every exact distance on Spacca's usual board.
const NODES_TO_POLISH: u64 = 4_000_000;

pub struct Budget<'a> {
    pub scope: Scope,
    pub threads: usize,
    /// It is for a move in a game, where someone is waiting and any winning move will do.
    pub is_prompt: bool,
    /// Even the smallest search uses every thread, which is slow but puts them to the test.
    pub is_eager: bool,
    pub stop: Stop,
    pub timer: Timer,
    pub spent: Counters,
    pub recorder: Option<&'a Recorder>,
    most_effort: AtomicU64,
    progress: Progress<'a>,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, stop: &Stop) -> Self {
        Self {
            scope: Scope::BEST_MOVE,
            threads: if limits.repeatable { 1 } else { limits.threads },
            is_prompt: false,
            is_eager: false,
            stop: stop.clone(),
            timer: Timer::start(limits.time),
            spent: Counters::new(),
            recorder: None,
            most_effort: AtomicU64::new(u64::MAX),
            progress: Progress::new(&|_| {}),
        }
    }

    /// A search that only a count of nodes ends, so that it goes the same way on every machine.
    pub fn counting(most_effort: u64, stop: &Stop) -> Self {
        Self::new(Limits::one_thread(Duration::MAX), stop).capped(most_effort)
    }

    /// For a search that is known to be short.
    pub fn unlimited() -> Self {
        Self::counting(u64::MAX, &Stop::default())
    }

    pub fn capped(self, most_effort: u64) -> Self {
        self.most_effort.fetch_min(most_effort, Relaxed);
        self
    }

    pub fn within(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub fn prompt(mut self) -> Self {
        self.is_prompt = true;
        self.timer.skips_suspensions = true;
        self
    }

    pub fn on_a_clock(mut self, soft_limit: Duration, hard_limit: Duration) -> Self {
        self.timer.soft_and_hard_limits = Some((soft_limit, hard_limit));
        self
    }

    pub fn reporting_to(self, listener: Listener<'a>) -> Self {
        Self { progress: Progress::new(listener), ..self }
    }

    /// Has each step of the search recorded. That takes one thread.
    pub fn traced_by(self, recorder: &'a Recorder) -> Self {
        Self { recorder: Some(recorder), threads: 1, ..self }
    }

    /// Counts nodes, reports progress if that is due, and says whether the search may go on.
    pub fn spend(&self, nodes: u64) -> Result<(), Stopped> {
        self.spent.nodes.fetch_add(nodes, Relaxed);
        let elapsed = self.timer.elapsed();
        self.progress.report_if_due(elapsed, || self.counts());

        // Unwinding takes a moment, and the time given is a maximum.
        let allowed = self.timer.allowed();
        let margin = (allowed / 50).min(Duration::from_millis(5));
        let is_out_of_time = elapsed >= allowed - margin;
        let is_out_of_nodes =
            self.spent.effort() >= self.most_effort.load(Relaxed) || self.spent.nodes() >= self.scope.most_nodes;
        if is_out_of_time || is_out_of_nodes || self.stop.is_raised() || self.recorder.is_some_and(Recorder::is_full) {
            return Err(Stopped);
        }
        Ok(())
    }

    /// Whether a count of nodes can end it.
    pub fn is_counted(&self) -> bool {
        self.most_effort.load(Relaxed) < u64::MAX || self.scope.most_nodes < u64::MAX
    }

    /// Whether the search is in the last fifth of its nodes or of its time, and of a long time in the last half second.
    pub fn is_running_out(&self) -> bool {
        let allowed = self.timer.allowed();
        let reserve = (allowed / 5).min(Duration::from_millis(500));
        let most_effort = self.most_effort.load(Relaxed);
        self.timer.elapsed() >= allowed - reserve || self.spent.effort() >= most_effort - most_effort / 5
    }

    /// Says that the game is decided, and only its length is in question. A prompt search then ends soon.
    pub fn only_the_distance_is_left(&self) {
        if self.is_prompt {
            self.most_effort.fetch_min(self.spent.effort() + NODES_TO_POLISH, Relaxed);
        }
    }

    pub fn counts(&self) -> Counts {
        self.spent.read(self.timer.elapsed())
    }

    /// Changes what the search has found so far. Once that is a move from the greatest depth allowed, the budget is spent.
    pub fn note(&self, change: impl FnOnce(&mut Analysis)) {
        self.progress.update(self.counts(), |analysis| {
            change(analysis);
            if analysis.depth >= self.scope.most_depth && analysis.choice().is_some() {
                self.most_effort.store(0, Relaxed);
            }
        });
    }

    pub fn analysis(&self) -> Analysis {
        self.progress.update(self.counts(), |analysis| analysis.clone())
    }
}

#[cfg(test)]
impl Budget<'_> {
    pub fn eager(self) -> Self {
        Self { is_eager: true, ..self }
    }
}
