//! A search in the panel: its verdict, its figures, and where its work went.

pub mod charts;
pub mod glossary;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{shortened, spread, wrapped};
use super::figures;
use super::panel::Section;
use super::theme::Theme;
use crate::coach::{reasons, survey};
use crate::grid::Side;
use crate::model::{Position, Voice};
use crate::search::{Analysis, Evaluation, Leader, Reason, Score, StageKind, Verdict};
use crate::words::{capitalised, sentence};

/// The most candidates that are ever listed.
const LEADERS: usize = 6;
const MOVES_IN_A_LINE: usize = 10;
/// A search that is over sooner has no speed worth showing.
const SHORTEST_TIMED: std::time::Duration = std::time::Duration::from_millis(40);
/// A smaller score is called even.
const SLIGHT_LEAD: i32 = 10;

/// One search, with what it takes to draw it.
#[derive(Clone, Copy)]
pub struct SearchView<'a> {
    /// The position that was searched.
    pub position: Position,
    pub analysis: &'a Analysis,
    /// Whether moves other than its choice may be named.
    pub names_moves: bool,
    pub voice: &'a Voice,
    pub theme: &'a Theme,
    pub width: u16,
}

impl SearchView<'_> {
    /// Who stands better, the figures, and the reason of a player that keeps no score.
    /// The verdict is on `position`, which may be a move later than the search.
    pub fn summary(self, position: Position, verdict: Option<Verdict>) -> Vec<Line<'static>> {
        let Analysis { score, counts, depth, reason, chance, .. } = self.analysis;
        let mut lines = Vec::new();
        if score.is_some() {
            let is_told_by_the_gauge = |verdict: &Verdict| chance.is_some() && !verdict.is_proved();
            lines.extend(self.gauge());
            lines.extend(
                verdict.filter(|verdict| !is_told_by_the_gauge(verdict)).map(|verdict| self.verdict(position, verdict)),
            );
        } else if let Some(choice) = self.choice_in_words() {
            let chosen = format!("Chose {}: {}.", choice, reasons::of_the_choice(self.position, self.analysis));
            lines.extend(wrapped(&chosen, self.width, Style::new()));
        }
        // A player that goes by rules has no figures, and none are made up for it.
        if counts.nodes > 0 || *depth > 0 || *reason == Reason::FromTheBook {
            lines.splice(0..0, self.counts());
        }
        lines.extend(self.line().filter(|_| self.analysis.leaders.is_empty()));
        lines
    }

    fn choice_in_words(self) -> Option<String> {
        match self.analysis.taken_side {
            Some(side) => Some(self.position.game().piece(side).name.to_owned()),
            None => Some(self.position.move_in_words(self.analysis.choice()?)),
        }
    }

    pub fn verdict(self, position: Position, verdict: Verdict) -> Line<'static> {
        let score = self.analysis.score.unwrap_or_default().value();
        let text = match (verdict, &self.analysis.claim) {
            (Verdict::Unknown, Some(claim)) => format!("Its own score: {claim}"),
            (Verdict::Unknown, _) if position.game().sides.len() == 1 || self.analysis.chance.is_some() => {
                "Nothing is proved yet".to_owned()
            }
            (Verdict::Unknown, _) if score.abs() < SLIGHT_LEAD => "Its guess: about even".to_owned(),
            (Verdict::Unknown, _) => {
                format!("Its guess: {}", self.voice.does(if score > 0 { Side::First } else { Side::Second }, "lead"))
            }
            _ if position.outcome().is_some() => capitalised(&self.voice.verdict(position, verdict)),
            _ => format!("Proved: {}", self.voice.verdict(position, verdict)),
        };
        let text = if text.chars().count() > self.width.into() {
            capitalised(text.split_once(": ").map_or(&text, |(_, rest)| rest))
        } else {
            text
        };
        Line::styled(text, if verdict.is_proved() { self.theme.strong(self.theme.ink) } else { self.theme.quiet() })
    }

    /// A bar that two sides push along, with their chances if the search estimates those.
    pub fn gauge(self) -> Option<Line<'static>> {
        let [first, second] = self.position.game().scenery.pieces else { return None };
        let score = self.analysis.score?.value();
        let firsts = self
            .analysis
            .chance
            .map(|chance| if self.position.to_move() == Side::First { chance } else { chance.reversed() }.percent());
        let lead =
            |side: usize| firsts.map_or(" ".to_owned(), |percent| format!(" {:>3}% ", [percent, 100 - percent][side]));
        let length = i32::from(self.width) - 2 - 2 * lead(0).len() as i32;
        let filled = (length * (score + Score::WIN) + Score::WIN) / (2 * Score::WIN);
        Some(Line::from(vec![
            self.theme.sign(first),
            lead(0).into(),
            Span::styled("█".repeat(filled as usize), self.theme.color(first.tint)),
            Span::styled("░".repeat((length - filled) as usize), self.theme.color(second.tint)),
            lead(1).into(),
            self.theme.sign(second),
        ]))
    }

    /// The depth and the nodes in one row, or else the reason of a player that does not search.
    pub fn brief(self) -> Option<Line<'static>> {
        let Analysis { depth, counts, .. } = self.analysis;
        let text = if counts.nodes == 0 && *depth == 0 {
            capitalised(&reasons::of_the_choice(self.position, self.analysis))
        } else {
            format!("Depth {depth}, {} nodes", figures::count(counts.nodes))
        };
        Some(Line::styled(shortened(&text, self.width.into()), self.theme.quiet()))
    }

    /// Each figure has its meaning beside it.
    pub fn counts(self) -> Vec<Line<'static>> {
        let Analysis { depth, counts, reason, .. } = self.analysis;
        let row = |name: &'static str, value: String, meaning: &'static str| {
            let figure = vec![name.into(), Span::styled(value, self.theme.strong(self.theme.accent))];
            spread(figure, Span::styled(meaning, self.theme.quiet()), self.width)
        };
        let mut lines = vec![
            row("Depth ", depth.to_string(), if *depth == 1 { "move ahead" } else { "moves ahead" }),
            row("Nodes ", figures::count(counts.nodes), if self.width >= 26 { "positions seen" } else { "positions" }),
        ];
        if *reason == Reason::FromTheBook {
            lines.push(Line::styled("From its opening book", self.theme.quiet()));
        } else if counts.elapsed >= SHORTEST_TIMED && counts.nodes > 0 {
            lines.push(row("Speed ", figures::count(counts.nodes_per_second()), "a second"));
        }
        lines
    }

    /// As many whole moves as fit.
    pub fn line(self) -> Option<Line<'static>> {
        let mut text = self.position.move_list(&self.analysis.pv);
        if text.len() + 8 > self.width.into() {
            text.truncate(text[..usize::from(self.width) - 9].rfind(' ').unwrap_or_default());
            text += " …";
        }
        (self.names_moves && self.analysis.pv.len() > 1)
            .then(|| Line::from(vec![Span::styled("Expects ", self.theme.quiet()), text.into()]))
    }

    /// The moves that it has weighed, by name.
    pub fn options(self) -> Section {
        if self.analysis.leaders.is_empty() { self.candidates() } else { self.leaders() }
    }

    /// The best moves, each with its chance and the play that is expected.
    pub fn leaders(self) -> Section {
        let tint = self.theme.color(self.position.game().piece(self.position.to_move()).tint);
        let bar_width = (self.width / 5).min(12);
        let row = |(place, Leader { evaluation, pv }): (usize, &Leader)| {
            let value = match evaluation {
                Evaluation::Estimated(chance) => format!("{}%", chance.percent()),
                proved => survey::label(*proved),
            };
            let room = usize::from(self.width - bar_width).saturating_sub(10);
            let fits = |count: &usize| self.position.move_list(&pv[1..*count]).len() <= room;
            let sequel = self.position.move_list(&pv[1..(1..=pv.len().min(MOVES_IN_A_LINE)).rfind(fits).unwrap_or(1)]);
            Line::from(vec![
                Span::styled(
                    format!("{:<4}{value:>4} ", self.position.move_name(pv[0])),
                    if place == 0 { self.theme.strong(self.theme.accent) } else { Style::new() },
                ),
                Span::styled(
                    charts::bar(evaluation.chance().map_or(0.0, |chance| chance.value() as f32), bar_width),
                    tint,
                ),
                Span::styled(format!(" {sequel}"), self.theme.quiet()),
            ])
        };
        Section::new("Best moves, and chances", self.analysis.leaders.iter().enumerate().map(row).collect()).at_least(3)
    }

    /// Between computers it keeps its two rows, so that the sections below do not jump.
    pub fn news(self) -> Option<Section> {
        let text = self.analysis.news.map(|news| reasons::of_the_news(self.position, news, self.names_moves));
        let is_followed = self.names_moves && !self.analysis.leaders.is_empty();
        let mut lines = match text {
            Some(text) => wrapped(&text, self.width, Style::new()),
            None if is_followed => wrapped(&sentence("its first choice stands"), self.width, self.theme.quiet()),
            None => return None,
        };
        lines.resize(lines.len().max(1 + usize::from(is_followed)), Line::default());
        Some(Section::new("News", lines))
    }

    /// The leading first moves, as bars.
    fn candidates(self) -> Section {
        let shares = self.analysis.shares();
        let tint = self.theme.color(self.position.game().piece(self.position.to_move()).tint);
        let row = |&(mv, share): &(_, f32)| {
            let is_choice = self.analysis.choice() == Some(mv);
            let name = self.position.move_name(mv);
            Line::from(vec![
                Span::styled(
                    format!("{}{name:<4}", if is_choice { "▸" } else { " " }),
                    if is_choice { self.theme.strong(tint) } else { Style::new() },
                ),
                Span::styled(charts::bar(share / shares[0].1, self.width - 10), tint),
                Span::styled(format!("{:>4.0}%", share * 100.0), self.theme.quiet()),
            ])
        };
        // The choice is always in view, however little work it took.
        let (choice, others): (Vec<_>, Vec<_>) = shares.iter().partition(|(mv, _)| self.analysis.choice() == Some(*mv));
        Section::new("Where its work went", choice.into_iter().chain(others).take(LEADERS).map(row).collect())
            .at_least(2)
    }

    /// A bar for the nodes of each stage, the latest last.
    pub fn stages(self) -> Section {
        let totals = self.analysis.stages.iter().map(|stage| stage.analysis.counts.nodes);
        let nodes: Vec<u64> =
            totals.clone().zip(std::iter::once(0).chain(totals)).map(|(total, before)| total - before).collect();
        let most = nodes.iter().copied().max().unwrap_or_default().max(1);
        let rows = self.analysis.stages.iter().zip(nodes).filter(|&(_, nodes)| nodes > 0).map(|(stage, nodes)| {
            let name = match stage.kind {
                StageKind::Depth(depth) => format!("depth {depth}"),
                StageKind::Distance(moves) => format!("seek a win in {moves}"),
                StageKind::Lines(steps) => format!("step {steps}"),
                StageKind::Choice => "choose a move".to_owned(),
            };
            Line::from(vec![
                Span::styled(format!("{name:<16}{:>6} ", figures::count(nodes)), self.theme.quiet()),
                Span::styled(
                    charts::bar(nodes as f32 / most as f32, self.width.saturating_sub(23)),
                    self.theme.quiet(),
                ),
            ])
        });
        let mut rows: Vec<Line> = rows.collect();
        rows.drain(..rows.len().saturating_sub(LEADERS));
        Section::new("Nodes for each step", rows).if_room()
    }
}
