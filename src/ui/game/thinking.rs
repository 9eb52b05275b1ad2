//! The live panel: the computer's search while it thinks, and after it has moved.

use std::borrow::Cow;

use ratatui::text::{Line, Span};

use crate::app::{Context, Session, Thought};
use crate::keys::Action;
use crate::search::{Analysis, Score};
use crate::ui::canvas::{spread, wrapped};
use crate::ui::figures;
use crate::ui::panel::Section;
use crate::ui::search::charts::{self, Column};
use crate::ui::search::{SearchView, glossary};
use crate::ui::theme::Theme;
use crate::words::{capitalised, sentence};

/// The latest search as it is to be shown, which in a replay is as it stood at an earlier stage.
pub struct Shown<'a> {
    pub thought: &'a Thought,
    pub analysis: Cow<'a, Analysis>,
}

pub fn shown<'a>(session: &'a Session, cx: &Context) -> Option<Shown<'a>> {
    let thought = session.thinking.latest().filter(|_| session.shows_thinking())?;
    let replayed = session.replay(cx).map(|(stages, _)| Cow::Owned(thought.analysis.after_stages(stages)));
    Some(Shown { thought, analysis: replayed.unwrap_or(Cow::Borrowed(&thought.analysis)) })
}

pub fn sections(session: &Session, shown: Option<&Shown>, theme: &Theme, width: u16, cx: &Context) -> Vec<Section> {
    let Some(shown @ Shown { thought, analysis }) = shown else {
        return Vec::from_iter(before_any_thought(session, theme, width));
    };
    let view = SearchView { position: thought.position, analysis, names_moves: session.shows_plans(), theme, width };
    if thought.position.game().is_unsolved() && !thought.seat.is_bot() {
        return deepening(session, shown, view);
    }
    let mut sections = Vec::from_iter(both_sides(session, theme, width));
    sections.push(summary(session, shown, view));
    let mut candidates = view.candidates();
    if !view.names_moves && !session.is_match() && candidates.lines.len() > 1 {
        let offer = format!("{} shows which, as a hint", cx.settings.keys.name(Action::ShowLine));
        candidates.lines.extend(wrapped(&offer, width, theme.quiet()));
    }
    sections.extend([candidates, view.stages()]);
    sections
}

/// A search that estimates chances, and gives its best moves a value each.
fn deepening(session: &Session, Shown { thought, analysis }: &Shown, view: SearchView) -> Vec<Section> {
    let verdict = session.verdict_now(thought, analysis.verdict).filter(|verdict| verdict.is_proved());
    let mut lines: Vec<Line> = view.gauge().into_iter().chain(view.counts().into_iter().take(2)).collect();
    lines.extend(verdict.map(|verdict| view.verdict(session.position(), verdict)));
    let title = format!(
        "{}, as {}",
        capitalised(thought.seat.name()),
        thought.position.game().piece(thought.position.to_move()).name
    );
    if analysis.leaders.is_empty() {
        let chosen =
            analysis.choice().map(|mv| format!("Chose {}: {}.", thought.position.move_in_words(mv), analysis.reason));
        lines.extend(wrapped(&chosen.unwrap_or_default(), view.width, view.theme.ink.into()));
        return vec![Section::new(capitalised(thought.seat.name()), lines)];
    }
    let mut sections = vec![Section::new(title, lines)];
    sections.extend(view.names_moves.then(|| view.leaders()));
    sections.push(view.news());
    sections
}

/// Its place says how the computer plays.
fn before_any_thought(session: &Session, theme: &Theme, width: u16) -> Option<Section> {
    let (_, seat) = session.record().seats.iter().find(|(_, seat)| seat.is_computer())?;
    let section = Section::new(capitalised(seat.name()), wrapped(&sentence(seat.about()), width, theme.quiet()));
    (session.shows_thinking() && !session.is_over()).then(|| section.if_room())
}

