//! The background work that a game is waiting for.

use std::time::Duration;

use super::{Purpose, Session};
use crate::app::{Context, Job};
use crate::model::{Level, Start};
use crate::search::Limits;

/// The least thinking time for a puzzle's defence or a hint, whatever the opponent is allowed.
const TEACHING_TIME: Duration = Duration::from_secs(2);
const DEMO_TIME: Duration = Duration::from_millis(900);

impl Session {
    /// Only one runs at a time, so the most urgent comes first.
    pub(super) fn next_job(&self, cx: &Context) -> Option<Job> {
        let urgent = self.rush_job().or_else(|| self.par_job()).or_else(|| self.ruling_job());
        urgent.or_else(|| self.move_job(cx)).or_else(|| self.coaching_job(cx)).or_else(|| self.sharpness_job())
    }

    fn par_job(&self) -> Option<Job> {
        self.record.game().par_position(&self.record.history).filter(|_| self.par.is_none()).map(Job::Par)
    }

    fn sharpness_job(&self) -> Option<Job> {
        let history = &self.record.history;
        let is_wanted = history.setup().start == Start::Fair && matches!(self.purpose, Purpose::Game(_));
        let is_early = history.played().len() < 2 && self.sharpness.is_none();
        (is_wanted && is_early).then(|| Job::Sharpness(self.posed()))
    }

    fn move_job(&self, cx: &Context) -> Option<Job> {
        let limits = match self.purpose {
            Purpose::Game(_) => Limits {
                time: cx.limits().time.min(self.dealings.thinking_time.unwrap_or(Duration::MAX)),
                ..cx.limits()
            },
            Purpose::Demo => Limits { time: DEMO_TIME, ..cx.limits() },
            _ => teaching_limits(cx),
        };
        let level = self.computer_to_move().filter(|&level| level != Level::RIVAL)?;
        let seed = self.record.seed.branch(self.record.history.moves().len());
        self.is_thinking().then_some(Job::Move { position: self.position(), level, seed, limits })
    }
}

pub(super) fn teaching_limits(cx: &Context) -> Limits {
    Limits { time: cx.limits().time.max(TEACHING_TIME), ..cx.limits() }
}
