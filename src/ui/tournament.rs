//! A tournament: the choice of its players, and then the show.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, shortened, spread, wrapped};
use super::game::{marks, moves, result, thinking};
use super::layout::{board_and_panel, form_column};
use super::panel::{self, Section};
use super::search::{SearchView, charts};
use super::theme::Theme;
use super::{figures, large};
use crate::app::{Context, Entries, EntryRow, Play, Target, Tournament};
use crate::grid::Side;
use crate::model::{Outcome, Voice};
use crate::tournament::Row;
use crate::words::counted;

/// From this width on, the table has a column of its own.
const WITH_TWO_PANELS: u16 = 130;

pub fn entries(canvas: &mut Canvas, area: Rect, entries: &Entries) {
    let theme = canvas.theme;
    let column = form_column(canvas, area, entries.setup);
    let width = panel::text_width(column);
    let count = entries.entered.len();
    let mut section = Section::new(format!("A tournament of {}", entries.setup.position.title()), Vec::new());
    for (n, &row) in entries.rows.iter().enumerate() {
        let (label, about) = match row {
            EntryRow::Begin => (
                "Begin".to_owned(),
                format!("{} in all", counted(count * count.saturating_sub(1) / 2 * entries.games as usize, "game")),
            ),
            EntryRow::Games => (format!("‹ {} games ›", entries.games), "for each pair of players".to_owned()),
            EntryRow::Player(seat) => (
                format!(
                    "[{}] {}",
                    if entries.entered.contains(&seat) { 'x' } else { ' ' },
                    entries.setup.game().name_of(seat)
                ),
                entries.setup.game().about_seat(seat).to_owned(),
            ),
        };
        section.choice(&format!("{label:<15}"), row == entries.focus, Span::default(), Target::Item(n), &theme, width);
        section.lines[n].spans.truncate(1);
        section.lines[n]
            .spans
            .push(Span::styled(format!(" {}", shortened(&about, usize::from(width) - 19)), theme.quiet()));
    }
    let how =
        "Everyone plays everyone, from both sides of each start. Your own programs can enter too: see docs/bots.md.";
    panel::draw(
        canvas,
        column,
        vec![section, Section::new("How it goes", wrapped(how, width, theme.quiet())).if_room()],
    );
}

/// Returns the area of the panel beside the board.
pub fn show(canvas: &mut Canvas, area: Rect, show: &Tournament, cx: &Context) -> Rect {
    let theme = canvas.theme;
    if show.is_over() {
        return podium(canvas, area, show);
    }
    let play = &show.play;
    let apart = if area.width >= WITH_TWO_PANELS { (area.width / 4).max(40) } else { 0 };
    let [area, column] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(apart)]).areas(area);
    let search = thinking::shown(play, cx);
    let side = board_and_panel(canvas, area, &marks::view(play, search.as_ref(), play.is_over(), cx));
    let width = panel::text_width(side);
    let title = format!("Game {} of {} · {}", show.fixture.number + 1, show.plan.length(), play.position().title());
    let is_tall = side.height > 30;
    let players = Side::BOTH.into_iter().flat_map(|side| player(play, side, is_tall, &theme, width));
    let mut sections = vec![Section::new(title, players.collect())];
    sections.extend(
        play.is_over().then(|| Section::new("Result", result::ending_lines(play, None, &theme, width)).at_least(2)),
    );
    let results = |width| vec![table(show, &theme, width), finished(show, side.height.into(), &theme, width)];
    if apart > 0 {
        panel::fill(canvas, Rect { y: side.y, height: side.height, ..column }, results(panel::text_width(column)));
        sections.push(moves::section(play, &theme, width));
        sections.extend(thinking::extras(play, &theme, width, side.height, cx));
    } else {
        sections.extend(results(width));
    }
    panel::draw(canvas, side, sections);
    side
}

