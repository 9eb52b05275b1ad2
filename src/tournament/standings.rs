//! The table of a tournament, and the ratings that fit it.

use std::fmt;

use crate::grid::Side;
use crate::model::{Outcome, Seat};

/// The difference at which the odds are e to one.
pub(super) const ELO_OF_A_LOG_ODD: f64 = 400.0 / std::f64::consts::LN_10;
/// Standard errors to either side, for 95%.
pub(super) const CONFIDENCE: f64 = 1.96;
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    games: u32,
    points: f64,
}

#[derive(Clone, Debug)]
pub struct Standings {
    players: Vec<Seat>,
    /// Each player's against each.
    tallies: Vec<Vec<Tally>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    /// Its place in the list of players.
    pub entry: usize,
    pub player: Seat,
    pub games: u32,
    pub points: f64,
    /// Their mean is 0.
    pub elo: f64,
    pub error: f64,
}

impl Standings {
    pub fn new(players: &[Seat]) -> Self {
        Self { players: players.to_vec(), tallies: vec![vec![Tally::default(); players.len()]; players.len()] }
    }

    pub fn add(&mut self, players: [usize; 2], outcome: Option<Outcome>) {
        for side in Side::BOTH {
            let tally = &mut self.tallies[players[side]][players[!side]];
            tally.games += 1;
            tally.points += if let Some(Outcome::Won(winner)) = outcome { f64::from(winner == side) } else { 0.5 };
        }
    }

    /// One player's points against another, if they have met.
    pub fn points(&self, one: usize, other: usize) -> Option<f64> {
        Some(self.tallies[one][other]).filter(|tally| tally.games > 0).map(|tally| tally.points)
    }

    /// The best first. The ratings are the likeliest under the Bradley–Terry model, if everyone is given one more game,
    /// drawn, and shared among their opponents. That keeps a perfect score finite.
    pub fn rows(&self) -> Vec<Row> {
        let count = self.players.len();
        let prior = 1.0 / (count - 1) as f64;
        // How far a player's points exceed what its strength predicts, and how fast that falls as the strength rises.
        let surplus = |strengths: &[f64], one: usize| {
            (0..count).filter(|&other| other != one).fold((0.0, 0.0), |(surplus, information), other| {
                let Tally { games, points } = self.tallies[one][other];
                let (games, expected) =
                    (f64::from(games) + prior, 1.0 / (1.0 + f64::exp(strengths[other] - strengths[one])));
                (surplus + points + prior / 2.0 - games * expected, information + games * expected * (1.0 - expected))
            })
        };
        let mut strengths = vec![0.0; count];
        for _ in 0..MOST_STEPS {
            let mut largest: f64 = 0.0;
            for one in 0..count {
                let (surplus, information) = surplus(&strengths, one);
                let step = (surplus / information).clamp(-1.0, 1.0);
                strengths[one] += step;
                largest = largest.max(step.abs());
            }
            if largest < 1e-5 {
                break;
            }
        }
        let mean = strengths.iter().sum::<f64>() / count as f64;
        let row = |entry: usize| Row {
            entry,
            player: self.players[entry],
            games: self.tallies[entry].iter().map(|tally| tally.games).sum(),
            points: self.tallies[entry].iter().fold(0.0, |sum, tally| sum + tally.points),
            // Adding nought takes the sign off a nought.
            elo: (ELO_OF_A_LOG_ODD * (strengths[entry] - mean)).round() + 0.0,
            error: (CONFIDENCE * ELO_OF_A_LOG_ODD * (1.0 - 1.0 / count as f64) / surplus(&strengths, entry).1.sqrt())
                .round(),
        };
        let mut rows: Vec<Row> = (0..count).map(row).collect();
        rows.sort_by(|one, other| other.points.total_cmp(&one.points).then(other.elo.total_cmp(&one.elo)));
        rows
    }
}

/// The cross-table.
impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.rows();
        let name = rows.iter().map(|row| row.player.code().chars().count()).fold(6, usize::max);
        let cell = self.tallies.iter().flatten().map(|tally| tally.points.to_string().len()).fold(3, usize::max) + 1;
        write!(f, "     {:<name$}  Points  Games    Elo ± 95% ", "Player")?;
        (1..=rows.len()).try_for_each(|place| write!(f, "{place:>cell$}"))?;
        for (place, Row { entry, player, games, points, elo, error }) in (1..).zip(&rows) {
            write!(f, "\n{place:>3}. {:<name$}  {points:>6}  {games:>5}  {elo:>+5} ± {error:<4}", player.code())?;
            for other in &rows {
                write!(
                    f,
                    "{:>cell$}",
                    self.points(*entry, other.entry).map_or("-".to_owned(), |points| points.to_string())
                )?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(results: &[([usize; 2], usize)], count: usize) -> Vec<Row> {
        let mut standings = Standings::new(&vec![Seat::Person; count]);
        for &(players, wins) in results {
            (0..wins).for_each(|_| standings.add(players, Some(Outcome::Won(Side::First))));
        }
        standings.rows()
    }

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        let rows = after(&[([1, 0], 750), ([0, 1], 250)], 2);
        assert_eq!((rows[0].entry, rows[0].elo, rows[1].elo, rows[0].error), (1, 95.0, -95.0, 12.0));
    }

    #[test]
    fn a_perfect_score_or_none_at_all_has_a_finite_rating_and_a_wide_error() {
        let rows = after(&[([2, 1], 10), ([2, 0], 10), ([1, 0], 10)], 3);
        assert_eq!(rows.iter().map(|row| row.entry).collect::<Vec<_>>(), [2, 1, 0]);
        assert!((300.0..800.0).contains(&rows[0].elo) && (150.0..600.0).contains(&rows[0].error), "{rows:?}");
        assert!(after(&[], 3).iter().all(|row| row.elo == 0.0 && row.error.is_finite()));
    }
}
