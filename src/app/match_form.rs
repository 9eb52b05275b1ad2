//! The screen on which a match is set up, or a friend's is joined.

use super::lobby::{Lobby, LobbyRole};
use super::screen::{Behaviour, Command, Screen, Transition, cycled};
use super::start::{self, MatchPlan};
use super::{Context, Popup, Prompt, Target};
use crate::games;
use crate::grid::Side;
use crate::keys::Action;
use crate::model::{Game, Seat, Seats, Setup, Start, Terms, TimeControl};
use crate::net::Invitation;
use crate::words::sentence;

const LENGTHS: [u32; 6] = [1, 2, 4, 6, 10, 20];
const CLOCKS: [Option<TimeControl>; 6] = [
    None,
    Some(TimeControl::seconds(30, 0)),
    Some(TimeControl::seconds(60, 1)),
    Some(TimeControl::seconds(180, 2)),
    Some(TimeControl::seconds(300, 3)),
    Some(TimeControl::seconds(600, 5)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormRow {
    Opponent,
    Game,
    Start,
    Games,
    Clock,
    Name(Side),
    Begin,
    Join,
}

pub struct MatchForm {
    pub plan: MatchPlan,
    pub focus: FormRow,
}

fn games_for_two() -> Vec<Game> {
    games::ALL.iter().copied().filter(|game| !game.is_solitaire()).collect()
}

/// The board that the menu has, with a fair start if there can be one.
fn fairest(game: Game, cx: &Context) -> Setup {
    let setup = cx.settings.setup(game);
    setup.starting(Start::Fair).ok().filter(|_| setup.start != Start::Given).unwrap_or(setup)
}

impl MatchForm {
    /// [`Target::Item`] counts in this list.
    pub const ROWS: [FormRow; 9] = {
        use FormRow::*;
        [Opponent, Game, Start, Games, Clock, Name(Side::First), Name(Side::Second), Begin, Join]
    };

    pub(super) fn open(cx: &Context) -> Transition {
        let game = Some(cx.settings.game).filter(|game| games_for_two().contains(game)).unwrap_or(games::FEATURED);
        let plan = MatchPlan {
            setup: fairest(game, cx),
            seats: Seats::new(game, |_| Seat::Person),
            terms: Terms { games: 2, clock: None },
            names: [None, None],
        };
        Transition::Open(Screen::MatchForm(Box::new(Self { plan, focus: FormRow::Opponent })))
    }

    pub fn opponent(&self) -> Seat {
        self.plan.seats.get(Side::Second).unwrap_or(Seat::Person)
    }

    fn opponents(&self, cx: &Context) -> Vec<Seat> {
        let mut seats = cx.settings.bots.seats(self.plan.setup.game());
        seats.insert(1, Seat::Friend);
        seats
    }

    fn change(&mut self, action: Action, cx: &Context) {
        let (setup, terms) = (self.plan.setup, self.plan.terms);
        match self.focus {
            FormRow::Opponent => {
                self.plan.seats =
                    self.plan.seats.with(Side::Second, cycled(&self.opponents(cx), self.opponent(), action));
            }
            FormRow::Game => {
                self.plan.setup = fairest(cycled(&games_for_two(), setup.game(), action), cx);
                if !self.opponents(cx).contains(&self.opponent()) {
                    self.plan.seats = Seats::usual(self.plan.setup.game());
                }
            }
            FormRow::Start => {
                let start = cycled(&setup.game().starts(setup.parameters()), setup.start, action);
                self.plan.setup = setup.starting(start).unwrap_or(setup);
            }
            FormRow::Games => self.plan.terms.games = cycled(&LENGTHS, terms.games, action),
            FormRow::Clock => self.plan.terms.clock = cycled(&CLOCKS, terms.clock, action),
            FormRow::Name(_) | FormRow::Begin | FormRow::Join => {}
        }
    }

    fn prompt(&self) -> Transition {
        let label = match self.focus {
            FormRow::Games => "Games",
            FormRow::Clock => "Clock, as 3+2 or 30s",
            FormRow::Name(_) => "Name",
            _ => "Your friend's line",
        };
        Transition::Popup(Popup::Prompt(Prompt::Text(label, String::new())))
    }

    fn take(&mut self, text: &str) -> Result<Transition, Box<dyn std::error::Error>> {
        match (text.parse::<Invitation>(), self.focus) {
            (Ok(invitation), _) => {
                return Ok(Lobby::open(LobbyRole::Join { invitation, name: self.plan.names[Side::First].clone() }));
            }
            (_, FormRow::Games) => self.plan.terms.games = Terms::read_games(text)?,
            (_, FormRow::Clock) => self.plan.terms.clock = Some(text.parse()?),
            (_, FormRow::Name(side)) => {
                self.plan.names[side] =
                    Some(text).filter(|text| !text.trim().is_empty()).map(str::parse).transpose()?;
                self.focus = cycled(&Self::ROWS, self.focus, Action::Down);
            }
            (Err(cause), _) => return Err(cause.into()),
        }
        Ok(Transition::Stay)
    }
}

impl Behaviour for MatchForm {
    fn commands(&self, _: &Context) -> Vec<Command> {
        use Action::{Back, Choose, Down, Left, Right, TypeMove, Up};
        let enter = if matches!(self.focus, FormRow::Name(_) | FormRow::Join) { "type it" } else { "begin" };
        Command::list([
            (Up, "choose"),
            (Down, "choose"),
            (Left, "change"),
            (Right, "change"),
            (Choose, enter),
            (Back, "back"),
            (TypeMove, "type"),
        ])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match (action, self.focus) {
            (Action::Back, _) => return Transition::Back,
            (Action::Up | Action::Down, _) => self.focus = cycled(&Self::ROWS, self.focus, action),
            (Action::Left | Action::Right, _) => self.change(action, cx),
            (Action::TypeMove, _) | (_, FormRow::Name(_) | FormRow::Join) => return self.prompt(),
            _ if self.opponent() == Seat::Friend => {
                return Lobby::open(LobbyRole::Host { plan: Box::new(self.plan.clone()), listen: None });
            }
            _ => return start::first_round(cx, &self.plan),
        }
        Transition::Stay
    }

    fn typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        self.take(text).map_err(|cause| cx.refuse(sentence(&cause))).unwrap_or_default()
    }

    fn point(&mut self, target: Target, _click: bool, _cx: &mut Context) -> bool {
        let Target::Item(n) = target else { return false };
        Self::ROWS.get(n).map(|&row| self.focus = row).is_some()
    }
}
