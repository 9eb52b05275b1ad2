//! What a position is worth, when that may be only a guess.

use super::Verdict;
use crate::grid::Move;

/// The points that a side can expect, with 1 for a win and a half for a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Chance {
    thousandths: u16,
}

impl Chance {
    /// A guess, from a lead in natural logarithms of the odds. It never rounds to 0% or 100%, as a proof does.
    pub fn from_log_odds(lead: f32) -> Self {
        Self { thousandths: (1000.0 / (1.0 + (-lead).exp())).round().clamp(10.0, 990.0) as u16 }
    }

    pub fn value(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }

    pub fn percent(self) -> u16 {
        (self.thousandths + 5) / 10
    }

    /// The other side's.
    pub fn reversed(self) -> Self {
        Self { thousandths: 1000 - self.thousandths }
    }
}

/// A guess at a position, for the side to move, and the move that looks best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Estimate {
    pub chance: Chance,
    pub best: Move,
}

/// For the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Evaluation {
    /// Nothing has looked at the position yet.
    #[default]
    Pending,
    Estimated(Chance),
    /// A win, a draw or a loss.
    Proved(Verdict),
}

impl Evaluation {
    /// The proof if there is one, and otherwise the estimate.
    pub fn new(verdict: Verdict, estimate: Option<Chance>) -> Self {
        if verdict.is_proved() { Self::Proved(verdict) } else { estimate.map_or(Self::Pending, Self::Estimated) }
    }

    /// What is proved, which of an estimate is nothing.
    pub fn verdict(self) -> Verdict {
        if let Self::Proved(verdict) = self { verdict } else { Verdict::Unknown }
    }

    pub fn chance(self) -> Option<Chance> {
        match self {
            Self::Estimated(chance) => Some(chance),
            Self::Proved(Verdict::Win(_)) => Some(Chance { thousandths: 1000 }),
            Self::Proved(Verdict::Draw) => Some(Chance { thousandths: 500 }),
            Self::Proved(Verdict::Loss(_)) => Some(Chance { thousandths: 0 }),
            Self::Proved(Verdict::Unknown) | Self::Pending => None,
        }
    }
}
