//! How the referee runs the clocks of a match. They start with a game's first move.

use std::time::Duration;

use super::Referee;
use crate::grid::Side;
use crate::model::{Forfeit, Round, Termination, TimeControl};

/// How much of a turn a player at another terminal may leave unaccounted for, as time that messages were on their way.
/// A broken link is noticed sooner than this, so nobody is charged for one.
const LAG_ALLOWANCE: Duration = Duration::from_secs(4);

impl Referee {
    pub fn time_control(&self) -> Option<TimeControl> {
        self.record.round.as_ref()?.terms.clock
    }

    pub fn clock_is_running(&self) -> bool {
        self.time_control().is_some()
            && !self.record.history.played().is_empty()
            && !self.clocks.is_halted
            && !self.is_over()
    }

    /// What a side's clock shows.
    pub fn time_left(&self, side: Side) -> Duration {
        let is_its_turn = side == self.position().to_move() && !self.is_over();
        self.charged(side).saturating_sub(if is_its_turn { self.clocks.unreported } else { Duration::ZERO })
    }

    /// When the running clock next shows another second, or is next worth a look.
    pub fn next_tick(&self) -> Option<Duration> {
        let fraction = Duration::from_nanos(self.time_left(self.position().to_move()).subsec_nanos().into());
        let wait = if fraction.is_zero() { Duration::from_secs(1) } else { fraction };
        self.clock_is_running().then(|| self.clocks.settled_at + wait)
    }

    /// Charges the time that has passed. Says whether that has ended the game.
    pub fn call_time(&mut self, now: Duration) -> bool {
        let side = self.position().to_move();
        let passed = now.saturating_sub(self.clocks.settled_at);
        self.clocks.settled_at = now;
        if !self.clock_is_running() {
            return false;
        }
        let allowance = if self.clocks.remote == Some(side) { LAG_ALLOWANCE } else { Duration::ZERO };
        let owed = self.clocks.unreported + passed;
        self.clocks.unreported = owed.min(allowance);
        self.set_time(side, self.charged(side).saturating_sub(owed - self.clocks.unreported));
        let has_fallen = self.clocks.calls_time && self.charged(side).is_zero();
        if has_fallen {
            self.terminate(if self.record.is_drawn_on_time() {
                Termination::Dead
            } else {
                Termination::Forfeit(side, Forfeit::Time)
            });
        }
        has_fallen
    }

    /// Stops or starts the clocks, from the moment at which time was last called.
    pub fn halt_the_clocks(&mut self, is_halted: bool) {
        self.clocks.is_halted = is_halted;
        if is_halted {
            self.clocks.unreported = Duration::ZERO;
        }
    }

    /// From now on this side is charged what it reports, and not the time that its moves take to arrive.
    pub fn await_reports_from(&mut self, side: Side) {
        self.clocks.remote = Some(side);
    }

    /// Takes a side's word for the time that it has left. It can only lose time by that.
    pub fn report_time(&mut self, side: Side, left: Duration) {
        if self.clock_is_running() && side == self.position().to_move() {
            self.clocks.unreported = self.clocks.unreported.saturating_sub(self.charged(side).saturating_sub(left));
            self.set_time(side, left.min(self.charged(side)));
        }
    }

    /// What the move that is made after so many others adds to its player's clock.
    pub fn increment_at(&self, ply: usize) -> Duration {
        match self.time_control() {
            Some(control) if ply > self.record.history.preset() => control.increment,
            _ => Duration::ZERO,
        }
    }

    pub(super) fn add_increment(&mut self, mover: Side) {
        let increment = self.increment_at(self.record.history.moves().len() - 1);
        let most = Round::MOST_TIME_LEFT - Duration::from_secs(1);
        self.set_time(mover, most.min(self.charged(mover) + increment));
    }

    pub(super) fn note_the_clocks(&mut self) {
        let ply = self.record.history.moves().len();
        let times = Side::BOTH.map(|side| self.charged(side));
        self.clocks.unreported = Duration::ZERO;
        self.clocks.turns.retain(|&(earlier, _)| earlier < ply);
        self.clocks.turns.push((ply, times));
    }

    /// For a turn from before this referee's time, the moves at least give back what they earned.
    pub(super) fn put_the_clocks_back(&mut self, ply: usize) {
        let known = self.clocks.turns.iter().find(|&&(noted, _)| noted >= ply);
        let Some(&(since, mut times)) = known else { return };
        for earlier in ply..since {
            let mover = self.record.history.position_after(earlier).to_move();
            times[mover] =
                times[mover].saturating_sub(self.increment_at(earlier)).max(times[mover].min(Duration::from_secs(1)));
        }
        for side in Side::BOTH {
            self.set_time(side, times[side]);
        }
    }

    fn charged(&self, side: Side) -> Duration {
        self.record.round.as_ref().map_or(Duration::ZERO, |round| round.time_left[side])
    }

    fn set_time(&mut self, side: Side, left: Duration) {
        if let Some(round) = &mut self.record.round {
            round.time_left[side] = left;
        }
    }
}
