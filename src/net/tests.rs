//! Both ends of the link, over loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::protocol::{Act, Message, Refusal};
use super::*;

const CODE: &str = "482-109-375";

struct End {
    endpoint: Endpoint,
    events: Receiver<LinkEvent>,
}

impl End {
    fn open(role: Role, address: &str, code: &str) -> Self {
        let guest = (role == Role::Guest).then(Token::random);
        let link = Link { guest, is_port_fixed: true, ..Link::new(role, address.to_owned(), code.parse().unwrap()) };
        Self::over(link)
    }

    fn over(link: Link) -> Self {
        let (sender, events) = mpsc::channel();
        Self { endpoint: Endpoint::open(link, None, move |events| drop(sender.send(events))), events }
    }

    fn next(&self) -> LinkEvent {
        let events = std::iter::repeat_with(|| self.events.recv_timeout(Duration::from_secs(30)).unwrap());
        events.take(30).find(|event| *event != LinkEvent::Heard(Message::Ping)).unwrap()
    }
}

fn host() -> (End, String) {
    let host = End::open(Role::Host, "127.0.0.1:0", CODE);
    let LinkEvent::Listening { shown, .. } = host.next() else { panic!("it does not listen") };
    (host, shown[0].to_string())
}

fn joined(host: &End, address: &str) -> End {
    let guest = End::open(Role::Guest, address, CODE);
    assert_eq!(guest.next(), LinkEvent::Welcomed);
    let LinkEvent::Admitted { guest: token, .. } = host.next() else { panic!("it is not let in") };
    host.endpoint.tell(Command::Reserve(token));
    guest
}

/// The line that a host answers to one line.
fn answer(address: &str, line: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    let _ = writeln!(stream, "{line}");
    BufReader::new(stream).lines().next().and_then(Result::ok).unwrap_or_default()
}

#[test]
fn strangers_never_disturb_the_link() {
    let (host, address) = host();
    let silent: Vec<_> = (0..20).map(|_| TcpStream::connect(&address).unwrap()).collect();
    let guest = joined(&host, &address);
    assert_eq!(answer(&address, "GET / HTTP/1.1\r\nHost: x\r\n\r"), "");
    assert_eq!(answer(&address, &"x".repeat(1 << 20)), "");
    assert_eq!(End::open(Role::Guest, &address, CODE).next(), LinkEvent::Down(LinkError::Refused(Refusal::Taken)));
    assert_eq!((&silent[0]).read(&mut [0]).unwrap_or(0), 0);
    let message = Message::Act { number: 1, ply: 0, left: None, act: Act::Move("d4".to_owned()) };
    guest.endpoint.tell(Command::Send(message.clone()));
    assert_eq!(host.next(), LinkEvent::Heard(message));
}

#[test]
fn a_third_player_cannot_take_the_seat_of_one_who_dropped_out() {
    let (host, address) = host();
    joined(&host, &address).endpoint.finish();
    assert_eq!(host.next(), LinkEvent::Down(LinkError::Lost));
    assert_eq!(End::open(Role::Guest, &address, CODE).next(), LinkEvent::Down(LinkError::Refused(Refusal::Taken)));
}

