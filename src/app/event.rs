//! What comes into the app, and what it asks of the world.

use super::jobs::{Answer, Order, Ticket};
use crate::grid::Cell;
use crate::keys::{Action, Key};
use crate::model::Record;
use crate::net::{self, Code, Link, LinkEvent};
use crate::store::{PictureFormat, Reply, Request};

#[derive(Debug)]
pub enum Event {
    Key(Key),
    AltKey,
    Paste(String),
    Hover(Target),
    Click(Target),
    /// The mouse wheel, as `Action::Up` or `Action::Down`.
    Wheel(Action),
    /// The program is told to stop, or to end, by a key or by a signal.
    Suspend,
    Quit,
    /// Whether the terminal's window is the one in use.
    Focus(bool),
    /// Time has passed.
    Tick,
    Answer(Ticket, Answer),
    Stored(Reply),
    /// From the link that has this code.
    Link(Code, LinkEvent),
}

/// Something on the screen that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Cell),
    /// The `n`th thing that the screen lists.
    Item(usize),
    /// An arrow beside an item: it selects the item, and acts.
    Arrow(usize, Action),
    Button(Action),
    /// A place on the ladder.
    Rung(usize),
}

#[derive(Debug)]
pub enum Effect {
    Worker(Order),
    Store(Request),
    /// Draws a game, and exports the picture.
    Share(Box<Record>, PictureFormat),
    /// Puts a text on the clipboard.
    Copy(String),
    /// Takes the place of any link that is open.
    Link(Option<Link>),
    Tell(net::Command),
    Suspend,
    Quit,
}
