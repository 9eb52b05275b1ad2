//! The guest's end of a game with a friend. It shows the host's state, with its own move or resignation on top until
//! the host has that. Anything else that it asks for shows only once the host has ruled on it.

use std::time::Duration;

use super::matches::{Match, Venue};
use super::state::{self, BadState};
use super::{Mode, Session};
use crate::app::{Context, Effect, Transition, start};
use crate::grid::{Move, Side};
use crate::model::Record;
use crate::net::protocol::{self, Message, State};
use crate::net::{Command, Link, LinkEvent};
use crate::referee::{Act, Offer, Referee};
use crate::words::sentence;

#[derive(Debug)]
pub(super) struct Guest {
    pub link: Link,
    /// It has had the host's state since the link came up.
    pub is_in_step: bool,
    /// In the host's last state.
    told_offer: Option<(Side, Offer)>,
    /// Its yes to a take-back is on the way, so the position on the board is about to go.
    is_taking_back: bool,
}

impl Guest {
    pub fn new(link: Link, is_in_step: bool) -> Self {
        Self { link, is_in_step, told_offer: None, is_taking_back: false }
    }
}

impl Session {
    fn guest(&mut self) -> Option<&mut Guest> {
        if let Mode::Match(Match { venue: Venue::Guest(guest), .. }) = &mut self.mode { Some(guest) } else { None }
    }

    fn unconfirmed_move(&self) -> Option<Move> {
        let (history, own) = (&self.record().history, self.record().seats.own_side());
        let is_ours = history.before_the_last_move_of(own).is_some_and(|ply| ply + 1 == history.moves().len());
        history.last_move().filter(|_| is_ours && self.link().is_some_and(|link| link.has_unconfirmed_move))
    }

    pub(super) fn ask_the_host(&mut self, act: Act, cx: &mut Context) {
        let own = self.record().seats.own_side();
        if self.guest().is_some_and(|guest| guest.is_taking_back) && !matches!(act, Act::Resign | Act::Leave) {
            return cx.refuse("Wait: the move is being taken back.");
        }
        if act == Act::Offer(Offer::Takeback) && self.unconfirmed_move().is_some() {
            return cx.refuse("Your move is still on its way. Ask again in a moment.");
        }
        if let Err(refusal) = self.referee.clone().rule(own, act, cx.now) {
            return cx.refuse(sentence(refusal));
        }
        if let (Act::Move(mv), Some(_)) = (act, self.swap2()) {
            // A step of swap2 can change the sides, so it shows only once the host has ruled on it.
            if self.guest().is_some_and(|guest| !guest.is_in_step) {
                return cx.refuse("That has to wait until the link is back.");
            }
            return self.post(
                protocol::Act::Move(self.position().move_name(mv)),
                self.record().history.moves().len(),
                Some(self.referee.time_left(own)),
                cx,
            );
        }
        if let Act::Move(_) = act {
            self.amend_link(|link| link.has_unconfirmed_move = true);
        }
        if let Act::Move(_) | Act::Resign | Act::Leave = act {
            let _ = self.apply(own, act, cx);
        }
        if let Some(guest) = self.guest().filter(|guest| guest.is_in_step) {
            guest.is_taking_back |= act == Act::Accept(Offer::Takeback);
            self.send(act, cx);
        }
    }

    /// A move has already been made here, so it is sent with the ply and the time from before it.
    fn send(&self, act: Act, cx: &mut Context) {
        let (ply, left) = (self.record().history.moves().len(), self.referee.time_left(self.record().seats.own_side()));
        let act = match act {
            Act::Move(mv) => {
                let left = left.saturating_sub(self.referee.increment_at(ply - 1));
                return self.post(protocol::Act::Move(self.position().move_name(mv)), ply - 1, Some(left), cx);
            }
            Act::Offer(offer) => protocol::Act::Offer(offer),
            Act::Accept(offer) => protocol::Act::Accept(offer),
            Act::Decline => protocol::Act::Decline,
            Act::Resign | Act::Forfeit(_) => protocol::Act::Resign,
            Act::Ready(is_ready) => protocol::Act::Ready(is_ready),
            Act::Leave => protocol::Act::Leave,
        };
        self.post(act, ply, None, cx);
    }

    fn post(&self, act: protocol::Act, ply: usize, left: Option<Duration>, cx: &mut Context) {
        let Some(round) = &self.record().round else { return };
        // Rounded up, as nothing but a fallen flag may read as no time.
        let left = left.filter(|_| round.terms.clock.is_some()).map(|left| left.as_micros().div_ceil(1000) as u32);
        cx.effects.push(Effect::Tell(Command::Send(Message::Act { number: round.number, ply, left, act })));
    }

    pub(super) fn report_the_time(&mut self, cx: &mut Context) {
        let own = self.record().seats.own_side();
        let is_thinking = self.referee.clock_is_running() && self.position().to_move() == own;
        if is_thinking && self.guest().is_some_and(|guest| !guest.is_taking_back) {
            self.post(protocol::Act::Clock, self.record().history.moves().len(), Some(self.referee.time_left(own)), cx);
        }
    }

    pub(super) fn hear_the_host(&mut self, event: LinkEvent, cx: &mut Context) -> Transition {
        match (event, self.guest()) {
            (LinkEvent::Heard(Message::State(state)), _) => match self.follow(&state, cx) {
                Ok(transition) => return transition,
                Err(cause) => cx.refuse(format!("What the host sent is ignored: {cause}.")),
            },
            (LinkEvent::Down(_) | LinkEvent::Welcomed, Some(guest)) => *guest = Guest::new(guest.link.clone(), false),
            _ => {}
        }
        Transition::Stay
    }

