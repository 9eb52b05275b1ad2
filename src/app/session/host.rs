//! The host's end of a game with a friend: it puts the guest's acts to the referee, and tells how the game stands.

use std::time::Duration;

use super::matches::Venue;
use super::{Session, state};
use crate::app::{Context, Effect};
use crate::net::protocol::{self, Message, State};
use crate::net::{Command, Link, LinkEvent};
use crate::referee::Act;

#[derive(Debug)]
pub(super) struct Host {
    pub link: Link,
}

impl Session {
    pub(in crate::app) fn state_for_the_guest(&self) -> Option<State> {
        let Venue::Host(_) = self.venue() else { return None };
        state::write(self.record(), self.referee.offer(), self.referee.ready())
    }

    pub(super) fn hear_the_guest(&mut self, event: LinkEvent, cx: &mut Context) {
        let guest = !self.record().seats.own_side();
        match event {
            LinkEvent::Listening { bound, .. } => self.amend_link(|link| link.address = bound.to_string()),
            LinkEvent::Heard(message) => {
                // Messages keep their order, so a guest who has not moved yet was thinking until this one.
                if !cx.connection.guest_reports_time {
                    self.referee.report_time(guest, self.referee.time_left(guest));
                }
                if let Message::Act { number, ply, left, act } = message
                    && self.record().round.as_ref().is_some_and(|round| round.number == number)
                {
                    self.rule_on_the_guests(act, ply, left, cx);
                }
            }
            LinkEvent::Admitted { .. } | LinkEvent::Welcomed | LinkEvent::Down(_) => {}
        }
    }

    fn rule_on_the_guests(&mut self, act: protocol::Act, ply: usize, left: Option<u32>, cx: &mut Context) {
        let (guest, names) = (!self.record().seats.own_side(), self.record().history.move_names());
        let is_in_time = ply == names.len();
        if let Some(left) = left.filter(|_| is_in_time) {
            self.referee.report_time(guest, Duration::from_millis(left.into()));
        }
        let act = match act {
            // These hold even if they have crossed a move on the way.
            protocol::Act::Resign => Act::Resign,
            protocol::Act::Leave => Act::Leave,
            protocol::Act::Ready(is_ready) => Act::Ready(is_ready),
            protocol::Act::Move(name) if !is_in_time => {
                // It has crossed a take-back. A guest of the first release gives it up only on a new connection.
                if !cx.connection.guest_reports_time && names.get(ply) != Some(&name) {
                    cx.effects.push(Effect::Tell(Command::HangUp));
                }
                return;
            }
            _ if !is_in_time => return,
            protocol::Act::Move(name) => {
                let Ok(mv) = self.position().parse_move(&name) else { return };
                Act::Move(mv)
            }
            protocol::Act::Offer(offer) => Act::Offer(offer),
            protocol::Act::Accept(offer) => Act::Accept(offer),
            protocol::Act::Decline => Act::Decline,
            protocol::Act::Clock => return,
        };
        // What the rules do not allow changes nothing, and the guest sees that in the state.
        let _ = self.apply(guest, act, cx);
    }
}
