//! After the game: the result, and what to do next.

use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::matches;
use crate::app::{Choice, Context, Mode, Results, Session, Target, Task, Trial};
use crate::coach::rating;
use crate::grid::Side;
use crate::model::{Forfeit, Outcome, Status, Termination};
use crate::ui::canvas::wrapped;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{capitalised, counted};

/// The log has more.
const LAST_LINES: usize = 3;

pub fn section(results: &Results, theme: &Theme, width: u16, cx: &Context) -> Section {
    let mut section = Section::new("Result", ending_lines(&results.session, theme, width));
    if let Mode::Demo = results.session.mode() {
        return section;
    }
    if let Some(round) = results.session.record().round.as_ref().filter(|round| round.terms.games > 1) {
        section.lines.extend(wrapped(&matches::standing(&results.session, round), width, theme.strong(theme.ink)));
    } else if results.session.record().assisted && results.session.slot().is_some() {
        section.lines.extend(wrapped("Played with help, so it is not rated.", width, theme.quiet()));
    }
    let (record, curve) = (results.session.record(), cx.progress_in(results.session.record().game()).games);
    let counts = results.session.slot().is_some() && rating::opponent_in(record).is_some();
    if counts && curve.results > results.rated_before {
        section.lines.push(Line::from(format!("Rating {} ({:+})", curve.rating(), curve.last_change())));
    }
    if !results.mistakes.is_empty() {
        let kept = format!("{} to retry, in Puzzles", counted(results.mistakes.len(), "mistake"));
        section.lines.extend(wrapped(&kept, width, theme.quiet()));
    }
    for (n, &choice) in results.choices.iter().enumerate() {
        let key = choice.shortcut().map(|command| cx.settings.keys.name(command.action)).unwrap_or_default();
        section.choice(
            &label(choice, &results.session),
            choice == results.chosen,
            Span::styled(key, theme.quiet()),
            Target::Item(n),
            theme,
            width,
        );
    }
    section
}

/// How the game ended, and the last that a bot wrote before it failed.
pub fn ending_lines(session: &Session, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let (headline, color) = headline(session, theme);
    let last_lines = session.failure.iter().flat_map(|failure| failure.last_lines.iter().rev().take(LAST_LINES).rev());
    let last_lines = last_lines.flat_map(|line| wrapped(line.trim(), width, theme.quiet()).into_iter().take(2));
    wrapped(&headline, width, theme.strong(color)).into_iter().chain(last_lines).collect()
}

fn headline(session: &Session, theme: &Theme) -> (String, Color) {
    let record = session.record();
    let color = match record.status() {
        Status::Lost | Status::Resigned if !record.seats.is_watched() && !record.seats.share_the_keyboard() => {
            theme.bad
        }
        Status::Drawn => theme.ink,
        _ => theme.good,
    };
    let text = match (session.task(), record.outcome()) {
        (Some(Task::Rush(rush)), _) => {
            let best = if rush.solved > rush.best_before { " A new best!" } else { "" };
            format!("Time! You solved {}.{best}", rush.solved)
        }
        (Some(Task::Mistake), _) if !session.is_clean() => "Right. It comes back until you find it unaided.".to_owned(),
        (Some(Task::Retry | Task::Mistake), _) if *session.trial() == (Trial::Passed { is_slower: true }) => {
            "Right: that still wins, though there is a faster way.".to_owned()
        }
        (Some(Task::Retry | Task::Mistake), _) => "Right: that keeps the result.".to_owned(),
        (Some(Task::Puzzle(..) | Task::Lesson(_)), _) | (_, None) => "Solved!".to_owned(),
        (_, Some(outcome)) => ending(session, outcome),
    };
    (text, color)
}

fn ending(session: &Session, outcome: Outcome) -> String {
    let record = session.record();
    let position = record.history.position();
    let is_given = |side| session.is_match() && record.seats.computer(side).is_none();
    let is_ambiguous = session.name_of(Side::First) == session.name_of(Side::Second) && record.game().sides.len() == 2;
    let name = |side| match session.name_of(side) {
        name if is_ambiguous => format!("{} ({name})", capitalised(record.game().piece(side).as_a_player())),
        name if is_given(side) => name,
        name => capitalised(&name),
    };
    let does = |side, verb: &str| {
        if session.name_of(side) == "you" { format!("You {verb}") } else { format!("{} {verb}s", name(side)) }
    };
    let failure = match record.termination {
        Some(Termination::Forfeit(_, Forfeit::Time)) => Some("ran out of time"),
        Some(Termination::Dead) if !position.is_dead() => Some("ran out of time"),
        Some(Termination::Forfeit(_, Forfeit::IllegalMove)) => Some("made an illegal move"),
        Some(Termination::Forfeit(_, Forfeit::Crash)) => Some("stopped working"),
        _ => None,
    };
    let failure = session.failure.as_ref().map(|failure| failure.what.as_str()).or(failure);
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

fn label(choice: Choice, session: &Session) -> String {
    match (choice, session.task()) {
        (Choice::NextGame, _) => if session.record().is_open() { "Next game" } else { "Another match" }.to_owned(),
        (Choice::EndMatch, _) => "End the match".to_owned(),
        (Choice::NextLevel(level), _) => format!("Next level: {}", level.name),
        (Choice::Rematch, _) => session.record().game().words.again.to_owned(),
        (Choice::SwapSides, _) => "Swap sides".to_owned(),
        (Choice::Analyse, _) => "Analyse".to_owned(),
        (Choice::Review, _) => "Review the game".to_owned(),
        (Choice::Searches, _) => "See how it thought".to_owned(),
        (Choice::Puzzle(distance), Some(Task::Puzzle(last, _))) if distance > last.distance => {
            format!("Harder: win in {distance}")
        }
        (Choice::Puzzle(distance), _) => format!("Easier: win in {distance}"),
        (Choice::RatedPuzzle, Some(Task::Puzzle(..))) => "Next puzzle".to_owned(),
        (Choice::RatedPuzzle, _) => "A puzzle".to_owned(),
        (Choice::ReturnGame, _) => "Same start, other side".to_owned(),
        (Choice::Why, _) => "See why".to_owned(),
        (Choice::Mistake, _) => "Next mistake".to_owned(),
        (Choice::Rush, _) => "Rush again".to_owned(),
        (Choice::Lesson(lesson), _) => format!("Next: {}", lesson.exercise().title),
        (Choice::FirstGame, _) => "Play a game".to_owned(),
        (Choice::PlayOn, _) => "Play on from here".to_owned(),
        (Choice::Back, _) => "Back to the review".to_owned(),
        (Choice::Menu, _) => "Menu".to_owned(),
    }
}
