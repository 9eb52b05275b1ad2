//! From a setup to the game before its first move.

use super::{History, NoStart, Setup, Start};
use crate::search::{Budget, Rng};

/// Under a second of one thread. It is a count, so that a seed deals the same start on every machine.
pub const NODES_FOR_A_DEAL: u64 = 8_000_000;

impl Setup {
    /// The game before its first move, unless choosing its start takes a search.
    pub fn deal_at_once(self, rng: &mut Rng) -> Option<History> {
        match self.start {
            Start::Usual | Start::Procedure(_) | Start::Given => Some(History::new(self)),
            Start::Fair | Start::Par(_) => self.game().deal_at_once(self, rng),
        }
    }

    /// The same, with a search if it takes one.
    pub fn deal(self, rng: &mut Rng, budget: &Budget) -> Result<History, NoStart> {
        match self.deal_at_once(rng) {
            Some(history) => Ok(history),
            None => Ok(self.game().search_start(self, NODES_FOR_A_DEAL, rng, budget)?.0),
        }
    }
}