#[test]
fn a_guest_with_no_token_does_not_open_the_door_to_others() {
    let (host, address) = host();
    let hello = format!(r#"{{"type":"hello","version":1,"games":["tris"],"code":"{CODE}"}}"#);
    assert!(answer(&address, &hello).contains("welcome"));
    let LinkEvent::Admitted { guest, .. } = host.next() else { panic!("it is not let in") };
    host.endpoint.tell(Command::Reserve(guest));
    assert_eq!(host.next(), LinkEvent::Down(LinkError::Lost));
    assert!(answer(&address, &hello).contains("taken"));
}

#[test]
fn the_seat_is_free_until_the_match_begins() {
    let (host, address) = host();
    let first = End::open(Role::Guest, &address, CODE);
    assert_eq!(first.next(), LinkEvent::Welcomed);
    first.endpoint.finish();
    assert!(matches!([host.next(), host.next()], [LinkEvent::Admitted { .. }, LinkEvent::Down(LinkError::Lost)]));
    joined(&host, &address);
}

#[test]
fn a_guest_who_is_back_before_the_break_is_noticed_is_let_in() {
    let (_host, address) = host();
    let hello = format!(r#"{{"type":"hello","version":1,"games":["tris"],"code":"{CODE}","token":"mine"}}"#);
    let mut dead = TcpStream::connect(&address).unwrap();
    writeln!(dead, "{hello}").unwrap();
    assert!(dead.read(&mut [0]).is_ok());
    assert!(answer(&address, &hello).contains("welcome"));
}

#[test]
fn a_busy_port_that_was_not_asked_for_is_replaced_on_the_same_interface() {
    let (_host, address) = host();
    let second = End::over(Link::new(Role::Host, address.clone(), CODE.parse().unwrap()));
    let LinkEvent::Listening { bound, .. } = second.next() else { panic!("it does not listen") };
    assert!(bound.ip().is_loopback() && bound.to_string() != address);
}

#[test]
fn most_guesses_are_not_even_looked_at() {
    let (_host, address) = host();
    let guess =
        |n| answer(&address, &format!(r#"{{"type":"hello","version":1,"games":["tris"],"code":"00000000{n}"}}"#));
    assert!(guess(0).contains(r#""reason":"code""#));
    assert!((1..10).any(|n| guess(n).contains(r#""reason":"wait""#)));
}

#[test]
fn each_failure_has_its_own_message() {
    let (_host, address) = host();
    assert!(answer(&address, r#"{"type":"hello","version":2}"#).contains(r#""reason":"version""#));
    let lists_no_games = format!(r#"{{"type":"hello","version":1,"code":"{CODE}"}}"#);
    assert!(answer(&address, &lists_no_games).contains(r#""reason":"version""#));
    assert_eq!(
        End::open(Role::Guest, &address, "000000000").next(),
        LinkEvent::Down(LinkError::Refused(Refusal::Code))
    );
    assert_eq!(End::open(Role::Host, &address, CODE).next(), LinkEvent::Down(LinkError::PortBusy(address)));
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    assert_eq!(End::open(Role::Guest, &closed, CODE).next(), LinkEvent::Down(LinkError::NobodyHosting(closed)));
}

#[test]
fn a_host_of_another_version_is_named_as_such() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let guest = End::open(Role::Guest, &listener.local_addr().unwrap().to_string(), CODE);
    let (mut stream, _) = listener.accept().unwrap();
    writeln!(stream, r#"{{"type":"welcome","version":2}}"#).unwrap();
    assert_eq!(guest.next(), LinkEvent::Down(LinkError::Refused(Refusal::Version)));
}

#[test]
fn acts_have_the_documented_form() {
    for (line, act) in [
        (r#"{"type":"act","number":1,"ply":4,"act":"move","with":"d4"}"#, Act::Move("d4".to_owned())),
        (r#"{"type":"act","number":1,"ply":4,"act":"resign"}"#, Act::Resign),
    ] {
        assert_eq!(serde_json::from_str::<Message>(line).unwrap(), Message::Act { number: 1, ply: 4, left: None, act });
    }
}

#[test]
fn an_invitation_is_read_however_it_was_pasted() {
    let clean: Invitation = "10.0.0.7:4774/482-109-375".parse().unwrap();
    for text in [&clean.to_string(), " `filetto join 10.0.0.7:4774/482109375`.\n", "10.0.0.7:4774/482 109 375"] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text}");
    }
    let six = Invitation { address: "[::1]:4774".to_owned(), ..clean };
    assert_eq!(six.to_string().parse(), Ok(six));
    for text in ["", "10.0.0.7/482109375", "10.0.0.7:4774", "a:0/482109375", "a:1/48210937", "\x1b[2J:1/482109375"] {
        assert!(text.parse::<Invitation>().is_err(), "{text}");
    }
}
