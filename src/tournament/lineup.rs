//! The computer players that one thread can call on.

use crate::model::{Engines, Player, Reply, Seat, Turn};
use crate::search::{Listener, Stop};

/// The two players of a game each get an engine or a process of their own, so that they share nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instance {
    First,
    Second,
}

pub trait Lineup {
    fn new_game(&mut self) {}

    fn play(&mut self, seat: Seat, instance: Instance, turn: &Turn, stop: &Stop, report: Listener) -> Reply;
}

/// Our own levels, on one engine.
impl Lineup for Engines {
    fn play(&mut self, seat: Seat, _instance: Instance, turn: &Turn, stop: &Stop, report: Listener) -> Reply {
        // Neither player may profit from what the other proved.
        self.forget();
        self.player(seat.level().expect("only levels are seated")).play(turn, stop, report)
    }
}
