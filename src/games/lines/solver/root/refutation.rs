//! Proving a move wrong.

use super::Root;
use crate::grid::{Cell, Move};
use crate::model::Refutation;
use crate::model::coaching::Aim;
use crate::search::{Stopped, Verdict};

/// Enough to tell, most times, whether a wrong move is only slow or throws the win away.
const NODES_TO_EXPLAIN: u64 = 300_000;

impl Root<'_> {
    /// The answer to a move that misses its aim.
    pub fn refute(&mut self, cell: Cell, aim: Aim) -> Result<Option<Refutation>, Stopped> {
        let Aim::WinIn(moves) = aim else {
            let before = if aim == Aim::Hold { Verdict::Draw } else { self.prove(|_| true)? };
            let mut after = self.after(cell);
            let verdict = after.prove(|_| true)?;
            let left = verdict.reversed();
            let is_worse = left.standing() != before.standing() && left.merit() < before.merit();
            return Ok(is_worse.then_some(Refutation { reply: after.choice().map(Move::from), verdict }));
        };
        if self.move_wins_within(cell, moves)? {
            return Ok(None);
        }
        let mut after = self.after(cell);
        let verdict = after.prove_within(NODES_TO_EXPLAIN)?;
        if !matches!(verdict, Verdict::Win(_) | Verdict::Draw) {
            for reply in after.contenders().to_vec() {
                if !after.after(reply).wins_within(moves - 1)? {
                    return Ok(Some(Refutation { reply: Some(reply.into()), verdict }));
                }
            }
        }
        Ok(Some(Refutation { reply: after.choice().map(Move::from), verdict }))
    }
}
