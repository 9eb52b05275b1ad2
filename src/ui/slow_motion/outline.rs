//! A search that is too large to draw whole: its path, the moves that were searched beside it, and those that were cut.

use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::moment::{Step, bounded_value, number_text, short_value};
use crate::grid::{Moves, Side};
use crate::model::Position;
use crate::search::trace::{Arrival, Departure, INFINITY, Numbers, Visit};
use crate::ui::canvas::spread;
use crate::ui::figures;
use crate::ui::panel::Section;
use crate::ui::search::charts;
use crate::ui::theme::Theme;
use crate::words::counted;

/// What a row takes, besides its indent and its bar.
const ROW_TEXT: u16 = 29;

struct Tree<'a> {
    step: &'a Step<'a>,
    theme: &'a Theme,
    width: u16,
}

/// `room` is how many rows it should keep to. The deepest levels get them first.
pub fn section(step: &Step, room: usize, theme: &Theme, width: u16) -> Section {
    let tree = Tree { step, theme, width };
    let is_cutoff = step.trace.is_cutoff(step.moment);
    let mut spare = room.saturating_sub(step.path.len() + usize::from(is_cutoff));
    let mut lines = Vec::new();
    for level in (0..step.path.len()).rev() {
        let searched = tree.searched(level, if level == 0 { spare } else { spare.div_ceil(2) });
        spare -= searched.len();
        lines.splice(0..0, std::iter::once(tree.on_the_path(level)).chain(searched));
    }
    lines.extend(is_cutoff.then(|| tree.cut(step.skipped())));
    Section::new("The tree: moves, [values], nodes", lines).at_least(1).focused_on(usize::MAX)
}

