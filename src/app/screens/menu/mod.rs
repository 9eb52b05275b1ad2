//! The menu: the games, and the way to everything else.

mod extra;

use std::time::Duration;

pub use extra::{Extra, Group};

use crate::app::modes::demo;
use crate::app::modes::matches::MatchPlan;
use crate::app::screen::cycled;
use crate::app::{Context, Popup, Prompt, Screen, Target, Transition, start};
use crate::games;
use crate::keys::{Action, Commands, maps};
use crate::model::Game;
use crate::store::Question;

const IDLE_BEFORE_DEMO: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Continue,
    Game(Game),
    /// The chosen game, as it is set up.
    Play,
    Group(Group),
    Extra(Extra),
}

#[derive(Default)]
pub struct Menu {
    /// `None` until the player moves: the menu then rests on Continue, if there is a game to continue.
    chosen: Option<MenuItem>,
    /// Its extras stand in place of the groups.
    pub open_group: Option<Group>,
}

impl Menu {
    /// What the box lists, each with the digit that opens it. A group keeps its digit in every game.
    pub fn entries(&self, game: Game) -> Vec<(char, MenuItem)> {
        match self.open_group {
            Some(group) => ('1'..).zip(group.offered_by(game).into_iter().map(MenuItem::Extra)).collect(),
            None => {
                let offered =
                    ('1'..).zip(Group::ALL.iter().copied()).filter(|(_, group)| !group.offered_by(game).is_empty());
                offered.map(|(digit, group)| (digit, MenuItem::Group(group))).collect()
            }
        }
    }

    /// From the top down.
    fn rows(&self, cx: &Context) -> Vec<MenuItem> {
        let ways_to_play = cx.unfinished.iter().map(|_| MenuItem::Continue).chain([MenuItem::Play]);
        let entries = self.entries(cx.settings.game).into_iter().map(|(_, item)| item);
        ways_to_play.filter(|_| self.open_group.is_none()).chain(entries).collect()
    }

    /// The items on offer. [`Target::Item`] counts in this list.
    pub fn items(&self, cx: &Context) -> Vec<MenuItem> {
        games::ALL.iter().copied().map(MenuItem::Game).chain(self.rows(cx)).collect()
    }

    pub fn focus(&self, cx: &Context) -> MenuItem {
        let rows = self.rows(cx);
        let usual = if self.chosen.is_some() && self.open_group.is_none() { MenuItem::Play } else { rows[0] };
        self.chosen.filter(|chosen| rows.contains(chosen)).unwrap_or(usual)
    }

    fn choose_the_game(&mut self, game: Game, cx: &mut Context) {
        cx.settings.game = game;
        self.open_group.take_if(|group| group.offered_by(game).is_empty());
        self.chosen = self.chosen.filter(|&chosen| chosen != MenuItem::Continue).or(Some(MenuItem::Play));
    }

    fn choose_a_rung(&mut self, place: usize, cx: &mut Context) {
        let game = cx.settings.game;
        if let Some(rung) = game.ladder.get(place) {
            cx.settings.choose_a_rung(game, rung);
            self.chosen = Some(MenuItem::Play);
            self.open_group = None;
        }
    }

    fn open(&mut self, item: MenuItem, cx: &mut Context) -> Transition {
        self.chosen = Some(item);
        match item {
            MenuItem::Continue => {
                cx.unfinished.clone().map_or(Transition::Stay, |(slot, record)| start::resume(cx, slot, record))
            }
            MenuItem::Group(Group { extras: [extra], .. }) => {
                self.chosen = None;
                extra.open(cx)
            }
            MenuItem::Group(group) => {
                self.open_group = Some(group);
                Transition::Stay
            }
            MenuItem::Extra(extra) => extra.open(cx),
            MenuItem::Game(_) | MenuItem::Play => {
                // On the way back, the menu offers to continue this game.
                self.chosen = None;
                self.open_group = None;
                cx.save_settings();
                MatchPlan::as_set_up(cx).begin(cx)
            }
        }
    }
}

impl Screen for Menu {
    fn commands(&self, cx: &Context) -> Commands {
        let enter = match self.focus(cx) {
            MenuItem::Continue => "continue",
            MenuItem::Game(_) | MenuItem::Play => "play",
            MenuItem::Group(_) | MenuItem::Extra(_) => "open",
        };
        maps::MENU
            .commands()
            .labelled(Action::Choose, enter)
            .when(!cx.settings.game.ladder.is_empty(), &[Action::Harder, Action::Easier])
            .when(cx.settings.game.facts.is_some(), &[Action::Facts])
            .when(self.open_group.is_some(), &[Action::Back])
    }

    /// The others stand in the menu itself.
    fn keys_in_the_footer(&self) -> usize {
        4
    }

    fn digit(&mut self, digit: char, cx: &mut Context) -> Option<Transition> {
        let (_, item) = self.entries(cx.settings.game).into_iter().find(|&(own, _)| own == digit)?;
        Some(self.open(item, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match action {
            Action::Up | Action::Down => self.chosen = Some(cycled(&self.rows(cx), self.focus(cx), action)),
            Action::Left | Action::Right => self.choose_the_game(cycled(games::ALL, cx.settings.game, action), cx),
            Action::Harder | Action::Easier => {
                let game = cx.settings.game;
                let step = if action == Action::Harder { 1 } else { -1 };
                let place = cx.settings.place_on_the_ladder(game).map_or(0, |place| place.saturating_add_signed(step));
                self.choose_a_rung(place.min(game.ladder.len() - 1), cx);
            }
            Action::Back => self.chosen = self.open_group.take().map(MenuItem::Group),
            Action::TypeMove => {
                (self.chosen, self.open_group) = (Some(MenuItem::Play), None);
                return Transition::Popup(Popup::Prompt(Prompt::Setup(String::new())));
            }
            Action::Choose => return self.open(self.focus(cx), cx),
            _ => {
                let mut extras = Group::ALL.iter().flat_map(|group| group.extras);
                if let Some(extra) = extras.find(|extra| extra.shortcut == Some(action)) {
                    return extra.open(cx);
                }
            }
        }
        Transition::Stay
    }

    fn point(&mut self, target: Target, click: bool, cx: &mut Context) -> bool {
        // A first click on another rung only selects it.
        if let Target::Rung(place) = target
            && click
        {
            let was_chosen = cx.settings.place_on_the_ladder(cx.settings.game) == Some(place);
            self.choose_a_rung(place, cx);
            return was_chosen;
        }
        let Target::Item(n) = target else { return false };
        match self.items(cx).get(n) {
            // A first click on another game only selects it.
            Some(&MenuItem::Game(game)) if click && game != cx.settings.game => self.choose_the_game(game, cx),
            Some(MenuItem::Game(_)) if click => {
                (self.chosen, self.open_group) = (Some(MenuItem::Play), None);
                return true;
            }
            Some(MenuItem::Game(_)) | None => {}
            Some(&item) => {
                self.chosen = Some(item);
                return true;
            }
        }
        false
    }

    fn alarm(&self, cx: &Context) -> Option<Duration> {
        cx.active_at.filter(|_| cx.settings.animation && cx.has_focus).map(|active_at| active_at + IDLE_BEFORE_DEMO)
    }

    fn wake(&mut self, cx: &mut Context) -> Transition {
        cx.active_at = None;
        demo::open(cx)
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.store(Question::Unfinished);
        cx.store(Question::Progress);
    }
}
