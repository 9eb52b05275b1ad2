//! Rules on moves, clocks, offers and results: at one keyboard, over the link, and between computers.
//!
//! It is a pure state machine. The time is an argument, and counts from any moment that the caller likes.

mod acts;
mod clocks;
#[cfg(test)]
mod tests;
mod timekeeping;

use std::time::Duration;

pub use acts::{Act, Offer, Refusal, Ruling};
use clocks::Clocks;

use crate::grid::{Move, Side};
use crate::model::{History, Illegal, Position, Record, Seats, Termination, Turn};
use crate::search::Limits;

#[derive(Clone, Debug)]
pub struct Referee {
    record: Record,
    /// It waits for the other side's answer.
    offer: Option<(Side, Offer)>,
    ready: [bool; 2],
    clocks: Clocks,
    plays_out_dead_positions: bool,
    has_swapped_sides: bool,
}

impl Referee {
    pub fn new(record: Record, now: Duration) -> Self {
        Self::start(record, false, now)
    }

    /// One that lets a game go on when nobody can win it any more.
    pub fn playing_to_the_end(record: Record, now: Duration) -> Self {
        Self::start(record, true, now)
    }

    /// One that takes up a game where another referee says that it stands, and leaves it to that one to call time.
    pub fn following(record: Record, offer: Option<(Side, Offer)>, ready: [bool; 2], now: Duration) -> Self {
        let mut referee = Self { offer, ready, ..Self::new(record, now) };
        referee.clocks.calls_time = false;
        referee
    }

