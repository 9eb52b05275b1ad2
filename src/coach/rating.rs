//! Ratings. The player's are Glicko-2. Levels and puzzles have fixed ones, which `filetto calibrate` measures.

use jiff::SignedDuration;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::model::coaching::Motif;
use crate::model::{Game, Kind, Level, Matchup, Record, Seat};

/// The weakest level of each game, which fixes the scale.
pub const ANCHOR: f64 = 800.0;
/// How far a measured rating is trusted against a person.
const CALIBRATED_DEVIATION: f64 = 60.0;
/// Above this deviation a rating is still a guess.
const SETTLED_DEVIATION: f64 = 110.0;
/// With these, a settled rating is a guess again after about a year with no result.
const DAYS_IN_A_PERIOD: i64 = 4;
const MOST_IDLE_PERIODS: i64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(pub Glicko2Rating);

impl Default for Rating {
    /// A newcomer is taken to be a little better than the weakest level.
    fn default() -> Self {
        Self(Glicko2Rating { rating: ANCHOR + 100.0, ..Glicko2Rating::new() })
    }
}

impl Rating {
    pub fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }

    /// The same rating, but less certain for each period with no result.
    pub fn after_idling(self, idle: SignedDuration) -> Self {
        let periods = (idle.as_hours() / 24 / DAYS_IN_A_PERIOD).min(MOST_IDLE_PERIODS);
        Self((0..periods).fold(self.0, |rating, _| skillratings::glicko2::decay_deviation(&rating)))
    }

    /// The rating after one result against a level or a puzzle.
    pub fn after(self, opponent: i32, outcome: Outcomes) -> Self {
        let opponent =
            Glicko2Rating { rating: opponent.into(), deviation: CALIBRATED_DEVIATION, ..Glicko2Rating::new() };
        Self(glicko2(&self.0, &opponent, &outcome, &Glicko2Config::new()).0)
    }

    /// The rival against whom this rating scores nearest to half.
    pub fn rival(self, game: Game) -> Option<Level> {
        let gap = |level: &Level| calibrated(game, level.name).map_or(u32::MAX, |rated| rated.abs_diff(self.points()));
        game.rivals.iter().copied().min_by_key(gap)
    }
}

/// What a player says of themselves, which is where their rating starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Experience {
    Newcomer,
    Practised,
    Strong,
}

impl Experience {
    pub fn rating(self) -> Rating {
        let Rating(newcomer) = Rating::default();
        Rating(Glicko2Rating { rating: newcomer.rating + 500.0 * f64::from(self as u8), ..newcomer })
    }

    pub fn nearest_to(rating: Rating) -> Self {
        let gap = |said: &Self| said.rating().points().abs_diff(rating.points());
        <Self as strum::VariantArray>::VARIANTS.iter().copied().min_by_key(gap).unwrap_or(Self::Newcomer)
    }
}

impl std::fmt::Display for Rating {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", if self.is_provisional() { "~" } else { "" }, self.points())
    }
}

/// The last rival is the strongest level under another name, so the two share a rating.
pub fn is_the_best_level_again(game: Game, name: &str) -> bool {
    game.rivals.last().is_some_and(|last| last.name == name)
}

/// The measured rating of a level, or of a kind of puzzle.
pub fn calibrated(game: Game, name: &str) -> Option<i32> {
    let name = if is_the_best_level_again(game, name) { game.best_level().name } else { name };
    game.calibration.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.trim().parse().ok())
}

/// The rating of the opponent in a game that is played for the player's own: one against a level, on the usual board
/// under any rule set, with no help so far.
pub fn at_stake_in(record: &Record) -> Option<i32> {
    let Matchup::Played(Some(Seat::Computer(level))) = record.seats.matchup() else { return None };
    let counts = record.kind == Kind::Game && !record.assisted && record.history.position().is_on_a_rated_board();
    calibrated(record.game(), level.name).filter(|_| counts)
}

/// The same if the player has moved, since only then does the result count.
pub fn opponent_in(record: &Record) -> Option<i32> {
    at_stake_in(record).filter(|_| record.history.before_the_last_move_of(record.seats.own_side()).is_some())
}

pub fn puzzle_name(motif: Option<Motif>, distance: u8) -> String {
    format!("{}/{distance}", motif.map_or("win", |motif| motif.name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_settled_rating_is_a_guess_again_after_two_idle_years() {
        let settled = (0..60).fold(Rating::default(), |rating, _| rating.after(900, Outcomes::DRAW));
        let idle = settled.after_idling(SignedDuration::from_hours(24 * 730));
        assert_eq!((settled.is_provisional(), idle.is_provisional(), idle.points()), (false, true, settled.points()));
    }
    use crate::testing::SPACCA;

    #[test]
    fn no_rival_ranks_above_the_best_level() {
        for &game in crate::games::ALL {
            let best = calibrated(game, game.best_level().name);
            assert!(
                game.rivals
                    .iter()
                    .all(|rival| calibrated(game, rival.name).is_some() && calibrated(game, rival.name) <= best)
            );
        }
    }

    #[test]
    fn the_rival_climbs_with_wins_and_falls_with_losses() {
        let step = |rating: Rating| SPACCA.rivals.iter().position(|&level| Some(level) == rating.rival(SPACCA));
        let after = |outcome, games| {
            (0..games).fold(Rating::default(), |rating, _| {
                rating.after(calibrated(SPACCA, rating.rival(SPACCA).unwrap().name).unwrap(), outcome)
            })
        };
        assert!(step(after(Outcomes::WIN, 3)) > step(after(Outcomes::WIN, 1)));
        assert_eq!([step(after(Outcomes::LOSS, 5)), step(after(Outcomes::WIN, 200))], [Some(0), Some(19)]);
        assert!(Rating::default().is_provisional() && !after(Outcomes::DRAW, 20).is_provisional());
    }
}
