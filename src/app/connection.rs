//! The link to a friend. Like the job, it follows from the state: it is open while a screen needs it.

use super::{App, Effect, Screen, Transition};
use crate::net::protocol::{Message, State};
use crate::net::{Code, Command, Invitation, Link, LinkError, LinkEvent, Role};

/// How the link stands.
#[derive(Default)]
pub struct Connection {
    pub is_up: bool,
    /// Why it is not up, once that is known.
    pub error: Option<LinkError>,
    /// What a host has to send to the friend, for each of its addresses. The first is on show.
    pub invitations: Vec<Invitation>,
    /// A guest of the first release does not.
    pub(super) guest_reports_time: bool,
    open: Option<(Role, Code)>,
    /// What the guest was last told.
    told: Option<State>,
}

impl Screen {
    fn link(&self) -> Option<&Link> {
        match self {
            Self::Lobby(lobby) => lobby.link.as_ref(),
            other => other.session()?.link(),
        }
    }
}

impl App {
    /// The screen that needs a link. A review can lie over it.
    fn linked_screen(&self) -> Option<usize> {
        self.screens.iter().rposition(|screen| screen.link().is_some())
    }

    pub(super) fn keep_link_in_step(&mut self) {
        let screen = self.linked_screen().map(|place| &self.screens[place]);
        let link = screen.and_then(Screen::link);
        let wanted = link.map(|link| (link.role, link.code));
        if wanted != self.cx.connection.open {
            self.cx.connection = Connection { open: wanted, ..Connection::default() };
            self.cx.effects.push(Effect::Link(link.cloned()));
        }
        let state = screen
            .and_then(Screen::session)
            .filter(|_| self.cx.connection.is_up)
            .and_then(|session| session.state_for_the_guest());
        if let Some(state) = state.filter(|state| self.cx.connection.told.as_ref() != Some(state)) {
            self.cx.connection.told = Some(state.clone());
            self.cx.effects.push(Effect::Tell(Command::Send(Message::State(Box::new(state)))));
        }
    }

    pub(super) fn hear(&mut self, code: Code, event: LinkEvent) {
        let is_current = self.cx.connection.open.is_some_and(|(_, open)| open == code);
        let Some(place) = self.linked_screen().filter(|_| is_current) else { return };
        self.cx.connection.note(code, &event);
        let transition = self.screens[place].behaviour_mut().hear(event, &mut self.cx);
        if !matches!(transition, Transition::Stay) {
            self.close_screens_from(place + 1);
        }
        self.go(transition);
    }

    /// A stopped program cannot keep a link alive, so it hangs up first, and the friend's clock stands too.
    pub(super) fn suspend(&mut self) {
        if let Some((_, code)) = self.cx.connection.open {
            self.hear(code, LinkEvent::Down(LinkError::Lost));
            self.cx.connection.open = None;
            self.cx.effects.push(Effect::Link(None));
        }
        self.cx.effects.push(Effect::Suspend);
    }
}

impl Connection {
    fn note(&mut self, code: Code, event: &LinkEvent) {
        match event {
            LinkEvent::Listening { shown, .. } => {
                self.invitations =
                    shown.iter().map(|address| Invitation { address: address.to_string(), code }).collect();
                (self.is_up, self.error) = (false, None);
            }
            LinkEvent::Admitted { .. } | LinkEvent::Welcomed => {
                log::info!("the link is up");
                self.guest_reports_time = matches!(event, LinkEvent::Admitted { games: Some(_), .. });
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
