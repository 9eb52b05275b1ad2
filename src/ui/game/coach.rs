//! The panel's sections for a puzzle's task, for hints, and for the key to an overlay.

use ratatui::style::Style;

use crate::app::{Context, HintState, Overlay, Purpose, Session, Trial};
use crate::coach::challenge::Aim;
use crate::coach::lesson;
use crate::store::Action;
use crate::ui::canvas::wrapped;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;
use crate::words::{capitalised, counted};

pub fn task(session: &Session, theme: &Theme, width: u16, cx: &Context) -> Option<Section> {
    let (position, streaks) = (session.position(), cx.statistics.streaks);
    let own_side = capitalised(position.kind().side_name(session.record.own_side()));
    let more = if session.record.history.played().is_empty() { "" } else { "more " };
    let goal = match session.aim()? {
        Aim::WinIn(shots) if position.kind().is_solitaire() => {
            format!("Make the ring in {}.", counted(shots.into(), &format!("{more}shot")))
        }
        Aim::WinIn(moves) => format!("{own_side} play and win in {}.", counted(moves.into(), &format!("{more}move"))),
        Aim::KeepResult => "Find a move that keeps the result.".to_owned(),
    };
    let (title, text, note) = match session.purpose {
        Purpose::Lesson(n) => (
            format!("{} of {}: {}", n + 1, lesson::STEPS.len(), lesson::STEPS[n].title),
            lesson::STEPS[n].text.to_owned(),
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
    let solitaire = session.record.game().is_solitaire();
    let (title, key) = match session.coaching.overlay {
        Overlay::Off => return None,
        Overlay::Threats if solitaire => ("Threats", "Shots that would end the game are marked."),
        Overlay::Threats => ("Threats", "! wins there at once. + makes two threats there."),
        Overlay::Loci => ("Live loci", "How many lines through each cell can still be filled."),
        Overlay::Values if solitaire => ("Move values", "W5 wins in 5 shots. L loses."),
        Overlay::Values => ("Move values", "W5 wins in 5, L4 loses in 4, = draws, ? is not proved."),
    };
    Some(Section::new(title, wrapped(key, width, theme.quiet())))
}
