//! The menu: the title, the games, and for the one that is chosen, its board and all that can be done with it.

mod choices;
mod title;
mod view;

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use view::MenuView;

use super::canvas::{Canvas, centred};
use super::ladder;
use crate::app::{Context, Menu};
use crate::words::counted;

/// In a window with so many rows to spare, the games are cards with a picture, and not only names.
const CARD_HEIGHTS: std::ops::RangeInclusive<u16> = 9..=15;
const TALLEST_BOXES: u16 = 37;
const LADDER_WIDTH: u16 = 34;
const USUAL_BOXES: u16 = 14;

pub fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu, cx: &Context) {
    // The title has a blank row above it.
    let air = u16::from(area.height > 20);
    let area = Rect { y: area.y + air, height: area.height - air, ..area };
    let scale = match (area.width, area.height) {
        (108.., 44..) => 2,
        // The small letters are made of half blocks.
        (_, 20..) if !canvas.theme.is_ascii => 1,
        _ => 0,
    };
    let intro = 1 + u16::from(area.height > 22);
    let room = area.height - title::height(scale) - intro;
    let spare = room.saturating_sub(if area.width >= 108 { 2 * choices::ROWS + 3 } else { USUAL_BOXES });
    let has_cards = spare >= *CARD_HEIGHTS.start() && area.width >= 100;
    let cards = if has_cards { (room / 3).min(spare).clamp(*CARD_HEIGHTS.start(), *CARD_HEIGHTS.end()) } else { 3 };
    let boxes = (room - cards).min(TALLEST_BOXES);
    let width = (boxes * 13 / 2 + LADDER_WIDTH).max(if has_cards { 110 } else { 80 }).min(area.width);
    let [heading, resume, games, main] =
        Layout::vertical([title::height(scale), intro, cards, boxes].map(Constraint::Length))
            .flex(Flex::Center)
            .areas(centred(area, width, area.height));
    let view = MenuView { menu, items: menu.items(cx), focus: menu.focus(cx), cx };
    title::draw(canvas, heading, scale);
    view.resume(canvas, resume);
    view.games(canvas, games, has_cards);
    let game = cx.settings.game;
    let spare = main.width - choices::NARROWEST;
    let ladder_width = if game.ladder.is_empty() { 0 } else { spare.min(LADDER_WIDTH) };
    if ladder_width > 0 {
        ladder::draw(canvas, Rect { width: ladder_width, ..main }, game, cx);
    }
    let board_width = (spare - ladder_width).min((main.width - ladder_width) / 2);
    let beside = ladder_width + view.board(canvas, Rect { x: main.x + ladder_width, width: board_width, ..main });
    view.choices(canvas, Rect { x: main.x + beside, width: main.width - beside, ..main });
    // In a low window this is the row of the messages, which cover it.
    let news = Line::styled(waiting(cx, area.width), canvas.theme.accent).centered();
    canvas.line(Rect { y: main.bottom(), height: 1, ..area }, 0, news);
}

/// What is waiting for the player, in as many parts as fit.
fn waiting(cx: &Context, width: u16) -> String {
    let game = cx.settings.game;
    let streaks = cx.streaks();
    let own = cx.progress_in(game);
    if cx.progress.is_none() {
        return String::new();
    }
    if own.games.results + own.puzzles.results + own.mistakes + streaks.solved == 0 {
        let is_new = own.games.recent.is_empty() && !game.lesson.is_empty() && !game.rivals.is_empty();
        return if is_new { "New here? Press Enter. Played before? Pick a higher rung." } else { "" }.to_owned();
    }
    // Finding the time zone takes a few milliseconds, which only a player of dailies needs to wait.
    let today = streaks.last_day.map(|_| cx.today());
    let days = today.map_or(0, |today| streaks.days(today));
    let daily = if today.is_some() && streaks.last_day == today {
        "Today's puzzle is solved"
    } else {
        "Today's puzzle is waiting"
    };
    let parts = [
        Some(daily.to_owned()),
        (days > 0).then(|| format!("streak {days}")),
        (own.mistakes > 0).then(|| format!("{} to retry", counted(own.mistakes as usize, "mistake"))),
        (own.games.results > 0).then(|| format!("rating {}", own.games.rating())),
        (own.puzzles.results > 0).then(|| format!("puzzles {}", own.puzzles.rating())),
    ];
    let join = |line: String, part: String| {
        Some(format!("{line} · {part}")).filter(|longer| longer.chars().count() <= width.into()).unwrap_or(line)
    };
    parts.into_iter().flatten().reduce(join).unwrap_or_default()
}
