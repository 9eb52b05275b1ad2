//! How a game ended, in words.

use ratatui::style::Color;
use ratatui::text::Line;

use super::marks;
use crate::app::Play;
use crate::grid::Side;
use crate::model::{Forfeit, Outcome, Termination};
use crate::ui::canvas::wrapped;
use crate::ui::theme::Theme;
use crate::words::capitalised;

/// The log has more.
const LAST_LINES: usize = 3;

/// How the game ended, and the last that a bot wrote before it failed.
pub fn ending_lines(play: &Play, headline: Option<String>, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let headline = headline.or_else(|| Some(ending(play, play.record().outcome()?))).unwrap_or_default();
    let color = headline_color(play, theme);
    let last_lines = play.failure.iter().flat_map(|failure| failure.last_lines.iter().rev().take(LAST_LINES).rev());
    let last_lines = last_lines.flat_map(|line| wrapped(line.trim(), width, theme.quiet()).into_iter().take(2));
    wrapped(&headline, width, theme.strong(color)).into_iter().chain(last_lines).collect()
}

pub fn headline_color(play: &Play, theme: &Theme) -> Color {
    let record = play.record();
    match record.outcome() {
        Some(Outcome::Won(winner)) => theme.color(marks::tint_of_a_win(winner, record)),
        Some(Outcome::Failed) => theme.bad,
        Some(Outcome::Draw) | None => theme.ink,
    }
}

fn ending(play: &Play, outcome: Outcome) -> String {
    let record = play.record();
    let position = record.history.position();
    let is_given = |side| play.record().round.is_some() && record.seats.computer(side).is_none();
    let is_ambiguous = play.name_of(Side::First) == play.name_of(Side::Second) && record.game().sides.len() == 2;
    let name = |side| match play.name_of(side) {
        name if is_ambiguous => format!("{} ({name})", capitalised(record.game().piece(side).as_a_player())),
        name if is_given(side) => name,
        name => capitalised(&name),
    };
    let does = |side, verb: &str| {
        if play.name_of(side) == "you" { format!("You {verb}") } else { format!("{} {verb}s", name(side)) }
    };
    let failure = match record.termination {
        Some(Termination::Forfeit(_, Forfeit::Time)) => Some("ran out of time"),
        Some(Termination::Dead) if !position.is_dead() => Some("ran out of time"),
        Some(Termination::Forfeit(_, Forfeit::IllegalMove)) => Some("made an illegal move"),
        Some(Termination::Forfeit(_, Forfeit::Crash)) => Some("stopped working"),
        _ => None,
    };
    let failure = play.failure.as_ref().map(|failure| failure.what.as_str()).or(failure);
    let flag = failure.map(|failure| format!("{} {failure}.", name(position.to_move())));
    let resignation = record.resigned().map(|side| format!("{} resigned.", name(side))).or(flag);
    let result = match (outcome, position.final_verdict()) {
        (Outcome::Draw, None) if record.termination == Some(Termination::Agreed) => {
            Some("A draw is agreed.".to_owned())
        }
        (Outcome::Draw, None) => Some("A draw: neither side can win any more.".to_owned()),
        (Outcome::Draw, _) => Some("A draw.".to_owned()),
        (Outcome::Won(side), _) => Some(does(side, "win") + if record.seats.takes_keys(side) { "!" } else { "." }),
        (Outcome::Failed, verdict) => {
            verdict.map(|verdict| format!("{}: {}.", does(position.to_move(), "lose"), position.describe(verdict)))
        }
    };
    let praise = record.game().praise(&record.history).filter(|_| matches!(outcome, Outcome::Won(_)));
    [resignation, result, praise].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
