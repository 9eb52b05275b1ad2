//! The screen on which the players of a tournament are picked.

use super::Tournament;
use crate::app::screen::cycled;
use crate::app::{Context, Screen, Target, Transition};
use crate::keys::{Action, Commands, maps};
use crate::model::{Seat, Setup, Start};
use crate::search::Limits;
use crate::tournament::Plan;

const LENGTHS: [u32; 5] = [2, 4, 6, 10, 20];
/// Those of the textbook's many players that are offered.
const TEXTBOOK: [&str; 3] = ["random", "minimax:2", "alphabeta:4"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryRow {
    Begin,
    Games,
    Player(Seat),
}

pub struct Entries {
    pub setup: Setup,
    /// [`Target::Item`] counts in this list.
    pub rows: Vec<EntryRow>,
    pub entered: Vec<Seat>,
    pub games: u32,
    pub focus: EntryRow,
}

impl Entries {
    pub(super) fn open(setup: Setup, cx: &Context) -> Transition {
        let game = setup.game();
        let mut offered = cx.settings.bots.seats(game);
        offered.retain(|seat| seat.is_computer());
        // Every bot, and every other rung from the top.
        let is_in = |(place, seat): &(usize, Seat)| {
            seat.is_bot() || game.ladder.len() < 5 || (game.ladder.len() - place) % 2 == 1
        };
        let entered: Vec<Seat> = offered.iter().copied().enumerate().filter(is_in).map(|(_, seat)| seat).collect();
        let textbook = game.textbook_levels().filter(|level| TEXTBOOK.contains(&level.name)).map(Seat::Computer);
        let players = offered.into_iter().chain(textbook).map(EntryRow::Player);
        let rows = [EntryRow::Begin, EntryRow::Games].into_iter().chain(players).collect();
        let setup = setup.starting(Start::Fair).ok().filter(|_| setup.start == Start::Usual).unwrap_or(setup);
        Transition::open(Self { setup, rows, entered, games: LENGTHS[0], focus: EntryRow::Begin })
    }

    fn begin(&self, cx: &mut Context) -> Transition {
        if !(2..=Plan::MOST_PLAYERS).contains(&self.entered.len()) {
            cx.refuse(format!("A tournament has 2 to {} players.", Plan::MOST_PLAYERS));
            return Transition::Stay;
        }
        let plan = Plan {
            setup: self.setup,
            players: self.entered.clone(),
            games: self.games,
            swaps: true,
            openings: [].into(),
            clock: None,
            limits: Limits { threads: 1, ..cx.limits() },
            seed: cx.new_seed(),
        };
        Tournament::open(plan, false, cx)
    }
}

impl Screen for Entries {
    fn commands(&self, _: &Context) -> Commands {
        let enter = if let EntryRow::Player(_) = self.focus { "in or out" } else { "begin" };
        maps::ENTRIES.commands().labelled(Action::Choose, enter)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match (action, self.focus) {
            (Action::Back, _) => return Transition::Back,
            (Action::Up | Action::Down, _) => self.focus = cycled(&self.rows, self.focus, action),
            (_, EntryRow::Player(seat)) if self.entered.contains(&seat) => self.entered.retain(|&other| other != seat),
            (_, EntryRow::Player(seat)) => self.entered.push(seat),
            (Action::Choose, _) => return self.begin(cx),
            _ => self.games = cycled(&LENGTHS, self.games, action),
        }
        Transition::Stay
    }

    fn point(&mut self, target: Target, click: bool, _cx: &mut Context) -> bool {
        let (Target::Item(n), true) = (target, click) else { return false };
        self.rows.get(n).map(|&row| self.focus = row).is_some()
    }
}
