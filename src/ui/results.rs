//! The results screen: a banner, the final board, how the game went, and what to do next.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, row_of, spread, wrapped};
use super::game::{self, marks, matches, result};
use super::layout::board_and_panel_of;
use super::theme::Theme;
use super::{ladder, large};
use crate::app::{Context, Play, Results, Session, Target};
use crate::coach::rating;
use crate::grid::Side;
use crate::model::Outcome;
use crate::search::Verdict;
use crate::words::{capitalised, counted, grouped};

const WIDEST_WORDS: u16 = 56;
/// From this height on, the banner is twice as large.
const TALL: u16 = 36;

type Paragraph = Vec<Line<'static>>;

/// Returns the area of the words.
pub fn draw(canvas: &mut Canvas, area: Rect, results: &Results, cx: &Context) -> Rect {
    if results.is_playing_out(cx) {
        return game::draw(canvas, area, &results.session, cx);
    }
    let theme = canvas.theme;
    let play = &results.session.play;
    let board = marks::view(play, None, true, cx);
    let (words, color) = banner(&results.session, &theme);
    let mut banner = large::text(&words, color, area.width, if area.height >= TALL { 2 } else { 1 }, &theme);
    // Where the board needs every row, the banner stands beside it.
    let above = banner.len() as u16 + 1 + u16::from(area.height > 22);
    let is_above = board.size_within(Size::ZERO).height + above <= area.height;
    let [top, rest] =
        Layout::vertical([Constraint::Length(if is_above { above } else { 0 }), Constraint::Fill(1)]).areas(area);
    let side = board_and_panel_of(canvas, rest, &board, (area.width * 11 / 20).min(WIDEST_WORDS));
    let column = Rect { x: side.x + 1, width: (side.width - 1).min(WIDEST_WORDS), ..side };
    if is_above {
        for (row, line) in (u16::from(area.height > 19)..).zip(std::mem::take(&mut banner)) {
            canvas.line(top, row, line);
        }
    } else {
        banner = large::text(&words, color, column.width, 1, &theme);
    }

    let choices = results.listed().len() as u16;
    let paragraphs = [vec![banner], paragraphs(results, &theme, column.width, cx)].concat();
    let lines = fitted(paragraphs, column.height.saturating_sub(choices).into());
    let first = (column.height - choices - lines.len() as u16) / 2;
    let choices_row = first + lines.len() as u16;
    for (row, line) in (first..).zip(lines) {
        canvas.line(column, row, line);
    }
    draw_choices(canvas, Rect { y: column.y + choices_row, height: choices, ..column }, results, cx);
    side
}

fn banner(Session { play, mode }: &Session, theme: &Theme) -> (String, Color) {
    if let Some(banner) = mode.banner() {
        return (banner.to_owned(), theme.accent);
    }
    let record = play.record();
    let words = match record.outcome() {
        Some(Outcome::Won(winner)) if record.has_an_own_side() && record.seats.takes_keys(winner) => {
            "you win".to_owned()
        }
        Some(Outcome::Won(winner)) if play.name_of(winner) == play.name_of(!winner) => {
            record.game().piece(winner).does("win")
        }
        Some(Outcome::Won(winner)) => format!("{} wins", play.name_of(winner)),
        Some(Outcome::Draw) => "a draw".to_owned(),
        Some(Outcome::Failed) | None => "game over".to_owned(),
    };
    (words, result::headline_color(play, theme))
}

/// The most important first.
fn paragraphs(results: &Results, theme: &Theme, width: u16, cx: &Context) -> Vec<Paragraph> {
    let Session { play, mode } = &results.session;
    let plain = |text: &str| wrapped(text, width, Style::new());
    let quiet = |text: &str| wrapped(text, width, theme.quiet());
    let mut story = result::ending_lines(play, mode.headline(play), theme, width);
    if let Some(round) = play.record().round.as_ref().filter(|round| round.terms.games > 1) {
        story.extend(wrapped(&matches::standing(play, round), width, theme.strong(theme.ink)));
    }
    story.extend(results.decider.as_deref().map(plain).unwrap_or_default());
    story.extend(against_par(play, theme));
    let mut news = matches::news(play, theme, width, cx).map(|section| section.lines).unwrap_or_default();
    if let Some(card) = mode.card(play, cx) {
        news.extend(card.text.as_deref().map(plain).unwrap_or_default());
        news.extend(card.note.as_deref().map(quiet).unwrap_or_default());
    }
    let mistakes = (!results.mistakes.is_empty())
        .then(|| format!("{} to retry, in Puzzles", counted(results.mistakes.len(), "mistake")));
    vec![
        story,
        news,
        standing(results, theme, width, cx),
        effort(play).iter().flat_map(|text| quiet(text)).collect(),
        mistakes.as_deref().map(quiet).unwrap_or_default(),
    ]
}

