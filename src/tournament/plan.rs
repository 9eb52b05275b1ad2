//! The games of a round robin, each by its number, so that no list of them is kept.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::{Duel, Instance};
use crate::grid::Side;
use crate::model::{History, MatchId, Name, NoStart, Record, Round, Seat, Seats, Setup, Terms, TimeControl};
use crate::search::{Budget, Limits, Seed, Stop};

const TIME_TO_DEAL: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub setup: Setup,
    /// At least two.
    pub players: Vec<Seat>,
    /// Between each two players.
    pub games: u32,
    /// Each start is played twice, the second time with the sides changed.
    pub swaps: bool,
    /// They are taken in turn. With none, each start is dealt.
    pub openings: Arc<[History]>,
    pub clock: Option<TimeControl>,
    pub limits: Limits,
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub number: usize,
    /// Places among the players, by the side on which each begins.
    pub players: [usize; 2],
    /// Everyone plays the same starts.
    start: usize,
}

impl Fixture {
    /// A player keeps its instance when the sides change.
    pub fn instance(self, player: Side) -> Instance {
        if self.players[player] < self.players[!player] { Instance::First } else { Instance::Second }
    }
}

impl Plan {
    pub const MOST_PLAYERS: usize = 100;

    fn pairs(&self) -> usize {
        self.players.len() * (self.players.len() - 1) / 2
    }

    pub fn length(&self) -> usize {
        self.pairs() * self.games as usize
    }

    /// How many games two players have from one start.
    pub fn legs(&self) -> usize {
        1 + usize::from(self.swaps)
    }

    /// Every pair plays one start before any plays the next, so that a table that is cut short is still fair.
    pub fn fixture(&self, number: usize) -> Fixture {
        let games_of_a_start = self.pairs() * self.legs();
        let start = number / games_of_a_start;
        let place = number % games_of_a_start;
        // With an odd number of games, the last start is played only once.
        let legs = self.legs().min(self.games as usize - start * self.legs());

        // Neighbours in the list meet first, then those with one between them, and so on.
        let count = self.players.len();
        let mut pairs = (1..count).flat_map(|gap| (0..count - gap).map(move |one| [one, one + gap]));
        let mut players = pairs.nth(place / legs).expect("the number is of one of the games");
        // Going by the gap shares out the first move of an odd game.
        let gap = players[1] - players[0];
        if (place % legs + gap).is_multiple_of(2) {
            players.reverse();
        }
        Fixture { number, players, start }
    }

    /// What a fixture's start is dealt with.
    fn start_seed(&self, fixture: Fixture) -> Seed {
        self.seed.branch(fixture.start * self.legs())
    }

    /// Its start, unless that takes a search.
    pub fn start_at_once(&self, fixture: Fixture) -> Option<History> {
        if self.openings.is_empty() {
            self.setup.deal_at_once(&mut self.start_seed(fixture).rng())
        } else {
            Some(self.openings[fixture.start % self.openings.len()].clone())
        }
    }

    pub fn deal(&self, fixture: Fixture, stop: &Stop) -> Result<History, NoStart> {
        if let Some(start) = self.start_at_once(fixture) {
            return Ok(start);
        }
        let budget = Budget::new(Limits::one_thread(TIME_TO_DEAL), stop);
        self.setup.deal(&mut self.start_seed(fixture).rng(), &budget)
    }

    pub fn seat(&self, fixture: Fixture, player: Side) -> Seat {
        self.players[fixture.players[player]]
    }

    pub fn duel(&self, fixture: Fixture, start: History, now: Timestamp) -> Duel {
        let seats = Seats::new(self.setup.game(), |side| self.seat(fixture, side));
        let mut record = Record::new(start, seats, self.seed.branch(fixture.number), now);
        // A game with a clock is a match of its own, since only those have one.
        if self.clock.is_some() {
            let names = Side::BOTH.map(|side| Name::sanitized(self.seat(fixture, side).name()));
            record.round = Some(Round::first(MatchId(rand::random()), Terms { games: 1, clock: self.clock }, names));
        }
        Duel::new(record, self.limits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::TRIS;

    #[test]
    fn everyone_plays_everyone_and_each_start_from_both_sides() {
        let plan = Plan {
            setup: Setup::given(TRIS.usual_opening()),
            players: vec![Seat::Person; 5],
            games: 3,
            swaps: true,
            openings: [].into(),
            clock: None,
            limits: Limits::one_thread(Limits::USUAL_TIME),
            seed: Seed(1),
        };
        let fixtures: Vec<_> = (0..plan.length()).map(|number| plan.fixture(number)).collect();
        let starts =
            |players| fixtures.iter().filter(|game| game.players == players).map(|game| game.start).collect::<Vec<_>>();
        for (one, other) in (0..5).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let mut both = [starts([one, other]), starts([other, one])];
            both.sort();
            assert_eq!(both, [vec![0], vec![0, 1]]);
        }
        for player in 0..5 {
            assert_eq!(fixtures.iter().filter(|game| game.players[0] == player).count(), 6);
        }
    }
}
