//! The wait for a friend.

use std::net::SocketAddr;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::{Canvas, wrapped};
use super::figures;
use super::layout::form_column;
use super::panel::{self, Section};
use super::theme::Theme;
use crate::app::modes::matches::MatchPlan;
use crate::app::{Context, Dealing, Lobby, LobbyRole};
use crate::keys::Action;
use crate::net::{Invitation, LinkError};
use crate::words::{counted, sentence};

pub fn draw(canvas: &mut Canvas, area: Rect, lobby: &Lobby, cx: &Context) {
    let setup = if let LobbyRole::Host { plan, .. } = &lobby.role { Some(plan.setup) } else { None };
    let column = form_column(canvas, area, setup.unwrap_or(cx.settings.setup(cx.settings.game)));
    let theme = canvas.theme;
    let width = panel::text_width(column);
    let plain = |text: &str| wrapped(text, width, Style::new());
    let mut sections = match (&lobby.role, cx.connection.invitations.first()) {
        (LobbyRole::Host { plan, .. }, Some(invitation)) => invite(plan, invitation, &theme, width),
        (LobbyRole::Host { .. }, None) => vec![Section::new("Hosting", plain("Opening the port…"))],
        (LobbyRole::Join { .. }, _) if cx.connection.is_up => {
            vec![Section::new("Joining", plain("The host has answered, and is choosing a start…"))]
        }
        (LobbyRole::Join { invitation, .. }, _) => {
            vec![Section::new("Joining", plain(&format!("Calling {}…", invitation.address)))]
        }
    };
    match &lobby.dealing {
        Dealing::Searching { tried, .. } => sections.insert(
            1,
            Section::new("The start", plain(&format!("Looking for one: {} tried so far.", figures::count(*tried)))),
        ),
        Dealing::Failed(cause) => {
            let way_on = format!("{} starts from the empty board.", cx.settings.keys.name(Action::Choose));
            sections.insert(
                1,
                Section::new(
                    "The start",
                    [wrapped(&sentence(cause), width, theme.strong(theme.bad)), plain(&way_on)].concat(),
                ),
            );
        }
        Dealing::Unneeded | Dealing::Dealt(..) => {}
    }
    // A host whose guest has gone is only waiting again.
    if let Some(error) = cx.connection.error.as_ref().filter(|&error| setup.is_none() || *error != LinkError::Lost) {
        sections.truncate(1);
        sections[0].lines = wrapped(&sentence(error), width, theme.strong(theme.bad));
        sections[0].lines.extend((!error.is_final()).then(|| Line::styled("It keeps trying.", theme.quiet())));
    }
    panel::draw(canvas, column, sections);
}

/// The line to send, and the two that reach it from another network.
fn invite(plan: &MatchPlan, invitation: &Invitation, theme: &Theme, width: u16) -> Vec<Section> {
    let plain = |text: &str| wrapped(text, width, Style::new());
    let clock = plan.terms.clock.map(|clock| format!(", at {clock}")).unwrap_or_default();
    let games = counted(plan.terms.games as usize, "game");
    let line = wrapped(&invitation.to_string(), width, theme.strong(theme.accent));
    let paragraphs = [
        plain("Send your friend this line, to type in their terminal:"),
        line.into_iter().map(Line::centered).collect(),
        plain(&format!("{}: {games}{clock}. You move first.", plan.setup.position.title())),
    ];
    let tunnel = |address: SocketAddr| {
        let reach = if address.ip().is_loopback() { "on this machine only" } else { "within one network" };
        let advice = format!(
            "That line works {reach}, and the link is not encrypted. A friend who can log in here can open a tunnel, \
             and join through it:"
        );
        let near_end = Invitation { address: format!("127.0.0.1:{}", address.port()), ..invitation.clone() };
        // A shell would take the brackets of an IPv6 address for a pattern.
        let quote = if address.is_ipv6() { "\"" } else { "" };
        let commands = format!("ssh -fN -L {quote}{}:{address}{quote} USER@HOST\n{near_end}", address.port());
        Section::new("From farther away", [wrapped(&advice, width, theme.quiet()), plain(&commands)].concat())
    };
    let waiting = Section::new("Waiting for your friend", paragraphs.join(&Line::default()));
    std::iter::once(waiting).chain(invitation.address.parse().map(tunnel)).collect()
}
