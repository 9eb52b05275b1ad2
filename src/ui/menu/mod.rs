//! The menu: the title, the games, and for the one that is chosen, its board and all that can be done with it.

mod choices;
mod title;

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::BoardView;
use super::canvas::{Canvas, centred, wrapped};
use super::preview;
use crate::app::{Context, Menu, MenuItem, Target};
use crate::games;

use crate::words::counted;

/// In a window with so many rows to spare, the games are cards with a picture, and not only names.
const CARD_HEIGHTS: std::ops::RangeInclusive<u16> = 9..=15;
const TALLEST_BOXES: u16 = 37;
const USUAL_BOXES: u16 = 14;
const NARROWEST_PREVIEW_BOX: u16 = 22;

pub fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu, cx: &Context) {
    let scale = match (area.width, area.height) {
        (108.., 44..) => 2,
        // The small letters are made of half blocks.
        (_, 21..) if !canvas.ascii => 1,
        _ => 0,
    };
    let intro = 1 + u16::from(area.height > 21);
    let room = area.height - title::height(scale) - intro;
    let spare = room.saturating_sub(if area.width >= 108 { 2 * choices::ROWS + 3 } else { USUAL_BOXES });
    let has_cards = spare >= *CARD_HEIGHTS.start() && area.width >= 100;
    let cards = if has_cards { (room / 3).min(spare).clamp(*CARD_HEIGHTS.start(), *CARD_HEIGHTS.end()) } else { 3 };
    let boxes = (room - cards).min(TALLEST_BOXES);
    let width = (boxes * 13 / 2).max(if has_cards { 110 } else { 80 }).min(area.width);
    let [heading, resume, games, main] =
        Layout::vertical([title::height(scale), intro, cards, boxes].map(Constraint::Length))
            .flex(Flex::Center)
            .areas(centred(area, width, area.height));
    let view = MenuView { menu, items: menu.items(cx), focus: menu.focus(cx), cx };
    title::draw(canvas, heading, scale);
    view.resume(canvas, resume);
    view.games(canvas, games, has_cards);
    let beside = view.board(canvas, Rect { width: (main.width - choices::NARROWEST).min(main.width / 2), ..main });
    view.choices(canvas, Rect { x: main.x + beside, width: main.width - beside, ..main });
    // In a low window this is the row of the messages, which cover it.
    let news = Line::styled(waiting(cx, area.width), canvas.theme.accent).centered();
    canvas.line(Rect { y: main.bottom(), height: 1, ..area }, 0, news);
}

