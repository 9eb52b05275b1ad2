//! The panel's sections for a puzzle's task, for hints, and for the key to an overlay.

use ratatui::style::Style;

use crate::app::modes::Card;
use crate::app::{Context, HintState, Overlay, Play, Session, Trial};
use crate::keys::Action;
use crate::model::Game;
use crate::ui::canvas::wrapped;
use crate::ui::large;
use crate::ui::panel::Section;
use crate::ui::theme::Theme;

pub fn task(Session { play, mode }: &Session, theme: &Theme, width: u16, cx: &Context) -> Option<Section> {
    let Card { title, text, note } = mode.card(play, cx)?;
    let mut lines = Vec::new();
    if let Some(figure) = mode.large_figure(cx) {
        lines.extend(large::text(&figure, theme.accent, width, 1, theme));
    }
    if let Trial::Refuted { why, .. } = &play.trial {
        let mut retry = format!("Press {} to try again", cx.settings.keys.name(Action::Choose));
        if mode.commands(play).offers(Action::Why) {
            retry += &format!(", or {} to see it played out", cx.settings.keys.name(Action::Why));
        }
        lines.extend(wrapped(why, width, theme.bad.into()));
        if mode.offers_another_try() {
            lines.extend(wrapped(&format!("{retry}."), width, Style::new()));
        }
    } else if let Some(text) = text {
        lines.extend(wrapped(&text, width, Style::new()));
    }
    lines.extend(note.into_iter().flat_map(|note| wrapped(&note, width, theme.quiet())));
    // In a small window a hint matters more than a text that has been read.
    let section = Section::new(title, lines);
    Some(if play.coaching.hint == HintState::Unasked { section } else { section.if_room() })
}

pub fn hint(play: &Play, theme: &Theme, width: u16, cx: &Context) -> Option<Section> {
    let coaching = &play.coaching;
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
