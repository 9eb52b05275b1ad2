//! The live panel: the computer's search while it thinks, and after it has moved.

use std::borrow::Cow;

use ratatui::text::Line;

use crate::app::{Context, Play, Thought};
use crate::model::Voice;
use crate::search::{Analysis, Score};
use crate::ui::canvas::wrapped;
use crate::ui::ladder;
use crate::ui::panel::Section;
use crate::ui::search::SearchView;
use crate::ui::search::charts::{self, Column};
use crate::ui::theme::Theme;
use crate::words::{capitalised, sentence};

/// The latest search as it is to be shown, which in a replay is as it stood at an earlier stage.
pub struct Shown<'a> {
    pub thought: &'a Thought,
    pub analysis: Cow<'a, Analysis>,
}

pub fn shown<'a>(play: &'a Play, cx: &Context) -> Option<Shown<'a>> {
    let thought = play.thinking.latest().filter(|_| play.thinking.is_shown)?;
    let replayed = play.replay(cx).map(|(stages, _)| Cow::Owned(thought.analysis.after_stages(stages)));
    Some(Shown { thought, analysis: replayed.unwrap_or(Cow::Borrowed(&thought.analysis)) })
}

pub fn sections(play: &Play, shown: Option<&Shown>, theme: &Theme, width: u16, cx: &Context) -> Vec<Section> {
    let Some(Shown { thought, analysis }) = shown else {
        return Vec::from_iter(before_any_thought(play, theme, width));
    };
    let position = thought.position;
    let voice = &Voice::of(play.record());
    let view = SearchView { position, analysis, names_moves: play.shows_plans(), voice, theme, width };
    let what = if let Cow::Owned(_) = analysis { "thinking, slowed" } else { "thinking" };
    // In an opening procedure it may have taken the other colour since.
    let has_swapped = play.record().seats.get(position.to_move()) != Some(thought.seat);
    let side = if has_swapped { !position.to_move() } else { position.to_move() };
    let title = capitalised(&format!("{} {what}", voice.whose(side)));
    let verdict = thought.verdict_now(&play.record().history, analysis.verdict);
    let summary = Section::new(
        title,
        if play.shows_opinion(cx) { view.summary(play.position(), verdict) } else { view.counts() },
    );
    if play.is_over() {
        return vec![summary.if_room()];
    }
    let mut sections = vec![summary.at_least(5)];
    sections.extend(view.names_moves.then(|| view.options()));
    sections.extend(view.news().filter(|_| play.shows_opinion(cx)));
    sections
}

/// Its place says who the computer is.
fn before_any_thought(play: &Play, theme: &Theme, width: u16) -> Option<Section> {
    let game = play.record().game();
    let (_, seat) = play.record().seats.iter().find(|(_, seat)| seat.is_computer())?;
    let lines = match seat.level().and_then(|level| game.rung_of(level)) {
        Some(rung) => ladder::card(game, rung, theme, width),
        None => wrapped(&sentence(seat.about()), width, theme.quiet()),
    };
    (play.thinking.is_shown && !play.is_over()).then(|| Section::new("Your opponent", lines).if_room())
}

/// What a taller window has room for.
pub fn extras(play: &Play, theme: &Theme, width: u16, height: u16, cx: &Context) -> Vec<Section> {
    if !play.thinking.is_shown {
        return Vec::new();
    }
    let mut sections = Vec::new();
    let voice = &Voice::of(play.record());
    let scores: Vec<Score> = play.thinking.all.iter().filter_map(|thought| thought.analysis.score).collect();
    if scores.len() > 1 && play.shows_opinion(cx) {
        let column = |score: &Score| Column {
            lead: score.value() as f32 / Score::WIN as f32,
            mark: ("─", theme.quiet()),
            is_faint: false,
        };
        let columns: Vec<_> =
            scores[scores.len().saturating_sub(usize::from(width) - 2)..].iter().map(column).collect();
        let chart = charts::balance(play.record().game(), &columns, (height / 14).clamp(1, 4), theme, width);
        sections.push(Section::new("Who was ahead, move by move", chart).if_room());
    }
    let view = |position, analysis| SearchView { position, analysis, names_moves: false, voice, theme, width };
    match (play.thinking.latest(), &play.coaching.par) {
        (Some(thought), _) if play.record().seats.is_watched() => {
            let other = play.thinking.of(!thought.position.to_move()).filter(|other| other.analysis.counts.nodes > 0);
            sections.extend(other.map(|Thought { position, analysis, .. }| {
                let title = capitalised(&format!("{} last move", voice.whose(position.to_move())));
                Section::new(title, view(*position, analysis).counts()).if_room()
            }));
            sections.push(view(thought.position, &thought.analysis).stages());
        }
        (None, Some(analysis)) => {
            let lines: Vec<Line> = view(play.position(), analysis).counts();
            sections.push(Section::new("Finding the fewest shots", lines).if_room());
        }
        _ => {}
    }
    sections
}
