//! The sequential probability ratio test, on pairs of games from one start.

use std::str::FromStr;

use super::Score;
use super::ratings::ELO_OF_A_LOG_ODD;
use crate::words::Unexpected;

/// How often it may decide wrongly, either way.
const RISK: f64 = 0.05;
/// Each kind of pair is taken to have happened so often already, or a few alike would settle it.
const PRIOR: f64 = 0.5;

/// Is the first player stronger by the lower number of Elo, or by the higher?
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt(pub [f64; 2]);

impl FromStr for Sprt {
    type Err = Unexpected;

    fn from_str(text: &str) -> Result<Self, Unexpected> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        let bounds = text.split_once(',').and_then(|(low, high)| Some([elo(low)?, elo(high)?]));
        bounds
            .filter(|[low, high]| low < high)
            .map(Self)
            .ok_or_else(|| Unexpected::new("two numbers of Elo up to 1000, the lower first, such as 0,20", text))
    }
}

impl Sprt {
    /// After so many pairs in a row that repeat earlier ones, more games will tell nothing.
    pub const MOST_REPEATS: usize = 20;

    /// The ratio at which it decides.
    pub fn threshold() -> f64 {
        ((1.0 - RISK) / RISK).ln()
    }

    /// The log-likelihood ratio of the higher bound to the lower, by the normal approximation.
    pub fn ratio(self, score: &Score) -> f64 {
        let weights = score.samples.map(|pairs| f64::from(pairs) + PRIOR);
        let total: f64 = weights.iter().sum();
        let average = |value: &dyn Fn(f64) -> f64| {
            (0..).zip(weights).map(|(halves, weight)| weight * value(f64::from(halves) / 4.0)).sum::<f64>() / total
        };
        let mean = average(&|score| score);
        let variance = average(&|score| (score - mean).powi(2));
        let [low, high] = self.0.map(|elo| 1.0 / (1.0 + (-elo / ELO_OF_A_LOG_ODD).exp()));
        score.evidence() * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether it is the higher bound, once that is decided.
    pub fn verdict(self, score: &Score) -> Option<bool> {
        (self.ratio(score).abs() >= Self::threshold()).then(|| self.ratio(score) > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::search::Seed;

    #[test]
    fn it_errs_about_as_often_as_it_may() {
        let rng = &mut Seed(1).rng();
        let test: Sprt = "0,50".parse().unwrap();
        let mut passes = |share: f64| {
            let mut score = Score::new(2);
            while test.verdict(&score).is_none() {
                score.add(Some(usize::from(!rng.random_bool(share))), rng.random());
            }
            test.verdict(&score) == Some(true)
        };
        let [equal, better, perfect] = [0.5, 0.5715, 1.0].map(|score| (0..400).filter(|_| passes(score)).count());
        assert!((5..32).contains(&equal) && (368..395).contains(&better) && perfect == 400, "{equal} {better}");
    }
}
