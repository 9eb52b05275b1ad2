//! The side that listens, and lets in one guest.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use super::protocol::{Message, Refusal, VERSION};
use super::wire::{Signal, TICK, Wire, WireId};
use super::{Link, News, Token, Trouble, USUAL_ADDRESS};

/// Connections that have yet to say hello. A newer one pushes out the oldest, so silent ones lock nobody out.
const MOST_CALLERS: usize = 16;
/// After a wrong code, no code is looked at for this long.
const PAUSE_AFTER_A_WRONG_CODE: Duration = Duration::from_secs(1);
const LISTEN_AGAIN_AFTER: Duration = Duration::from_secs(1);

struct Host<'a> {
    link: Link,
    tell: &'a dyn Fn(News),
    callers: Vec<Wire>,
    guest: Option<Wire>,
    deaf_until: Instant,
}

pub fn serve(link: Link, wires: &Sender<Signal>, inbox: &Receiver<Signal>, tell: &dyn Fn(News)) {
    let listener = loop {
        match listen(&link, tell) {
            Ok(listener) => break listener,
            Err(error) => tell(News::Down(Trouble::of_listening(&link.address, &error))),
        }
        if matches!(inbox.recv_timeout(LISTEN_AGAIN_AFTER), Ok(Signal::Close)) {
            return;
        }
    };
    let mut host = Host { link, tell, callers: Vec::new(), guest: None, deaf_until: Instant::now() };
    loop {
        match inbox.recv_timeout(TICK) {
            Ok(Signal::Close) => return,
            Ok(Signal::Send(message)) => host.guest.iter_mut().for_each(|guest| guest.send(&message)),
            Ok(Signal::Line(id, message)) => host.hear(id, message),
            Ok(Signal::Ended(id)) => host.hang_up(|wire| wire.id == id),
            Ok(Signal::Dialled(_)) | Err(_) => {}
        }
        if let Ok(caller) = listener.accept().and_then(|(stream, _)| Wire::new(stream, wires)) {
            host.callers.insert(0, caller);
            host.callers.truncate(MOST_CALLERS);
        }
        host.hang_up(Wire::is_silent);
        host.guest.iter_mut().for_each(Wire::ping_if_due);
    }
}

fn listen(link: &Link, tell: &dyn Fn(News)) -> std::io::Result<TcpListener> {
    let listener = match TcpListener::bind(&link.address) {
        Err(_) if link.address == USUAL_ADDRESS && link.guest.is_none() => {
            TcpListener::bind((Ipv4Addr::UNSPECIFIED, 0))?
        }
        bound => bound?,
    };
    listener.set_nonblocking(true)?;
    let bound = listener.local_addr()?;
    let shown = if bound.ip().is_unspecified() { SocketAddr::new(own_address(), bound.port()) } else { bound };
    tell(News::Listening { bound, shown });
    Ok(listener)
}

/// This machine's address on the local network, if it is on one.
fn own_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && interface.ip().is_ipv4());
    usable
        .min_by_key(|interface| !interface.is_oper_up())
        .map_or(Ipv4Addr::LOCALHOST.into(), |interface| interface.ip())
}

impl Host<'_> {
    fn hang_up(&mut self, on: impl Fn(&Wire) -> bool) {
        self.callers.retain(|caller| !on(caller));
        if self.guest.take_if(|guest| on(guest)).is_some() {
            (self.tell)(News::Down(Trouble::Lost));
        }
    }

    fn hear(&mut self, id: WireId, message: Option<Message>) {
        if let Some(place) = self.callers.iter().position(|caller| caller.id == id) {
            let caller = self.callers.remove(place);
            self.greet(caller, message);
        } else if let Some((guest, message)) = self.guest.as_mut().filter(|guest| guest.id == id).zip(message) {
            guest.note_a_message();
            if message != Message::Ping {
                (self.tell)(News::Heard(message));
            }
        }
    }

    /// Whatever does not start with a hello, such as a browser, is hung up on.
    fn greet(&mut self, mut caller: Wire, message: Option<Message>) {
        let Some(Message::Hello { version, code, token, name }) = message else { return };
        if let Err(reason) = self.judge(version, &code, &token) {
            return caller.send(&Message::Refused { version: VERSION, reason });
        }
        // With no token a guest could not be told from the next caller who has none.
        let token = if token == Token::default() { Token::random() } else { token };
        caller.note_a_message();
        caller.send(&Message::Welcome { version: VERSION });
        self.guest = Some(caller);
        self.link.guest = Some(token.clone());
        (self.tell)(News::Admitted { guest: token, name });
    }

    fn judge(&mut self, version: u32, code: &str, token: &Token) -> Result<(), Refusal> {
        // The guest who comes back is not held up by someone who is guessing.
        let is_known = self.link.guest.as_ref() == Some(token);
        if version != VERSION {
            Err(Refusal::Version)
        } else if !is_known && Instant::now() < self.deaf_until {
            Err(Refusal::Wait)
        } else if code.parse() != Ok(self.link.code) {
            self.deaf_until = Instant::now() + PAUSE_AFTER_A_WRONG_CODE;
            Err(Refusal::Code)
        } else if self.guest.is_some() || (self.link.guest.is_some() && !is_known) {
            Err(Refusal::Taken)
        } else {
            Ok(())
        }
    }
}
