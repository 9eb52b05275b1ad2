//! The score between two players, and what it shows.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::ratings::{CONFIDENCE, Meeting};
use crate::model::Record;

/// So many samples of the widest spread are added, or a few alike would be taken for no spread at all.
const SMOOTHING: f64 = 2.0;

/// The games from one start are one sample, since a start that favours a side ties their results together.
#[derive(Clone, Debug)]
pub struct Score {
    pub wins: [usize; 2],
    pub draws: usize,
    /// How many games a sample has.
    legs: usize,
    /// The games of the next sample so far: the first player's half points, and a digest.
    pending: Vec<(usize, u64)>,
    /// How many samples gave the first player each count of half points.
    pub(super) samples: [u32; 5],
    digests: HashSet<u64>,
    /// How many samples in a row were only repeats of earlier ones.
    pub repeats: usize,
}

/// The same for two games with the same moves from the same start, and the same players on the same sides.
pub fn digest(record: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    (record.seats.codes(), record.history.setup().position.arrangement(), record.history.moves()).hash(&mut hasher);
    hasher.finish()
}

impl Score {
    pub fn new(legs: usize) -> Self {
        Self { wins: [0; 2], draws: 0, legs, pending: Vec::new(), samples: [0; 5], digests: HashSet::new(), repeats: 0 }
    }

    pub fn add(&mut self, winner: Option<usize>, digest: u64) {
        match winner {
            Some(winner) => self.wins[winner] += 1,
            None => self.draws += 1,
        }
        let half_points = match winner {
            Some(0) => 2,
            Some(_) => 0,
            None => 1,
        };
        self.pending.push((half_points, digest));
        if self.pending.len() == self.legs {
            self.samples[self.pending.iter().map(|&(half_points, _)| half_points).sum::<usize>()] += 1;
            let mut hasher = DefaultHasher::new();
            std::mem::take(&mut self.pending).hash(&mut hasher);
            self.repeats = if self.digests.insert(hasher.finish()) { 0 } else { self.repeats + 1 };
        }
    }

    pub fn games(&self) -> usize {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// How many samples differ. The same games played again are no more evidence.
    pub fn evidence(&self) -> f64 {
        self.digests.len() as f64
    }

    pub fn points(&self, player: usize) -> f64 {
        self.wins[player] as f64 + self.draws as f64 / 2.0
    }

    /// As a result to fit ratings to, between the players of these numbers.
    pub fn meeting(&self, players: [usize; 2]) -> Meeting {
        Meeting { players, points: self.points(0), games: self.games() as f64 }
    }

    /// The first player's share of the points.
    pub fn share(&self) -> f64 {
        self.points(0) / self.games() as f64
    }

    /// Where the true share lies, at 95%. It is Wilson's interval, for as many coin tosses as would tell as much.
    pub fn interval(&self) -> [f64; 2] {
        let share = self.share();
        let evidence = self.evidence();
        if evidence == 0.0 {
            return [0.0, 1.0];
        }
        let squares = |(half_points, count): (u32, u32)| {
            f64::from(count) * (f64::from(half_points) / (2 * self.legs) as f64 - share).powi(2)
        };
        let variance = (0..).zip(self.samples).map(squares).sum::<f64>() / f64::from(self.samples.iter().sum::<u32>());
        let of_a_coin = share * (1.0 - share);
        let spread = if of_a_coin > 0.0 { (variance / of_a_coin).min(1.0) } else { 1.0 };
        let tosses = evidence * (evidence + SMOOTHING) / (evidence * spread + SMOOTHING);
        let pull = CONFIDENCE.powi(2) / tosses;
        let reach = (pull * of_a_coin + pull.powi(2) / 4.0).sqrt();
        [-reach, reach].map(|reach| ((share + pull / 2.0 + reach) / (1.0 + pull)).clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::search::Seed;

    #[test]
    fn a_perfect_score_is_not_a_certain_one_and_repeats_add_nothing() {
        let interval = |games: u64, distinct: u64| {
            let mut score = Score::new(2);
            for game in 0..games {
                score.add(Some(0), game % distinct);
            }
            score.interval().map(|share| (100.0 * share).round())
        };
        assert_eq!(
            [interval(10, 10), interval(2, 2), interval(1000, 2)],
            [[57.0, 100.0], [21.0, 100.0], [21.0, 100.0]]
        );
    }

    /// Half of the starts decide the game for whoever moves first, and a fifth of the other games are drawn.
    #[test]
    fn the_interval_covers_the_true_score_about_95_times_in_100() {
        let rng = &mut Seed(29).rng();
        for (strength, pairs) in [(0.5, 10), (0.5, 100), (0.7, 50), (0.95, 20), (0.95, 200)] {
            let truth = 0.5 * 0.5 + 0.5 * (0.2 * 0.5 + 0.8 * strength);
            let mut covered = 0;
            for _ in 0..1000 {
                let mut score = Score::new(2);
                for _ in 0..pairs {
                    let is_lopsided = rng.random_bool(0.5);
                    for starter in 0..2 {
                        let fought = (!rng.random_bool(0.2)).then(|| usize::from(!rng.random_bool(strength)));
                        score.add(if is_lopsided { Some(starter) } else { fought }, rng.random());
                    }
                }
                let [low, high] = score.interval();
                covered += usize::from((low..=high).contains(&truth));
            }
            let most = if pairs < 50 { 1000 } else { 975 };
            assert!((935..=most).contains(&covered), "{strength} {pairs}: {covered}");
        }
    }
}