/// What is waiting for the player, in as many parts as fit.
fn waiting(cx: &Context, width: u16) -> String {
    let (game, streaks) = (cx.settings.game, cx.streaks());
    let own = cx.progress_in(game);
    if cx.progress.is_none() {
        return String::new();
    }
    if own.games.results + own.puzzles.results + own.mistakes + streaks.solved == 0 {
        let is_new = own.games.recent.is_empty() && !game.lesson.is_empty() && !game.rivals.is_empty();
        return if is_new { "New here? Try Learn. Played before? Say so in Set up." } else { "" }.to_owned();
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

struct MenuView<'a> {
    menu: &'a Menu,
    items: Vec<MenuItem>,
    focus: MenuItem,
    cx: &'a Context,
}

impl MenuView<'_> {
    fn number(&self, item: MenuItem) -> usize {
        self.items.iter().position(|&other| other == item).expect("only what is on offer is drawn")
    }

    fn button(&self, canvas: &mut Canvas, x: u16, y: u16, item: MenuItem, text: &str, style: Style) -> Rect {
        let area = canvas.text(x, y, text, if self.focus == item { canvas.theme.selected() } else { style });
        canvas.hotspot(area, Target::Item(self.number(item)));
        area
    }

    /// Draws the chosen board if it fits, in a box if that fits too. Returns the columns that it took.
    fn board(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        let (game, fits) = (self.cx.settings.game, |board: &BoardView| {
            let smallest = board.size_within(Size::ZERO);
            smallest.width <= area.width && smallest.height + 2 <= area.height
        });
        let chosen = Some(preview::of(self.cx.settings.setup(game))).filter(fits);
        let Some(board) = chosen.or_else(|| {
            Some(preview::of_the_example(game))
                .filter(|board| preview::is_large(self.cx.settings.setup(game)) && fits(board))
        }) else {
            return 0;
        };
        canvas.game = Some(game);
        let is_boxed = area.width >= NARROWEST_PREVIEW_BOX;
        if is_boxed {
            canvas.frame(area, "", false);
        }
        board.draw(canvas, area.inner(Margin::new(is_boxed.into(), 1)));
        area.width
    }

    /// The game to continue, or else what the arcade is.
    fn resume(&self, canvas: &mut Canvas, area: Rect) {
        let Some((_, record)) = self.cx.unfinished.as_ref().filter(|_| self.items.contains(&MenuItem::Continue)) else {
            return canvas.line(
                area,
                0,
                Line::styled("Five old games, and a computer that shows its thinking", canvas.theme.quiet()).centered(),
            );
        };
        let progress = match &record.round {
            Some(round) => {
                format!("game {} of {}", round.number + u32::from(record.outcome().is_some()), round.terms.games)
            }
            None => counted(record.history.moves().len(), "move"),
        };
        let text = format!(
            " Continue: {}, {}, {progress} ",
            record.history.position().title(),
            record.players().replace("human", "you")
        );
        self.button(
            canvas,
            centred(area, Span::raw(&text).width() as u16, 1).x,
            area.y,
            MenuItem::Continue,
            &text,
            Style::new(),
        );
    }

    /// Each has the name that people know it by under its own.
    fn games(&self, canvas: &mut Canvas, area: Rect, has_cards: bool) {
        let theme = canvas.theme;
        // A name takes one line, or else two, or as many as it has words.
        let widths = |lines: usize| {
            games::ALL.iter().map(move |game| {
                let (title, known_as) = (game.words.title, game.words.known_as);
                let least = known_as.split(' ').map(str::len).fold(title.len(), usize::max) as u16;
                (least..).find(|&width| wrapped(known_as, width, Style::new()).len() <= lines).unwrap_or(least)
            })
        };
        let fits = |&lines: &usize| widths(lines).map(|width| width + 1).sum::<u16>() < area.width;
        let lines = [1, 2].into_iter().find(fits).unwrap_or(usize::MAX);
        let places = Layout::horizontal(
            widths(lines).map(|width| if has_cards { Constraint::Fill(1) } else { Constraint::Length(width) }),
        )
        .flex(Flex::SpaceBetween)
        .split(area.inner(Margin::new(!has_cards as u16, 0)));
        for (&game, &place) in games::ALL.iter().zip(places.iter()) {
            let (words, is_chosen) = (game.words, self.cx.settings.game == game);
            let mut known = Rect { y: place.y + 1, height: 2, ..place };
            if has_cards {
                canvas.frame(place, "", is_chosen);
                preview::draw_example(
                    canvas,
                    Rect::new(place.x + 1, place.y + 2, place.width - 2, place.height - 3),
                    game,
                );
                known.height = 1;
            }
            canvas.hotspot(place, Target::Item(self.number(MenuItem::Game(game))));
            let name = if is_chosen { format!("‹{}›", words.title) } else { format!(" {} ", words.title) };
            let x = (2 * place.x + place.width).saturating_sub(name.chars().count() as u16) / 2;
            canvas.text(x, place.y, &name, theme.strong(if is_chosen { theme.accent } else { theme.ink }));
            let lines =
                wrapped(words.known_as, place.width, if is_chosen { theme.accent.into() } else { theme.quiet() });
            (0..).zip(lines).for_each(|(row, line)| canvas.line(known, row, line.centered()));
        }
    }
}