/// Three stars for par, two for up to twice that, and one for any win.
fn against_par(play: &Play, theme: &Theme) -> Option<Line<'static>> {
    let Verdict::Win(par) = play.coaching.par.as_ref()?.verdict else { return None };
    let moves = play.record().history.played().len();
    let par = usize::from(par.moves);
    let is_won = matches!(play.record().outcome(), Some(Outcome::Won(_)));
    let award = [true, moves <= 2 * par, moves <= par].map(|is_earned| if is_won && is_earned { "★ " } else { "☆ " });
    let turn = play.record().game().words.turn;
    Some(Line::from(vec![
        Span::styled(award.concat(), theme.strong(theme.accent)),
        format!("Par is {}.", counted(par, turn)).into(),
    ]))
}

/// The rating, the score against this opponent, and the place on the ladder.
fn standing(results: &Results, theme: &Theme, width: u16, cx: &Context) -> Paragraph {
    let play = &results.session.play;
    let record = play.record();
    let game = record.game();
    let progress = cx.progress_in(game);
    let mut lines = Vec::new();
    if play.slot.is_none() || record.seats.is_watched() {
        return lines;
    }
    if rating::opponent_in(record).is_some() && progress.games.results > results.rated_before {
        let now = progress.games.rating();
        let change = progress.games.last_change();
        let before = progress.games.recent.iter().rev().nth(1).copied().unwrap_or_default();
        let color = if change < 0 { theme.bad } else { theme.good };
        lines.push(Line::from(vec![
            format!("Rating {} → {} ", before.points(), now.points()).into(),
            Span::styled(format!("({change:+})"), color),
        ]));
    } else if record.assisted {
        lines.extend(wrapped("Played with help, so it is not rated.", width, theme.quiet()));
    }
    let tally = cx.statistics.tally(record);
    if record.seats.share_the_keyboard() {
        lines.extend(record.round.is_none().then(|| {
            Line::from(format!(
                "{} {}, {} {}, {} drawn",
                play.name_of(Side::First),
                tally.wins,
                play.name_of(Side::Second),
                tally.losses,
                tally.draws
            ))
        }));
    } else if game.sides.len() == 1 {
        lines.push(format!("{} won, {} lost", tally.wins, tally.losses).into());
    } else {
        lines.push(format!("{} won, {} lost, {} drawn", tally.wins, tally.losses, tally.draws).into());
    }
    let setup = record.history.setup();
    if let Some(place) = game.place_on_the_ladder(setup.parameters(), setup.start, record.seats) {
        lines.push(ladder::strip(game, place, &progress.climb, theme, width));
    }
    lines
}

/// How much each computer thought in all.
fn effort(play: &Play) -> Vec<String> {
    let of_side = |&side: &Side| {
        let searches = play.thinking.all.iter().filter(|thought| thought.position.to_move() == side);
        let positions = searches.clone().fold(0, |sum: u64, thought| sum.saturating_add(thought.analysis.counts.nodes));
        let depth =
            searches.map(|thought| thought.analysis.depth).max().filter(|_| positions > 0 && play.thinking.is_shown)?;
        Some(format!(
            "{} looked at {} positions, up to {} ahead.",
            capitalised(&play.name_of(side)),
            grouped(positions),
            counted(depth, "move")
        ))
    };
    play.record().game().sides.iter().filter_map(of_side).collect()
}

/// As many lines as fit, with a blank one after each paragraph while there is room for those.
fn fitted(mut paragraphs: Vec<Paragraph>, rows: usize) -> Vec<Line<'static>> {
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    // The first may be cut short. Any other is shown whole or not at all.
    while paragraphs.len() > 2 && paragraphs.iter().map(Vec::len).sum::<usize>() > rows {
        paragraphs.pop();
    }
    let spare = rows.saturating_sub(paragraphs.iter().map(Vec::len).sum());
    for paragraph in paragraphs.iter_mut().rev().take(spare) {
        paragraph.push(Line::default());
    }
    paragraphs.into_iter().flatten().take(rows).collect()
}

/// The next opponent looks on.
fn draw_choices(canvas: &mut Canvas, area: Rect, results: &Results, cx: &Context) {
    let theme = canvas.theme;
    let width = area.width.min(30);
    for (n, choice) in results.listed().iter().enumerate() {
        let key = choice.shortcut.map(|command| cx.settings.keys.name(command.action)).unwrap_or_default();
        let (mark, style) = if n == results.chosen { ("▸", theme.selected()) } else { (" ", Style::new()) };
        let row = Rect { width, ..row_of(area, n as u16) };
        canvas.line(
            row,
            0,
            spread(
                vec![Span::styled(format!("{mark} {} ", choice.label), style)],
                Span::styled(key, theme.quiet()),
                width - 2,
            ),
        );
        canvas.hotspot(row, Target::Item(n));
    }
    let rung = results.listed().get(results.chosen).and_then(|choice| choice.rung);
    if let Some(rung) = rung.filter(|_| area.width >= width + 12 && !theme.is_ascii) {
        for (row, line) in (0..).zip(ladder::portrait(rung.character, &theme)) {
            canvas.line(Rect { x: area.x + width, width: 12, ..area }, row, line);
        }
    }
}
