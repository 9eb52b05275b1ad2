//! What a position is worth: proved, as a verdict, or estimated, as a score.

use std::fmt;

use crate::grid::{Move, Side};

/// The winner's own moves still to come, the last one included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Distance {
    pub moves: u8,
    /// Proved shortest. Otherwise it is an upper bound.
    pub exact: bool,
}

impl Distance {
    pub fn exactly(moves: u8) -> Self {
        Self { moves, exact: true }
    }

    pub fn at_most(moves: u8) -> Self {
        Self { moves, exact: false }
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.exact { "" } else { "at most " }, self.moves)
    }
}

/// A verdict without its distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, serde::Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Unknown,
    Draw,
    Win,
    Loss,
}

/// The result with best play, for the side to move. Anything but `Unknown` is proved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Verdict {
    #[default]
    Unknown,
    Draw,
    Win(Distance),
    Loss(Distance),
}

impl Verdict {
    /// The same verdict, for the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Win(distance) => Self::Loss(distance),
            Self::Loss(distance) => Self::Win(distance),
            Self::Draw | Self::Unknown => self,
        }
    }

    /// What a move is worth to its player, if it leaves that player with this verdict.
    pub fn before_own_move(self) -> Self {
        match self {
            Self::Win(distance) => Self::Win(Distance { moves: distance.moves + 1, ..distance }),
            _ => self,
        }
    }

    pub fn is_proved(self) -> bool {
        self != Self::Unknown
    }

    /// Proved, and with nothing left to learn about the distance.
    pub fn is_final(self) -> bool {
        self.is_proved() && self.distance().is_none_or(|distance| distance.exact)
    }

    pub fn distance(self) -> Option<Distance> {
        match self {
            Self::Win(distance) | Self::Loss(distance) => Some(distance),
            Self::Draw | Self::Unknown => None,
        }
    }

    /// Orders verdicts as a player would: fast wins, slow wins, draws, the unknown, slow losses, fast losses.
    pub fn merit(self) -> i32 {
        match self {
            Self::Win(distance) => 100 - i32::from(distance.moves),
            Self::Draw => 1,
            Self::Unknown => 0,
            Self::Loss(distance) => i32::from(distance.moves) - 100,
        }
    }

    pub fn standing(self) -> Standing {
        match self {
            Self::Unknown => Standing::Unknown,
            Self::Draw => Standing::Draw,
            Self::Win(_) => Standing::Win,
            Self::Loss(_) => Standing::Loss,
        }
    }
}

/// A verdict, and a move that achieves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Finding {
    pub verdict: Verdict,
    pub best: Option<Move>,
}

/// −120 to 120, from the first player's side. Only a proved win reaches either end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score(i32);

impl Score {
    pub const WIN: i32 = 120;
    pub const BEST_ESTIMATE: i32 = 110;

    /// An estimate that is `value` in favour of `side`.
    pub fn estimate(value: i32, side: Side) -> Self {
        Self(value.clamp(-Self::BEST_ESTIMATE, Self::BEST_ESTIMATE) * side.sign())
    }

    pub fn proved(verdict: Verdict, to_move: Side) -> Option<Self> {
        match verdict {
            Verdict::Win(_) => Some(Self(Self::WIN * to_move.sign())),
            Verdict::Loss(_) => Some(Self(-Self::WIN * to_move.sign())),
            Verdict::Draw => Some(Self(0)),
            Verdict::Unknown => None,
        }
    }

    pub fn value(self) -> i32 {
        self.0
    }
}
