//! The link to a friend. Like the job, it follows from the state: it is open while a screen needs it.

use std::net::SocketAddr;

use super::{App, Effect, Screen, Transition};
use crate::net::protocol::{Message, State};
use crate::net::{Code, Invitation, Link, News, Role, Trouble};

/// How the link stands.
#[derive(Default)]
pub struct Connection {
    pub is_up: bool,
    /// Why it is not up, once that is known.
    pub trouble: Option<Trouble>,
    /// What a host has to send to the friend.
    pub invitation: Option<Invitation>,
    pub(super) bound: Option<SocketAddr>,
    open: Option<(Role, Code)>,
    /// What the guest was last told.
    told: Option<State>,
}

impl Screen {
    fn link(&self) -> Option<&Link> {
        match self {
            Self::Lobby(lobby) => lobby.link.as_ref(),
            other => other.session()?.record.link.as_ref(),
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
            self.cx.effects.push(Effect::Send(Message::State(Box::new(state))));
        }
    }

    pub(super) fn hear(&mut self, code: Code, news: News) {
        let is_current = self.cx.connection.open.is_some_and(|(_, open)| open == code);
        let Some(place) = self.linked_screen().filter(|_| is_current) else { return };
        self.cx.connection.note(code, &news);
        let transition = self.screens[place].behaviour_mut().hear(news, &mut self.cx);
        if !matches!(transition, Transition::Stay) {
            self.screens.truncate(place + 1);
            self.go(transition);
        }
    }
}

impl Connection {
    fn note(&mut self, code: Code, news: &News) {
        match news {
            News::Listening { bound, shown } => {
                self.bound = Some(*bound);
                self.invitation = Some(Invitation { address: shown.to_string(), code });
                self.trouble = None;
            }
            News::Admitted { .. } | News::Welcomed => {
                log::info!("the link is up");
                self.is_up = true;
                self.trouble = None;
                self.told = None;
            }
            News::Down(trouble) => {
                if self.trouble.as_ref() != Some(trouble) {
                    log::info!("no link: {trouble}");
                }
                self.is_up = false;
                self.trouble = Some(trouble.clone());
            }
            News::Heard(_) => {}
        }
    }
}
