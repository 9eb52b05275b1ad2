//! The screens before a match: its form, and the wait for a friend.

use std::net::SocketAddr;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, row_of, stepper, wrapped};
use crate::app::start::MatchPlan;
use crate::app::{Context, Errand, FormRow, Lobby, MatchForm, Target};
use crate::grid::Side;
use crate::model::Seat;
use crate::words::{counted, sentence};

const WIDTH: u16 = 68;
const LABEL_WIDTH: u16 = 10;

pub fn form(canvas: &mut Canvas, area: Rect, form: &MatchForm) {
    let theme = canvas.theme;
    let inside = canvas.frame(centred(area, WIDTH, 15), "A match", false);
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
                    format!("{} each{}", super::figures::clock(clock.time), added.unwrap_or_default()),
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
    let (theme, connection, width) = (canvas.theme, &cx.connection, WIDTH.min(area.width) - 4);
    let plain = |text: &str| wrapped(text, width, Style::new());
    let quiet = |text: &str| wrapped(text, width, theme.quiet());
    let (title, mut paragraphs) = match (&lobby.errand, &connection.invitation) {
        (Errand::Host { plan, .. }, Some(invitation)) => {
            let clock = plan.terms.clock.map(|clock| format!(", at {clock}")).unwrap_or_default();
            let games = counted(plan.terms.games as usize, "game");
            let paragraphs = vec![
                plain("Send your friend this line, to type in their terminal:"),
                wrapped(&invitation.to_string(), width, theme.strong(theme.accent))
                    .into_iter()
                    .map(Line::centered)
                    .collect(),
                plain(&format!("{}: {games}{clock}. You move first.", plan.setup.position.title())),
                quiet(if invitation.address.parse::<SocketAddr>().is_ok_and(|address| address.ip().is_loopback()) {
                    "It works on this machine only, or through an SSH tunnel to it, as docs/friends.md shows."
                } else {
                    "It works within one network. From farther away, use an SSH tunnel, as docs/friends.md shows. \
                     The link itself is not encrypted."
                }),
            ];
            ("Waiting for your friend", paragraphs)
        }
        (Errand::Host { .. }, None) => ("Hosting", vec![plain("Opening the port…")]),
        (Errand::Join { invitation, .. }, _) => ("Joining", vec![plain(&format!("Calling {}…", invitation.address))]),
    };
    if let Some(trouble) = &connection.trouble {
        paragraphs = vec![wrapped(&sentence(&trouble.to_string()), width, theme.strong(theme.bad))];
        paragraphs.extend((!trouble.is_final()).then(|| quiet("It keeps trying.")));
    }
    let lines = paragraphs.join(&Line::default());
    let inside = canvas.frame(centred(area, WIDTH, lines.len() as u16 + 4), title, true);
    for (row, line) in (1..).zip(lines) {
        canvas.line(inside, row, line);
    }
}
