//! Opens a game, new or stored, in the mode that its record calls for.

pub use super::dealing::game;
use super::modes::{casual, matches, watch};
use super::{Context, Transition};
use crate::model::{History, Record, Seat, Seats};
use crate::net::Link;
use crate::search::Seed;
use crate::store::Slot;

pub fn game_from(cx: &mut Context, history: History, seats: Seats, seed: Seed) -> Transition {
    new_record(Record::new(history, seats, seed, cx.timestamp()), cx)
}

pub(super) fn new_record(record: Record, cx: &mut Context) -> Transition {
    open(record, cx.new_slot(), cx)
}

pub(super) fn resume(cx: &mut Context, slot: Slot, record: Record) -> Transition {
    if let Some(seat) = cx.settings.bots.missing(record.game(), record.seats) {
        cx.say(format!("This game cannot go on, as there is no player called {} here.", seat.code()));
        return Transition::Review(Box::new(record), Some(slot));
    }
    // A game file does not hold the way to a friend, so an imported game goes on at this keyboard.
    let is_cut_off = Link::of(&record).is_none() && record.seats.iter().any(|(_, seat)| seat == Seat::Friend);
    let seats = if is_cut_off { Seats::new(record.game(), |_| Seat::Person) } else { record.seats };
    open(Record { seats, ..record }, slot, cx)
}

fn open(record: Record, slot: Slot, cx: &mut Context) -> Transition {
    if record.round.is_some() {
        matches::open(record, slot, cx)
    } else if record.seats.is_watched() {
        watch::open(record, slot, cx)
    } else {
        casual::open(record, slot, cx)
    }
}