    fn start(record: Record, plays_out_dead_positions: bool, now: Duration) -> Self {
        let mut referee = Self {
            record,
            offer: None,
            ready: [false; 2],
            clocks: Clocks::new(now),
            has_swapped_sides: false,
            plays_out_dead_positions,
        };
        referee.begin_turn();
        referee
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> Position {
        self.record.history.position()
    }

    pub fn offer(&self) -> Option<(Side, Offer)> {
        self.offer
    }

    pub fn offer_by(&self, side: Side) -> Option<Offer> {
        match self.offer {
            Some((by, offer)) if by == side => Some(offer),
            _ => None,
        }
    }

    pub fn ready(&self) -> [bool; 2] {
        self.ready
    }

    /// Whether the players have ended on each other's sides, in an opening procedure.
    pub fn has_swapped_sides(&self) -> bool {
        self.has_swapped_sides
    }

    pub fn is_over(&self) -> bool {
        self.record.outcome().is_some()
    }

    /// What the player of the side to move is told. It stays the same throughout the turn.
    pub fn turn(&self, limits: Limits) -> Turn {
        let clocks = self.time_control().zip(self.clocks.when_the_turn_began());
        Turn { clocks, ..Turn::new(self.record.history.clone(), limits, self.record.seed) }
    }

    /// A flag that has fallen by `now` comes before the act.
    pub fn rule(&mut self, side: Side, act: Act, now: Duration) -> Result<Ruling, Refusal> {
        if self.call_time(now) && act != Act::Leave {
            return Ok(Ruling::Ended);
        }
        let to_answer = self.offer_by(!side);
        match act {
            Act::Leave => Ok(self.leave(side)),
            Act::Ready(_) if !self.is_over() => Err(Refusal::NotOver),
            Act::Ready(is_ready) => {
                self.ready[side] = is_ready;
                Ok(Ruling::Readied)
            }
            _ if self.is_over() => Err(Illegal::GameOver.into()),
            Act::Move(_) | Act::TakeSide(_) | Act::Forfeit(_) if side != self.position().to_move() => {
                Err(Refusal::OutOfTurn)
            }
            Act::Move(mv) => self.play(side, mv),
            Act::TakeSide(taken) => self.take_side(side, taken),
            Act::Forfeit(cause) => Ok(self.terminate(Termination::Forfeit(side, cause))),
            Act::Resign => Ok(self.terminate(Termination::Resigned(side))),
            Act::Offer(Offer::Draw) if to_answer == Some(Offer::Draw) => Ok(self.terminate(Termination::Agreed)),
            Act::Offer(offer) => self.make_offer(side, offer),
            Act::Accept(offer) if to_answer != Some(offer) => Err(Refusal::NoSuchOffer),
            Act::Accept(Offer::Draw) => Ok(self.terminate(Termination::Agreed)),
            Act::Accept(Offer::Takeback) => self.take_back(!side),
            Act::Decline if to_answer.is_none() => Err(Refusal::NoSuchOffer),
            Act::Decline => {
                self.offer = None;
                Ok(Ruling::Declined)
            }
        }
    }

    /// Puts a game with no clock at another place in its history, whether it was over or not.
    pub fn rewind(&mut self, history: History) {
        self.record.history = history;
        self.record.termination = None;
        self.offer = None;
        self.begin_turn();
    }

    /// Forgets what only holds while the players can hear each other.
    pub fn part_the_players(&mut self) {
        self.offer = None;
        self.ready = [false; 2];
    }

    pub fn mark_assisted(&mut self) {
        self.record.assisted = true;
    }

    pub fn set_seats(&mut self, seats: Seats) {
        self.record.seats = seats;
    }

    pub fn set_link(&mut self, link: String) {
        self.record.link = Some(link);
    }

    fn play(&mut self, side: Side, mv: Move) -> Result<Ruling, Refusal> {
        let step = self.record.history.opening_step();
        if let Some(step) = step {
            if step.to_place == 0 {
                return Err(Refusal::ChooseASide);
            }
            if !step.cells.contains(mv.cell()) {
                return Err(Refusal::AgainstTheOpeningRule);
            }
        }
        self.record.history.play(mv)?;
        self.add_increment(side);
        // Whoever places the next piece too has to sit on the other side for it.
        if step.is_some_and(|step| step.to_place > 1) {
            self.swap_sides();
        }
        // A move declines an offer, but a draw can be offered together with one.
        if self.offer != Some((side, Offer::Draw)) {
            self.offer = None;
        }
        self.begin_turn();
        Ok(Ruling::Moved(mv))
    }

    fn take_side(&mut self, side: Side, taken: Side) -> Result<Ruling, Refusal> {
        if !self.record.history.opening_step().is_some_and(|step| step.may_choose) {
            return Err(Refusal::NoChoice);
        }
        if taken != side {
            self.swap_sides();
        }
        self.record.history = self.record.history.clone().frozen();
        self.begin_turn();
        Ok(Ruling::SideTaken)
    }

    /// Lets a player who is placing several pieces of an opening lift their last one. Says whether there was one.
    pub fn lift_a_piece(&mut self) -> bool {
        let history = &self.record.history;
        if history.played().is_empty() {
            return false;
        }
        let before = history.moves().len() - 1;
        let was_their_own = history.opening_step_after(before).is_some_and(|step| step.to_place > 1);
        if was_their_own {
            self.swap_sides();
            self.rewind(self.record.history.truncated(before));
        }
        was_their_own
    }

    fn swap_sides(&mut self) {
        self.record.swap_sides();
        self.clocks.swap_sides();
        self.has_swapped_sides ^= true;
        self.offer = None;
    }

    fn begin_turn(&mut self) {
        if !self.is_over() && !self.plays_out_dead_positions && self.position().is_dead() {
            self.record.termination = Some(Termination::Dead);
        }
        if self.is_over() {
            self.offer = None;
        }
        self.note_the_clocks();
    }

    /// An offer cannot be swapped for another by its maker, since the answer may be on its way.
    fn make_offer(&mut self, side: Side, offer: Offer) -> Result<Ruling, Refusal> {
        if self.offer_by(side).is_some() {
            return Err(Refusal::OfferIsOpen);
        }
        let has_moved =
            self.record.history.opening_step().is_none() && self.record.history.before_the_last_move_of(side).is_some();
        if offer == Offer::Takeback && !has_moved {
            return Err(Refusal::NothingToTakeBack);
        }
        self.offer = Some((side, offer));
        Ok(Ruling::Offered)
    }

    fn take_back(&mut self, side: Side) -> Result<Ruling, Refusal> {
        let ply = self.record.history.before_the_last_move_of(side).ok_or(Refusal::NothingToTakeBack)?;
        self.put_the_clocks_back(ply);
        self.mark_assisted();
        self.rewind(self.record.history.truncated(ply));
        Ok(Ruling::TookBack)
    }

    fn terminate(&mut self, how: Termination) -> Ruling {
        self.record.termination = Some(how);
        self.offer = None;
        Ruling::Ended
    }

    fn leave(&mut self, side: Side) -> Ruling {
        if let Some(round) = &mut self.record.round {
            round.terms.games = round.number;
        }
        self.ready = [false; 2];
        if self.is_over() { Ruling::Ended } else { self.terminate(Termination::Resigned(side)) }
    }
}
