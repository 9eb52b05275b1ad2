//! The table of a tournament, and the ratings that fit it.

use std::collections::HashSet;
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
    /// The same game played again is no more evidence.
    distinct_games: u32,
}

#[derive(Clone, Debug)]
pub struct Standings {
    players: Vec<Seat>,
    /// Each player's against each.
    tallies: Vec<Vec<Tally>>,
    digests: HashSet<u64>,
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
        Self {
            players: players.to_vec(),
            tallies: vec![vec![Tally::default(); players.len()]; players.len()],
            digests: HashSet::new(),
        }
    }

    pub fn add(&mut self, players: [usize; 2], outcome: Option<Outcome>, digest: u64) {
        let is_new = self.digests.insert(digest);
        for side in Side::BOTH {
            let tally = &mut self.tallies[players[side]][players[!side]];
            tally.games += 1;
            tally.distinct_games += u32::from(is_new);
            tally.points += if let Some(Outcome::Won(winner)) = outcome { f64::from(winner == side) } else { 0.5 };
        }
    }

    /// One player's points against another, if they have met.
    pub fn points(&self, one: usize, other: usize) -> Option<f64> {
        Some(self.tallies[one][other]).filter(|tally| tally.games > 0).map(|tally| tally.points)
    }

    /// The drawn game that everyone is given, and that is shared among their opponents. It keeps a perfect score finite.
    fn prior(&self) -> f64 {
        1.0 / (self.players.len() - 1) as f64
    }

    fn opponents(&self, one: usize) -> impl Iterator<Item = (usize, Tally)> {
        self.tallies[one].iter().copied().enumerate().filter(move |&(other, _)| other != one)
    }

    /// The likeliest under the Bradley–Terry model, as log-odds. Newton's method is taken one player at a time.
    fn strengths(&self) -> Vec<f64> {
        let mut strengths = vec![0.0; self.players.len()];
        for _ in 0..MOST_STEPS {
            let mut largest: f64 = 0.0;
            for one in 0..strengths.len() {
                let (mut surplus, mut information) = (0.0, 0.0);
                for (other, tally) in self.opponents(one) {
                    let (games, expected) =
                        (f64::from(tally.games) + self.prior(), expected(strengths[one] - strengths[other]));
                    surplus += tally.points + self.prior() / 2.0 - games * expected;
                    information += games * expected * (1.0 - expected);
                }
                let step = (surplus / information).clamp(-1.0, 1.0);
                strengths[one] += step;
                largest = largest.max(step.abs());
            }
            if largest < 1e-5 {
                break;
            }
        }
        strengths
    }

    /// Of each strength less the mean: the diagonal of the pseudo-inverse of the information matrix.
    fn variances(&self, strengths: &[f64]) -> Vec<f64> {
        // Only differences are known, so the matrix is singular. Adding 1/n throughout adds just that to its inverse.
        let shift = 1.0 / strengths.len() as f64;
        let mut matrix = vec![vec![shift; strengths.len()]; strengths.len()];
        for (one, row) in matrix.iter_mut().enumerate() {
            for (other, tally) in self.opponents(one) {
                let expected = expected(strengths[one] - strengths[other]);
                let information = (f64::from(tally.distinct_games) + self.prior()) * expected * (1.0 - expected);
                row[one] += information;
                row[other] -= information;
            }
        }
        invert(&mut matrix);
        matrix.iter().enumerate().map(|(one, row)| row[one] - shift).collect()
    }

    /// The best first.
    pub fn rows(&self) -> Vec<Row> {
        let (count, strengths) = (self.players.len(), self.strengths());
        let variances = self.variances(&strengths);
        let mean = strengths.iter().sum::<f64>() / count as f64;
        let row = |entry: usize| Row {
            entry,
            player: self.players[entry],
            games: self.tallies[entry].iter().map(|tally| tally.games).sum(),
            points: self.tallies[entry].iter().fold(0.0, |sum, tally| sum + tally.points),
            // Adding nought takes the sign off a nought.
            elo: (ELO_OF_A_LOG_ODD * (strengths[entry] - mean)).round() + 0.0,
            error: (CONFIDENCE * ELO_OF_A_LOG_ODD * variances[entry].sqrt()).round(),
        };
        let mut rows: Vec<Row> = (0..count).map(row).collect();
        rows.sort_by(|one, other| other.points.total_cmp(&one.points).then(other.elo.total_cmp(&one.elo)));
        rows
    }
}

/// The score of a player who leads by so many log-odds.
fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// Gauss–Jordan elimination, in place. A positive definite matrix needs no search for a pivot.
fn invert(matrix: &mut [Vec<f64>]) {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        let pivot_row: Vec<f64> = matrix[pivot].iter().map(|value| value / divisor).collect();
        for row in matrix.iter_mut() {
            let factor = std::mem::take(&mut row[pivot]);
            for (value, pivot_value) in row.iter_mut().zip(&pivot_row) {
                *value -= factor * pivot_value;
            }
        }
        matrix[pivot] = pivot_row;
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
            for _ in 0..wins {
                standings.add(players, Some(Outcome::Won(Side::First)), standings.digests.len() as u64);
            }
        }
        standings.rows()
    }

    #[test]
    fn three_quarters_of_the_points_are_191_elo() {
        let rows = after(&[([1, 0], 750), ([0, 1], 250)], 2);
        assert_eq!((rows[0].entry, rows[0].elo, rows[1].elo, rows[0].error), (1, 95.0, -95.0, 12.0));
    }

    #[test]
    fn the_errors_cover_the_true_ratings_about_95_times_in_100() {
        use rand::RngExt;

        let rng = &mut crate::search::Seed(29).rng();
        for gap in [50.0, 300.0] {
            let truth = |player: usize| gap * (player as f64 - 2.5);
            let mut covered = 0;
            for _ in 0..300 {
                let mut results = Vec::new();
                for (one, other) in (0..6).flat_map(|one| (0..one).map(move |other| (one, other))) {
                    let chance = expected((truth(one) - truth(other)) / ELO_OF_A_LOG_ODD);
                    let wins = (0..20).filter(|_| rng.random_bool(chance)).count();
                    results.extend([([one, other], wins), ([other, one], 20 - wins)]);
                }
                covered +=
                    after(&results, 6).iter().filter(|row| (row.elo - truth(row.entry)).abs() <= row.error).count();
            }
            assert!((0.93..0.98).contains(&(covered as f64 / 1800.0)), "{gap}: {covered}");
        }
    }

    #[test]
    fn a_perfect_score_or_none_at_all_has_a_finite_rating_and_a_wide_error() {
        let rows = after(&[([2, 1], 10), ([2, 0], 10), ([1, 0], 10)], 3);
        assert_eq!(rows.iter().map(|row| row.entry).collect::<Vec<_>>(), [2, 1, 0]);
        assert!((300.0..800.0).contains(&rows[0].elo) && (150.0..600.0).contains(&rows[0].error), "{rows:?}");
        assert!(after(&[], 3).iter().all(|row| row.elo == 0.0 && row.error.is_finite()));
    }
}
