//! The score between two players.

use super::standings::CONFIDENCE;

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub wins: [usize; 2],
    pub draws: usize,
}

impl Score {
    /// Returns the first player's half points from the game.
    pub fn add(&mut self, winner: Option<usize>) -> usize {
        *winner.map_or(&mut self.draws, |winner| &mut self.wins[winner]) += 1;
        winner.map_or(1, |winner| 2 - 2 * winner)
    }

    pub fn games(self) -> usize {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// The first player's share of the points, and its error. That counts two more wins for each, as Agresti and Coull
    /// do, so that a perfect score is not taken for a certain one.
    pub fn share(self) -> (f64, f64) {
        let points = self.wins[0] as f64 + self.draws as f64 / 2.0;
        let (games, squares) = (self.games() as f64 + 4.0, self.wins[0] as f64 + self.draws as f64 / 4.0 + 2.0);
        let variance = squares / games - ((points + 2.0) / games).powi(2);
        (points / self.games() as f64, CONFIDENCE * (variance / games).sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_narrow_the_error_and_a_perfect_score_keeps_one() {
        let per_mille =
            |wins, draws| <[f64; 2]>::from(Score { wins, draws }.share()).map(|share| (1e3 * share).round());
        assert_eq!([per_mille([200, 200], 0), per_mille([50, 50], 300)], [[500.0, 49.0], [500.0, 25.0]]);
        assert_eq!(per_mille([10, 0], 0), [1000.0, 183.0]);
    }
}
