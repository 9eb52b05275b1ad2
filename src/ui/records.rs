//! The records screen: scores, streaks and form on the left, past games on the right.

use jiff::tz::TimeZone;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, spread, wrapped};
use super::panel::{self, Section};
use super::theme::Theme;
use crate::app::{Context, Records, Target};
use crate::engines::Player;
use crate::store::{Status, Stored, Tally};
use crate::words::counted;

pub fn draw(canvas: &mut Canvas, area: Rect, records: &Records, cx: &Context) {
    let theme = canvas.theme;
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(centred(area, 116, 44));
    let width = panel::text_width(left);
    panel::draw(canvas, left, vec![scores(cx, &theme, width), solitaires(cx, &theme, width), form(cx, &theme, width)]);
    panel::draw(canvas, right, vec![games(records, right.height.into(), &theme, panel::text_width(right))]);
}

fn scores(cx: &Context, theme: &Theme, width: u16) -> Section {
    let mut tallies: Vec<&Tally> = cx.statistics.tallies.iter().filter(|tally| !tally.watched).collect();
    if tallies.is_empty() {
        return Section::new(
            "Records",
            wrapped("Finish a game, and your score against each opponent is kept here.", width, theme.quiet()),
        );
    }
    tallies.sort_by_key(|tally| (std::cmp::Reverse(tally.game), tally.opponent.parse::<Player>().ok(), tally.assisted));
    let column = if width < 34 { 2 } else { 5 };
    let figures = |[won, lost, drawn]: [String; 3]| format!("{won:>column$} {lost:>column$} {drawn:>column$}");
    let names = if column < 5 { ["W", "L", "D"] } else { ["won", "lost", "drawn"] };
    let mut lines = vec![spread(
        vec![Span::styled("* assisted", theme.quiet())],
        Span::styled(figures(names.map(str::to_owned)), theme.quiet()),
        width,
    )];
    lines.extend(tallies.iter().map(|tally| {
        let name = format!("{:<7}{}{}", tally.game.to_string(), tally.opponent, if tally.assisted { "*" } else { "" });
        let counts = figures([tally.wins, tally.losses, tally.draws].map(|count| count.to_string()));
        let room = usize::from(width).saturating_sub(counts.len() + 1);
        Line::styled(format!("{name:<room$.room$} {counts}"), if tally.assisted { theme.quiet() } else { Style::new() })
    }));
    Section::new("Records", lines).at_least(4)
}

fn solitaires(cx: &Context, theme: &Theme, width: u16) -> Section {
    let (best, streaks) = (&cx.statistics.best_shots, cx.statistics.streaks);
    let row = |name: &'static str, value: String| spread(vec![Span::styled(name, theme.quiet())], value.into(), width);
    let shots = best.iter().take(usize::from(width) / 8).map(u32::to_string).collect::<Vec<_>>().join(", ");
    let lines = vec![
        row("Fewest shots", if best.is_empty() { "no win yet".to_owned() } else { shots }),
        row("Puzzles solved", streaks.solved.to_string()),
        row("Puzzle streak", format!("{}, best {}", streaks.run, streaks.best_run)),
        row("Daily streak", format!("{}, best {}", streaks.days(cx.today()), streaks.best_days)),
    ];
    Section::new("Stars and puzzles", lines)
}

/// Wins above the line, losses below it, the latest on the right.
fn form(cx: &Context, theme: &Theme, width: u16) -> Section {
    let form = &cx.statistics.form;
    let recent = &form[form.len().saturating_sub(usize::from(width - 6) / 2)..];
    let row = |name: &'static str, results: &[Status], color| {
        let bar = |status| {
            if results.contains(status) { Span::styled("█ ", color) } else { Span::styled("· ", theme.frame()) }
        };
        std::iter::once(Span::styled(name, theme.quiet())).chain(recent.iter().map(bar)).collect::<Line>()
    };
    let rows = [
        row("won   ", &[Status::Won], theme.good),
        row("drawn ", &[Status::Drawn], theme.dim),
        row("lost  ", &[Status::Lost, Status::Resigned], theme.bad),
    ];
    Section::new(
        format!("Form: last {}", counted(recent.len(), "game")),
        if recent.is_empty() { Vec::new() } else { rows.to_vec() },
    )
}

/// The games within `reach` of the selected one.
fn games(records: &Records, reach: usize, theme: &Theme, width: u16) -> Section {
    let mut section = Section::new("Past games", Vec::new());
    if records.games.is_empty() {
        section.lines = wrapped(
            if records.loaded { "None yet. Every game that you play is listed here, to review." } else { "…" },
            width,
            theme.quiet(),
        );
    }
    let (first, zone) = (records.selected.saturating_sub(reach), TimeZone::system());
    for (n, stored) in records.games.iter().enumerate().skip(first).take(2 * reach) {
        let line = game_line(stored, &zone, theme, width);
        section.targets.push((section.lines.len(), Target::Item(n)));
        section.lines.push(if n == records.selected { Line::styled(line.to_string(), theme.selected()) } else { line });
    }
    section.focused_on(records.selected - first)
}

fn game_line(Stored { revision, record }: &Stored, zone: &TimeZone, theme: &Theme, width: u16) -> Line<'static> {
    let color = match record.status() {
        Status::Won if record.has_human() => theme.good,
        Status::Lost | Status::Resigned if record.has_human() => theme.bad,
        _ => theme.dim,
    };
    let status = format!("{}{}", if record.assisted { "*" } else { "" }, record.status());
    let date = zone.to_datetime(record.started).date();
    let start = if width < 48 { format!("{:>3} ", revision.id) } else { format!("{:>3}  {date}  ", revision.id) };
    let room = usize::from(width).saturating_sub(start.len() + status.len() + 1);
    let game = format!("{:<7}{}", record.game().to_string(), record.opponent());
    Line::from(vec![
        Span::styled(start, theme.quiet()),
        format!("{game:<room$.room$} ").into(),
        Span::styled(status, color),
    ])
}
