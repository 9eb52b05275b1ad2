//! What a search has found so far, and whoever wants to hear of it.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::{Analysis, Counts};

const REPORT_INTERVAL: Duration = Duration::from_millis(50);

pub type Listener<'a> = &'a (dyn Fn(&Analysis) + Sync);

pub(super) struct Progress<'a> {
    latest: Mutex<Latest>,
    listener: Listener<'a>,
}

#[derive(Default)]
struct Latest {
    analysis: Analysis,
    reported_at: Duration,
}

impl<'a> Progress<'a> {
    pub fn new(listener: Listener<'a>) -> Self {
        Self { latest: Mutex::default(), listener }
    }

    /// A thread that finds another at it does not wait.
    pub fn report_if_due(&self, elapsed: Duration, counts: impl FnOnce() -> Counts) {
        if let Ok(mut latest) = self.latest.try_lock()
            && elapsed >= latest.reported_at + REPORT_INTERVAL
        {
            latest.reported_at = elapsed;
            latest.analysis.counts = counts();
            (self.listener)(&latest.analysis);
        }
    }

    pub fn update<T>(&self, counts: Counts, change: impl FnOnce(&mut Analysis) -> T) -> T {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        latest.analysis.counts = counts;
        change(&mut latest.analysis)
    }
}
