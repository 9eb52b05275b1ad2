//! A search in the panel: its verdict, its figures, and where its work went.

pub mod charts;
pub mod glossary;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::spread;
use super::figures;
use super::panel::Section;
use super::theme::Theme;
use crate::coach::survey;
use crate::model::Position;
use crate::search::{Analysis, Evaluation, Leader, Score, StageKind, Verdict};
use crate::words::capitalised;

/// The most candidates that are ever listed.
const LEADERS: usize = 6;
const MOVES_IN_A_LINE: usize = 10;

/// One search, with what it takes to draw it.
#[derive(Clone, Copy)]
pub struct SearchView<'a> {
    /// The position that was searched.
    pub position: Position,
    pub analysis: &'a Analysis,
    /// Whether moves other than its choice may be named.
    pub names_moves: bool,
    pub theme: &'a Theme,
    pub width: u16,
}

impl SearchView<'_> {
    /// A verdict on `position`, which may be a move later than the search.
    pub fn verdict(self, position: Position, verdict: Verdict) -> Line<'static> {
        let proved = self.theme.strong(self.theme.ink);
        let words = match (verdict, position.winner(verdict)) {
            (Verdict::Unknown, _) if let Some(claim) = &self.analysis.claim => {
                vec![Span::styled("Its own score: ", self.theme.quiet()), claim.clone().into()]
            }
            (Verdict::Unknown, _) => vec![Span::styled("Estimate, not proved", self.theme.quiet())],
            (_, Some((winner, distance))) if distance.moves > 0 => {
                let text = format!(" wins {} {}, proved", if distance.exact { "in" } else { "within" }, distance.moves);
                vec![self.theme.sign(position.game().piece(winner)), Span::styled(text, proved)]
            }
            (Verdict::Draw, _) if position.outcome().is_none() => vec![Span::styled("A draw, proved", proved)],
            _ => vec![Span::styled(capitalised(&position.describe(verdict)), proved)],
        };
        let time =
            self.analysis.proved_at.filter(|_| !self.analysis.is_from_book).map(figures::time).unwrap_or_default();
        spread(words, Span::styled(time, self.theme.quiet()), self.width)
    }

    /// A bar that two sides push along. The score stands beside the one that leads.
    pub fn gauge(self) -> Option<Line<'static>> {
        let [first, second] = self.position.game().scenery().pieces else { return None };
        let score = self.analysis.score?.value();
        let firsts = self.analysis.chance.map(|chance| {
            if self.position.to_move() == crate::grid::Side::First { chance } else { chance.reversed() }.percent()
        });
        let lead = |side: usize| match firsts {
            Some(percent) => format!("{}%", [percent, 100 - percent][side]),
            None if self.analysis.claim.is_none() && [score > 0, score < 0][side] => format!("{:+}", score.abs()),
            None => String::new(),
        };
        let length = i32::from(self.width) - 14;
        let filled = (length * (score + Score::WIN) + Score::WIN) / (2 * Score::WIN);
        Some(Line::from(vec![
            self.theme.sign(first),
            format!(" {:<4} ", lead(0)).into(),
            Span::styled("█".repeat(filled as usize), self.theme.color(first.tint)),
            Span::styled("░".repeat((length - filled) as usize), self.theme.color(second.tint)),
            format!(" {:>4} ", lead(1)).into(),
            self.theme.sign(second),
        ]))
    }

    /// The depth and the nodes in one row, or else the reason of a player that does not search.
    pub fn brief(self) -> Option<Line<'static>> {
        let Analysis { depth, counts, reason, .. } = self.analysis;
        let text = if counts.nodes == 0 && *depth == 0 {
            capitalised(reason)
        } else {
            format!("Depth {depth}, {} nodes", figures::count(counts.nodes))
        };
        Some(Line::styled(super::canvas::shortened(&text, self.width.into()), self.theme.quiet()))
    }

    pub fn counts(self) -> Vec<Line<'static>> {
        if self.analysis.is_from_book {
            return vec![Line::styled("From the opening book", self.theme.accent)];
        }
        let Analysis { depth, counts, table, .. } = self.analysis;
        let row = |name: &'static str, value: String, right: String| {
            spread(vec![Span::styled(name, self.theme.quiet()), value.into()], right.into(), self.width)
        };
        // A handful of nodes is over too soon for a speed to mean anything.
        let speed = if counts.nodes < 1000 {
            String::new()
        } else {
            format!("{}/s", figures::count(counts.nodes_per_second()))
        };
        let mut lines = vec![
            row("Depth ", depth.to_string(), figures::time(counts.elapsed)),
            row("Nodes ", figures::count(counts.nodes), speed),
        ];
        let hits = figures::count(counts.table_hits);
        match (counts.cutoffs, counts.table_hits) {
            (0, 0) => {}
            (0, _) => lines.push(row("Table hits ", hits, String::new())),
            (cutoffs, 0) => lines.push(row("Cutoffs ", figures::count(cutoffs), String::new())),
            (cutoffs, _) => lines.push(row("Cutoffs ", figures::count(cutoffs), format!("{hits} hits"))),
        }
        lines.extend(table.map(|table| {
            row("Table ", figures::bytes(table.used_bytes), format!("of {}", figures::bytes(table.size_bytes)))
        }));
        lines
    }

    /// As many whole moves as fit.
    pub fn line(self) -> Option<Line<'static>> {
        let mut text = self.position.move_list(&self.analysis.pv);
        if text.len() + 6 > self.width.into() {
            text.truncate(text[..usize::from(self.width) - 7].rfind(' ').unwrap_or_default());
            text += " …";
        }
        (self.names_moves && self.analysis.pv.len() > 1)
            .then(|| Line::from(vec![Span::styled("Line  ", self.theme.quiet()), text.into()]))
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
        Section::new("Leading moves", self.analysis.leaders.iter().enumerate().map(row).collect()).at_least(3)
    }

    /// It keeps its two rows, so that the sections below do not jump.
    pub fn news(self) -> Section {
        let text = self.analysis.news.as_ref().map(|news| if self.names_moves { &news.told } else { &news.hidden });
        let mut lines = match text {
            Some(text) => super::canvas::wrapped(text, self.width, Style::new()),
            None => vec![Line::styled("Its first choice stands.", self.theme.quiet())],
        };
        lines.resize(lines.len().max(if self.names_moves { 2 } else { 1 }), Line::default());
        Section::new("Its thoughts", lines)
    }

    /// The leading first moves, as bars.
    pub fn candidates(self) -> Section {
        let shares = self.analysis.shares();
        let tint = self.theme.color(self.position.game().piece(self.position.to_move()).tint);
        let row = |&(mv, share): &(_, f32)| {
            let is_choice = self.analysis.choice() == Some(mv);
            let name = if is_choice || self.names_moves { self.position.move_name(mv) } else { "··".to_owned() };
            Line::from(vec![
                Span::styled(
                    format!("{}{name:<4}", if is_choice { "▸" } else { " " }),
                    if is_choice { self.theme.strong(tint) } else { Style::new() },
                ),
                Span::styled(charts::bar(share / shares[0].1, self.width - 10), tint),
                Span::styled(format!("{:>4.0}%", share * 100.0), self.theme.quiet()),
            ])
        };
        let title = match self.analysis.appeal.len() {
            0 => format!("Nodes by move, {} tried", shares.len()),
            weighed => format!("Appeal by move, of {weighed}"),
        };
        // The choice is always in view, however little work it took.
        let (choice, others): (Vec<_>, Vec<_>) = shares.iter().partition(|(mv, _)| self.analysis.choice() == Some(*mv));
        Section::new(title, choice.into_iter().chain(others).take(LEADERS).map(row).collect()).at_least(2)
    }

    /// A bar for the nodes of each stage, the latest last.
    pub fn stages(self) -> Section {
        let totals = self.analysis.stages.iter().map(|stage| stage.analysis.counts.nodes);
        let nodes: Vec<u64> =
            totals.clone().zip(std::iter::once(0).chain(totals)).map(|(total, before)| total - before).collect();
        let most = nodes.iter().copied().max().unwrap_or_default().max(1);
        let rows = self.analysis.stages.iter().zip(nodes).filter(|&(_, nodes)| nodes > 0).map(|(stage, nodes)| {
            let name = match stage.kind {
                StageKind::Depth(depth) => depth.to_string(),
                StageKind::Distance(moves) => format!("in {moves}?"),
                StageKind::Choice => "pick".to_owned(),
            };
            let score = stage.analysis.score.map(|score| self.lead(score)).unwrap_or_default();
            Line::from(vec![
                Span::styled(format!("{name:>6}{score:>6}{:>7} ", figures::count(nodes)), self.theme.quiet()),
                Span::styled(charts::bar(nodes as f32 / most as f32, self.width - 20), self.theme.accent),
            ])
        });
        Section::new(" depth score  nodes", rows.collect()).at_least(1).focused_on(usize::MAX)
    }

    /// A score as the side that leads, and by how much.
    fn lead(self, score: Score) -> String {
        let leader = self.position.game().scenery().pieces.get(usize::from(score.value() < 0));
        leader
            .filter(|_| score.value() != 0)
            .map_or_else(|| score.value().to_string(), |piece| format!("{}+{}", piece.sign, score.value().abs()))
    }
}
