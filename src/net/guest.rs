//! The side that calls, and calls again whenever the link is lost.

use std::io;
use std::net::{TcpStream, ToSocketAddrs};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use super::protocol::{Message, Refusal, VERSION};
use super::wire::{LONGEST_SILENCE, Signal, TICK, Wire};
use super::{Link, News, Trouble};

const CALL_AGAIN_AFTER: Duration = Duration::from_millis(500);

pub fn visit(link: &Link, wires: &Sender<Signal>, inbox: &Receiver<Signal>, tell: &dyn Fn(News)) {
    let mut pause = Duration::ZERO;
    while let Continue(trouble) = call(link, pause, wires, inbox, tell) {
        let is_final = trouble.is_final();
        tell(News::Down(trouble));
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
    tell: &dyn Fn(News),
) -> ControlFlow<(), Trouble> {
    // Looking up a name cannot be interrupted, so it is left to a thread that nobody waits for.
    let (address, dialled) = (link.address.clone(), wires.clone());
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
            Continue(Trouble::NobodyHosting(link.address.clone()))
        }
        Err(error) => Continue(Trouble::Unreachable(link.address.clone(), error.to_string())),
    }
}

fn dial(address: &str) -> io::Result<TcpStream> {
    let mut result = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in address.to_socket_addrs()? {
        result = result.or_else(|_| TcpStream::connect_timeout(&address, LONGEST_SILENCE));
    }
    result
}

fn converse(link: &Link, mut wire: Wire, inbox: &Receiver<Signal>, tell: &dyn Fn(News)) -> ControlFlow<(), Trouble> {
    let token = link.guest.clone().unwrap_or_default();
    wire.send(&Message::Hello { version: VERSION, code: link.code.to_string(), token, name: link.name.clone() });
    let mut is_welcome = false;
    while !wire.is_silent() {
        match inbox.recv_timeout(TICK) {
            Ok(Signal::Close) => return Break(()),
            Ok(Signal::Send(message)) if is_welcome => wire.send(&message),
            Ok(Signal::Ended(id)) if id == wire.id => break,
            Ok(Signal::Line(id, Some(message))) if id == wire.id => {
                wire.note_a_message();
                match (is_welcome, message) {
                    (false, Message::Welcome { version: VERSION }) => {
                        is_welcome = true;
                        tell(News::Welcomed);
                    }
                    (false, Message::Welcome { .. }) => return Continue(Trouble::Refused(Refusal::Version)),
                    (false, Message::Refused { reason, .. }) => return Continue(Trouble::Refused(reason)),
                    (false, _) => break,
                    (true, Message::Ping) => {}
                    (true, message) => tell(News::Heard(message)),
                }
            }
            _ => {}
        }
        if is_welcome {
            wire.ping_if_due();
        }
    }
    Continue(if is_welcome { Trouble::Lost } else { Trouble::NoGreeting(link.address.clone()) })
}
