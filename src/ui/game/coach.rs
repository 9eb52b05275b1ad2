//! The panel's sections for a puzzle's task, for hints, and for the key to an overlay.

use std::time::Duration;

use ratatui::style::Style;

use crate::app::{Context, HintState, Overlay, Rush, Session, Task, Trial};
use crate::keys::Action;
use crate::model::Game;
use crate::model::coaching::Aim;
use crate::ui::canvas::wrapped;
use crate::ui::figures;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{capitalised, counted};

pub fn task(session: &Session, theme: &Theme, width: u16, cx: &Context) -> Option<Section> {
    let position = session.posed();
    let game = position.game();
    let (streaks, own) = (cx.streaks(), cx.progress_in(game));
    let more = if session.record().history.played().is_empty() { "" } else { "more " };
    let goal = match session.aim()? {
        Aim::WinIn(moves) => game.task(position, &counted(moves.into(), &format!("{more}{}", game.words.turn))),
        Aim::KeepResult => "Find a move that keeps your win, or else your draw.".to_owned(),
        Aim::Hold => "Defend: you are about to lose. Find a move that does not.".to_owned(),
    };
    let (title, text, note) = match session.task()? {
        Task::Lesson(lesson) => (
            format!("{} of {}: {}", lesson.index + 1, game.lesson.len(), lesson.exercise().title),
            lesson.exercise().text.to_owned(),
            None,
        ),
        Task::Puzzle(request, motif) => {
            let (title, streak) = match request.day {
                Some(day) => (format!("Daily {day}"), counted(streaks.days(cx.today()) as usize, "day")),
                None => (format!("Puzzle number {}", request.number()), streaks.run.to_string()),
            };
            // The motif would be a hint, so it is named afterwards.
            let kind = session.is_over().then(|| format!("{} ({}). ", capitalised(motif.about), motif.name));
            let ratings = format!("Its rating is {}, yours {}", request.rating(Some(motif)), own.puzzles.rating());
            (title, goal, Some(format!("{}{ratings}.\nStreak {streak}.", kind.unwrap_or_default())))
        }
        Task::Rush(rush) => {
            let left = if session.rush().is_some() { rush.seconds_left(cx.now) } else { 0 };
            let penalty = format!(" A miss costs {} s.", Rush::PENALTY.as_secs());
            (
                format!("Rush · {}", figures::clock(Duration::from_secs(left))),
                if rush.puzzle.is_some() { goal } else { "…".to_owned() },
                Some(format!("Solved {}, best {}.{penalty}", rush.solved, rush.best_before.max(rush.solved))),
            )
        }
        Task::Mistake => {
            (format!("Your mistakes · {} left", own.mistakes), format!("You went wrong here. {goal}"), None)
        }
        Task::Retry => ("Try again".to_owned(), goal, None),
    };
    let mut lines = match session.trial() {
        Trial::Refuted { why, .. } => {
            let [choose, explain] = [Action::Choose, Action::Why].map(|action| cx.settings.keys.name(action));
            let explain =
                if session.rush().is_some() { String::new() } else { format!(", or {explain} to see it played out") };
            let retry = format!("Press {choose} to try again{explain}.");
            [wrapped(why, width, theme.bad.into()), wrapped(&retry, width, Style::new())].concat()
        }
        _ if session.is_over() && !matches!(session.task(), Some(Task::Lesson(_))) => Vec::new(),
        _ => wrapped(&text, width, Style::new()),
    };
    lines.extend(note.into_iter().flat_map(|note| wrapped(&note, width, theme.quiet())));
    // In a small window a hint matters more than a text that has been read.
    let section = Section::new(title, lines);
    Some(if session.coaching.hint == HintState::Unasked { section } else { section.if_room() })
}

pub fn hint(session: &Session, theme: &Theme, width: u16, cx: &Context) -> Option<Section> {
    let coaching = &session.coaching;
    let hint = |text: &str| wrapped(text, width, theme.accent.into());
    let lines = match &coaching.hint {
        HintState::Unasked => return None,
        HintState::Asked { .. } => hint("Thinking…"),
        HintState::Idea(given) => {
            let more = format!("{} again shows the move.", cx.settings.keys.name(Action::Hint));
            [hint(&given.idea.teaser), wrapped(&more, width, theme.quiet())].concat()
        }
        HintState::Move(given) => {
            let more = format!("{} shows why.", cx.settings.keys.name(Action::Why));
            [hint(&given.advice), wrapped(&more, width, theme.quiet())].concat()
        }
    };
    Some(Section::new("Hint", lines))
}

pub fn overlay_key(overlay: Overlay, game: Game, theme: &Theme, width: u16) -> Option<Section> {
    let (title, key) = match overlay {
        Overlay::Off => return None,
        Overlay::Own(index) => (game.overlays[index].title, game.overlays[index].key),
        Overlay::Values => ("Move values", game.words.values_key),
    };
    Some(Section::new(title, wrapped(key, width, theme.quiet())))
}