impl Tree<'_> {
    fn indent(&self, level: usize, joint: &str) -> Span<'static> {
        let step = if self.step.path.len() * 2 + usize::from(ROW_TEXT) <= self.width.into() { 2 } else { 1 };
        let columns = ((level - 1) * step).min(usize::from(self.width.saturating_sub(ROW_TEXT)));
        Span::styled(format!("{}{joint} ", " ".repeat(columns)), self.theme.quiet())
    }

    /// The start of the row of a move from the position at the level above.
    fn named(&self, level: usize, joint: &str, visit: &Visit) -> Vec<Span<'static>> {
        let from = self.step.path[level - 1].1;
        let name = visit.mv.map(|mv| from.move_name(mv)).unwrap_or_default();
        vec![
            self.indent(level, joint),
            self.theme.sign(from.game().piece(from.to_move())),
            format!(" {name:<3}").into(),
        ]
    }

    fn on_the_path(&self, level: usize) -> Line<'static> {
        let (index, position) = self.step.path[level];
        let visit = self.step.trace.visit(index);
        let is_here = level + 1 == self.step.path.len();
        let mut row = match level {
            0 => vec![self.theme.sign(position.game().piece(position.to_move())), " to move".into()],
            _ => self.named(level, if is_here { "▸" } else { "▾" }, visit),
        };
        let has_left = is_here && self.step.moment.is_leaving;
        row.push(format!(" {}", if has_left { result(visit, position) } else { String::new() }).into());
        if is_here {
            row.push(Span::styled(" ◂ here", self.theme.strong(self.theme.accent)));
        }
        spread(row, Span::styled(self.bounds(level), self.theme.quiet()), self.width)
    }

    /// The window at a position on the path, narrowed by the moves searched so far, or its proof numbers.
    fn bounds(&self, level: usize) -> String {
        let (index, position) = self.step.path[level];
        let visit = self.step.trace.visit(index);
        match visit.arrival {
            Arrival::Plain => String::new(),
            Arrival::Window { mut alpha, mut beta } => {
                match (self.step.best(&self.step.finished(level), position), position.to_move()) {
                    (Some((_, best)), Side::First) => alpha = alpha.max(best),
                    (Some((_, best)), Side::Second) => beta = beta.min(best),
                    (None, _) => {}
                }
                let known = [("α", alpha), ("β", beta)].into_iter().filter(|(_, value)| value.abs() != INFINITY);
                known.map(|(name, value)| format!("{name} {}", short_value(value, true))).collect::<Vec<_>>().join("  ")
            }
            Arrival::Proving { mover_attacks, .. } if visit.mv.is_none() => {
                format!("can {} win?", attacker(position, mover_attacks))
            }
            Arrival::Proving { numbers: Numbers { proof, disproof }, .. } => {
                format!("prove {}, refute {}", number_text(proof), number_text(disproof))
            }
        }
    }

    /// At most `room` rows for the moves searched from a position: the best of them, and the latest.
    fn searched(&self, level: usize, room: usize) -> Vec<Line<'static>> {
        let Step { trace, path, .. } = self.step;
        let from = path[level].1;
        let all = self.step.finished(level);
        let best = self.step.best(&all, from).map(|(visit, _)| visit);
        let has_summary = all.len() > room && room > 1;
        let others = all.iter().rev().copied().filter(|&visit| Some(visit) != best);
        let mut shown: Vec<usize> = best.into_iter().chain(others).take(room - usize::from(has_summary)).collect();
        shown.sort_unstable();
        let most = all.iter().map(|&visit| trace.visit(visit).nodes()).max().unwrap_or(1);
        let row = |&index: &usize| {
            let visit = trace.visit(index);
            let mut row = self.named(level + 1, "├", visit);
            let value = format!(" {:<9}", result(visit, visit.mv.map_or(from, |mv| from.after(mv))));
            row.push(if Some(index) == best {
                Span::styled(value, self.theme.strong(self.theme.accent))
            } else {
                value.into()
            });
            let note = if Some(index) == best {
                "best"
            } else if trace.skipped(index).is_empty() {
                ""
            } else {
                "cut"
            };
            row.push(Span::styled(
                format!("{note:<5}"),
                if note == "cut" { self.theme.dusk } else { self.theme.accent },
            ));
            let used = row.iter().map(Span::width).sum::<usize>() as u16;
            let bar = charts::bar(visit.nodes() as f32 / most as f32, self.width.saturating_sub(used + 7));
            row.extend((most > 1).then(|| Span::styled(bar, self.theme.quiet())));
            spread(row, Span::styled(figures::count(visit.nodes()), self.theme.quiet()), self.width)
        };
        let summary = Span::styled(format!("{} more", all.len() - shown.len()), self.theme.quiet());
        has_summary
            .then(|| Line::from(vec![self.indent(level + 1, "├"), summary]))
            .into_iter()
            .chain(shown.iter().map(row))
            .collect()
    }

    /// The moves that were never searched, struck out.
    fn cut(&self, skipped: Moves) -> Line<'static> {
        let head = format!("cut {}: ", counted(skipped.len(), "move"));
        let mut row =
            vec![self.indent(self.step.path.len(), "└"), Span::styled(head, self.theme.strong(self.theme.dusk))];
        for name in self.step.position().move_names(skipped) {
            if row.iter().map(Span::width).sum::<usize>() + name.len() + 2 > self.width.into() {
                row.push("…".into());
                break;
            }
            row.extend([Span::styled(name, self.theme.quiet().add_modifier(Modifier::CROSSED_OUT)), " ".into()]);
        }
        Line::from(row)
    }
}

fn attacker(position: Position, mover_attacks: bool) -> &'static str {
    position.game().piece(if mover_attacks { position.to_move() } else { !position.to_move() }).sign
}

/// What a visit to a position came back with, in a few characters.
fn result(visit: &Visit, position: Position) -> String {
    match (visit.departure, visit.arrival) {
        (Departure::Settled { attacker_wins: true, .. }, Arrival::Proving { mover_attacks, .. }) => {
            format!("{} wins", attacker(position, mover_attacks))
        }
        (Departure::Settled { .. }, _) => "no win".to_owned(),
        (Departure::Postponed(_), _) => "waits".to_owned(),
        _ => bounded_value(visit).map(|value| format!("[{value}]")).unwrap_or_else(|| "open".to_owned()),
    }
}
