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

use serde::{Deserialize, Serialize};

pub use invitation::{Code, Invitation, Token};
use protocol::{Message, Refusal};
use wire::Signal;

/// Where a host listens unless it is told. If that port is busy, it takes any other.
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
    /// The host learns it from the first guest, and from then on admits no other.
    pub guest: Option<Token>,
    /// What the guest asks to be called.
    pub name: Option<String>,
}

/// What the link tells the app.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// `shown` is the address to give to a friend.
    Listening {
        bound: SocketAddr,
        shown: SocketAddr,
    },
    /// The host has let a guest in.
    Admitted {
        guest: Token,
        name: Option<String>,
    },
    /// The guest has been let in.
    Welcomed,
    Down(Trouble),
    Heard(Message),
}

/// Why there is no link. Unless it is final, the link keeps trying.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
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
    #[error("{0}")]
    Refused(Refusal),
}

impl Trouble {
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
    pub fn open(link: Link, before: Option<Self>, tell: impl Fn(News) + Send + 'static) -> Self {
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

    /// With no link the message is dropped. The two sides catch up when it is back.
    pub fn send(&self, message: Message) {
        let _ = self.signals.send(Signal::Send(message));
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