/// With two computers, the last search of each.
fn both_sides(session: &Session, theme: &Theme, width: u16) -> Option<Section> {
    let [Some(first), Some(second)] = &session.thinking.thoughts else { return None };
    let row = |Thought { position, analysis, .. }: &Thought| {
        let figures = format!(" {:>5} {:>7}", analysis.depth, figures::count(analysis.counts.nodes));
        let piece = theme.sign(position.game().piece(position.to_move()));
        spread(vec![piece, figures.into()], Span::styled(figures::time(analysis.counts.elapsed), theme.quiet()), width)
    };
    let searched = [first, second].into_iter().filter(|thought| thought.analysis.counts.nodes > 0);
    Some(Section::new("  depth   nodes", searched.map(row).collect()))
}

fn summary(session: &Session, Shown { thought, analysis }: &Shown, view: SearchView) -> Section {
    let position = thought.position;
    let replay = match analysis {
        Cow::Owned(_) => {
            format!(
                "{}: replay of {}",
                capitalised(thought.seat.name()),
                figures::time(thought.analysis.counts.elapsed)
            )
        }
        Cow::Borrowed(_) => capitalised(thought.seat.name()),
    };
    let mut lines: Vec<Line> = Vec::new();
    if analysis.score.is_some() {
        let verdict = session.verdict_now(thought, analysis.verdict);
        lines.extend(verdict.map(|verdict| view.verdict(session.position(), verdict)));
        lines.extend(view.gauge());
    } else if let Some(mv) = analysis.choice() {
        let chosen = format!("Chose {}: {}.", position.move_in_words(mv), analysis.reason);
        lines.extend(wrapped(&chosen, view.width, view.theme.ink.into()));
    }
    // A player that goes by rules has no figures, and none are made up for it.
    if analysis.counts.nodes > 0 || analysis.depth > 0 || analysis.is_from_book {
        lines.extend(view.counts());
    }
    lines.extend(view.line());
    let section = Section::new(format!("{} {replay}", position.game().piece(position.to_move()).sign), lines);
    // Figures can lose their last rows, but half a sentence says nothing.
    match analysis.score {
        None if session.is_over() => section.if_room(),
        _ => section.at_least(if view.width < 29 { 4 } else { 6 }),
    }
}

/// What a taller window has room for.
pub fn extras(session: &Session, theme: &Theme, width: u16, height: u16) -> Vec<Section> {
    if !session.shows_thinking() {
        return Vec::new();
    }
    let mut sections = Vec::new();
    let scores = &session.thinking.scores;
    if scores.len() > 1 {
        let column = |&(_, score): &(_, Score)| Column {
            lead: score.value() as f32 / Score::WIN as f32,
            mark: ("─", theme.quiet()),
            is_faint: false,
        };
        let columns: Vec<_> =
            scores[scores.len().saturating_sub(usize::from(width) - 2)..].iter().map(column).collect();
        let chart = charts::balance(session.record().game(), &columns, (height / 16).clamp(1, 4), theme, width);
        sections.push(
            Section::new(
                if session.record().game().is_unsolved() {
                    "Chances through the game"
                } else {
                    "Score through the game"
                },
                chart,
            )
            .if_room(),
        );
    }
    match (session.thinking.latest(), &session.coaching.par) {
        (Some(thought), _) if thought.analysis.counts.nodes > 0 => {
            let terms = if thought.analysis.score.is_some() && thought.analysis.chance.is_none() {
                glossary::PANEL
            } else {
                glossary::COUNTS
            };
            sections.push(
                Section::new("What the figures mean", glossary::lines(terms, theme, width, theme.quiet())).if_room(),
            );
        }
        (None, Some(analysis)) => {
            let view = SearchView { position: session.position(), analysis, names_moves: false, theme, width };
            sections.extend([Section::new("The search for par", view.counts()).if_room(), view.stages().if_room()]);
        }
        _ => {}
    }
    sections
}
