//! The two ends of a link, as each remembers it.

use serde::{Deserialize, Serialize};

use super::{Code, Token};
use crate::model::Record;

/// Where a host listens unless it is told.
pub const USUAL_ADDRESS: &str = "0.0.0.0:4774";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Host,
    Guest,
}

/// All that it takes to make a link, and to make it again. It is stored with each game, as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub role: Role,
    /// Where the host listens, or where the guest calls.
    pub address: String,
    pub code: Code,
    /// The host learns it when the match begins, and from then on admits no other.
    pub guest: Option<Token>,
    /// What the guest asks to be called.
    pub name: Option<String>,
    /// The host has asked for this very port. Otherwise it takes another if this one is busy.
    #[serde(skip)]
    pub is_port_fixed: bool,
    /// The guest's last move may not have reached the host. A stored link that does not say is taken to have one.
    #[serde(default = "yes")]
    pub has_unconfirmed_move: bool,
}

fn yes() -> bool {
    true
}

impl Link {
    pub fn new(role: Role, address: String, code: Code) -> Self {
        Self { role, address, code, guest: None, name: None, is_port_fixed: false, has_unconfirmed_move: false }
    }

    /// The link of a stored game, if it has one that can be read.
    pub fn of(record: &Record) -> Option<Self> {
        serde_json::from_str(record.link.as_ref()?).ok()
    }

    pub fn to_store(&self) -> String {
        serde_json::json!(self).to_string()
    }
}
