//! The records screen: scores, streaks and form on the left, then past games, and the one that is selected.

mod list;

use list::billing;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Context, Records};
use crate::games;
use crate::model::{Matchup, Record, Seat, Setup, Status};
use crate::store::{Selection, Stored, Tally};
use crate::ui::board::BoardView;
use crate::ui::canvas::{Canvas, shortened, spread, wrapped};
use crate::ui::panel::{self, Section};
use crate::ui::theme::Theme;
use crate::words::counted;

/// From this width on, the selected game is shown beside the list.
const WITH_A_BOARD: u16 = 126;

pub fn draw(canvas: &mut Canvas, area: Rect, records: &Records, cx: &Context) {
    let theme = canvas.theme;
    let widths = if area.width >= WITH_A_BOARD {
        [Constraint::Length((area.width / 4).max(40)), Constraint::Length(54), Constraint::Fill(1)]
    } else if records.selection != Selection::All {
        // A search is about the list, which then needs the room.
        [Constraint::Length(0), Constraint::Fill(1), Constraint::Length(0)]
    } else {
        [Constraint::Fill(2), Constraint::Fill(3), Constraint::Length(0)]
    };
    let [left, list, right] = Layout::horizontal(widths).areas(area);
    if !right.is_empty() {
        selected_game(canvas, right, records, cx);
    }
    panel::fill(canvas, list, list::sections(records, list.height.into(), &theme, panel::text_width(list)));
    if !left.is_empty() {
        let width = panel::text_width(left);
        panel::draw(canvas, left, vec![scores(cx, &theme, width), honours(cx, &theme, width), form(cx, &theme, width)]);
    }
}

fn selected_game(canvas: &mut Canvas, area: Rect, records: &Records, cx: &Context) {
    let (title, view) = match records.games.get(records.selected) {
        Some(Stored { revision, record: Record { history, .. } }) => {
            let count = records.moves_to_show(history).unwrap_or(history.moves().len());
            let last = history.moves()[..count].last().copied();
            let view = BoardView { last, ..BoardView::of(history.position_after(count)) };
            (format!("Game {}, after {}", revision.id, counted(count, "move")), view)
        }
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
            billing(contest.game, contest.board, &list::opponent(contest.game, contest.matchup)),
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
