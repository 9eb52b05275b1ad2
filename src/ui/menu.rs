//! The menu: the title, a card for each game, the players, and the row of everything else.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::BoardView;
use super::canvas::{Canvas, centred, row_of, stepper};
use super::theme::mix;
use crate::app::{Context, Extra, Menu, MenuItem, Target};
use crate::games;
use crate::keys::Action;
use crate::model::{Game, diagram};
use crate::words::counted;

/// The title in pixels. A pixel is half a row tall.
const TITLE: [&str; 6] = [
    "######  ##  ##      ######  ######  ######   ##### ",
    "##      ##  ##      ##        ##      ##    ##   ##",
    "#####   ##  ##      #####     ##      ##    ##   ##",
    "##      ##  ##      ##        ##      ##    ##   ##",
    "##      ##  ######  ######    ##      ##     ##### ",
    "                                                   ",
];
const OPTION_ROWS: u16 = 4;
/// A card's border and its two lines of text.
const CARD_TRIM: u16 = 4;

pub fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu, cx: &Context) {
    // The title's scale, the previews' height, the cards' width and the gaps, for each size of window.
    let (scale, preview, card, gap) = match (area.width, area.height) {
        (140.., 44..) => (2, 18, 44, 1),
        (132.., 39..) => (2, 15, 44, 1),
        (108.., 34..) => (2, 12, 35, 1),
        (78.., 28..) => (1, 9, 26, 1),
        (78.., 22..) => (1, 6, 26, 1),
        _ => (0, 5, 20, 0),
    };
    let heights = [
        (3 * scale).max(u16::from(area.height > 16)),
        1 + u16::from(area.height > 27),
        preview + CARD_TRIM,
        gap,
        OPTION_ROWS,
        gap,
        2,
    ];
    let [title, resume, cards, _, options, _, extras] =
        Layout::vertical(heights.map(Constraint::Length)).flex(Flex::Center).areas(area);
    let view = MenuView { items: Menu::items(cx), focus: menu.focus(cx), cx };
    draw_title(canvas, title, scale);
    view.resume(canvas, resume);
    let cards = Layout::horizontal(games::ALL.iter().map(|_| Constraint::Max(card))).flex(Flex::Center).split(cards);
    for (&game, &area) in games::ALL.iter().zip(cards.iter()) {
        view.card(canvas, area, game);
    }
    view.options(canvas, centred(options, 58, OPTION_ROWS));
    view.extras(canvas, extras);
    // In a low window this is the row of the messages, which cover it.
    let y = (extras.bottom() + 1).min(area.bottom());
    canvas.line(
        Rect { y, height: 1, ..area },
        0,
        Line::styled(waiting(cx, area.width), canvas.theme.accent).centered(),
    );
}

/// What is waiting for the player, in as many parts as fit.
fn waiting(cx: &Context, width: u16) -> String {
    let (game, streaks) = (cx.settings.game, cx.streaks());
    let (own, days) = (cx.standing(game), streaks.days(cx.today()));
    if cx.progress.is_none() {
        return String::new();
    }
    if own.games.results + own.puzzles.results + own.mistakes + streaks.solved == 0 {
        return "New here? Try Learn, and then today's puzzle.".to_owned();
    }
    let daily = if streaks.last_day == Some(cx.today()) { "Daily solved" } else { "Daily waiting" };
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

fn draw_title(canvas: &mut Canvas, area: Rect, scale: u16) {
    let theme = canvas.theme;
    if scale == 0 {
        return canvas.line(area, 0, Line::styled("F I L E T T O", theme.strong(theme.accent)).centered());
    }
    let area = centred(area, TITLE[0].len() as u16 * scale, area.height);
    let is_set = |x: u16, y: u16| TITLE[usize::from(y / scale)].as_bytes()[usize::from(x / scale)] == b'#';
    for at in area.positions() {
        let (x, y) = (at.x - area.x, 2 * (at.y - area.y));
        let along = 2.0 * f32::from(x) / f32::from(area.width);
        let color =
            if along < 1.0 { mix(theme.gold, theme.warm, along) } else { mix(theme.warm, theme.cool, along - 1.0) };
        canvas.pixels(at, [y, y + 1].map(|y| is_set(x, y).then_some(color.unwrap_or(theme.accent))), "#");
    }
}

struct MenuView<'a> {
    items: Vec<MenuItem>,
    focus: MenuItem,
    cx: &'a Context,
}

