//! Where a match is played: at one terminal, or at either end of a link.

use crate::app::{Context, Play, Transition};
use crate::grid::Side;
use crate::net::{Link, LinkEvent};
use crate::referee::Act;

pub trait Venue {
    /// Whether this end is to begin it, given who is ready.
    fn may_begin_the_next_game(&self, ready: [bool; 2]) -> bool;

    /// Takes an act of a player at this terminal to the referee.
    fn submit(&mut self, side: Side, act: Act, play: &mut Play, cx: &mut Context) {
        play.submit(side, act, cx);
    }

    fn link(&self) -> Option<&Link> {
        None
    }

    fn hear(&mut self, _event: LinkEvent, _play: &mut Play, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Once a second, while a clock runs.
    fn tick(&self, _play: &Play, _cx: &mut Context) {}
}

pub struct OneTerminal;

impl Venue for OneTerminal {
    fn may_begin_the_next_game(&self, ready: [bool; 2]) -> bool {
        ready.contains(&true)
    }
}
