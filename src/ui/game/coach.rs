//! The panel's sections for a puzzle's task, for hints, and for the key to an overlay.

use ratatui::style::Style;

use crate::app::{Context, HintState, Overlay, Purpose, Session, Trial};
use crate::keys::Action;
use crate::model::coaching::Aim;
use crate::ui::canvas::wrapped;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::counted;

pub fn task(session: &Session, theme: &Theme, width: u16, cx: &Context) -> Option<Section> {
    let position = session.record.history.position_after(session.record.history.preset());
    let game = position.game();
    let streaks = cx.statistics.streaks;
    let more = if session.record.history.played().is_empty() { "" } else { "more " };
    let goal = match session.aim()? {
        Aim::WinIn(moves) => game.task(position, &counted(moves.into(), &format!("{more}{}", game.words().turn))),
        Aim::KeepResult => "Find a move that keeps the result.".to_owned(),
    };
    let (title, text, note) = match session.purpose {
        Purpose::Lesson(lesson) => (
            format!("{} of {}: {}", lesson.index + 1, game.lesson().len(), lesson.exercise().title),
            lesson.exercise().text.to_owned(),
            None,
        ),
        Purpose::Puzzle(request) => match request.day {
            Some(day) => (
                format!("Daily {day}"),
                goal,
                Some(format!("Streak: {}", counted(streaks.days(cx.today()) as usize, "day"))),
            ),
            None => ("Puzzle".to_owned(), goal, Some(format!("Streak {} · seed {}", streaks.run, request.seed.0))),
        },
        _ => ("Try again".to_owned(), goal, None),
    };
    let mut lines = match &session.trial {
        Trial::Refuted { why, .. } => {
            let retry = format!("Press {} to try again.", cx.settings.keys.name(Action::Choose));
            [wrapped(why, width, theme.bad.into()), wrapped(&retry, width, Style::new())].concat()
        }
        _ if session.is_over() && !matches!(session.purpose, Purpose::Lesson(_)) => Vec::new(),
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
        HintState::Move(given) => hint(&given.advice),
    };
    Some(Section::new("Hint", lines))
}

pub fn overlay_key(session: &Session, theme: &Theme, width: u16) -> Option<Section> {
    let game = session.record.game();
    let (title, key) = match session.coaching.overlay {
        Overlay::Off => return None,
        Overlay::Own(index) => (game.overlays()[index].title, game.overlays()[index].key),
        Overlay::Values => ("Move values", game.words().values_key),
    };
    Some(Section::new(title, wrapped(key, width, theme.quiet())))
}
