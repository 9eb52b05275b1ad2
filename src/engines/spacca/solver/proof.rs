//! What is known of one yes-or-no question about a node: can the attacker force a win?

use super::table::{Entry, Question};
use crate::games::{Cell, Cells};

/// What the side to move is trying to do. The two alternate down the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The mover is the attacker, and a draw is a failure.
    Win,
    /// The mover is the defender, and a draw is a success.
    Hold,
}

impl Goal {
    pub fn of_opponent(self) -> Self {
        if self == Self::Win { Self::Hold } else { Self::Win }
    }

    pub fn question(self) -> Question {
        if self == Self::Win { Question::Win } else { Question::Hold }
    }
}

/// Proof numbers: the work thought to be left in showing that the mover reaches its goal, and that it does not.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub prove: f32,
    pub disprove: f32,
}

impl Effort {
    pub const UNLIMITED: Self = Self { prove: f32::INFINITY, disprove: f32::INFINITY };
    const PROVED: Self = Self { prove: 0.0, disprove: f32::INFINITY };
    const DISPROVED: Self = Self { prove: f32::INFINITY, disprove: 0.0 };
}

#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub effort: Effort,
    /// While open: the moves to search. Once the defender holds: the zone, outside which the attacker could be
    /// given every free cell and still not win.
    pub cells: Cells,
    /// Once the attacker wins: in at most this many moves. While open: against the moves ruled out so far.
    pub moves: u8,
    pub best: Option<Cell>,
}

impl Proof {
    #[inline(always)]
    pub fn attacker_wins(goal: Goal, moves: u8, best: Option<Cell>) -> Self {
        let effort = if goal == Goal::Win { Effort::PROVED } else { Effort::DISPROVED };
        Self { effort, cells: Cells::ALL, moves, best }
    }

    #[inline(always)]
    pub fn defender_holds(goal: Goal, zone: Cells, best: Option<Cell>) -> Self {
        let effort = if goal == Goal::Hold { Effort::PROVED } else { Effort::DISPROVED };
        Self { effort, cells: zone, moves: 0, best }
    }

    #[inline(always)]
    pub fn open(effort: Effort, moves_to_search: Cells, moves: u8) -> Self {
        Self { effort, cells: moves_to_search, moves, best: None }
    }

    pub fn succeeds(&self) -> bool {
        self.effort.prove == 0.0
    }

    pub fn fails(&self) -> bool {
        self.effort.disprove == 0.0
    }

    pub fn is_settled(&self) -> bool {
        self.succeeds() || self.fails()
    }
}

// The table keeps the top 17 bits of each proof number (they have no sign), 7 of the distance and 7 of the move.
const FLOAT_BITS: u32 = 17;
const DROPPED_BITS: u32 = 31 - FLOAT_BITS;
const NO_MOVE: u64 = Cell::LIMIT as u64;

impl From<Proof> for Entry {
    #[inline(always)]
    fn from(proof: Proof) -> Self {
        let float = |number: f32| u64::from(number.to_bits() >> DROPPED_BITS);
        let numbers = float(proof.effort.prove) << FLOAT_BITS | float(proof.effort.disprove);
        let best = proof.best.map_or(NO_MOVE, |cell| cell.index() as u64);
        Self { cells: proof.cells, bits: numbers << 14 | u64::from(proof.moves) << 7 | best }
    }
}

impl From<Entry> for Proof {
    #[inline(always)]
    fn from(Entry { cells, bits }: Entry) -> Self {
        let float = |shift: u32| f32::from_bits(((bits >> shift) as u32 & ((1 << FLOAT_BITS) - 1)) << DROPPED_BITS);
        let best = (bits & NO_MOVE == 0).then(|| Cell::new(bits as usize % Cell::LIMIT));
        Self {
            effort: Effort { prove: float(14 + FLOAT_BITS), disprove: float(14) },
            cells,
            moves: (bits >> 7 & 127) as u8,
            best,
        }
    }
}
