//! The guest's end of a game with a friend. It shows the host's state, with its own move or resignation on top until
//! the host has that. Anything else that it asks for shows only once the host has ruled on it.

use std::time::Duration;

use super::state::{self, BadState};
use super::venue::Venue;
use crate::app::{Context, Effect, Play, Transition};
use crate::grid::{Move, Side};
use crate::model::{MatchId, Record};
use crate::net::protocol::{self, Message, State};
use crate::net::{Command, Link, LinkEvent};
use crate::referee::{Act, Offer, Referee};
use crate::words::sentence;

/// Its game counts as cut off until it has had the host's state over the present connection.
pub struct Guest {
    link: Link,
    /// In the host's last state.
    told_offer: Option<(Side, Offer)>,
    /// Its yes to a take-back is on the way, so the position on the board is about to go.
    is_taking_back: bool,
}

impl Venue for Guest {
    fn may_begin_the_next_game(&self, _ready: [bool; 2]) -> bool {
        false
    }

    fn link(&self) -> Option<&Link> {
        Some(&self.link)
    }

    fn submit(&mut self, side: Side, act: Act, play: &mut Play, cx: &mut Context) {
        if self.is_taking_back && !matches!(act, Act::Resign | Act::Leave) {
            return cx.refuse("Wait: the move is being taken back.");
        }
        if act == Act::Offer(Offer::Takeback) && self.unconfirmed_move(play.record()).is_some() {
            return cx.refuse("Your move is still on its way. Ask again in a moment.");
        }
        if let Err(refusal) = play.referee.clone().rule(side, act, cx.now) {
            return cx.refuse(sentence(refusal));
        }
        // A step of an opening procedure can change the sides, so it shows only once the host has ruled on it.
        let is_an_opening_step = matches!(act, Act::Move(_) | Act::TakeSide(_)) && play.opening_step().is_some();
        if is_an_opening_step && play.is_cut_off {
            return cx.refuse("That has to wait until the link is back.");
        }
        if matches!(act, Act::Move(_)) {
            play.keep_time(cx);
        }
        if !play.is_cut_off {
            self.is_taking_back |= act == Act::Accept(Offer::Takeback);
            send(act, play, cx);
        }
        match act {
            Act::Move(_) if !is_an_opening_step => {
                self.set_unconfirmed(true, play);
                let _ = play.apply(side, act, cx);
            }
            Act::Resign | Act::Leave => _ = play.apply(side, act, cx),
            _ => {}
        }
    }

    fn hear(&mut self, event: LinkEvent, play: &mut Play, cx: &mut Context) -> Transition {
        match event {
            LinkEvent::Heard(Message::State(state)) => match self.follow(&state, play, cx) {
                Ok(transition) => return transition,
                Err(cause) => cx.refuse(format!("What the host sent is ignored: {cause}.")),
            },
            LinkEvent::Down(_) | LinkEvent::Welcomed => {
                *self = Self::new(self.link.clone());
                play.is_cut_off = true;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&self, play: &Play, cx: &mut Context) {
        if play.referee.clock_is_running() && play.is_keyboards_turn() && !self.is_taking_back {
            post(protocol::Act::Clock, play, cx);
        }
    }
}

impl Guest {
    pub fn new(link: Link) -> Self {
        Self { link, told_offer: None, is_taking_back: false }
    }

    fn set_unconfirmed(&mut self, has_unconfirmed_move: bool, play: &mut Play) {
        self.link.has_unconfirmed_move = has_unconfirmed_move;
        play.referee.set_link(self.link.to_store());
    }

    fn unconfirmed_move(&self, own: &Record) -> Option<Move> {
        let history = &own.history;
        let moved_last =
            history.before_the_last_move_of(own.seats.own_side()).is_some_and(|ply| ply + 1 == history.moves().len());
        if moved_last && self.link.has_unconfirmed_move { history.last_move() } else { None }
    }

    /// The moves that the host is known to have had.
    fn confirmed_moves<'a>(&self, own: &'a Record) -> &'a [Move] {
        let moves = own.history.moves();
        if self.unconfirmed_move(own).is_some() { &moves[..moves.len() - 1] } else { moves }
    }

    fn follow(&mut self, state: &State, play: &mut Play, cx: &mut Context) -> Result<Transition, BadState> {
        let own = play.record();
        let told = state::read(state, &self.link, cx.timestamp())?;
        if place_in_the_match(&told) != place_in_the_match(own) {
            if !play.is_cut_off && !play.is_over() {
                return Err(BadState::NotOver);
            }
            if !own.is_open() && state.number > 1 {
                cx.warn("The next game had begun before the host heard that you were leaving.");
            }
            return Ok(Transition::Play(Box::new(told)));
        }
        // After a break either side may have lost its last write, so then the host's word is taken.
        if !play.is_cut_off && own.history.opening_step().is_none() {
            self.check(&told, own)?;
        }
        self.adopt(Record { date: own.date, ..told }, state, play, cx);
        Ok(Transition::Stay)
    }

