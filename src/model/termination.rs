//! How a game ends when its moves do not end it.

use super::{Forfeit, Game, Outcome, Position};
use crate::grid::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    Resigned(Side),
    /// This side loses.
    Forfeit(Side, Forfeit),
    /// A draw, since nobody could win any more. That includes a side that has no time left.
    Dead,
    /// A draw that the players agreed on.
    Agreed,
    /// A record gives the result and no cause.
    Declared(Outcome),
}

/// The `ended` of files, of JSON and of the link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Dead,
    Agreed,
    Forfeit(Forfeit),
}

/// A termination in the three fields that files and the link have for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatedEnd {
    pub resigned: Option<Side>,
    pub cause: Option<Cause>,
    /// Only where it follows from nothing else.
    pub result: Option<Outcome>,
}

/// Why a game cannot have ended as it is said to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    #[error("the game is already over")]
    ResignedWhenOver,
    #[error("{0:?} has no second player")]
    NoSuchSide(Game),
    #[error("the moves already end the game")]
    EndedWhenOver,
    #[error("the game is also said to be resigned")]
    EndedAndResigned,
    #[error("the game can still be won")]
    NotDead,
    #[error("{0:?} has nobody to agree with")]
    AgreedAlone(Game),
    #[error("the game ends with another result")]
    AnotherResult,
}

impl Termination {
    pub fn outcome(self, game: Game) -> Outcome {
        match self {
            Self::Resigned(loser) | Self::Forfeit(loser, _) => {
                game.opponent(loser).map_or(Outcome::Failed, Outcome::Won)
            }
            Self::Dead | Self::Agreed => Outcome::Draw,
            Self::Declared(outcome) => outcome,
        }
    }

    pub fn cause(self) -> Option<Cause> {
        match self {
            Self::Dead => Some(Cause::Dead),
            Self::Agreed => Some(Cause::Agreed),
            Self::Forfeit(_, forfeit) => Some(Cause::Forfeit(forfeit)),
            Self::Resigned(_) | Self::Declared(_) => None,
        }
    }
}

impl Cause {
    const ALL: [Self; 6] = [
        Self::Dead,
        Self::Agreed,
        Self::Forfeit(Forfeit::Time),
        Self::Forfeit(Forfeit::IllegalMove),
        Self::Forfeit(Forfeit::Crash),
        Self::Forfeit(Forfeit::Unstated),
    ];

    pub fn code(self) -> &'static str {
        match self {
            Self::Dead => "dead",
            Self::Agreed => "agreed",
            Self::Forfeit(Forfeit::Time) => "time",
            Self::Forfeit(Forfeit::IllegalMove) => "illegal",
            Self::Forfeit(Forfeit::Crash) => "crash",
            Self::Forfeit(Forfeit::Unstated) => "forfeit",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|cause| cause.code().eq_ignore_ascii_case(code))
    }
}

impl StatedEnd {
    pub fn of(termination: Termination, last: Position) -> Self {
        let stated = Self { cause: termination.cause(), ..Self::default() };
        match termination {
            Termination::Resigned(side) => Self { resigned: Some(side), ..stated },
            Termination::Forfeit(loser, _) if loser != last.to_move() => {
                Self { result: Some(Outcome::Won(!loser)), ..stated }
            }
            Termination::Declared(outcome) => Self { result: Some(outcome), ..stated },
            _ => stated,
        }
    }

    /// A forfeit is that of the side to move, unless the result says otherwise.
    pub fn termination(self, last: Position) -> Option<Termination> {
        match (self.resigned, self.cause, self.result) {
            (Some(side), ..) => Some(Termination::Resigned(side)),
            (_, Some(Cause::Dead), _) => Some(Termination::Dead),
            (_, Some(Cause::Agreed), _) => Some(Termination::Agreed),
            (_, Some(Cause::Forfeit(forfeit)), Some(Outcome::Won(winner))) => {
                Some(Termination::Forfeit(!winner, forfeit))
            }
            (_, Some(Cause::Forfeit(forfeit)), _) => Some(Termination::Forfeit(last.to_move(), forfeit)),
            (_, None, result) => result.filter(|_| result != last.outcome()).map(Termination::Declared),
        }
    }
}
