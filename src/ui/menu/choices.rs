//! The box beside the preview: who plays and on what, and then everything else.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::MenuView;
use crate::app::{Extra, MenuItem};
use crate::keys::Action;
use crate::model::Start;
use crate::ui::canvas::{Canvas, stepper};

pub const NARROWEST: u16 = 45;
/// With the groups side by side, and only one line of words at a time.
pub const SHORTEST: u16 = 13;
/// From this size on it is one list, with words beside every item.
pub const ROOMY: [u16; 2] = [64, 25];
const SETTING_ROWS: u16 = 4;
const NAME_WIDTH: u16 = 7;
const WORDS_COLUMN: u16 = 22;

/// A row of the setup: its item, name, value and a few words on the value.
type Setting = (MenuItem, &'static str, String, String);

impl MenuView<'_> {
    pub(super) fn choices(&self, canvas: &mut Canvas, area: Rect) {
        let words = self.cx.settings.game.words();
        let inside = canvas.frame(area, words.card, false);
        let is_roomy = area.width >= ROOMY[0] && area.height >= ROOMY[1];
        let (settings, groups) = (self.settings(), Extra::groups(self.cx.settings.game));
        // In one list, each of the four groups has a share of the rows that are over.
        let air = if is_roomy { (area.height + 2 - ROOMY[1]) / 4 } else { u16::from(area.height >= SHORTEST + 3) };
        let mut y = inside.y + air.min(1);
        for (row, (item, name, value, about)) in (y..).zip(&settings) {
            canvas.text(inside.x, row, name, canvas.theme.quiet());
            let end = stepper(canvas, inside.x + NAME_WIDTH, row, value, self.number(*item), self.focus == *item);
            if is_roomy {
                let shift = (end + 1).saturating_sub(inside.x + WORDS_COLUMN);
                beside(canvas, Rect { x: inside.x + shift, width: inside.width - shift, ..inside }, row, about);
            }
        }
        y += SETTING_ROWS;
        if is_roomy {
            for (heading, extras) in &groups {
                y += air;
                canvas.divider(area, y, heading);
                for (row, &extra) in (y + 1..).zip(extras) {
                    self.extra(canvas, inside.x, row, extra);
                    beside(canvas, inside, row, extra.words().1);
                }
                y += extras.len() as u16 + 1;
            }
            return;
        }
        // The words stand near what they are about, if there is a row for that.
        let row = if air > 0 && matches!(self.focus, MenuItem::Extra(_)) { inside.height - 1 } else { y - inside.y };
        canvas.line(inside, row, Span::styled(self.about_the_focus(&settings), canvas.theme.quiet()));
        y += 1 + air;
        canvas.divider(area, y, "");
        let widths = groups
            .iter()
            .map(|(_, extras)| extras.iter().map(|extra| extra.words().0.len() as u16 + 3).max().unwrap_or_default());
        let columns = Layout::horizontal(widths.map(Constraint::Length)).flex(Flex::SpaceBetween).split(inside);
        for ((heading, extras), column) in groups.iter().zip(columns.iter()) {
            canvas.text(column.x - 1, y, &format!(" {heading} "), canvas.theme.strong(canvas.theme.dim));
            (y + 1..).zip(extras).for_each(|(row, &extra)| self.extra(canvas, column.x, row, extra));
        }
    }

    fn settings(&self) -> Vec<Setting> {
        let (settings, game) = (&self.cx.settings, self.cx.settings.game);
        let setup = settings.setup(game);
        let seats = settings.seats(game).iter().map(|(side, seat)| {
            (MenuItem::Seat(side), game.words().seats[side as usize], seat.code().to_owned(), seat.about().to_owned())
        });
        let typing = settings.keys.name(Action::TypeMove);
        let board = format!("{}; press {typing} for any size", game.about_board(setup.parameters()));
        let (start, about_start) = setup.about_start();
        let others = [
            (MenuItem::Board, "Board", setup.parameters().to_string(), board),
            (MenuItem::Start, "Start", start, about_start.to_owned()),
        ];
        seats.chain(others).filter(|(item, ..)| self.items.contains(item)).collect()
    }

    /// With the focus on the game itself, it is about the opponent, or about a position that was typed.
    fn about_the_focus(&self, settings: &[Setting]) -> String {
        let game = self.cx.settings.game;
        let told = match self.focus {
            MenuItem::Extra(extra) => return extra.words().1.to_owned(),
            MenuItem::Continue | MenuItem::Game(_) if self.cx.settings.setup(game).start == Start::Given => {
                MenuItem::Start
            }
            MenuItem::Continue | MenuItem::Game(_) => {
                let computer = self.cx.settings.seats(game).iter().find(|(_, seat)| seat.is_computer());
                computer.map_or(MenuItem::Start, |(side, _)| MenuItem::Seat(side))
            }
            item => item,
        };
        settings.iter().find(|(item, ..)| *item == told).map(|(.., about)| about.clone()).unwrap_or_default()
    }

    fn extra(&self, canvas: &mut Canvas, x: u16, y: u16, extra: Extra) {
        let key = extra.key(&self.cx.settings.keys).map(|key| key.to_string()).filter(|name| name.chars().count() == 1);
        canvas.text(x, y, &key.unwrap_or_default(), canvas.theme.strong(canvas.theme.accent));
        self.button(canvas, x + 1, y, MenuItem::Extra(extra), &format!(" {} ", extra.words().0), Style::new());
    }
}

fn beside(canvas: &mut Canvas, inside: Rect, y: u16, words: &str) {
    let area = Rect::new(inside.x + WORDS_COLUMN, y, inside.width - WORDS_COLUMN, 1);
    canvas.line(area, 0, Span::styled(words, canvas.theme.quiet()));
}
