//! The games of a round robin, each by its number, so that no list of them is kept.

use std::sync::Arc;

use jiff::Timestamp;

use crate::grid::Side;
use crate::model::{History, MatchId, Name, Record, Round, Seat, Seats, Setup, Terms, TimeControl};
use crate::search::{Limits, Seed};

#[derive(Clone, Debug)]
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
        let (start, place) = (number / (self.pairs() * self.legs()), number % (self.pairs() * self.legs()));
        let legs = self.legs().min(self.games as usize - start * self.legs());
        let count = self.players.len();
        let mut pairs = (1..count).flat_map(|gap| (0..count - gap).map(move |one| (gap, [one, one + gap])));
        let (gap, mut players) = pairs.nth(place / legs).expect("the number is of one of the games");
        // Going by the gap shares out the first move of an odd game.
        players.rotate_left((place % legs + gap + 1) % 2);
        Fixture { number, players, start }
    }

    /// What a fixture's start is dealt with.
    pub fn start_seed(&self, fixture: Fixture) -> Seed {
        self.seed.branch(fixture.start * self.legs())
    }

    /// Its start, unless that takes a search.
    pub fn start_at_once(&self, fixture: Fixture) -> Option<History> {
        let listed = fixture.start.checked_rem(self.openings.len()).map(|place| self.openings[place].clone());
        listed.or_else(|| self.setup.deal_at_once(&mut self.start_seed(fixture).rng()))
    }

    /// A game with a clock is a match of its own, since only those have one.
    pub fn record(&self, fixture: Fixture, start: History, now: Timestamp) -> Record {
        let seat = |side: Side| self.players[fixture.players[side]];
        let names = Side::BOTH.map(|side| Name::sanitized(seat(side).name()));
        let round = self
            .clock
            .map(|clock| Round::first(MatchId(rand::random()), Terms { games: 1, clock: Some(clock) }, names));
        Record {
            round,
            ..Record::new(start, Seats::new(self.setup.game(), seat), self.seed.branch(fixture.number), now)
        }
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