/// The winner's name in large letters, the first three on their steps, and the final table.
fn podium(canvas: &mut Canvas, area: Rect, show: &Tournament) -> Rect {
    let theme = canvas.theme;
    let name = |row: &Row| show.plan.setup.game().name_of(row.player);
    // Players with the same points share a place.
    let place = |row: &Row| show.rows.iter().filter(|other| other.points > row.points).count();
    let is_shared = place(&show.rows[1]) == 0;
    let words = if is_shared { "a tie".to_owned() } else { format!("{} wins", name(&show.rows[0])) };
    let mut lines = vec![Line::default()];
    lines.extend(large::text(&words, theme.accent, area.width, 1 + usize::from(area.height >= 36), &theme));
    let [top, steps, rest] = Layout::vertical([
        Constraint::Length(lines.len() as u16),
        Constraint::Length(if area.height > 20 { 7 } else { 6 }),
        Constraint::Fill(1),
    ])
    .areas(area);
    for (row, line) in (0..).zip(lines) {
        canvas.line(top, row, line);
    }
    let columns: [Rect; 3] = Layout::horizontal([Constraint::Fill(1); 3]).areas(centred(steps, 54, steps.height));
    for (row, column) in show.rows.iter().zip([columns[1], columns[0], columns[2]]) {
        let down = steps.height - 6 + place(row).min(2) as u16;
        let step = Rect { y: column.y + down, height: column.height - down, ..column };
        let inside = canvas.frame(
            Rect { y: step.y + 1, height: step.height - 1, ..step },
            ["1st", "2nd", "3rd"][place(row)],
            place(row) == 0,
        );
        canvas.line(
            step,
            0,
            Line::styled(shortened(&name(row), 16).trim_end().to_owned(), theme.strong(theme.ink)).centered(),
        );
        canvas.line(inside, 0, Line::from(format!("{} of {}", row.points, row.games)).centered());
    }
    let [left, right] =
        Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).areas(centred(rest, 110, rest.height));
    panel::draw(canvas, left, vec![table(show, &theme, panel::text_width(left))]);
    panel::draw(canvas, right, vec![finished(show, right.height.into(), &theme, panel::text_width(right))]);
    rest
}

/// Its name and clock, and its search that is running, or its last.
fn player(play: &Play, side: Side, is_tall: bool, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let is_to_move = play.position().to_move() == side && !play.is_over();
    let name = format!(" {}", play.name_of(side));
    let name = Span::styled(name, theme.strong(if is_to_move { theme.accent } else { theme.ink }));
    // A clock is charged when the move is made, so until then the time of the search is taken off here.
    let running = play.thinking.latest().filter(|thought| is_to_move && thought.position == play.position());
    let spent = running.map(|thought| thought.analysis.counts.elapsed).unwrap_or_default();
    let clock = play.referee.time_control().map(|_| figures::clock(play.referee.time_left(side).saturating_sub(spent)));
    let note = clock.or((is_to_move && play.pace.paused).then(|| "paused".to_owned())).unwrap_or_default();
    let mut lines = vec![spread(vec![theme.sign(play.record().game().piece(side)), name], note.into(), width)];
    if let Some(thought) = play.thinking.of(side) {
        let voice = &Voice::of(play.record());
        let view = SearchView {
            position: thought.position,
            analysis: &thought.analysis,
            names_moves: true,
            voice,
            theme,
            width,
        };
        lines.extend(view.brief().into_iter().chain(view.gauge()).chain(view.line()));
    }
    // The other player's rows stay where they are.
    lines.resize(if is_tall { 5 } else { 3 }, Line::default());
    lines
}

fn table(show: &Tournament, theme: &Theme, width: u16) -> Section {
    let most = show.rows.iter().map(|row| row.points).fold(1.0, f64::max);
    let with_ratings = width >= 36;
    let name = if width >= 29 { 12 } else { 9 };
    let line = |(place, row): (usize, &Row)| {
        let is_playing = show.fixture.players.contains(&row.entry) && !show.is_over();
        let style =
            if is_playing || (show.is_over() && place == 1) { theme.strong(theme.accent) } else { Style::new() };
        let text = format!(
            "{place:>2} {} {:>4}/{:<3}",
            shortened(&show.plan.setup.game().name_of(row.player), name),
            row.points,
            row.games
        );
        let rating =
            if with_ratings && row.games > 0 { format!("{:+} ±{}", row.elo, row.error) } else { String::new() };
        let room = width.saturating_sub(name as u16 + 12 + if with_ratings { 11 } else { 0 });
        let bar = Span::styled(charts::bar((row.points / most) as f32, room), theme.quiet());
        spread(vec![Span::styled(text, style), bar], Span::styled(rating, theme.quiet()), width)
    };
    let title = format!(
        "{}: points/games{}",
        if show.is_over() { "Final" } else { "Table" },
        if with_ratings { ", rating" } else { "" }
    );
    let playing = show.rows.iter().position(|row| show.fixture.players.contains(&row.entry) && !show.is_over());
    Section::new(title, (1..).zip(&show.rows).map(line).collect()).at_least(6).focused_on(playing.unwrap_or_default())
}

/// The games within `reach` of the selected one, the latest first.
fn finished(show: &Tournament, reach: usize, theme: &Theme, width: u16) -> Section {
    let mut section = Section::new("Finished games", Vec::new()).at_least(1);
    let Some(selected) = show.selected() else { return section };
    for (n, record) in show.finished.iter().enumerate().take(selected + reach).rev().take(2 * reach) {
        let score = if let Some(Outcome::Won(side)) = record.outcome() { ["1-0", "0-1"][side] } else { "draw" };
        let names: Vec<String> = record.seats.iter().map(|(_, seat)| record.game().name_of(seat)).collect();
        let label = shortened(&names.join(" v "), usize::from(width) - 8);
        section.choice(&label, n == selected, Span::styled(score, theme.quiet()), Target::Item(n), theme, width);
    }
    section
}
