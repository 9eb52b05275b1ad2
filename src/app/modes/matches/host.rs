//! The host's end of a game with a friend: it puts the guest's acts to the referee, and tells how the game stands.

use std::time::Duration;

use super::state;
use super::venue::Venue;
use crate::app::{Context, Play, Transition};
use crate::grid::Side;
use crate::model::{Position, Record};
use crate::net::protocol::{self, Message};
use crate::net::{Link, LinkEvent};
use crate::referee::{Act, Referee};

pub struct Host {
    pub link: Link,
}

impl Host {
    pub fn referee(record: Record, cx: &Context) -> Referee {
        let guest = !record.seats.own_side();
        let mut referee = Referee::new(record, cx.now);
        referee.await_reports_from(guest);
        referee
    }
}

impl Venue for Host {
    fn may_begin_the_next_game(&self, ready: [bool; 2]) -> bool {
        ready == [true; 2]
    }

    fn link(&self) -> Option<&Link> {
        Some(&self.link)
    }

    fn hear(&mut self, event: LinkEvent, play: &mut Play, cx: &mut Context) -> Transition {
        play.is_cut_off = !cx.connection.is_up;
        match event {
            LinkEvent::Listening { bound, .. } => {
                self.link.address = bound.to_string();
                play.referee.set_link(self.link.to_store());
            }
            LinkEvent::Heard(Message::Act { number, ply, left, act }) => {
                let is_of_this_game = play.record().round.as_ref().is_some_and(|round| round.number == number);
                if is_of_this_game {
                    rule_on(act, ply, left, play, cx);
                }
            }
            _ => {}
        }
        Transition::Stay
    }
}

/// The guest acted after `ply` moves, with so many milliseconds `left`.
fn rule_on(act: protocol::Act, ply: usize, left: Option<u32>, play: &mut Play, cx: &mut Context) {
    let guest = !play.record().seats.own_side();
    let is_in_time = ply == play.record().history.moves().len();
    if is_in_time && let Some(left) = left {
        play.referee.report_time(guest, Duration::from_millis(left.into()));
    }
    let Some(act) = read(act, play.position()) else { return };
    // These hold even if they have crossed a move on the way.
    if is_in_time || matches!(act, Act::Resign | Act::Leave | Act::Ready(_)) {
        // What the rules do not allow changes nothing, and the guest sees that in the state.
        let _ = play.apply(guest, act, cx);
    }
}

fn read(act: protocol::Act, position: Position) -> Option<Act> {
    Some(match act {
        protocol::Act::Move(name) => match position.parse_move(&name) {
            Ok(mv) => Act::Move(mv),
            Err(_) => {
                let is_named = |&side: &Side| state::name_of_side(position.game(), side) == name;
                Act::TakeSide(Side::BOTH.into_iter().find(is_named)?)
            }
        },
        protocol::Act::Offer(offer) => Act::Offer(offer),
        protocol::Act::Accept(offer) => Act::Accept(offer),
        protocol::Act::Decline => Act::Decline,
        protocol::Act::Resign => Act::Resign,
        protocol::Act::Ready(is_ready) => Act::Ready(is_ready),
        protocol::Act::Leave => Act::Leave,
        protocol::Act::Clock => return None,
    })
}
