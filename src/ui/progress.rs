//! The progress screen: a graph of each rating, the streaks and scores, and the player's place among the levels.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, spread, wrapped};
use super::panel::{self, Section};
use super::search::charts;
use super::theme::Theme;
use crate::app::Context;
use crate::coach::ladder::{Climb, rating_of};
use crate::coach::rating::Rating;
use crate::model::Game;
use crate::store::Curve;
use crate::words::counted;

const AXIS: u16 = 6;
/// From this width on, the ladder stands beside the graphs.
const WITH_THE_LADDER: u16 = 80;
/// A rung's mark, name and rating, before its bar.
const RUNG_TEXT: u16 = 17;
/// With fewer results than this, a graph is not stretched to its whole width.
const FEWEST_BARS: usize = 8;

pub fn draw(canvas: &mut Canvas, area: Rect, game: Game, cx: &Context) {
    let theme = canvas.theme;
    let own = cx.progress_in(game);
    let streaks = cx.streaks();
    let has_opponents = game.sides.len() == 2;
    let beside = if has_opponents && area.width >= WITH_THE_LADDER { (area.width * 3 / 10).min(60) } else { 0 };
    let [area, right] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(beside)]).areas(area);
    if beside > 0 {
        ladder(canvas, right, game, own.games.rating(), &own.climb);
    }

    let width = panel::text_width(area);
    let pair = |left: String, right: String| spread(vec![left.into()], right.into(), width);
    let rival = own.climb.next(game).map(|rung| format!("Next to beat: {}", rung.name()));
    let figures = vec![
        pair(
            format!("Daily streak: {}, best {}", streaks.days(cx.today()), streaks.best_days),
            format!("Best rush: {}", own.best_rush),
        ),
        pair(
            format!("Puzzle streak: {}, best {}", streaks.run, streaks.best_run),
            format!("Mistakes to retry: {}", own.mistakes),
        ),
        spread(vec![rival.unwrap_or_default().into()], Span::styled("~ is still a guess", theme.quiet()), width),
    ];
    // Each graph has its title, and in a tall window a blank row.
    let trim = 1 + u16::from(area.height > 30);
    let rows = (area.height - 2 - figures.len() as u16) / (1 + u16::from(has_opponents)) - trim;
    let rated = |name: &str, noun: &str, curve: &Curve, color, advice: &str| match curve.results {
        0 => Section::new(name, blank_graph(advice, rows, width, &theme)),
        results => Section::new(
            format!("{name} · {} after {}", curve.rating(), counted(results as usize, noun)),
            graph(curve, rows, width, color, &theme),
        ),
    };
    let for_games = "Finish a game against the computer, on the usual board and without help, to get a rating.";
    let for_puzzles = "Your first try at each puzzle is rated, if it has no help.";
    let mut sections = vec![Section::new(format!("Ratings · ‹ {} ›", game.words.title), figures)];
    sections.extend(has_opponents.then(|| rated("Games", "game", &own.games, theme.cool, for_games)));
    sections.push(rated("Puzzles", "puzzle", &own.puzzles, theme.warm, for_puzzles));
    panel::fill(canvas, area, sections);
}

fn axis(mark: Option<i32>, theme: &Theme) -> Span<'static> {
    Span::styled(format!("{:>4} │", mark.map(|mark| mark.to_string()).unwrap_or_default()), theme.quiet())
}

/// The place of a graph, with the way to begin one written across it.
fn blank_graph(advice: &str, rows: u16, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let words = wrapped(advice, width - AXIS - 2, Style::new());
    let above = usize::from(rows).saturating_sub(words.len()) / 2;
    let line = |row: usize| {
        let text = row.checked_sub(above).and_then(|n| words.get(n)).map(Line::to_string).unwrap_or_default();
        Line::from(vec![
            axis(None, theme),
            Span::styled(format!("{text:^0$}", usize::from(width - AXIS)), theme.quiet()),
        ])
    };
    (0..rows.into()).map(line).collect()
}

/// A bar for each result, the latest on the right, over a floor a little under the lowest.
fn graph(curve: &Curve, rows: u16, width: u16, color: Color, theme: &Theme) -> Vec<Line<'static>> {
    let room = usize::from(width - AXIS);
    let start = (curve.results as usize == curve.recent.len()).then(Rating::default);
    let points: Vec<i32> = start.iter().chain(&curve.recent).map(|rating| rating.points()).collect();
    let points = &points[points.len().saturating_sub(room)..];
    let floor = (points.iter().min().unwrap_or(&0) - 25).div_euclid(50) * 50;
    let top = points.iter().copied().fold(floor + 100, i32::max);
    let each = room / points.len().max(FEWEST_BARS);
    let gap = usize::from(each > 2);
    let line = |row: u16| {
        let bar = |&point: &i32| {
            let halves = ((point - floor) * i32::from(2 * rows) + top - floor - 1) / (top - floor);
            " ".repeat(gap) + &[" ", "▄", "█"][(halves - i32::from(2 * row)).clamp(0, 2) as usize].repeat(each - gap)
        };
        let mark = [(rows - 1, top), (0, floor)].iter().find(|(at, _)| *at == row).map(|&(_, mark)| mark);
        Line::from(vec![axis(mark, theme), Span::styled(points.iter().map(bar).collect::<String>(), color)])
    };
    (0..rows).rev().map(line).collect()
}

/// The rungs by their measured ratings, with the player among them.
fn ladder(canvas: &mut Canvas, area: Rect, game: Game, own: Rating, climb: &Climb) {
    let theme = canvas.theme;
    let inside = canvas.frame(area, "You on the ladder", false);
    let rated = game.ladder.iter().enumerate().filter_map(|(place, rung)| Some((Some(place), rating_of(game, rung)?)));
    let mut rungs: Vec<_> = rated.chain([(None, own.points())]).collect();
    rungs.sort_by_key(|&(_, points)| Reverse(points));
    let pitch = (usize::from(inside.height + 1) / rungs.len()).clamp(1, 3);
    let inside = centred(inside, inside.width, ((rungs.len() - 1) * pitch + 1) as u16);
    for (row, &(place, points)) in (0..).step_by(pitch).zip(&rungs) {
        let (name, rating, style) = match place {
            None => ("▸ you".to_owned(), own.to_string(), theme.strong(theme.accent)),
            Some(place) => {
                let mark = if climb.beaten.contains(&place) { '✓' } else { ' ' };
                (format!("{mark} {}", game.ladder[place].name()), points.to_string(), Style::new())
            }
        };
        let bar = charts::bar(points as f32 / rungs[0].1 as f32, inside.width - RUNG_TEXT);
        canvas.line(inside, row, Line::styled(format!("{name:<11}{rating:>5} {bar}"), style));
    }
}
