//! When a computer's move is played. Against a person, at once; between computers, slowly enough to follow.

use std::time::Duration;

use crate::grid::Move;
use crate::keys::Action;

const INTERVALS_MS: [u64; 5] = [3000, 1800, 1000, 500, 150];

#[derive(Clone, Debug)]
pub struct Pace {
    pub paused: bool,
    /// A move that is chosen, and waits for its time.
    pub held: Option<Move>,
    /// The computer's thread has failed on this position.
    pub is_stalled: bool,
    speed: usize,
    last_move: Duration,
    /// The next move goes as soon as it is chosen, paused or not.
    released: bool,
}

impl Pace {
    pub(super) fn new(now: Duration) -> Self {
        Self {
            paused: false,
            held: None,
            is_stalled: false,
            speed: INTERVALS_MS.len() / 2,
            last_move: now,
            released: false,
        }
    }

    /// The least time between two moves.
    pub fn interval(&self) -> Duration {
        Duration::from_millis(INTERVALS_MS[self.speed])
    }

    pub(in crate::app) fn restart(&mut self, now: Duration) {
        *self = Self { held: None, is_stalled: false, last_move: now, released: false, ..*self };
    }

    pub(super) fn hurry(&mut self) {
        self.released = true;
    }

    /// When the held move should be played.
    pub(super) fn due(&self, watched: bool) -> Option<Duration> {
        self.held?;
        if self.released || !watched {
            Some(Duration::ZERO)
        } else {
            (!self.paused).then(|| self.last_move + self.interval())
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Pause => *self = Self { paused: !self.paused, released: false, ..*self },
            Action::Step => *self = Self { paused: true, released: true, ..*self },
            Action::Faster => self.speed = (self.speed + 1).min(INTERVALS_MS.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }
}
