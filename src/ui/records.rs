//! The records screen: scores, streaks and form on the left, then past games, and the one that is selected.

use jiff::tz::TimeZone;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::BoardView;
use super::canvas::{Canvas, shortened, spread, wrapped};
use super::panel::{self, Section};
use super::theme::Theme;
use crate::app::{Context, Records, Target};
use crate::games;
use crate::model::{Game, Kind, Matchup, Parameters, Record, Seat, Setup, Status};
use crate::store::{Stored, Tally};
use crate::words::counted;

/// From this width on, the selected game is shown beside the list.
const WITH_A_BOARD: u16 = 126;

pub fn draw(canvas: &mut Canvas, area: Rect, records: &Records, cx: &Context) {
    let theme = canvas.theme;
    let widths = if area.width >= WITH_A_BOARD {
        [Constraint::Length((area.width / 4).max(40)), Constraint::Length(54), Constraint::Fill(1)]
    } else {
        [Constraint::Fill(1), Constraint::Fill(1), Constraint::Length(0)]
    };
    let [left, list, right] = Layout::horizontal(widths).areas(area);
    if !right.is_empty() {
        selected_game(canvas, right, records, cx);
    }
    panel::fill(canvas, list, vec![games(records, list.height.into(), &theme, panel::text_width(list))]);
    let width = panel::text_width(left);
    panel::draw(canvas, left, vec![scores(cx, &theme, width), honours(cx, &theme, width), form(cx, &theme, width)]);
}

fn selected_game(canvas: &mut Canvas, area: Rect, records: &Records, cx: &Context) {
    let (title, view) = match records.games.get(records.selected) {
        Some(Stored { revision, record: Record { history, .. } }) => (
            format!("Game {}, after {}", revision.id, counted(history.moves().len(), "move")),
            BoardView { last: history.moves().last().copied(), ..BoardView::of(history.position()) },
        ),
        None => (String::new(), BoardView::of(cx.settings.game.usual_opening())),
    };
    let inside = canvas.frame(area, &title, false);
    BoardView { is_preview: true, ..view }.draw(canvas, inside);
}

fn scores(cx: &Context, theme: &Theme, width: u16) -> Section {
    let mut tallies: Vec<&Tally> =
        cx.statistics.tallies.iter().filter(|tally| matches!(tally.contest.matchup, Matchup::Played(_))).collect();
    if tallies.is_empty() {
        return Section::new(
            "Your scores",
            wrapped("Finish a game, and your score against each opponent is kept here.", width, theme.quiet()),
        );
    }
    tallies.sort_by_key(|&&Tally { contest, .. }| {
        let game = games::ALL.iter().rev().position(|&game| game == contest.game);
        let opponent =
            Seat::all(contest.game).into_iter().position(|seat| contest.matchup == Matchup::Played(Some(seat)));
        (game, contest.board != contest.game.boards.usual(), contest.board, opponent, contest.assisted)
    });
    let column = if width < 44 { 2 } else { 5 };
    let figures = |[won, lost, drawn]: [String; 3]| format!("{won:>column$} {lost:>column$} {drawn:>column$}");
    let names = if column < 5 { ["W", "L", "D"] } else { ["won", "lost", "drawn"] };
    let mut lines = vec![spread(
        vec![Span::styled("* with help", theme.quiet())],
        Span::styled(figures(names.map(str::to_owned)), theme.quiet()),
        width,
    )];
    lines.extend(tallies.iter().map(|tally| {
        let contest = tally.contest;
        let name = format!(
            "{}{}",
            billing(contest.game, contest.board, &contest.matchup.label()),
            if contest.assisted { "*" } else { "" }
        );
        let counts = figures([tally.wins, tally.losses, tally.draws].map(|count| count.to_string()));
        let room = usize::from(width).saturating_sub(counts.len() + 1);
        Line::styled(
            format!("{} {counts}", shortened(&name, room)),
            if contest.assisted { theme.quiet() } else { Style::new() },
        )
    }));
    Section::new("Your scores", lines).at_least(4)
}

fn honours(cx: &Context, theme: &Theme, width: u16) -> Section {
    let streaks = cx.streaks();
    let row =
        |name: &str, value: String| spread(vec![Span::styled(name.to_owned(), theme.quiet())], value.into(), width);
    let mut lines = vec![
        row("Puzzles solved", streaks.solved.to_string()),
        row("Puzzle streak", format!("{}, best {}", streaks.run, streaks.best_run)),
        row("Daily streak", format!("{}, best {}", streaks.days(cx.today()), streaks.best_days)),
    ];
    for (game, honour) in games::ALL.iter().filter_map(|&game| Some((game, game.words.fewest?))) {
        let mut wins = cx.statistics.shortest.iter().filter(|best| best.game == game).peekable();
        lines.push(row(honour, if wins.peek().is_none() { "none yet" } else { "" }.to_owned()));
        for best in wins {
            let setup = Setup { start: best.start, ..Setup::usual(game, best.board) };
            let lengths: Vec<_> = best.lengths.iter().take(usize::from(width) / 11).map(u32::to_string).collect();
            lines.push(row(&format!("  {} {}", best.board, game.about_start(setup).0), lengths.join(", ")));
        }
    }
    Section::new("Bests", lines).at_least(5)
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
        format!("Your last {}", counted(recent.len(), "game")),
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
    let first = records.selected.saturating_sub(reach);
    let zone = TimeZone::system();
    for (n, stored) in records.games.iter().enumerate().skip(first).take(2 * reach) {
        let line = game_line(stored, &zone, theme, width);
        section.targets.push((section.lines.len(), Target::Item(n)));
        section.lines.push(if n == records.selected { Line::styled(line.to_string(), theme.selected()) } else { line });
    }
    section.focused_on(records.selected - first)
}

fn game_line(Stored { revision, record }: &Stored, zone: &TimeZone, theme: &Theme, width: u16) -> Line<'static> {
    let color = match record.status() {
        _ if !record.has_an_own_side() => theme.dim,
        Status::Won => theme.good,
        Status::Lost | Status::Resigned => theme.bad,
        _ => theme.dim,
    };
    let status = match record.kind {
        Kind::Game => format!("{}{}", if record.assisted { "*" } else { "" }, record.result_in_words()),
        Kind::Analysis => "saved".to_owned(),
    };
    let against = match record.kind {
        Kind::Game if record.is_named() || record.seats.is_watched() => record.players(),
        Kind::Game => record.seats.matchup().label(),
        Kind::Analysis => record.kind.code().to_owned(),
    };
    let date = record.date.day_in(zone).code().unwrap_or_default();
    let start = if width < 48 { format!("{:>3} ", revision.id) } else { format!("{:>3}  {date:<10}  ", revision.id) };
    let room = usize::from(width).saturating_sub(start.len() + status.len() + 1);
    let game = shortened(&billing(record.game(), record.history.setup().parameters(), &against), room);
    Line::from(vec![Span::styled(start, theme.quiet()), format!("{game} ").into(), Span::styled(status, color)])
}

/// The game, the board unless it is the usual one, and the opponent.
fn billing(game: Game, board: Parameters, against: &str) -> String {
    let board = game.opening(board).unusual_board().map(|board| format!("{board}, ")).unwrap_or_default();
    format!("{:<7}{board}{against}", game.code)
}
