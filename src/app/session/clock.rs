//! The clocks of a match. They start with a game's first move, and stand while a friend's link is down.

use std::time::Duration;

use super::Session;
use crate::app::{Context, Transition};
use crate::model::TimeControl;
use crate::store::Termination;

const SECOND: Duration = Duration::from_secs(1);
/// A running clock is saved this often, which is the most that a killed program forgets.
const SECONDS_BETWEEN_SAVES: u64 = 5;

impl Session {
    pub fn time_control(&self) -> Option<TimeControl> {
        self.record.round.as_ref()?.terms.clock
    }

    fn time_of_the_side_to_move(&self) -> Duration {
        self.record.round.as_ref().map_or(Duration::ZERO, |round| round.time_left[self.position().to_move()])
    }

    /// Charges the side to move with the time that has passed, and starts or stops the clock as things now stand.
    pub(super) fn settle_clock(&mut self, cx: &Context) {
        let side = self.position().to_move();
        if let (Some(since), Some(round)) = (self.dealings.clock_runs_since, &mut self.record.round) {
            round.time_left[side] = round.time_left[side].saturating_sub(cx.now - since);
        }
        self.restart_clock(cx);
    }

    pub(super) fn restart_clock(&mut self, cx: &Context) {
        let is_connected = self.record.link.is_none() || cx.connection.is_up;
        let has_begun = !self.record.history.played().is_empty();
        let runs =
            self.time_control().is_some() && has_begun && is_connected && !self.is_over() && self.pace.held.is_none();
        self.dealings.clock_runs_since = runs.then_some(cx.now);
    }

    /// Fixes a computer's time for the move. If that changed as the clock ran, its search would start again.
    pub(super) fn ration_thinking(&mut self) {
        self.dealings.thinking_time =
            self.time_control().map(|control| control.share_of(self.time_of_the_side_to_move()));
    }

    /// For a move that is about to be made.
    pub(super) fn add_increment(&mut self) {
        let (side, control) =
            (self.position().to_move(), self.time_control().filter(|_| !self.record.history.played().is_empty()));
        if let (Some(control), Some(round)) = (control, &mut self.record.round) {
            round.time_left[side] += control.increment;
        }
    }

    /// When the running clock next shows another second.
    pub(super) fn clock_alarm(&self) -> Option<Duration> {
        let left = self.time_of_the_side_to_move();
        let fraction = Duration::from_nanos(left.subsec_nanos().into());
        let since = self.dealings.clock_runs_since.filter(|_| !left.is_zero() || !self.is_guest())?;
        Some(since + if fraction.is_zero() { SECOND.min(left) } else { fraction })
    }

    /// Ends the game if the side to move has no time left. A guest leaves that to the host.
    pub(super) fn call_time(&mut self, cx: &mut Context) -> Option<Transition> {
        self.settle_clock(cx);
        let is_out =
            self.dealings.clock_runs_since.is_some() && self.time_of_the_side_to_move().is_zero() && !self.is_guest();
        is_out.then(|| {
            self.record.termination = Some(Termination::Time);
            self.moved_on(cx)
        })
    }

    pub(super) fn tick(&mut self, cx: &mut Context) -> Transition {
        self.call_time(cx).unwrap_or_else(|| {
            if self.time_of_the_side_to_move().as_secs().is_multiple_of(SECONDS_BETWEEN_SAVES) {
                self.save(cx);
            }
            Transition::Stay
        })
    }
}