    fn follow(&mut self, state: &State, cx: &mut Context) -> Result<Transition, BadState> {
        let Venue::Guest(guest) = self.venue() else { return Ok(Transition::Stay) };
        let (own, told) = (self.record(), state::read(state, &guest.link, cx.timestamp())?);
        let place = |record: &Record| record.round.as_ref().map(|round| (round.id, round.number));
        if place(&told) != place(own) {
            if guest.is_in_step && !self.is_over() {
                return Err(BadState::NotOver);
            }
            if !own.is_open() && state.number > 1 {
                cx.warn("The next game had begun before the host heard that you were leaving.");
            }
            return Ok(start::new_record(told, cx));
        }
        // After a break either side may have lost its last write, so then the host's word is taken.
        if guest.is_in_step && own.history.swap2().is_none() {
            self.check(&told, guest)?;
        }
        self.adopt(Record { date: own.date, ..told }, state, cx);
        Ok(Transition::Stay)
    }

    /// The moves that the host is known to have had.
    fn confirmed_moves(&self) -> &[Move] {
        let moves = self.record().history.moves();
        &moves[..moves.len() - usize::from(self.unconfirmed_move().is_some())]
    }

    /// Refuses what no honest host would send: a move in this player's name, or another past.
    fn check(&self, told: &Record, guest: &Guest) -> Result<(), BadState> {
        let (own, theirs) = (self.record().history.moves(), told.history.moves());
        let is_ours = |ply| told.seats.takes_keys(told.history.position_after(ply).to_move());
        let may_shrink = guest.is_taking_back || guest.told_offer == Some((told.seats.own_side(), Offer::Takeback));
        if told.history.setup() != self.record().history.setup() || told.seats != self.record().seats {
            Err(BadState::AnotherGame)
        } else if (own.len()..theirs.len()).any(is_ours) {
            Err(BadState::ForgedMove)
        } else if theirs.starts_with(own) || theirs == self.confirmed_moves() || (own.starts_with(theirs) && may_shrink)
        {
            Ok(())
        } else {
            Err(BadState::AnotherPast)
        }
    }

    /// What this player has done that the host's state does not show yet.
    fn outstanding(&self, told: &Record) -> Vec<Act> {
        let (own, games) = (self.record(), |record: &Record| record.round.as_ref().map(|round| round.terms.games));
        let is_live = told.outcome().is_none();
        let unheard_move =
            self.unconfirmed_move().filter(|_| is_live && told.history.moves() == self.confirmed_moves());
        let resignation = (is_live && own.resigned() == Some(own.seats.own_side())).then_some(Act::Resign);
        let leaving = (games(own) < games(told)).then_some(Act::Leave);
        unheard_move.map(Act::Move).into_iter().chain(leaving.or(resignation)).collect()
    }

    fn adopt(&mut self, mut told: Record, state: &State, cx: &mut Context) {
        let (before, offer, outstanding) = (self.record().clone(), self.referee.offer(), self.outstanding(&told));
        let (own, has_unheard_move) = (told.seats.own_side(), matches!(outstanding.first(), Some(Act::Move(_))));
        // Within one turn this end knows best what its player has spent.
        let is_the_same_turn =
            told.outcome().is_none() && told.seats == before.seats && told.history.moves() == self.confirmed_moves();
        if let Some(round) = told.round.as_mut().filter(|_| is_the_same_turn) {
            let earned =
                if has_unheard_move { self.referee.increment_at(told.history.moves().len()) } else { Duration::ZERO };
            round.time_left[own] = round.time_left[own].min(self.referee.time_left(own).saturating_sub(earned));
        }
        let Some(guest) = self.guest() else { return };
        let was_refused = guest.told_offer.is_some_and(|(by, _)| by == own) && state.offer.is_none();
        let must_resend = !std::mem::replace(&mut guest.is_in_step, true);
        guest.is_taking_back &= state.offer == guest.told_offer;
        guest.told_offer = state.offer;

        self.referee = Referee::following(told, state.offer, state.ready, cx.now);
        self.amend_link(|link| link.has_unconfirmed_move = has_unheard_move);
        for act in outstanding {
            if self.referee.rule(own, act, cx.now).is_ok() && must_resend {
                self.send(act, cx);
            }
        }
        self.note_withdrawal(offer, cx);
        self.show_the_change_from(&before, was_refused, cx);
    }

    fn show_the_change_from(&mut self, before: &Record, was_refused: bool, cx: &mut Context) {
        let essence = |record: &Record| {
            (
                record.history.moves().to_vec(),
                record.history.preset(),
                record.termination,
                record.round.as_ref().map(|round| round.terms),
            )
        };
        let now = self.referee.record();
        if essence(now) != essence(before) {
            if let Some((&mv, earlier)) = now.history.moves().split_last()
                && earlier == before.history.moves()
            {
                self.motion.add(mv, before.history.position(), true, cx);
            }
            cx.unsay();
            if before.history.swap2().is_some() && self.record().history.swap2().is_none() {
                self.announce_the_colours(cx);
            }
            return self.moved_on(cx);
        }
        if was_refused {
            cx.say(format!("{} says no.", self.name_of(!now.seats.own_side())));
        }
        if now.link != before.link {
            self.save(cx);
        }
    }
}