    /// Refuses what no honest host would send: a move in this player's name, or another past.
    fn check(&self, told: &Record, own: &Record) -> Result<(), BadState> {
        if told.history.setup() != own.history.setup() || told.seats != own.seats {
            return Err(BadState::AnotherGame);
        }
        let our_moves = own.history.moves();
        let their_moves = told.history.moves();
        let is_ours = |ply| told.seats.takes_keys(told.history.position_after(ply).to_move());
        if (our_moves.len()..their_moves.len()).any(is_ours) {
            return Err(BadState::ForgedMove);
        }
        let may_shrink = self.is_taking_back || self.told_offer == Some((told.seats.own_side(), Offer::Takeback));
        let fits = their_moves.starts_with(our_moves)
            || their_moves == self.confirmed_moves(own)
            || (may_shrink && our_moves.starts_with(their_moves));
        if fits { Ok(()) } else { Err(BadState::AnotherPast) }
    }

    /// What this player has done that the host's state does not show yet.
    fn outstanding(&self, told: &Record, own: &Record) -> Vec<Act> {
        let games = |record: &Record| record.round.as_ref().map(|round| round.terms.games);
        let is_live = told.outcome().is_none();
        let mut acts = Vec::new();
        if is_live && told.history.moves() == self.confirmed_moves(own) {
            acts.extend(self.unconfirmed_move(own).map(Act::Move));
        }
        if games(own) < games(told) {
            acts.push(Act::Leave);
        } else if is_live && own.resigned() == Some(own.seats.own_side()) {
            acts.push(Act::Resign);
        }
        acts
    }

    fn adopt(&mut self, mut told: Record, state: &State, play: &mut Play, cx: &mut Context) {
        let before = play.record().clone();
        let own = told.seats.own_side();
        let outstanding = self.outstanding(&told, &before);
        let has_unheard_move = matches!(outstanding.first(), Some(Act::Move(_)));

        // Within one turn this end knows best what its player has spent.
        let is_the_same_turn = told.outcome().is_none()
            && told.seats == before.seats
            && told.history.moves() == self.confirmed_moves(&before);
        if is_the_same_turn && let Some(round) = &mut told.round {
            let ply = told.history.moves().len();
            let earned = if has_unheard_move { play.referee.increment_at(ply) } else { Duration::ZERO };
            round.time_left[own] = round.time_left[own].min(play.referee.time_left(own).saturating_sub(earned));
        }

        let was_refused = self.told_offer.is_some_and(|(by, _)| by == own) && state.offer.is_none();
        let must_resend = play.is_cut_off;
        self.is_taking_back &= state.offer == self.told_offer;
        self.told_offer = state.offer;
        play.is_cut_off = false;
        play.referee = Referee::following(told, state.offer, state.ready, cx.now);
        self.set_unconfirmed(has_unheard_move, play);
        for act in outstanding {
            let mut referee = play.referee.clone();
            if referee.rule(own, act, cx.now).is_ok() {
                if must_resend {
                    send(act, play, cx);
                }
                play.referee = referee;
            }
        }
        show_the_change_from(&before, was_refused, play, cx);
    }
}

fn place_in_the_match(record: &Record) -> Option<(MatchId, u32)> {
    record.round.as_ref().map(|round| (round.id, round.number))
}

/// It is sent before it is made here, so that it goes with the ply and the time from before it.
fn send(act: Act, play: &Play, cx: &mut Context) {
    let act = match act {
        Act::Move(mv) => protocol::Act::Move(play.position().move_name(mv)),
        Act::TakeSide(side) => protocol::Act::Move(state::name_of_side(play.record().game(), side)),
        Act::Offer(offer) => protocol::Act::Offer(offer),
        Act::Accept(offer) => protocol::Act::Accept(offer),
        Act::Decline => protocol::Act::Decline,
        Act::Resign | Act::Forfeit(_) => protocol::Act::Resign,
        Act::Ready(is_ready) => protocol::Act::Ready(is_ready),
        Act::Leave => protocol::Act::Leave,
    };
    post(act, play, cx);
}

fn post(act: protocol::Act, play: &Play, cx: &mut Context) {
    let record = play.record();
    let Some(round) = &record.round else { return };
    let tells_the_time = round.terms.clock.is_some() && matches!(act, protocol::Act::Move(_) | protocol::Act::Clock);
    // Rounded up, as nothing but a fallen flag may read as no time.
    let milliseconds = play.referee.time_left(record.seats.own_side()).as_micros().div_ceil(1000) as u32;
    let left = tells_the_time.then_some(milliseconds);
    let message = Message::Act { number: round.number, ply: record.history.moves().len(), left, act };
    cx.effects.push(Effect::Tell(Command::Send(message)));
}

fn show_the_change_from(before: &Record, was_refused: bool, play: &mut Play, cx: &mut Context) {
    let now = play.referee.record();
    let terms = |record: &Record| record.round.as_ref().map(|round| round.terms);
    let are_sides_taken = now.history.preset() != before.history.preset();
    let has_changed = now.history.moves() != before.history.moves()
        || are_sides_taken
        || now.termination != before.termination
        || terms(now) != terms(before);
    if has_changed {
        if let Some((&mv, earlier)) = now.history.moves().split_last()
            && earlier == before.history.moves()
        {
            play.motion.add(mv, before.history.position(), true, cx);
        }
        cx.unsay();
        if are_sides_taken {
            play.announce_the_colours(cx);
        }
        return play.moved_on(cx);
    }
    if was_refused {
        cx.say(format!("{} says no.", play.name_of(!now.seats.own_side())));
    }
    if now.link != before.link {
        play.save(cx);
    }
}
