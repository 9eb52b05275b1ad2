//! A match: games between two named players, who change sides each time.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::{Outcome, TimeControl};
use crate::grid::Side;
use crate::words::{is_harmless, quoted};

/// A player's name. It holds nothing that a terminal would obey.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    const LONGEST: usize = 24;

    /// A name from a file or from a friend, which is cut down to what is allowed.
    pub fn sanitized(text: &str) -> Self {
        let kept: String = text.trim().chars().filter(|&sign| is_harmless(sign)).take(Self::LONGEST).collect();
        Self(if kept.trim().is_empty() { "?" } else { kept.trim() }.to_owned())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRound {
    #[error("a name has 1 to {longest} characters and no control codes, unlike {0}", longest = Name::LONGEST)]
    Name(String),
    #[error("a match has 1 to {most} games, not {0}", most = Terms::MOST_GAMES)]
    Length(String),
    #[error("a clock shows more time than any can have")]
    Time,
    #[error("there is no game {0} of {1}")]
    Number(u32, u32),
}

impl FromStr for Name {
    type Err = BadRound;

    fn from_str(text: &str) -> Result<Self, BadRound> {
        let name = Self::sanitized(text);
        if name.0 == text.trim() { Ok(name) } else { Err(BadRound::Name(quoted(text))) }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A win is worth one, and a draw a half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    halves: u32,
}

impl Points {
    pub fn new(points: f64) -> Option<Self> {
        let halves = 2.0 * points;
        (halves.fract() == 0.0 && (0.0..=f64::from(Terms::MOST_GAMES)).contains(&points))
            .then_some(Self { halves: halves as u32 })
    }

    pub fn value(self) -> f64 {
        f64::from(self.halves) / 2.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value().fmt(f)
    }
}

/// What the players agree on beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub games: u32,
    pub clock: Option<TimeControl>,
}

impl Terms {
    pub const ONE_GAME: Self = Self { games: 1, clock: None };
    const MOST_GAMES: u32 = 100_000;

    pub fn read_games(text: &str) -> Result<u32, BadRound> {
        let games = text.trim().parse().ok().filter(|games| (1..=Self::MOST_GAMES).contains(games));
        games.ok_or_else(|| BadRound::Length(quoted(text)))
    }

    fn full_clocks(self) -> [Duration; 2] {
        [self.clock.map_or(Duration::ZERO, |clock| clock.time); 2]
    }
}

/// It is random, so that it names the same match on both players' machines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchId(pub u32);

/// One game's place in its match. It says all that is needed to go on, so a match is stored as nothing but its games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: MatchId,
    pub terms: Terms,
    /// From 1.
    pub number: u32,
    /// These three go by the sides of this game.
    pub names: [Name; 2],
    pub points_before: [Points; 2],
    pub time_left: [Duration; 2],
}

impl Round {
    pub const MOST_TIME_LEFT: Duration = Duration::from_secs(1_000_000);
    pub fn first(id: MatchId, terms: Terms, names: [Name; 2]) -> Self {
        Self { id, terms, number: 1, names, points_before: Default::default(), time_left: terms.full_clocks() }
    }

    /// Checks a round that comes from a file or from a friend.
    pub fn checked(self) -> Result<Self, BadRound> {
        if !(1..=self.terms.games).contains(&self.number) || self.terms.games > Terms::MOST_GAMES {
            return Err(BadRound::Number(self.number, self.terms.games));
        }
        if self.time_left.iter().any(|&left| left >= Self::MOST_TIME_LEFT) { Err(BadRound::Time) } else { Ok(self) }
    }

    pub fn is_last(&self) -> bool {
        self.number == self.terms.games
    }

    /// The score, with this game's result if it has one.
    pub fn points(&self, outcome: Option<Outcome>) -> [Points; 2] {
        let gained = |side| match outcome {
            Some(Outcome::Draw) => 1,
            Some(Outcome::Won(winner)) if winner == side => 2,
            _ => 0,
        };
        Side::BOTH.map(|side| Points { halves: self.points_before[side].halves + gained(side) })
    }

    /// The game after this one, with the sides changed. After the last it begins a new match, called `fresh`.
    pub fn next(&self, outcome: Option<Outcome>, fresh: MatchId) -> Self {
        let start = Self::first(fresh, self.terms, Side::BOTH.map(|side| self.names[!side].clone()));
        let points_before = Side::BOTH.map(|side| self.points(outcome)[!side]);
        if self.is_last() { start } else { Self { id: self.id, number: self.number + 1, points_before, ..start } }
    }

    /// Every second game is played from the start of the one before it.
    pub fn repeats_the_start(&self) -> bool {
        self.number.is_multiple_of(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_follows_the_person() {
        let first = Round::first(MatchId(1), Terms { games: 3, clock: None }, ["Ada", "Bo"].map(Name::sanitized));
        let third = first.next(Some(Outcome::Won(Side::First)), MatchId(2)).next(Some(Outcome::Draw), MatchId(2));
        assert_eq!(
            (third.id, &third.names, third.points(None).map(Points::value)),
            (first.id, &first.names, [1.5, 0.5])
        );
        let again = third.next(Some(Outcome::Draw), MatchId(2));
        assert_eq!((again.id, again.number, again.points(None)), (MatchId(2), 1, Default::default()));
    }

    #[test]
    fn a_name_is_only_text() {
        assert_eq!(Name::sanitized("\x1b[2JBo\u{202e}\u{9b}\n").to_string(), "[2JBo");
        assert_eq!(Name::sanitized(&"é".repeat(9000)).to_string().chars().count(), Name::LONGEST);
        assert!(["", " ", "a\x07", &"a".repeat(25)].iter().all(|text| text.parse::<Name>().is_err()));
        assert_eq!(" O'Brien; 王 ".parse::<Name>().unwrap().to_string(), "O'Brien; 王");
    }
}
