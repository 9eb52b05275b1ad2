//! The app's time. It leaves out the time for which the program could not run, so that no clock is charged for that.

use std::time::{Duration, Instant};

/// A wake that is later than this was not just slow: the process was stopped, or the machine asleep.
const LONGEST_OVERSLEEP: Duration = Duration::from_secs(1);

pub struct Stopwatch {
    started: Instant,
    skipped: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { started: Instant::now(), skipped: Duration::ZERO }
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed().saturating_sub(self.skipped)
    }

    /// Leaves out all that has passed since an earlier reading.
    pub fn go_back_to(&mut self, reading: Duration) {
        self.skipped += self.now().saturating_sub(reading);
    }

    /// After a sleep from one reading that should have ended by another. Nothing tells when in between it was stopped.
    pub fn wake(&mut self, slept_at: Duration, alarm: Duration) {
        if self.now() > alarm.max(slept_at) + LONGEST_OVERSLEEP {
            self.go_back_to(slept_at);
        }
    }
}
