//! The parts of the menu round the box of choices: the games, the board, and the game to continue.

use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Context, Menu, MenuItem, Target};
use crate::games;
use crate::ui::board::BoardView;
use crate::ui::canvas::{Canvas, centred, wrapped};
use crate::ui::preview;
use crate::words::counted;

const NARROWEST_PREVIEW_BOX: u16 = 22;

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
    pub fn games(&self, canvas: &mut Canvas, area: Rect, has_cards: bool) {
        let theme = canvas.theme;
        // A name takes one line, or else two, or as many as it has words.
        let widths = |lines: usize| {
            games::ALL.iter().map(move |game| {
                let title = game.words.title;
                let known_as = game.words.known_as;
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
            let words = game.words;
            let is_chosen = self.cx.settings.game == game;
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
            for (row, line) in (0..).zip(lines) {
                canvas.line(known, row, line.centered());
            }
        }
    }
}
