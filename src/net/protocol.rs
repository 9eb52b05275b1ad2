//! The messages, one JSON object a line. Nothing in them is trusted until the app has checked it.

use serde::{Deserialize, Serialize};

use super::Token;
use crate::grid::Side;
use crate::referee::Offer;

pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message {
    /// The guest's first line. Only its version is sure to be there, whatever the version.
    Hello {
        version: u32,
        #[serde(default)]
        code: String,
        #[serde(default)]
        token: Token,
        name: Option<String>,
        /// The games that the guest has. One that lists none is told to update.
        #[serde(default)]
        games: Vec<String>,
    },
    Welcome {
        version: u32,
    },
    Refused {
        version: u32,
        reason: Refusal,
    },
    Ping,
    /// From the host, whenever anything has changed.
    State(Box<State>),
    /// From the guest. It counts only if the game still stands where it was made: after `ply` moves of game `number`.
    Act {
        number: u32,
        ply: usize,
        /// The milliseconds that the guest had left, if it is their turn.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        left: Option<u32>,
        #[serde(flatten)]
        act: Act,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    #[error("the code is wrong; compare it with the host's screen")]
    Code,
    #[error("this match already has its two players")]
    Taken,
    #[error("the host has just had a wrong code, and takes the next in a moment")]
    Wait,
    #[error("the host has another version of Filetto's protocol; update the older of the two programs")]
    #[serde(other)]
    Version,
}

/// What a player of a match can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "act", content = "with", rename_all = "lowercase")]
pub enum Act {
    /// In an opening procedure it can be the name of the side that is taken.
    Move(String),
    Offer(Offer),
    Accept(Offer),
    Decline,
    Resign,
    /// For the next game.
    Ready(bool),
    /// Makes this game the last of the match, and resigns it if it is not over.
    Leave,
    /// Does nothing but report the time.
    Clock,
}

/// The whole of the current game, so that a guest who has missed any number of messages needs only the latest.
/// Each pair gives the first side, then the second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub r#match: u32,
    pub number: u32,
    pub games: u32,
    pub clock: Option<String>,
    pub host: Side,
    pub names: [String; 2],
    /// Before this game.
    pub points: [f64; 2],
    pub milliseconds: [u32; 2],
    pub game: String,
    pub board: String,
    pub position: String,
    pub start: String,
    pub preset: usize,
    pub moves: Vec<String>,
    pub assisted: bool,
    pub resigned: Option<Side>,
    pub ended: Option<String>,
    pub offer: Option<(Side, Offer)>,
    pub ready: [bool; 2],
}