impl MenuView<'_> {
    fn number(&self, item: MenuItem) -> Option<usize> {
        self.items.iter().position(|&other| other == item)
    }

    fn button(&self, canvas: &mut Canvas, x: u16, y: u16, item: MenuItem, text: &str) -> Rect {
        let area = canvas.text(x, y, text, if self.focus == item { canvas.theme.selected() } else { Style::new() });
        self.number(item).inspect(|&n| canvas.hotspot(area, Target::Item(n)));
        area
    }

    /// The game to continue, or else what the arcade is.
    fn resume(&self, canvas: &mut Canvas, area: Rect) {
        let Some((_, record)) = &self.cx.unfinished else {
            return canvas.line(
                area,
                0,
                Line::styled("Four old games, and an engine that proves who wins", canvas.theme.quiet()).centered(),
            );
        };
        let progress = match &record.round {
            Some(round) => {
                format!("game {} of {}", round.number + u32::from(record.outcome().is_some()), round.terms.games)
            }
            None => counted(record.history.moves().len(), "move"),
        };
        let text = format!(" Continue: {}, {}, {progress} ", record.history.position().title(), record.players());
        self.button(canvas, centred(area, Span::raw(&text).width() as u16, 1).x, area.y, MenuItem::Continue, &text);
    }

    fn card(&self, canvas: &mut Canvas, area: Rect, game: Game) {
        let (theme, is_chosen) = (canvas.theme, self.cx.settings.game == game);
        let title = format!("{}{}", if is_chosen { "▸ " } else { "" }, game.words().title);
        let inside = canvas.frame(area, &title, is_chosen && self.focus != MenuItem::Continue);
        if self.focus == MenuItem::Game(game) {
            canvas.text(area.x + 1, area.y, &format!(" {title} "), theme.selected());
        }
        // A board or a position of the player's own choosing is shown as it is.
        let setup = self.cx.settings.setup(game);
        let is_usual = setup.position == game.usual_opening();
        let example = diagram::read(game, None, game.scenery().example).ok().filter(|_| is_usual);
        BoardView { is_preview: true, ..BoardView::of(example.unwrap_or(setup.position)) }
            .draw(canvas, Rect { height: inside.height - 2, ..inside });
        let text = Rect { x: area.x + 1, width: area.width - 2, ..inside };
        for (row, line) in (inside.height - 2..).zip(game.words().card) {
            canvas.line(text, row, Line::styled(line, if is_chosen { Style::new() } else { theme.quiet() }).centered());
        }
        self.number(MenuItem::Game(game)).inspect(|&n| canvas.hotspot(area, Target::Item(n)));
    }

    fn options(&self, canvas: &mut Canvas, area: Rect) {
        let (settings, game) = (&self.cx.settings, self.cx.settings.game);
        let setup = settings.setup(game);
        let seats = settings.seats(game).iter().map(|(side, seat)| {
            let name = game.words().seats[side as usize];
            (MenuItem::Seat(side), name, seat.code().to_owned(), seat.about().to_owned())
        });
        let board = format!(
            "{}; {} types any size",
            game.about_board(setup.parameters()),
            settings.keys.name(Action::TypeMove)
        );
        let (start, about_start) = setup.about_start();
        let rows = seats.chain([
            (MenuItem::Board, "Board", setup.parameters().to_string(), board),
            (MenuItem::Start, "Start", start, about_start.to_owned()),
        ]);
        for (row, (item, name, value, about)) in (0..).zip(rows.filter(|&(item, ..)| self.number(item).is_some())) {
            if let Some(n) = self.number(item) {
                let area = row_of(area, row);
                canvas.text(area.x, area.y, name, canvas.theme.quiet());
                let end = stepper(canvas, area.x + 7, area.y, &value, n, self.focus == item);
                canvas.line(
                    Rect { x: end + 1, width: area.right() - end - 1, ..area },
                    0,
                    Span::styled(about, canvas.theme.quiet()),
                );
            }
        }
    }

    fn extras(&self, canvas: &mut Canvas, area: Rect) {
        for (y, extras) in (area.y..).zip(Extra::ROWS) {
            let labels: Vec<String> = extras.iter().map(|extra| format!(" {extra} ")).collect();
            let gap = if area.width < 64 { "" } else { " " };
            let mut x = centred(area, labels.join(gap).len() as u16, 1).x;
            for (&extra, label) in extras.iter().zip(labels) {
                x = self.button(canvas, x, y, MenuItem::Extra(extra), &label).right() + gap.len() as u16;
            }
        }
    }
}
