//! The one screen on which a game is set up, whoever the opponent is.

use strum::VariantArray;

use super::{Lobby, LobbyRole};
use crate::app::modes::matches::MatchPlan;
use crate::app::screen::cycled;
use crate::app::{Context, Popup, Prompt, Screen, Target, Transition};
use crate::coach::ladder;
use crate::coach::rating::Experience;
use crate::games;
use crate::grid::Side;
use crate::keys::{Action, Commands, maps};
use crate::model::{Seat, Terms, TimeControl};
use crate::net::Invitation;
use crate::store::Change;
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
    Experience,
    Player,
    Starter,
    Board,
    Start,
    Clock,
    Games,
    /// The player's, or the opponent's.
    Name {
        is_own: bool,
    },
    Begin,
    Join,
}

pub struct SetupForm {
    pub plan: MatchPlan,
    /// The side of the row "Your side".
    pub own_side: Side,
    /// There is none once results have settled the player's rating.
    pub experience: Option<Experience>,
    pub focus: FormRow,
}

impl SetupForm {
    pub(super) fn open(cx: &Context) -> Transition {
        let plan = MatchPlan::as_set_up(cx);
        let game = cx.settings.game;
        let rating = cx.progress_in(game).games.rating();
        let experience = (rating.is_provisional() && !game.rivals.is_empty()).then(|| Experience::nearest_to(rating));
        let mut form = Self { own_side: plan.seats.own_side(), plan, experience, focus: FormRow::Begin };
        form.focus = form.rows()[0];
        Transition::open(form)
    }

    /// [`Target::Item`] counts in this list.
    pub fn rows(&self) -> Vec<FormRow> {
        use FormRow::*;
        let setup = self.plan.setup;
        let is_far = self.seat(!self.own_side) == Seat::Friend;
        let is_offered = |row: &FormRow| match row {
            Experience => self.experience.is_some(),
            Player => !is_far,
            Starter => !is_far && self.plan.seats.swapped().is_some(),
            Board => setup.game().boards.has_choice(),
            Start => setup.game().starts(setup.parameters()) != [setup.start],
            Name { is_own } => self.plan.seats.takes_keys(self.side_named(*is_own)) && setup.game().sides.len() == 2,
            Opponent | Clock | Games | Join => setup.game().sides.len() == 2,
            Begin => true,
        };
        let names = [true, false].map(|is_own| Name { is_own });
        let all = [Opponent, Experience, Player, Starter, Board, Start, Clock, Games, names[0], names[1], Begin, Join];
        all.into_iter().filter(is_offered).collect()
    }

    pub fn seat(&self, side: Side) -> Seat {
        self.plan.seats.get(side).unwrap_or(Seat::Person)
    }

    pub fn side_named(&self, is_own: bool) -> Side {
        if is_own { self.own_side } else { !self.own_side }
    }

    fn seat_the_opponent(&mut self, seat: Seat) {
        self.plan.seats = self.plan.seats.with(!self.own_side, seat);
    }

    /// A host is a person, and moves first.
    fn invite(&self) -> Transition {
        let mut plan = Box::new(self.plan.clone());
        plan.seats = plan.seats.with(Side::First, Seat::Person).with(Side::Second, Seat::Friend);
        if self.own_side == Side::Second {
            plan.names.reverse();
        }
        Lobby::open(LobbyRole::Host { plan, listen: None })
    }

    fn swap_sides(&mut self) {
        (self.own_side, self.plan.seats) = (!self.own_side, self.plan.seats.swapped().unwrap_or(self.plan.seats));
        self.plan.names.reverse();
    }

    fn change(&mut self, action: Action, cx: &mut Context) {
        let MatchPlan { setup, terms, seats, .. } = self.plan;
        let game = setup.game();
        let mut players = cx.settings.bots.seats(setup.game());
        match self.focus {
            FormRow::Opponent => {
                players.insert(0, Seat::Friend);
                self.seat_the_opponent(cycled(&players, self.seat(!self.own_side), action));
            }
            FormRow::Experience => {
                self.experience = self.experience.map(|said| cycled(Experience::VARIANTS, said, action));
                if let Some(said) = self.experience {
                    self.take_their_word(said, cx);
                }
            }
            FormRow::Player => {
                self.plan.seats = seats.with(self.own_side, cycled(&players, self.seat(self.own_side), action));
            }
            FormRow::Starter => self.swap_sides(),
            FormRow::Board => self.plan.setup = setup.on_board(cycled(game.boards.presets, setup.parameters(), action)),
            FormRow::Start => {
                let start = cycled(&game.starts(setup.parameters()), setup.start, action);
                self.plan.setup = setup.starting(start).unwrap_or(setup);
            }
            FormRow::Clock => self.plan.terms.clock = cycled(&CLOCKS, terms.clock, action),
            FormRow::Games => self.plan.terms.games = cycled(&LENGTHS, terms.games, action),
            FormRow::Name { .. } | FormRow::Begin | FormRow::Join => {}
        }
        self.remember(cx);
    }

