//! The beginning of each game of a match.

use crate::app::{Context, Transition, dealing};
use crate::grid::Side;
use crate::model::{History, MatchId, Name, Record, Round, Seat, Seats, Setup, Start, Terms};
use crate::search::Seed;

/// A match that is yet to begin.
#[derive(Clone, Debug)]
pub struct MatchPlan {
    pub setup: Setup,
    /// These two go by the sides of the first game.
    pub seats: Seats,
    pub names: [Option<Name>; 2],
    pub terms: Terms,
}

impl MatchPlan {
    /// What the menu plays.
    pub fn as_set_up(cx: &Context) -> Self {
        let settings = &cx.settings;
        let game = cx.settings.game;
        let terms = if game.sides.len() == 1 { Terms::ONE_GAME } else { settings.terms };
        Self { setup: settings.setup(game), seats: settings.seats(game), names: [None, None], terms }
    }

    /// One game with no clock, between unnamed players at this terminal, is a casual one.
    pub fn is_a_match(&self) -> bool {
        self.terms != Terms::ONE_GAME
            || self.names != [None, None]
            || self.seats.iter().any(|(_, seat)| seat == Seat::Friend)
    }

    pub(in crate::app) fn begin(&self, cx: &mut Context) -> Transition {
        if self.is_a_match() { self.begin_as_a_match(cx) } else { dealing::game(cx, self.setup, self.seats) }
    }

    pub fn begin_as_a_match(&self, cx: &mut Context) -> Transition {
        dealing::deal(self.first_game(cx.new_seed(), cx))
    }

    /// The name that was given, or else one that fits the seat.
    pub fn name(&self, side: Side) -> Name {
        let own = self.seats.get(side);
        let usual = match (&own, self.seats.get(!side)) {
            (Some(seat), _) if seat.is_computer() => &self.setup.game().name_of(*seat),
            (Some(Seat::Friend), _) => "Guest",
            (_, Some(Seat::Friend)) => "Host",
            (_, Some(Seat::Computer(_) | Seat::Bot(_))) => "Player",
            _ => ["Player 1", "Player 2"][side],
        };
        self.names[side].clone().unwrap_or_else(|| Name::sanitized(usual))
    }

    /// It lacks only its start.
    pub(in crate::app) fn first_game(&self, seed: Seed, cx: &Context) -> Record {
        let round = Round::first(fresh_id(), self.terms, Side::BOTH.map(|side| self.name(side)));
        Record { round: Some(round), ..Record::new(History::new(self.setup), self.seats, seed, cx.timestamp()) }
    }

    /// Whether a stored game is of a match that was planned like this.
    pub fn describes(&self, record: &Record) -> bool {
        let is_alike = |round: &Round| {
            round.terms == self.terms && self.names[Side::First].iter().all(|name| round.names.contains(name))
        };
        record.history.setup() == self.setup && record.round.as_ref().is_some_and(is_alike)
    }
}

/// Two matches must not share a name even if they share a seed.
fn fresh_id() -> MatchId {
    MatchId(rand::random())
}

/// The game that follows one that is over, from the same start. Every second one is due a new start.
pub fn next_game(last: &Record, cx: &mut Context) -> Record {
    let round = last.round.as_ref().map(|round| round.next(last.outcome(), fresh_id()));
    let is_made_by_the_players = matches!(last.history.setup().start, Start::Procedure(_));
    let history = last.history.truncated(if is_made_by_the_players { 0 } else { last.history.preset() });
    let record = Record::new(history, last.seats.swapped().unwrap_or(last.seats), cx.new_seed(), cx.timestamp());
    Record { round, link: last.link.clone(), ..record }
}
