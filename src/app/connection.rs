//! How the link to a friend stands.

use crate::net::protocol::State;
use crate::net::{Code, Invitation, LinkError, LinkEvent, Role};

#[derive(Default)]
pub struct Connection {
    pub is_up: bool,
    /// Why it is not up, once that is known.
    pub error: Option<LinkError>,
    /// What a host has to send to the friend, for each of its addresses. The first is on show.
    pub invitations: Vec<Invitation>,
    pub(super) open: Option<(Role, Code)>,
    /// What the guest was last told.
    pub(super) told: Option<State>,
}

impl Connection {
    pub(super) fn note(&mut self, code: Code, event: &LinkEvent) {
        match event {
            LinkEvent::Listening { shown, .. } => {
                self.invitations =
                    shown.iter().map(|address| Invitation { address: address.to_string(), code }).collect();
                self.is_up = false;
                self.error = None;
            }
            LinkEvent::Admitted { .. } | LinkEvent::Welcomed => {
                log::info!("the link is up");
                (self.is_up, self.error, self.told) = (true, None, None);
            }
            LinkEvent::Down(error) => {
                if self.error.as_ref() != Some(error) {
                    log::info!("no link: {error}");
                }
                (self.is_up, self.error) = (false, Some(error.clone()));
            }
            LinkEvent::Heard(_) => {}
        }
    }
}
