//! When a computer's move is played. It waits until the last move has landed, and its thinking has been shown.

use std::time::Duration;

use crate::keys::Action;
use crate::model::Reply;

const INTERVALS_MS: [u64; 5] = [3000, 1800, 1000, 500, 150];

#[derive(Clone, Debug)]
pub struct Pace {
    pub paused: bool,
    /// A reply that waits for its time.
    pub held: Option<Reply>,
    /// The computer's thread has failed on this position.
    pub is_stalled: bool,
    speed: usize,
    last_move: Duration,
    /// The held reply is not played before this.
    not_before: Duration,
    /// The next move goes as soon as it is chosen, paused or not.
    released: bool,
}

impl Pace {
    pub fn new(now: Duration) -> Self {
        Self {
            paused: false,
            held: None,
            is_stalled: false,
            speed: INTERVALS_MS.len() / 2,
            last_move: now,
            not_before: now,
            released: false,
        }
    }

    /// The least time between two moves.
    pub fn interval(&self) -> Duration {
        Duration::from_millis(INTERVALS_MS[self.speed])
    }

    pub fn restart(&mut self, now: Duration) {
        self.held = None;
        self.is_stalled = false;
        self.last_move = now;
        self.released = false;
    }

    /// Holds a reply until the last move has landed, and until its search has been on show for so long.
    pub fn hold(&mut self, reply: Reply, lands_at: Duration, on_show: Duration) {
        self.held = Some(reply);
        self.not_before = lands_at.max(self.last_move + on_show);
    }

    pub fn hurry(&mut self) {
        self.released = true;
    }

    /// When the held move should be played.
    pub fn due(&self, watched: bool) -> Option<Duration> {
        // A forfeit is not worth waiting for.
        let is_a_forfeit = self.held.as_ref()?.is_err();
        if self.released || is_a_forfeit {
            Some(Duration::ZERO)
        } else if !watched {
            Some(self.not_before)
        } else {
            (!self.paused).then(|| self.last_move + self.interval())
        }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Pause => {
                self.paused = !self.paused;
                self.released = false;
            }
            Action::Step => {
                self.paused = true;
                self.released = true;
            }
            Action::Faster => self.speed = (self.speed + 1).min(INTERVALS_MS.len() - 1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }
}
