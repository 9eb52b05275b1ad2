//! Opens and closes the link to a friend. Like the job, it follows from the state: it is open while a screen needs it.

use super::modes::matches::state;
use super::{App, Connection, Effect, Session, Transition};
use crate::net::protocol::Message;
use crate::net::{Code, Command, LinkError, LinkEvent, Role};

impl App {
    /// The screen that needs a link. A review can lie over it.
    fn linked_screen(&self) -> Option<usize> {
        self.screens.iter().rposition(|screen| screen.link().is_some())
    }

    pub(super) fn keep_link_in_step(&mut self) {
        let screen = self.linked_screen().map(|place| self.screens[place].as_ref());
        let link = screen.and_then(|screen| screen.link());
        let connection = &mut self.cx.connection;
        let wanted = link.map(|link| (link.role, link.code));
        if wanted != connection.open {
            *connection = Connection { open: wanted, ..Connection::default() };
            self.cx.effects.push(Effect::Link(link.cloned()));
        }

        // A host tells the guest whenever the game has changed.
        if connection.is_up
            && let Some((Role::Host, _)) = wanted
            && let Some(Session { play, .. }) = screen.and_then(super::session_on)
            && let Some(state) = state::write(play.record(), play.referee.offer(), play.referee.ready())
            && connection.told.as_ref() != Some(&state)
        {
            connection.told = Some(state.clone());
            self.cx.effects.push(Effect::Tell(Command::Send(Message::State(Box::new(state)))));
        }
    }

    pub(super) fn hear(&mut self, code: Code, event: LinkEvent) {
        let is_current = self.cx.connection.open.is_some_and(|(_, open)| open == code);
        let Some(place) = self.linked_screen().filter(|_| is_current) else { return };
        self.cx.connection.note(code, &event);
        let transition = self.screens[place].hear(event, &mut self.cx);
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
