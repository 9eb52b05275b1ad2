//! The menu: the games, who plays them, and the way to everything else.

mod extra;

use std::time::Duration;

pub use extra::Extra;
use strum::VariantArray;

use super::screen::{Behaviour, cycled};
use super::{Command, Context, Popup, Prompt, Target, Transition, start};
use crate::games;
use crate::grid::Side;
use crate::keys::Action;
use crate::model::{Game, Seat};
use crate::store::Question;

const IDLE_BEFORE_DEMO: Duration = Duration::from_secs(45);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Continue,
    Game(Game),
    Seat(Side),
    Board,
    Start,
    Extra(Extra),
}

pub struct Menu {
    /// `None` until the player moves: the menu then rests on Continue, if there is a game to continue.
    chosen: Option<MenuItem>,
}

impl Menu {
    pub(super) fn new() -> Self {
        Self { chosen: None }
    }

    /// The items on offer. [`Target::Item`] counts in this list.
    pub fn items(cx: &Context) -> Vec<MenuItem> {
        let game = cx.settings.game;
        let mut items: Vec<_> = games::ALL.iter().copied().map(MenuItem::Game).collect();
        items.extend(Extra::all(game).map(MenuItem::Extra));
        items.extend(cx.unfinished.as_ref().map(|_| MenuItem::Continue));
        items.extend(game.sides().iter().copied().map(MenuItem::Seat));
        let setup = cx.settings.setup(game);
        items.extend(game.boards().has_choice().then_some(MenuItem::Board));
        items.extend((game.starts(setup.parameters()) != [setup.start]).then_some(MenuItem::Start));
        items
    }

    pub fn focus(&self, cx: &Context) -> MenuItem {
        let items = Self::items(cx);
        let wanted = self.chosen.unwrap_or(MenuItem::Continue);
        if items.contains(&wanted) { wanted } else { MenuItem::Game(cx.settings.game) }
    }

    /// One item from each row, from the top down.
    fn rows(&self, cx: &Context) -> Vec<MenuItem> {
        let game = MenuItem::Game(cx.settings.game);
        let [first, second] = Side::BOTH.map(MenuItem::Seat);
        let rows = [MenuItem::Continue, game, first, second, MenuItem::Board, MenuItem::Start];
        let extras = Extra::VARIANTS.iter().copied().map(MenuItem::Extra);
        let items = Self::items(cx);
        rows.into_iter().chain(extras).filter(|row| items.contains(row)).collect()
    }

    fn select(&mut self, item: MenuItem, cx: &mut Context) {
        self.chosen = Some(item);
        if let MenuItem::Game(game) = item {
            cx.settings.game = game;
        }
    }

    fn sideways(&mut self, action: Action, cx: &mut Context) {
        let focus = self.focus(cx);
        let settings = &mut cx.settings;
        let game = settings.game;
        let setup = settings.setup(game);
        match focus {
            MenuItem::Continue | MenuItem::Game(_) => {
                return self.select(MenuItem::Game(cycled(games::ALL, settings.game, action)), cx);
            }
            MenuItem::Extra(extra) => return self.select(MenuItem::Extra(extra.beside(game, action)), cx),
            MenuItem::Seat(side) => {
                let seats = settings.seats(game);
                let seat = cycled(&settings.bots.seats(game), seats.get(side).unwrap_or(Seat::Person), action);
                settings.set_seats(game, seats.with(side, seat));
            }
            MenuItem::Board => {
                settings.set_setup(setup.on_board(cycled(game.boards().presets, setup.parameters(), action)))
            }
            MenuItem::Start => {
                let start = cycled(&game.starts(setup.parameters()), setup.start, action);
                settings.set_setup(setup.starting(start).unwrap_or(setup));
            }
        }
        cx.save_settings();
    }

    fn choose(&mut self, cx: &mut Context) -> Transition {
        let game = cx.settings.game;
        let setup = cx.settings.setup(game);
        match self.focus(cx) {
            MenuItem::Continue => {
                cx.unfinished.clone().map_or(Transition::Stay, |(slot, record)| start::resume(cx, slot, record))
            }
            MenuItem::Extra(extra) => extra.open(cx),
            MenuItem::Game(_) | MenuItem::Seat(_) | MenuItem::Board | MenuItem::Start => {
                // On the way back, the menu offers to continue this game.
                self.chosen = None;
                cx.save_settings();
                start::game(cx, setup, cx.settings.seats(game))
            }
        }
    }
}

impl Behaviour for Menu {
    fn commands(&self, cx: &Context) -> Vec<Command> {
        let (sideways, enter) = match self.focus(cx) {
            MenuItem::Continue => ("game", "continue"),
            MenuItem::Game(_) => ("game", "play"),
            MenuItem::Seat(_) | MenuItem::Board | MenuItem::Start => ("change", "play"),
            MenuItem::Extra(_) => ("group", "open"),
        };
        let mut commands = Command::list([
            (Action::Choose, enter),
            (Action::Left, sideways),
            (Action::Right, sideways),
            (Action::Up, "choose"),
            (Action::Down, "choose"),
            (Action::Analyse, "analysis board"),
            (Action::SlowMotion, "slow motion"),
        ]);
        commands.extend(Command::facts(cx.settings.game));
        commands.push(Command { action: Action::TypeMove, label: "type a board" });
        commands
    }

    /// The others stand in the menu itself.
    fn keys_in_the_footer(&self) -> usize {
        3
    }

    fn digit(&mut self, digit: char, cx: &mut Context) -> Option<Transition> {
        Extra::all(cx.settings.game).find(|extra| extra.digit() == Some(digit)).map(|extra| extra.open(cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Up | Action::Down => self.select(cycled(&self.rows(cx), self.focus(cx), action), cx),
            Action::Left | Action::Right => self.sideways(action, cx),
            Action::TypeMove => {
                self.select(MenuItem::Game(cx.settings.game), cx);
                return Transition::Popup(Popup::Prompt(Prompt::Setup(String::new())));
            }
            Action::Choose => return self.choose(cx),
            _ => {
                return Extra::VARIANTS
                    .iter()
                    .find(|extra| extra.action() == Some(action))
                    .map(|extra| extra.open(cx))
                    .unwrap_or_default();
            }
        }
        Transition::Stay
    }

    fn point(&mut self, target: Target, click: bool, cx: &mut Context) -> bool {
        let Target::Item(n) = target else { return false };
        let Some(&item) = Self::items(cx).get(n) else { return false };
        // A first click on another game only selects it, so that its players can be chosen.
        let is_another_game = matches!(item, MenuItem::Game(game) if game != cx.settings.game);
        if click || !is_another_game {
            self.select(item, cx);
        }
        !is_another_game
    }

    fn alarm(&self, cx: &Context) -> Option<Duration> {
        cx.active_at.filter(|_| cx.settings.animation).map(|active_at| active_at + IDLE_BEFORE_DEMO)
    }

    fn wake(&mut self, cx: &mut Context) -> Transition {
        cx.active_at = None;
        start::demo(cx)
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.store(Question::Unfinished);
        cx.store(Question::Progress);
    }
}
