//! What passes between the app and its link.

use std::net::SocketAddr;

use super::Token;
use super::protocol::{Message, Refusal};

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
