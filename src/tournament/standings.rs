//! The table of a tournament, and the ratings that fit it.

use std::collections::BTreeMap;
use std::fmt;

use super::duel::Work;
use super::ratings::{self, CONFIDENCE, ELO_OF_A_LOG_ODD, Meeting};
use super::{Played, Score, digest};
use crate::grid::Side;
use crate::model::{Seat, Termination};

#[derive(Clone, Debug)]
pub struct Standings {
    players: Vec<Seat>,
    /// For each pair of places among the players, the lower first.
    scores: BTreeMap<[usize; 2], Score>,
    /// For each player.
    work: Vec<Work>,
    forfeits: Vec<u32>,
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
    pub forfeits: u32,
    /// Over its moves, in milliseconds.
    pub mean_ms: f64,
}

impl Standings {
    pub fn new(players: &[Seat]) -> Self {
        let mut scores = BTreeMap::new();
        for other in 0..players.len() {
            for one in 0..other {
                scores.insert([one, other], Score::new(1));
            }
        }
        Self {
            players: players.to_vec(),
            scores,
            work: vec![Work::default(); players.len()],
            forfeits: vec![0; players.len()],
        }
    }

    pub fn add(&mut self, played: &Played) {
        for side in Side::BOTH {
            self.work[played.players()[side]] += played.duel.work(side);
        }
        if let Some(Termination::Forfeit(side, _)) = played.duel.record().termination {
            self.forfeits[played.players()[side]] += 1;
        }
        self.add_result(played.players(), played.winner(), digest(played.duel.record()));
    }

    fn add_result(&mut self, mut pair: [usize; 2], winner: Option<usize>, digest: u64) {
        pair.sort_unstable();
        let score = self.scores.get_mut(&pair).expect("every pair has a score");
        score.add(winner.map(|winner| usize::from(winner == pair[1])), digest);
    }

    /// One player's points against another, if they have met.
    fn points(&self, one: usize, other: usize) -> Option<f64> {
        let score = self.scores.get(&[one.min(other), one.max(other)])?;
        (score.games() > 0).then(|| score.points(usize::from(one > other)))
    }

    /// The best first.
    pub fn rows(&self) -> Vec<Row> {
        let count = self.players.len();
        // Everyone is given one drawn game, which is shared among their opponents.
        let prior = 1.0 / (count - 1) as f64;
        let mut meetings = Vec::new();
        let mut evidence = Vec::new();
        let mut games = vec![0; count];
        let mut points = vec![0.0; count];
        for (&players, score) in &self.scores {
            let meeting = score.meeting(players);
            meetings.push(meeting.with_prior(prior));
            evidence.push(Meeting { games: score.evidence() + prior, ..meeting });
            for (place, player) in players.into_iter().enumerate() {
                games[player] += score.games() as u32;
                points[player] += score.points(place);
            }
        }
        let mut strengths = vec![0.0; count];
        ratings::fit(&mut strengths, &meetings, 0);
        let variances = ratings::variances(&strengths, &evidence);
        let mean = strengths.iter().sum::<f64>() / count as f64;
        let row = |entry: usize| Row {
            entry,
            player: self.players[entry],
            games: games[entry],
            points: points[entry],
            // Adding nought takes the sign off a nought.
            elo: (ELO_OF_A_LOG_ODD * (strengths[entry] - mean)).round() + 0.0,
            error: (CONFIDENCE * ELO_OF_A_LOG_ODD * variances[entry].sqrt()).round(),
            forfeits: self.forfeits[entry],
            mean_ms: (self.work[entry].time.as_micros() / u128::from(self.work[entry].moves.max(1))) as f64 / 1000.0,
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
        let points = self.scores.values().flat_map(|score| [score.points(0), score.points(1)]);
        let cell = points.map(|points| points.to_string().len()).fold(3, usize::max) + 1;
        write!(f, "     {:<name$}  Points  Games    Elo ± 95% ", "Player")?;
        for place in 1..=rows.len() {
            write!(f, "{place:>cell$}")?;
        }
        for (place, Row { entry, player, games, points, elo, error, .. }) in (1..).zip(&rows) {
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
        let mut digests = 0..;
        for &(players, wins) in results {
            for _ in 0..wins {
                standings.add_result(players, Some(players[0]), digests.next().unwrap());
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
                    let chance = ratings::expected((truth(one) - truth(other)) / ELO_OF_A_LOG_ODD);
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
