//! The box beside the preview: the game as it is set up, and the way to everything else.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::view::{MenuView, players};
use crate::app::modes::matches::MatchPlan;
use crate::app::{MenuItem, Target};
use crate::keys::{Action, Key};
use crate::model::Start;
use crate::ui::canvas::{Canvas, row_of, shortened, wrapped};
use crate::ui::{figures, pictures};
use crate::words::counted;

pub const NARROWEST: u16 = 47;
/// Play and the seven groups.
pub const ROWS: u16 = 8;

impl MenuView<'_> {
    pub(super) fn choices(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let setup = self.cx.settings.setup(self.cx.settings.game);
        let game = setup.game();
        let title = self
            .menu
            .open_group
            .map_or(game.words.card.to_owned(), |group| format!("{}: {}", group.name, game.words.title));
        let inside = canvas.frame(area, &title, false);
        let pitch = if inside.height > 2 * ROWS { 2 } else { 1 };
        let air = u16::from(inside.height >= ROWS + 3);
        let play = self.menu.open_group.is_none().then_some((' ', MenuItem::Play));
        let mut row = air;
        for (digit, item) in play.into_iter().chain(self.menu.entries(game)) {
            self.entry(canvas, row_of(inside, row), digit, item);
            row += if item == MenuItem::Play && pitch == 1 { 1 + air } else { pitch };
        }
        if self.cx.progress_in(game).climb.has_played {
            return;
        }
        // Until a first game, a tall box has the rules.
        let rules = wrapped(&game.about(setup.parameters()), inside.width, Style::new());
        let shapes = pictures::lines(&game.pictures(setup.parameters()), &theme, inside.width);
        row += 1;
        for (title, lines) in [("How to play", rules), (game.words.pictures, shapes)] {
            if !lines.is_empty() && row + (lines.len() as u16) < inside.height {
                canvas.divider(area, inside.y + row, title);
                let height = lines.len() as u16 + 2;
                for (row, line) in (row + 1..).zip(lines) {
                    canvas.line(inside, row, line);
                }
                row += height;
            }
        }
    }

    fn entry(&self, canvas: &mut Canvas, area: Rect, digit: char, item: MenuItem) {
        let (name, about) = match item {
            MenuItem::Group(group) => (group.name, group.about.to_owned()),
            MenuItem::Extra(extra) => (extra.name, extra.about.to_owned()),
            _ => ("Play", as_set_up(&MatchPlan::as_set_up(self.cx))),
        };
        let theme = canvas.theme;
        // The user may have given the digit another meaning.
        if self.cx.settings.keys.action(Key::Char(digit)).is_none_or(|action| action == Action::Choose) {
            canvas.text(area.x, area.y, &digit.to_string(), theme.strong(theme.accent));
        }
        canvas.hotspot(area, Target::Item(self.number(item)));
        self.button(canvas, area.x + 1, area.y, item, &format!(" {name} "), theme.strong(theme.ink));
        let indent = if self.menu.open_group.is_some() { 15 } else { 12 } + area.width.saturating_sub(44).min(4);
        let beside = Rect { x: area.x + indent, width: area.width - indent, ..area };
        canvas.line(beside, 0, Span::styled(shortened(&about, beside.width.into()), theme.quiet()));
    }
}

/// Such as "you against beginner, 3:00 each".
fn as_set_up(MatchPlan { setup, seats, terms, .. }: &MatchPlan) -> String {
    let parts = [
        Some(players(setup.game(), *seats)),
        terms.clock.map(|clock| format!("{} each", figures::clock(clock.time))),
        (terms.games > 1).then(|| counted(terms.games as usize, "game")),
        setup.position.unusual_board(),
        (setup.start != Start::Usual).then(|| {
            if setup.start == Start::Given {
                "your position".to_owned()
            } else {
                format!("{} start", setup.about_start().0)
            }
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
