//! The link between two terminals: plain TCP and JSON lines. `docs/friends.md` describes the protocol.
//!
//! This carries messages and keeps the link alive. What they mean for a game is the app's business.

mod guest;
mod host;
mod invitation;
pub mod protocol;
#[cfg(test)]
mod tests;
mod wire;

use std::net::SocketAddr;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

pub use host::with_port;
pub use invitation::{Code, Invitation, Token};
use protocol::{Message, Refusal};
use serde::{Deserialize, Serialize};
use wire::Signal;

use crate::model::Record;

/// Where a host listens unless it is told.
pub const USUAL_ADDRESS: &str = "0.0.0.0:4774";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host,
    Guest,
}

/// All that it takes to make a link, and to make it again. It is stored with each game, as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub role: Role,
    /// Where the host listens, or where the guest calls.
    pub address: String,
    pub code: Code,
    /// The host learns it when the match begins, and from then on admits no other.
    pub guest: Option<Token>,
    /// What the guest asks to be called.
    pub name: Option<String>,
    /// The host has asked for this very port. Otherwise it takes another if this one is busy.
    #[serde(skip)]
    pub is_port_fixed: bool,
    /// The guest's last move may not have reached the host. A stored link that does not say is taken to have one.
    #[serde(default = "yes")]
    pub has_unconfirmed_move: bool,
}

fn yes() -> bool {
    true
}

impl Link {
    pub fn new(role: Role, address: String, code: Code) -> Self {
        Self { role, address, code, guest: None, name: None, is_port_fixed: false, has_unconfirmed_move: false }
    }

    /// The link of a stored game, if it has one that can be read.
    pub fn of(record: &Record) -> Option<Self> {
        serde_json::from_str(record.link.as_ref()?).ok()
    }

    pub fn to_store(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

/// What the app tells the link.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// With no link the message is dropped. The two sides catch up when it is back.
    Send(Message),
    /// From now on a host admits only this guest.
    Reserve(Token),
}

/// What the link tells the app.
#[derive(Clone, Debug, PartialEq)]
pub enum LinkEvent {
    /// `shown` are the addresses that could be given to a friend, the likeliest first.
    Listening {
        bound: SocketAddr,
        shown: Vec<SocketAddr>,
    },
    /// The host has let a guest in.
    Admitted {
        guest: Token,
        name: Option<String>,
        games: Vec<String>,
    },
    /// The guest has been let in.
    Welcomed,
    Down(LinkError),
    Heard(Message),
}

/// Why there is no link. Unless it is final, the link keeps trying.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link was lost")]
    Lost,
    #[error("the port of {0} is busy: another program is listening there")]
    PortBusy(String),
    #[error("it is not possible to listen on {0}: {1}")]
    CannotListen(String, String),
    #[error("the connection was refused: nobody is hosting at {0}")]
    NobodyHosting(String),
    #[error("{0} cannot be reached: {1}")]
    Unreachable(String, String),
    #[error("what answers at {0} is not a Filetto that is hosting")]
    NoGreeting(String),
    #[error("{0} does not answer; the host may be suspended or asleep")]
    NoAnswer(String),
    #[error("{0}")]
    Refused(Refusal),
}

impl LinkError {
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Refused(Refusal::Code | Refusal::Version))
    }

    pub fn of_listening(address: &str, error: &std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::AddrInUse {
            Self::PortBusy(address.to_owned())
        } else {
            Self::CannotListen(address.to_owned(), error.to_string())
        }
    }
}

/// A link's own thread, so that the screen never waits on the network.
pub struct Endpoint {
    signals: Sender<Signal>,
    thread: Option<JoinHandle<()>>,
}

impl Endpoint {
    /// It starts once the endpoint `before` has given up its port.
    pub fn open(link: Link, before: Option<Self>, tell: impl Fn(LinkEvent) + Send + 'static) -> Self {
        let (signals, inbox) = mpsc::channel();
        let wires = signals.clone();
        let thread = std::thread::spawn(move || {
            before.into_iter().for_each(Self::finish);
            match link.role {
                Role::Host => host::serve(link, &wires, &inbox, &tell),
                Role::Guest => guest::visit(&link, &wires, &inbox, &tell),
            }
        });
        Self { signals, thread: Some(thread) }
    }

    pub fn tell(&self, command: Command) {
        let _ = self.signals.send(Signal::Do(command));
    }

    pub fn close(&self) {
        let _ = self.signals.send(Signal::Close);
    }

    /// Closes, and waits until the last message has gone out.
    pub fn finish(mut self) {
        self.close();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Endpoint {
    fn drop(&mut self) {
        self.close();
    }
}
