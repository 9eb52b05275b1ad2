//! The panel's part in a match: names, points and clocks, the link, offers, and how the match stands.

use std::cmp::Ordering;
use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::modes::matches::offer_to_answer;
use crate::app::{Context, Play};
use crate::grid::Side;
use crate::keys::Action;
use crate::model::Round;
use crate::referee::Offer;
use crate::ui::canvas::wrapped;
use crate::ui::figures;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::sentence;

const SHORT_OF_TIME: Duration = Duration::from_secs(10);

/// A long name gives way to the points and the clock.
pub fn player(play: &Play, round: &Round, side: Side, rating: &str, theme: &Theme, width: u16) -> Line<'static> {
    let is_to_move = side == play.position().to_move() && !play.is_over();
    let points = Span::styled(
        format!(" {:>3}", round.points(play.record().outcome())[side].to_string()),
        theme.strong(theme.ink),
    );
    let style = match play.referee.time_left(side) {
        left if left < SHORT_OF_TIME => theme.strong(theme.bad),
        _ if is_to_move => theme.selected(),
        _ => theme.quiet(),
    };
    let clock =
        round.terms.clock.map(|_| Span::styled(format!(" {} ", figures::clock(play.referee.time_left(side))), style));
    let figures: Vec<Span> =
        std::iter::once(points).chain(clock.into_iter().flat_map(|clock| [" ".into(), clock])).collect();
    let room = usize::from(width).saturating_sub(2 + figures.iter().map(Span::width).sum::<usize>());
    let is_own = play.has_a_friend() && play.record().seats.takes_keys(side);
    let rating =
        Some(rating.replace(", rated", "")).filter(|rating| round.names[side].to_string().len() + rating.len() <= room);
    let mut name = format!("{}{}{}", round.names[side], rating.unwrap_or_default(), if is_own { " (you)" } else { "" });
    while Span::raw(&name).width() > room {
        name.pop();
    }
    let padding = " ".repeat(room - Span::raw(&name).width());
    [theme.sign(play.record().game().piece(side)), format!(" {name}{padding}").into()]
        .into_iter()
        .chain(figures)
        .collect()
}

/// What stands between the players just now.
pub fn news(play: &Play, theme: &Theme, width: u16, cx: &Context) -> Option<Section> {
    let loud = |text: &str| wrapped(text, width, theme.strong(theme.accent));
    let quiet = |text: &str| wrapped(text, width, theme.quiet());
    let own_side = play.record().seats.own_side();
    let connection = &cx.connection;
    let friend = play.name_of(!own_side);
    if play.has_a_friend() && !connection.is_up {
        let cause = connection.error.as_ref().map(sentence);
        let mut lines = cause.map(|cause| wrapped(&cause, width, theme.strong(theme.bad))).unwrap_or_default();
        if play.record().is_open() && !connection.error.as_ref().is_some_and(|error| error.is_final()) {
            let clocks = if play.referee.time_control().is_some() { " The clocks are stopped." } else { "" };
            lines.extend(wrapped(&format!("Waiting for {friend}.{clocks}"), width, Style::new()));
            // The address and the code are kept on one line, to be copied.
            let line = connection.invitations.first().map(ToString::to_string).unwrap_or_default();
            lines.extend(
                line.rsplit_once(' ').into_iter().flat_map(|(command, rest)| [quiet(command), quiet(rest)].concat()),
            );
        } else if !play.record().is_open() {
            lines = quiet(&format!("The match is over, and the link to {friend} is down."));
        }
        return Some(Section::new("No link", lines));
    }
    if let Some((by, offer)) = play.referee.offer() {
        let what = if offer == Offer::Draw { "offers a draw" } else { "asks to take back a move" };
        let [yes, no] = [Action::Accept, Action::Decline].map(|action| cx.settings.keys.name(action));
        let next = match offer_to_answer(play).map(|(side, _)| side) {
            Some(side) if side == play.position().to_move() => {
                format!("{}: {yes} accepts, {no} or a move declines.", play.name_of(side))
            }
            Some(side) => format!("{}: {yes} accepts, {no} declines.", play.name_of(side)),
            None => format!("Waiting for {friend}'s answer."),
        };
        return Some(Section::new("Offer", [loud(&format!("{} {what}.", play.name_of(by))), quiet(&next)].concat()));
    }
    let next = if play.record().is_open() { "the next game" } else { "another match" };
    let text = match (play.referee.ready()[own_side], play.referee.ready()[!own_side]) {
        (true, _) => format!("Waiting for {friend} to start {next}."),
        (_, true) => format!("{friend} is ready for {next}."),
        _ => return None,
    };
    Some(Section::new("Next", loud(&text)))
}

/// How the match stands after a game, such as "Ada leads 1.5–0.5."
pub fn standing(play: &Play, round: &Round) -> String {
    let points = round.points(play.record().outcome());
    let leader = if points[Side::First] >= points[Side::Second] { Side::First } else { Side::Second };
    let name = &round.names[leader];
    let score = format!("{}–{}", points[leader], points[!leader]);
    match (points[leader].cmp(&points[!leader]), round.is_last()) {
        (Ordering::Equal, true) => format!("The match is drawn, {score}."),
        (Ordering::Equal, false) => format!("Level at {score}."),
        (_, true) => format!("{name} wins the match {score}."),
        (_, false) => format!("{name} leads {score}."),
    }
}
