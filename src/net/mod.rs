//! The link between two terminals: plain TCP and JSON lines. `docs/friends.md` describes the protocol.
//!
//! This carries messages and keeps the link alive. What they mean for a game is the app's business.

mod events;
mod guest;
mod host;
mod invitation;
mod link;
pub mod protocol;
#[cfg(test)]
mod tests;
mod wire;

use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

pub use events::{Command, LinkError, LinkEvent};
pub use host::with_port;
pub use invitation::{Code, Invitation, Token};
pub use link::{Link, Role, USUAL_ADDRESS};
use wire::Signal;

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
            if let Some(before) = before {
                before.finish();
            }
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
