//! After the game: the result, and what to do next.

use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::{marks, matches};
use crate::app::{Context, Play, Results, Session, Target};
use crate::coach::rating;
use crate::grid::Side;
use crate::model::{Forfeit, Outcome, Termination};
use crate::ui::canvas::wrapped;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{capitalised, counted};

/// The log has more.
const LAST_LINES: usize = 3;

pub fn section(results: &Results, theme: &Theme, width: u16, cx: &Context) -> Section {
    let Session { play, mode } = &results.session;
    let mut section = Section::new("Result", ending_lines(play, mode.headline(play), theme, width));
    if mode.is_unattended() {
        return section;
    }
    if let Some(round) = play.record().round.as_ref().filter(|round| round.terms.games > 1) {
        section.lines.extend(wrapped(&matches::standing(play, round), width, theme.strong(theme.ink)));
    } else if play.record().assisted && play.slot.is_some() {
        section.lines.extend(wrapped("Played with help, so it is not rated.", width, theme.quiet()));
    }
    let record = play.record();
    let curve = cx.progress_in(play.record().game()).games;
    let counts = play.slot.is_some() && rating::opponent_in(record).is_some();
    if counts && curve.results > results.rated_before {
        section.lines.push(Line::from(format!("Rating {} ({:+})", curve.rating(), curve.last_change())));
    }
    if !results.mistakes.is_empty() {
        let kept = format!("{} to retry, in Puzzles", counted(results.mistakes.len(), "mistake"));
        section.lines.extend(wrapped(&kept, width, theme.quiet()));
    }
    for (n, choice) in results.choices.iter().enumerate() {
        let key = choice.shortcut.map(|command| cx.settings.keys.name(command.action)).unwrap_or_default();
        section.choice(
            &choice.label,
            n == results.chosen,
            Span::styled(key, theme.quiet()),
            Target::Item(n),
            theme,
            width,
        );
    }
    section
}

/// How the game ended, and the last that a bot wrote before it failed.
pub fn ending_lines(play: &Play, headline: Option<String>, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let headline = headline.or_else(|| Some(ending(play, play.record().outcome()?))).unwrap_or_default();
    let color = headline_color(play, theme);
    let last_lines = play.failure.iter().flat_map(|failure| failure.last_lines.iter().rev().take(LAST_LINES).rev());
    let last_lines = last_lines.flat_map(|line| wrapped(line.trim(), width, theme.quiet()).into_iter().take(2));
    wrapped(&headline, width, theme.strong(color)).into_iter().chain(last_lines).collect()
}

fn headline_color(play: &Play, theme: &Theme) -> Color {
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
