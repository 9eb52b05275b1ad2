//! What a player can put to the referee, and what can come of it.

use serde::{Deserialize, Serialize};

use crate::grid::{Move, Side};
use crate::model::{Decision, Forfeit, Illegal};

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move(Move),
    /// In an opening procedure.
    TakeSide(Side),
    Offer(Offer),
    /// It names the offer, so that it cannot answer another.
    Accept(Offer),
    Decline,
    Resign,
    /// The player has failed to move.
    Forfeit(Forfeit),
    /// For the next game of a match.
    Ready(bool),
    /// Makes this game the last of its match, and resigns it if it is not over.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    Draw,
    Takeback,
}

/// What has come of an act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Moved(Move),
    SideTaken,
    Offered,
    Declined,
    TookBack,
    /// The game or its match is over, and not by a move.
    Ended,
    Readied,
}

/// Why an act changes nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("your last offer has had no answer yet")]
    OfferIsOpen,
    #[error("that offer no longer stands")]
    NoSuchOffer,
    #[error("there is no move to take back")]
    NothingToTakeBack,
    #[error("the game is not over")]
    NotOver,
    #[error("choose a colour first")]
    ChooseASide,
    #[error("this is no time to choose a colour")]
    NoChoice,
    #[error("the opening rule does not allow a stone there")]
    AgainstTheOpeningRule,
}

impl From<Decision> for Act {
    fn from(decision: Decision) -> Self {
        match decision {
            Decision::Move(mv) => Self::Move(mv),
            Decision::TakeSide(side) => Self::TakeSide(side),
        }
    }
}
