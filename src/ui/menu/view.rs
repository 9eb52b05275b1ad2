//! The parts of the menu round the box of choices: the games, the board, and the game to continue.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Context, Menu, MenuItem, Target};
use crate::games;
use crate::model::{Game, Seat, Seats};
use crate::ui::board::BoardView;
use crate::ui::canvas::{Canvas, centred};
use crate::ui::preview;
use crate::words::counted;

const NARROWEST_PREVIEW_BOX: u16 = 22;

/// Such as "you against Moth".
pub fn players(game: Game, seats: Seats) -> String {
    if seats.share_the_keyboard() {
        return "you against a friend".to_owned();
    }
    let names: Vec<String> = seats
        .iter()
        .map(|(_, seat)| if seat == Seat::Person { "you".to_owned() } else { game.name_of(seat) })
        .collect();
    if names == ["you"] { "by yourself".to_owned() } else { names.join(" against ") }
}

pub struct MenuView<'a> {
    pub menu: &'a Menu,
    pub items: Vec<MenuItem>,
    pub focus: MenuItem,
    pub cx: &'a Context,
}

impl MenuView<'_> {
    pub fn number(&self, item: MenuItem) -> usize {
        self.items.iter().position(|&other| other == item).expect("only what is on offer is drawn")
    }

    pub fn button(&self, canvas: &mut Canvas, x: u16, y: u16, item: MenuItem, text: &str, style: Style) -> Rect {
        let area = canvas.text(x, y, text, if self.focus == item { canvas.theme.selected() } else { style });
        canvas.hotspot(area, Target::Item(self.number(item)));
        area
    }

    /// Draws the chosen board if it fits, in a box if that fits too. Returns the columns that it took.
    pub fn board(&self, canvas: &mut Canvas, area: Rect) -> u16 {
        let game = self.cx.settings.game;
        let fits = |board: &BoardView| {
            let smallest = board.size_within(Size::ZERO);
            smallest.width <= area.width && smallest.height + 2 <= area.height
        };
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
    pub fn resume(&self, canvas: &mut Canvas, area: Rect) {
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
            if record.is_named() { record.players() } else { players(record.game(), record.seats) }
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
    pub fn games(&self, canvas: &mut Canvas, area: Rect, has_cards: bool) {
        let theme = canvas.theme;
        // Where they do not all fit in one row, only the chosen game has its other name.
        let full = |game: &Game| (game.words.title.len() + 2).max(game.words.known_as.len()) as u16;
        let all_fit = games::ALL.iter().map(|game| full(game) + 1).sum::<u16>() < area.width;
        let widths = games::ALL.iter().map(|game| if all_fit { full(game) } else { game.words.title.len() as u16 + 2 });
        let places = Layout::horizontal(
            widths.map(|width| if has_cards { Constraint::Fill(1) } else { Constraint::Length(width) }),
        )
        .flex(Flex::SpaceBetween)
        .split(area.inner(Margin::new(!has_cards as u16, 0)));
        for (&game, &place) in games::ALL.iter().zip(places.iter()) {
            let words = game.words;
            let is_chosen = self.cx.settings.game == game;
            if has_cards {
                canvas.frame(place, "", is_chosen);
                preview::draw_example(
                    canvas,
                    Rect::new(place.x + 1, place.y + 2, place.width - 2, place.height - 3),
                    game,
                );
            }
            canvas.hotspot(place, Target::Item(self.number(MenuItem::Game(game))));
            let name = if is_chosen { format!("‹{}›", words.title) } else { format!(" {} ", words.title) };
            let x = (2 * place.x + place.width).saturating_sub(name.chars().count() as u16) / 2;
            canvas.text(x, place.y, &name, theme.strong(if is_chosen { theme.accent } else { theme.ink }));
            if all_fit || is_chosen {
                let length = words.known_as.len() as u16;
                let x = ((2 * place.x + place.width).saturating_sub(length) / 2).clamp(area.x, area.right() - length);
                canvas.text(
                    x,
                    place.y + 1,
                    words.known_as,
                    if is_chosen { theme.accent.into() } else { theme.quiet() },
                );
            }
        }
    }
}