    /// It is said once for all games, but for those that already have results.
    fn take_their_word(&mut self, said: Experience, cx: &mut Context) {
        for &game in games::ALL.iter().filter(|game| !game.rivals.is_empty()) {
            let rung = if said == Experience::Newcomer {
                game.ladder.first()
            } else {
                ladder::nearest_to(said.rating(), game)
            };
            let Some(rung) = rung else { continue };
            if game == self.plan.setup.game() {
                cx.advance(Change::Experience(game, said));
                self.plan.seats = rung.meet(self.plan.setup, self.plan.seats).1;
            } else if cx.progress_in(game).games.results == 0 {
                cx.advance(Change::Experience(game, said));
                if cx.settings.place_on_the_ladder(game).is_some() {
                    cx.settings.choose_a_rung(game, rung);
                }
            }
        }
    }

    /// A far friend and the names are for this once.
    fn remember(&self, cx: &mut Context) {
        cx.settings.set_setup(self.plan.setup);
        if self.seat(!self.own_side) != Seat::Friend {
            cx.settings.set_seats(self.plan.setup.game(), self.plan.seats);
        }
        if self.plan.setup.game().sides.len() == 2 {
            cx.settings.terms = self.plan.terms;
        }
        cx.save_settings();
    }

    fn prompt(&self) -> Transition {
        let label = match self.focus {
            FormRow::Opponent | FormRow::Player => "Name, such as Fox",
            FormRow::Games => "Games",
            FormRow::Clock => "Clock, as 3+2 or 30s",
            FormRow::Name { .. } => "Name",
            FormRow::Join => "Your friend's invitation",
            _ => "Board or diagram",
        };
        Transition::Popup(Popup::Prompt(Prompt::Text(label, String::new())))
    }

    fn take(&mut self, text: &str, cx: &mut Context) -> Result<Transition, Box<dyn std::error::Error>> {
        let game = self.plan.setup.game();
        let seat = || -> Result<Seat, Box<dyn std::error::Error>> {
            let seat = Seat::from_code(game, text)?;
            Ok(if seat.is_bot() { cx.settings.bots.find(game, seat)?.seat } else { seat })
        };
        match (text.parse::<Invitation>(), self.focus) {
            (Ok(invitation), _) => {
                return Ok(Lobby::open(LobbyRole::Join { invitation, name: self.plan.names[self.own_side].clone() }));
            }
            (Err(cause), FormRow::Join) => return Err(cause.into()),
            (_, FormRow::Opponent) => self.seat_the_opponent(seat()?),
            (_, FormRow::Player) => self.plan.seats = self.plan.seats.with(self.own_side, seat()?),
            (_, FormRow::Games) => self.plan.terms.games = Terms::read_games(text)?,
            (_, FormRow::Clock) => self.plan.terms.clock = Some(text.parse()?),
            (_, FormRow::Name { is_own }) => {
                let side = self.side_named(is_own);
                self.plan.names[side] =
                    Some(text).filter(|text| !text.trim().is_empty()).map(str::parse).transpose()?;
                self.focus = cycled(&self.rows(), self.focus, Action::Down);
            }
            _ => self.plan.setup = self.plan.setup.read_change(text)?,
        }
        self.remember(cx);
        Ok(Transition::Stay)
    }
}

impl Screen for SetupForm {
    fn commands(&self, _: &Context) -> Commands {
        let enter = match self.focus {
            FormRow::Name { .. } | FormRow::Join => "type it",
            _ if self.seat(!self.own_side) == Seat::Friend => "invite",
            _ => "play",
        };
        maps::SET_UP.commands().labelled(Action::Choose, enter)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match (action, self.focus) {
            (Action::Back, _) => return Transition::Back,
            (Action::Up | Action::Down, _) => self.focus = cycled(&self.rows(), self.focus, action),
            (Action::Left | Action::Right, _) => self.change(action, cx),
            (Action::TypeMove, _) | (_, FormRow::Name { .. } | FormRow::Join) => return self.prompt(),
            _ if self.seat(!self.own_side) == Seat::Friend => return self.invite(),
            _ => return self.plan.begin(cx),
        }
        Transition::Stay
    }

    fn typed(&mut self, text: &str, cx: &mut Context) -> Transition {
        match self.take(text, cx) {
            Ok(transition) => transition,
            Err(cause) => {
                cx.refuse(sentence(&cause));
                Transition::Stay
            }
        }
    }

    fn point(&mut self, target: Target, _click: bool, _cx: &mut Context) -> bool {
        let Target::Item(n) = target else { return false };
        self.rows().get(n).map(|&row| self.focus = row).is_some()
    }
}
