//! The progress screen: a graph of each rating, and the streaks and scores.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, spread, wrapped};
use super::panel::{self, Section};
use super::theme::Theme;
use crate::app::Context;
use crate::coach::rating::Rating;
use crate::model::Game;
use crate::store::Curve;
use crate::words::counted;

/// The rows that are not graph: the frame, the titles and the figures.
const TRIM: u16 = 9;
const AXIS: usize = 6;

pub fn draw(canvas: &mut Canvas, area: Rect, game: Game, cx: &Context) {
    let (theme, area) = (canvas.theme, centred(area, 104, 36));
    let (width, rows) = (panel::text_width(area), (area.height - TRIM) / 2);
    let (own, streaks) = (cx.standing(game), cx.streaks());
    let pair = |left: String, right: String| spread(vec![left.into()], right.into(), width);
    let rival = own.games.rating().rival(game).map(|level| format!("Your match: {}", level.name));
    let figures = vec![
        pair(
            format!("Daily streak: {}, best {}", streaks.days(cx.today()), streaks.best_days),
            format!("Best rush: {}", own.best_rush),
        ),
        pair(
            format!("Puzzle streak: {}, best {}", streaks.run, streaks.best_run),
            format!("Mistakes to retry: {}", own.mistakes),
        ),
        Line::from(rival.unwrap_or_default()),
    ];
    let rated = |name: &str, noun: &str, curve: &Curve, color, advice: &str| match curve.results {
        0 => Section::new(name, wrapped(advice, width, theme.quiet())),
        results => Section::new(
            format!("{name} · {} after {}", curve.rating(), counted(results as usize, noun)),
            graph(curve, rows, width, color, &theme),
        ),
    };
    let how = "Finish a game against the computer, on the usual board and without help, to get a rating.";
    let mut sections = vec![Section::new(format!("Progress · {}", game.words().title), figures)];
    sections[0].lines.retain(|line| line.width() > 0);
    sections.extend((game.sides().len() > 1).then(|| rated("Games", "game", &own.games, theme.cool, how)));
    sections.push(rated(
        "Puzzles",
        "puzzle",
        &own.puzzles,
        theme.warm,
        "Your first try at each puzzle is rated, if it has no help.",
    ));
    panel::draw(canvas, area, sections);
}

/// A column for each result, the latest on the right, over a floor a little under the lowest.
fn graph(curve: &Curve, rows: u16, width: u16, color: Color, theme: &Theme) -> Vec<Line<'static>> {
    let room = usize::from(width) - AXIS;
    let start = (curve.results as usize == curve.recent.len()).then(Rating::default);
    let points: Vec<i32> = start.iter().chain(&curve.recent).map(|rating| rating.points()).collect();
    let points = &points[points.len().saturating_sub(room)..];
    let floor = (points.iter().min().unwrap_or(&0) - 25).div_euclid(50) * 50;
    let top = points.iter().copied().fold(floor + 100, i32::max);
    let each = (room / points.len().max(1)).clamp(1, 4);
    let line = |row: u16| {
        let sign = |&point: &i32| {
            let halves = ((point - floor) * i32::from(2 * rows) + top - floor - 1) / (top - floor);
            [" ", "▄", "█"][(halves - i32::from(2 * row)).clamp(0, 2) as usize].repeat(each)
        };
        let mark = [(rows - 1, top), (0, floor)].iter().find(|(at, _)| *at == row).map(|(_, mark)| mark.to_string());
        let axis = Span::styled(format!("{:>4} │", mark.unwrap_or_default()), theme.quiet());
        Line::from(vec![axis, Span::styled(points.iter().map(sign).collect::<String>(), color)])
    };
    (0..rows).rev().map(line).collect()
}
