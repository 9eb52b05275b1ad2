//! How much time the players of a match have.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::words::quoted;

const LONGEST_GAME: Duration = Duration::from_secs(24 * 60 * 60);
const LONGEST_INCREMENT: Duration = Duration::from_secs(60 * 60);
/// Even a move with no search takes a little time.
const RESERVE_FOR_A_MOVE: Duration = Duration::from_millis(5);
/// A search that knows when to stop may take so many times its share over a hard move.
pub const STRETCH: u32 = 3;

/// Its text, such as `3+2` or `30s`, is also how files store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// For each player, for one game.
    pub time: Duration,
    /// Added after each move.
    pub increment: Duration,
}

impl TimeControl {
    pub const fn seconds(time: u64, increment: u64) -> Self {
        Self { time: Duration::from_secs(time), increment: Duration::from_secs(increment) }
    }

    /// What a computer can spend on one move, and still never run out in so many moves.
    pub fn share_of(self, left: Duration, most_moves: usize) -> Duration {
        let reserve = RESERVE_FOR_A_MOVE.saturating_sub(self.increment) * most_moves as u32;
        (left.saturating_sub(reserve) / 16 + self.increment / 2).min(left / 2)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadClock {
    #[error("a clock is 3+2 (minutes, and seconds added a move) or 30s, not {0}")]
    Unreadable(String),
    #[error("a clock has from 1 second to 24 hours, and adds at most an hour a move")]
    OutOfRange,
}

impl FromStr for TimeControl {
    type Err = BadClock;

    fn from_str(text: &str) -> Result<Self, BadClock> {
        let tidy = text.to_lowercase().replace(' ', "").replace(',', ".");
        let (time, increment) = tidy.split_once('+').unwrap_or((&tidy, "0"));
        let control = span(time, 60.0).zip(span(increment, 1.0)).map(|(time, increment)| Self { time, increment });
        match control {
            None => Err(BadClock::Unreadable(quoted(text))),
            Some(Self { time, increment })
                if time.as_secs() == 0 || time > LONGEST_GAME || increment > LONGEST_INCREMENT =>
            {
                Err(BadClock::OutOfRange)
            }
            Some(control) => Ok(control),
        }
    }
}

/// A number with a unit. With none, the unit is so many seconds.
fn span(text: &str, usual_unit: f64) -> Option<Duration> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = match &text[number.len()..] {
        "" => usual_unit,
        "s" | "sec" => 1.0,
        "m" | "min" => 60.0,
        _ => return None,
    };
    Duration::try_from_secs_f64((number.parse::<f64>().ok()? * unit * 1000.0).round() / 1000.0).ok()
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let time = self.time.as_secs_f64();
        let increment = self.increment.as_secs_f64();
        match (time % 60.0 == 0.0, self.increment.is_zero()) {
            (true, _) => write!(f, "{}+{increment}", time / 60.0),
            (false, true) => write!(f, "{time}s"),
            (false, false) => write!(f, "{time}s+{increment}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_computer_that_overruns_every_share_still_lasts_the_longest_game() {
        for control in [TimeControl::seconds(1, 0), TimeControl::seconds(8, 0), TimeControl::seconds(180, 0)] {
            let spend = |left: Duration, most_moves| {
                left.checked_sub(STRETCH * control.share_of(left, most_moves) + Duration::from_millis(2))
            };
            let left = (1..=200).rev().try_fold(control.time, spend);
            assert!(left.is_some_and(|left| left < Duration::from_millis(100)), "{control}: {left:?}");
        }
    }

    #[test]
    fn a_clock_is_read_as_it_is_typed_and_as_it_is_stored() {
        for (text, time, increment) in
            [("3+2", 180, 2), ("30s", 30, 0), (" 3 + 2S", 180, 2), ("5", 300, 0), ("0,5+1", 30, 1), ("90s+3", 90, 3)]
        {
            let control = TimeControl::seconds(time, increment);
            assert_eq!((text.parse(), control.to_string().parse()), (Ok(control), Ok(control)), "{text}");
        }
        for text in ["", "0", "0+2", "-3", "3+", "3+2+1", "nan", "inf", "1e99", "3h", "99999"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
