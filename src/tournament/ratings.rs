//! The ratings that fit a set of results, under the Bradley–Terry model. Strengths are in log-odds.

/// The difference in Elo at which the odds are e to one.
pub const ELO_OF_A_LOG_ODD: f64 = 400.0 / std::f64::consts::LN_10;
/// Standard errors to either side, for 95%.
pub(super) const CONFIDENCE: f64 = 1.96;
const MOST_ROUNDS: usize = 5_000;
const CLOSE_ENOUGH: f64 = 1e-7;

/// The points that one player took from another.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub players: [usize; 2],
    pub points: f64,
    pub games: f64,
}

impl Meeting {
    /// With so many drawn games added, which keeps a clean sweep from meaning an infinite rating.
    pub fn with_prior(self, draws: f64) -> Self {
        Self { points: self.points + draws / 2.0, games: self.games + draws, ..self }
    }
}

/// The score of a player who leads by so many log-odds.
pub(super) fn expected(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead).exp())
}

/// Moves the strengths to those that make the results likeliest. The first so many are `fixed`.
pub fn fit(strengths: &mut [f64], meetings: &[Meeting], fixed: usize) {
    // Each player's meetings, with that player first.
    let mut own_meetings = vec![Vec::new(); strengths.len()];
    for &meeting in meetings {
        let Meeting { players: [one, other], points, games } = meeting;
        own_meetings[one].push(meeting);
        own_meetings[other].push(Meeting { players: [other, one], points: games - points, games });
    }
    // Newton's method, one player at a time.
    for _ in 0..MOST_ROUNDS {
        let mut largest_step: f64 = 0.0;
        for one in fixed..strengths.len() {
            let mut surplus = 0.0;
            let mut information = 0.0;
            for meeting in &own_meetings[one] {
                let expected = expected(strengths[one] - strengths[meeting.players[1]]);
                surplus += meeting.points - meeting.games * expected;
                information += meeting.games * expected * (1.0 - expected);
            }
            let step = (surplus / information).clamp(-1.0, 1.0);
            strengths[one] += step;
            largest_step = largest_step.max(step.abs());
        }
        if largest_step < CLOSE_ENOUGH {
            break;
        }
    }
}

/// Of each strength less the mean: the diagonal of the pseudo-inverse of the information matrix.
pub(super) fn variances(strengths: &[f64], meetings: &[Meeting]) -> Vec<f64> {
    // Only differences are known, so the matrix is singular. Adding 1/n throughout adds just that to its inverse.
    let shift = 1.0 / strengths.len() as f64;
    let mut matrix = vec![vec![shift; strengths.len()]; strengths.len()];
    for &Meeting { players: [one, other], games, .. } in meetings {
        let expected = expected(strengths[one] - strengths[other]);
        let information = games * expected * (1.0 - expected);
        matrix[one][one] += information;
        matrix[other][other] += information;
        matrix[one][other] -= information;
        matrix[other][one] -= information;
    }
    invert(&mut matrix);
    matrix.iter().enumerate().map(|(one, row)| row[one] - shift).collect()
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
