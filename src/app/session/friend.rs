//! A game with a friend elsewhere. The host rules on everything and sends the whole state; the guest checks it.

use std::time::Duration;

use super::Session;
use crate::app::{Context, Effect, Transition, start};
use crate::games;
use crate::grid::Side;
use crate::model::{History, MatchId, Name, Points, Round, Seat, Seats, Setup, Start, Terms, diagram};
use crate::net::protocol::{Act, Message, Offer, State};
use crate::net::{Link, News, Role};
use crate::search::Seed;
use crate::store::{Record, Termination};

/// The host's game as the guest keeps it. Every move is played by this side's own rules.
pub fn mirrored(state: &State, link: Link, cx: &Context) -> Result<Record, String> {
    let game = games::from_code(&state.game)?;
    if game.is_solitaire() {
        return Err("it is a game for one".to_owned());
    }
    let position = diagram::read(game, game.boards().read(&state.board)?.line, &state.position)?;
    let mut history =
        History::new(Setup { position, start: Start::from_code(&state.start).ok_or("its start is unknown")? });
    for name in &state.moves {
        let played = history.position().parse_cell(name).and_then(|cell| history.play(cell));
        played.map_err(|reason| format!("it has an illegal move: {reason}"))?;
    }
    let points = |side| Points::new(state.points[side]).ok_or("its score is impossible");
    let round = Round {
        id: MatchId(state.r#match),
        terms: Terms { games: state.games, clock: state.clock.as_deref().map(str::parse).transpose()? },
        number: state.number,
        names: state.names.each_ref().map(|name| Name::tamed(name)),
        points_before: [points(Side::First)?, points(Side::Second)?],
        time_left: state.milliseconds.map(|left| Duration::from_millis(left.into())),
    };
    let seats = Seats::new(game, |side| if side == state.host { Seat::Friend } else { Seat::Person });
    Ok(Record {
        assisted: state.assisted,
        resigned: state.resigned,
        termination: state
            .ended
            .as_deref()
            .map(|how| Termination::from_code(how).ok_or("its ending is unknown"))
            .transpose()?,
        round: Some(round.checked()?),
        link: Some(link),
        ..Record::new(history.with_preset(state.preset), seats, Seed(0), cx.timestamp())
    })
}

fn place(record: &Record) -> Option<(MatchId, u32)> {
    record.round.as_ref().map(|round| (round.id, round.number))
}

impl Session {
    pub(super) fn is_guest(&self) -> bool {
        self.record.link.as_ref().is_some_and(|link| link.role == Role::Guest)
    }

    pub(in crate::app) fn state_for_the_guest(&self) -> Option<State> {
        let (record, history, setup) = (&self.record, &self.record.history, self.record.history.setup());
        let round = record.round.as_ref().filter(|_| !self.is_guest())?;
        Some(State {
            r#match: round.id.0,
            number: round.number,
            games: round.terms.games,
            clock: round.terms.clock.map(|clock| clock.to_string()),
            host: record.seats.own_side(),
            names: round.names.each_ref().map(Name::to_string),
            points: round.points_before.map(Points::value),
            milliseconds: round.time_left.map(|left| left.as_millis() as u32),
            game: setup.game().code().to_owned(),
            board: setup.parameters().to_string(),
            position: diagram::write(setup.position),
            start: setup.start.code(),
            preset: history.preset(),
            moves: history.move_names(),
            assisted: record.assisted,
            resigned: record.resigned,
            ended: record.termination.map(|how| how.code().to_owned()),
            offer: self.dealings.offer,
            ready: self.dealings.ready,
        })
    }

    pub(super) fn send(&self, act: Act, ply: usize, cx: &mut Context) {
        let message = place(&self.record).map(|(_, number)| Message::Act { number, ply, act });
        cx.effects.extend(message.map(Effect::Send));
    }

    /// A guest's move shows at once, and is sent until the host has it. Sending it twice does no harm.
    pub(super) fn send_the_last_move(&mut self, cx: &mut Context) {
        let Some((&cell, before)) = self.record.history.moves().split_last() else { return };
        self.dealings.has_unconfirmed_move = true;
        self.send(Act::Move(self.position().cell_name(cell)), before.len(), cx);
    }

    pub(in crate::app) fn take_news(&mut self, news: News, cx: &mut Context) -> Transition {
        self.settle_clock(cx);
        match news {
            News::Heard(Message::State(state)) if self.is_guest() => self.follow(&state, cx).unwrap_or_else(|cause| {
                cx.refuse(format!("What the host sent is ignored: {cause}."));
                Transition::Stay
            }),
            News::Heard(Message::Act { number, ply, act }) if !self.is_guest() => {
                // A resignation holds even if it has crossed a move on the way.
                let is_in_time = ply == self.record.history.moves().len() || matches!(act, Act::Resign | Act::Leave);
                let is_this_game = place(&self.record).is_some_and(|(_, current)| current == number);
                if is_in_time && is_this_game {
                    self.rule_on(!self.record.seats.own_side(), act, cx)
                } else {
                    Transition::Stay
                }
            }
            News::Down(_) => {
                self.dealings.is_in_step = false;
                self.dealings.ready = [false; 2];
                self.dealings.offer = None;
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn follow(&mut self, state: &State, cx: &mut Context) -> Result<Transition, String> {
        let Some(link) = self.record.link.clone() else { return Ok(Transition::Stay) };
        let told = Record { started: self.record.started, ..mirrored(state, link, cx)? };
        if place(&told) != place(&self.record) {
            if self.dealings.is_in_step && !self.is_over() {
                return Err("this game is not over".to_owned());
            }
            return Ok(start::new_record(Record { started: cx.timestamp(), ..told }, cx));
        }
        let (own, theirs) = (self.record.history.moves(), told.history.moves());
        let lacks_our_move = own.split_last().is_some_and(|(_, before)| before == theirs)
            && told.seats.takes_keys(told.history.position().to_move());
        if self.dealings.has_unconfirmed_move && lacks_our_move && told.outcome().is_none() {
            self.send_the_last_move(cx);
            self.dealings.is_in_step = true;
            return Ok(Transition::Stay);
        }
        // After a break either side may have lost its last write, so then the host's word is taken.
        if self.dealings.is_in_step {
            self.check(&told)?;
        }
        Ok(self.adopt(told, state, cx))
    }

    /// Refuses what no honest host would send: a move in this player's name, or another past.
    fn check(&self, told: &Record) -> Result<(), String> {
        let (own, theirs) = (self.record.history.moves(), told.history.moves());
        let is_ours = |ply| told.seats.takes_keys(told.history.position_after(ply).to_move());
        let was_asked_for = self.dealings.offer.is_some_and(|(_, offer)| offer == Offer::Takeback);
        let may_shrink = was_asked_for || (self.dealings.has_unconfirmed_move && own.len() == theirs.len() + 1);
        if told.history.setup() != self.record.history.setup() || told.seats != self.record.seats {
            Err("it is another game".to_owned())
        } else if (own.len()..theirs.len()).any(is_ours) {
            Err("it has a move of yours that you did not make".to_owned())
        } else if theirs.starts_with(own) || (own.starts_with(theirs) && may_shrink) {
            Ok(())
        } else {
            Err("it changes moves that were made".to_owned())
        }
    }

    fn adopt(&mut self, told: Record, state: &State, cx: &mut Context) -> Transition {
        let (before, was_over, own_side) = (self.position(), self.is_over(), told.seats.own_side());
        let essence = |record: &Record| {
            (
                record.history.moves().to_vec(),
                record.resigned,
                record.termination,
                record.round.as_ref().map(|round| round.terms),
            )
        };
        let has_changed = essence(&told) != essence(&self.record);
        if let Some((&cell, earlier)) = told.history.moves().split_last()
            && earlier == self.record.history.moves()
        {
            self.motion.add(cell, before, true, cx);
        }
        if !has_changed && state.offer.is_none() && self.dealings.offer.is_some_and(|(by, _)| by == own_side) {
            cx.say(format!("{} says no.", self.name_of(!own_side)));
        } else if has_changed {
            cx.unsay();
        }
        self.record = told;
        self.dealings.has_unconfirmed_move = false;
        self.dealings.is_in_step = true;
        self.dealings.ready = state.ready;
        self.restart_clock(cx);
        let transition = if has_changed { self.moved_on(cx) } else { Transition::Stay };
        self.dealings.offer = state.offer;
        transition.or_else(|| if was_over && !self.is_over() { self.clone().open() } else { Transition::Stay })
    }
}
