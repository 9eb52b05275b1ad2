//! The side that listens, and lets in one guest.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use super::protocol::{Message, Refusal, VERSION};
use super::wire::{Signal, TICK, Wire, WireId};
use super::{Command, Link, LinkError, LinkEvent, Token};

/// Connections that have yet to say hello. A newer one pushes out the oldest, so silent ones lock nobody out.
const MOST_CALLERS: usize = 16;
/// After a wrong code, no code is looked at for this long.
const PAUSE_AFTER_A_WRONG_CODE: Duration = Duration::from_secs(1);
const LISTEN_AGAIN_AFTER: Duration = Duration::from_secs(1);

struct Host<'a> {
    link: Link,
    tell: &'a dyn Fn(LinkEvent),
    callers: Vec<Wire>,
    guest: Option<Wire>,
    /// That of the guest who was last let in.
    token: Option<Token>,
    deaf_until: Instant,
}

pub fn serve(link: Link, wires: &Sender<Signal>, inbox: &Receiver<Signal>, tell: &dyn Fn(LinkEvent)) {
    let listener = loop {
        match listen(&link, tell) {
            Ok(listener) => break listener,
            Err(error) => tell(LinkEvent::Down(LinkError::of_listening(&link.address, &error))),
        }
        if matches!(inbox.recv_timeout(LISTEN_AGAIN_AFTER), Ok(Signal::Close)) {
            return;
        }
    };
    let mut host = Host { link, tell, callers: Vec::new(), guest: None, token: None, deaf_until: Instant::now() };
    loop {
        match inbox.recv_timeout(TICK) {
            Ok(Signal::Close) => return,
            Ok(Signal::Do(Command::Send(message))) => {
                if let Some(guest) = &mut host.guest {
                    guest.send(&message);
                }
            }
            Ok(Signal::Do(Command::Reserve(token))) => host.link.guest = Some(token),
            Ok(Signal::Line(id, message)) => host.hear(id, message),
            Ok(Signal::Ended(id)) => host.hang_up(|wire| wire.id == id),
            Ok(Signal::Dialled(_)) | Err(_) => {}
        }
        if let Ok(caller) = listener.accept().and_then(|(stream, _)| Wire::new(stream, wires)) {
            host.callers.insert(0, caller);
            host.callers.truncate(MOST_CALLERS);
        }
        host.hang_up(Wire::is_silent);
        if let Some(guest) = &mut host.guest {
            guest.ping_if_due();
        }
    }
}

fn listen(link: &Link, tell: &dyn Fn(LinkEvent)) -> std::io::Result<TcpListener> {
    let listener = match TcpListener::bind(&link.address) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && !link.is_port_fixed => {
            TcpListener::bind(with_port(&link.address, 0))?
        }
        bound => bound?,
    };
    listener.set_nonblocking(true)?;
    let bound = listener.local_addr()?;
    let addresses = if bound.ip().is_unspecified() { own_addresses() } else { vec![bound.ip()] };
    let shown = addresses.into_iter().map(|address| SocketAddr::new(address, bound.port())).collect();
    tell(LinkEvent::Listening { bound, shown });
    Ok(listener)
}

/// The same host's name or number, with another port.
pub fn with_port(address: &str, port: impl std::fmt::Display) -> String {
    format!("{}:{port}", address.rsplit_once(':').map_or(address, |(host, _)| host))
}

/// This machine's addresses. That of the default route comes first, ahead of bridges and tunnels.
fn own_addresses() -> Vec<IpAddr> {
    // Connecting a UDP socket only chooses a route, and sends nothing. The address is reserved for examples.
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0));
    let routed = socket.and_then(|socket| socket.connect(("192.0.2.1", 9)).and_then(|()| socket.local_addr())).ok();
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| !interface.is_loopback() && interface.ip().is_ipv4());
    interfaces.sort_by_key(|interface| (Some(interface.ip()) != routed.map(|own| own.ip()), !interface.is_oper_up()));
    interfaces.iter().map(if_addrs::Interface::ip).chain([Ipv4Addr::LOCALHOST.into()]).collect()
}

impl Host<'_> {
    fn hang_up(&mut self, on: impl Fn(&Wire) -> bool) {
        self.callers.retain(|caller| !on(caller));
        if self.guest.as_ref().is_some_and(on) {
            self.drop_the_guest();
        }
    }

    fn drop_the_guest(&mut self) {
        if self.guest.take().is_some() {
            (self.tell)(LinkEvent::Down(LinkError::Lost));
        }
    }

    fn hear(&mut self, id: WireId, message: Option<Message>) {
        if let Some(place) = self.callers.iter().position(|caller| caller.id == id) {
            let caller = self.callers.remove(place);
            self.greet(caller, message);
        } else if let Some((guest, message)) = self.guest.as_mut().filter(|guest| guest.id == id).zip(message) {
            guest.note_a_message();
            (self.tell)(LinkEvent::Heard(message));
        }
    }

    /// Whatever does not start with a hello, such as a browser, is hung up on.
    fn greet(&mut self, mut caller: Wire, message: Option<Message>) {
        let Some(Message::Hello { version, code, token, name, games }) = message else { return };
        if let Err(reason) = self.judge(version, &code, &token, &games) {
            return caller.send(&Message::Refused { version: VERSION, reason });
        }
        // With no token a guest could not be told from the next caller who has none.
        let token = if token == Token::default() { Token::random() } else { token };
        caller.note_a_message();
        caller.send(&Message::Welcome { version: VERSION });
        // A guest can be back before the old connection is seen to be dead.
        self.drop_the_guest();
        (self.guest, self.token) = (Some(caller), Some(token.clone()));
        (self.tell)(LinkEvent::Admitted { guest: token, name, games });
    }

    fn judge(&mut self, version: u32, code: &str, token: &Token, games: &[String]) -> Result<(), Refusal> {
        // The guest who comes back is not held up by someone who is guessing.
        let is_known = self.link.guest.as_ref().or(self.token.as_ref()) == Some(token);
        if version != VERSION || games.is_empty() {
            Err(Refusal::Version)
        } else if !is_known && Instant::now() < self.deaf_until {
            Err(Refusal::Wait)
        } else if code.parse() != Ok(self.link.code) {
            self.deaf_until = Instant::now() + PAUSE_AFTER_A_WRONG_CODE;
            Err(Refusal::Code)
        } else if !is_known && (self.guest.is_some() || self.link.guest.is_some()) {
            Err(Refusal::Taken)
        } else {
            Ok(())
        }
    }
}
