//! The time that a search has taken, and the time that it may take.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A search for a move looks at the time far more often. A longer gap means that the program was stopped.
const LONGEST_GAP: Duration = Duration::from_millis(500);

pub struct Timer {
    reading: Mutex<Reading>,
    /// Time management, in a game with clocks: the usual time for a move, and the most that a hard move may take.
    pub(super) soft_and_hard_limits: Option<(Duration, Duration)>,
    /// A move is not charged for the time that Ctrl-Z took.
    pub(super) skips_suspensions: bool,
}

struct Reading {
    taken_at: Instant,
    elapsed: Duration,
    allowed: Duration,
}

impl Timer {
    pub(super) fn start(allowed: Duration) -> Self {
        let reading = Reading { taken_at: Instant::now(), elapsed: Duration::ZERO, allowed };
        Self { reading: Mutex::new(reading), soft_and_hard_limits: None, skips_suspensions: false }
    }

    pub(super) fn elapsed(&self) -> Duration {
        let mut reading = self.reading();
        let now = Instant::now();
        let gap = now - reading.taken_at;
        reading.taken_at = now;
        if gap <= LONGEST_GAP || !self.skips_suspensions {
            reading.elapsed += gap;
        }
        reading.elapsed
    }

    pub fn allowed(&self) -> Duration {
        self.reading().allowed
    }

    /// For a search that stops itself by [`Self::is_past_soft_limit`]. Any other is stopped at the soft limit.
    pub fn extend_to_hard_limit(&self) {
        if let Some((_, hard_limit)) = self.soft_and_hard_limits {
            self.reading().allowed = hard_limit;
        }
    }

    /// Whether there is a soft limit, and this multiple of it has passed.
    pub fn is_past_soft_limit(&self, factor: f32) -> bool {
        self.soft_and_hard_limits.is_some_and(|(soft_limit, _)| self.elapsed() >= soft_limit.mul_f32(factor))
    }

    fn reading(&self) -> MutexGuard<'_, Reading> {
        self.reading.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_is_not_charged_for_a_suspension() {
        let pause = Duration::from_secs(30);
        for skips_suspensions in [true, false] {
            let timer = Timer { skips_suspensions, ..Timer::start(Duration::MAX) };
            timer.reading().taken_at -= pause;
            assert_eq!(timer.elapsed() < pause, skips_suspensions);
        }
    }
}
