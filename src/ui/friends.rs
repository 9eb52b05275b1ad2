//! The screens before a match: its form, and the wait for a friend.

use std::net::SocketAddr;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, row_of, stepper, wrapped};
use super::figures;
use super::layout::form_column;
use super::panel::{self, Section};
use super::theme::Theme;
use crate::app::start::MatchPlan;
use crate::app::{Context, Dealing, FormRow, Lobby, LobbyRole, MatchForm, Target};
use crate::grid::Side;
use crate::keys::Action;
use crate::model::Seat;
use crate::net::{Invitation, LinkError};
use crate::words::{counted, sentence};

const LABEL_WIDTH: u16 = 10;
const FORM_HEIGHT: u16 = 15;

pub fn form(canvas: &mut Canvas, area: Rect, form: &MatchForm, cx: &Context) {
    let (theme, column) = (canvas.theme, form_column(canvas, area, Some(form.plan.setup)));
    let [top, rest] = Layout::vertical([Constraint::Length(FORM_HEIGHT), Constraint::Fill(1)]).areas(column);
    let [draw, undo, resign] = [Action::OfferDraw, Action::Undo, Action::Resign].map(|key| cx.settings.keys.name(key));
    let how = format!(
        "A win is worth 1, and a draw 0.5. Each fair start is played from both sides. The coach is off until a game \
         ends. In play, {draw} offers a draw, {undo} asks to take a move back, and {resign} resigns."
    );
    let how = wrapped(&how, panel::text_width(rest), theme.quiet());
    if how.len() + 2 <= rest.height.into() {
        panel::draw(canvas, rest, vec![Section::new("How it goes", how)]);
    }
    let inside = canvas.frame(top, "A match", false);
    for (n, row) in MatchForm::ROWS.into_iter().enumerate() {
        // The names and the buttons each stand apart.
        let gaps = [FormRow::Name(Side::First), FormRow::Begin]
            .iter()
            .filter(|first| MatchForm::ROWS[..=n].contains(first))
            .count();
        let area = row_of(inside, (1 + n + gaps) as u16);
        let (label, value, about) = describe(form, row);
        let has_focus = form.focus == row;
        canvas.hotspot(area, Target::Item(n));
        canvas.text(area.x, area.y, label, theme.quiet());
        let end = if matches!(row, FormRow::Name(_) | FormRow::Begin | FormRow::Join) {
            let style = if has_focus { theme.selected() } else { theme.strong(theme.ink) };
            canvas.text(area.x + LABEL_WIDTH + 1, area.y, &format!(" {value:^10} "), style).right() + 1
        } else {
            stepper(canvas, area.x + LABEL_WIDTH, area.y, &value, n, has_focus)
        };
        let rest = Rect { x: end + 1, width: area.right().saturating_sub(end + 1), ..area };
        canvas.line(rest, 0, Span::styled(about, theme.quiet()));
    }
}

/// A row's label, its value, and a few words on that.
fn describe(form: &MatchForm, row: FormRow) -> (&'static str, String, String) {
    let MatchPlan { setup, terms, .. } = form.plan;
    let (label, value, about) = match (row, form.opponent()) {
        (FormRow::Opponent, Seat::Person) => ("Against", "friend".to_owned(), "at this keyboard; → for others"),
        (FormRow::Opponent, Seat::Friend) => ("Against", "far friend".to_owned(), "at another terminal"),
        (FormRow::Opponent, seat) => ("Against", seat.code().to_owned(), seat.about()),
        (FormRow::Game, _) => return ("Game", setup.game().words().title.to_owned(), setup.parameters().to_string()),
        (FormRow::Start, _) => {
            let (name, about) = setup.about_start();
            ("Start", name, about)
        }
        (FormRow::Games, _) => ("Games", terms.games.to_string(), "you change sides after each"),
        (FormRow::Clock, _) => match terms.clock {
            None => ("Clock", "none".to_owned(), "take your time"),
            Some(clock) => {
                let added =
                    (!clock.increment.is_zero()).then(|| format!(", and {} s a move", clock.increment.as_secs_f64()));
                return (
                    "Clock",
                    clock.to_string(),
                    format!("{} each{}", figures::clock(clock.time), added.unwrap_or_default()),
                );
            }
        },
        (FormRow::Name(side), _) => (["Your name", "Their name"][side], form.plan.name(side).to_string(), ""),
        (FormRow::Begin, Seat::Friend) => ("", "Host".to_owned(), "shows a line to send to them"),
        (FormRow::Begin, _) => ("", "Play".to_owned(), "you move first"),
        (FormRow::Join, _) => ("", "Join".to_owned(), "if a friend sent you a line"),
    };
    (label, value, about.to_owned())
}

pub fn lobby(canvas: &mut Canvas, area: Rect, lobby: &Lobby, cx: &Context) {
    let setup = if let LobbyRole::Host { plan, .. } = &lobby.role { Some(plan.setup) } else { None };
    let column = form_column(canvas, area, setup);
    let (theme, width) = (canvas.theme, panel::text_width(column));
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
