//! The side that calls, and calls again whenever the link is lost.

use std::io;
use std::net::{TcpStream, ToSocketAddrs};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use super::protocol::{Message, Refusal, VERSION};
use super::wire::{LONGEST_SILENCE, Signal, TICK, Wire};
use super::{Command, Link, LinkError, LinkEvent};
use crate::games;

const CALL_AGAIN_AFTER: Duration = Duration::from_millis(500);

pub fn visit(link: &Link, wires: &Sender<Signal>, inbox: &Receiver<Signal>, tell: &dyn Fn(LinkEvent)) {
    let mut pause = Duration::ZERO;
    while let Continue(error) = call(link, pause, wires, inbox, tell) {
        let is_final = error.is_final();
        tell(LinkEvent::Down(error));
        if is_final {
            return;
        }
        pause = CALL_AGAIN_AFTER;
    }
}

/// One connection, from dialling to its end. It breaks if the app has closed the link.
fn call(
    link: &Link,
    pause: Duration,
    wires: &Sender<Signal>,
    inbox: &Receiver<Signal>,
    tell: &dyn Fn(LinkEvent),
) -> ControlFlow<(), LinkError> {
    // Looking up a name cannot be interrupted, so it is left to a thread that nobody waits for.
    let address = link.address.clone();
    let dialled = wires.clone();
    std::thread::spawn(move || {
        std::thread::sleep(pause);
        let _ = dialled.send(Signal::Dialled(dial(&address)));
    });
    let stream = loop {
        match inbox.recv() {
            Ok(Signal::Dialled(stream)) => break stream,
            Ok(Signal::Close) | Err(_) => return Break(()),
            Ok(_) => {}
        }
    };
    match stream.and_then(|stream| Wire::new(stream, wires)) {
        Ok(wire) => converse(link, wire, inbox, tell),
        Err(error) if error.kind() == io::ErrorKind::ConnectionRefused => {
            Continue(LinkError::NobodyHosting(link.address.clone()))
        }
        Err(error) => Continue(LinkError::Unreachable(link.address.clone(), error.to_string())),
    }
}

fn dial(address: &str) -> io::Result<TcpStream> {
    let mut result = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in address.to_socket_addrs()? {
        result = result.or_else(|_| TcpStream::connect_timeout(&address, LONGEST_SILENCE));
    }
    result
}

fn converse(
    link: &Link,
    mut wire: Wire,
    inbox: &Receiver<Signal>,
    tell: &dyn Fn(LinkEvent),
) -> ControlFlow<(), LinkError> {
    let token = link.guest.clone().unwrap_or_default();
    let games = games::codes(|_| true).into_iter().map(str::to_owned).collect();
    wire.send(&Message::Hello { version: VERSION, code: link.code.to_string(), token, name: link.name.clone(), games });
    let mut is_welcome = false;
    while !wire.is_silent() {
        match inbox.recv_timeout(TICK) {
            Ok(Signal::Close) => return Break(()),
            Ok(Signal::Do(Command::Send(message))) if is_welcome => wire.send(&message),
            Ok(Signal::Ended(id)) if id == wire.id => break,
            Ok(Signal::Line(id, None)) if id == wire.id && !is_welcome => {
                return Continue(LinkError::NoGreeting(link.address.clone()));
            }
            Ok(Signal::Line(id, Some(message))) if id == wire.id => {
                wire.note_a_message();
                match (is_welcome, message) {
                    (false, Message::Welcome { version: VERSION }) => {
                        is_welcome = true;
                        tell(LinkEvent::Welcomed);
                    }
                    (false, Message::Welcome { .. }) => return Continue(LinkError::Refused(Refusal::Version)),
                    (false, Message::Refused { reason, .. }) => return Continue(LinkError::Refused(reason)),
                    (false, _) => return Continue(LinkError::NoGreeting(link.address.clone())),
                    (true, Message::Ping) => {}
                    (true, message) => tell(LinkEvent::Heard(message)),
                }
            }
            _ => {}
        }
        if is_welcome {
            wire.ping_if_due();
        }
    }
    Continue(if is_welcome { LinkError::Lost } else { LinkError::NoAnswer(link.address.clone()) })
}
