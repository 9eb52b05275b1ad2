//! What is known of one yes-or-no question about a node: can the attacker force a win?

use super::bit_field::BitField;
use super::table::{Entry, EntryKind};
use crate::games::bitboard::{Bitboard, bit};
use crate::grid::{Cell, Mirror};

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

    pub fn entry_kind(self) -> EntryKind {
        if self == Self::Win { EntryKind::Win } else { EntryKind::Hold }
    }
}

/// The work thought to be left in showing that the mover reaches its goal, and that it does not.
#[derive(Clone, Copy, Debug)]
pub struct ProofNumbers {
    pub proof: f32,
    pub disproof: f32,
}

impl ProofNumbers {
    pub const UNLIMITED: Self = Self { proof: f32::INFINITY, disproof: f32::INFINITY };
}

#[derive(Clone, Copy, Debug)]
pub enum Answer {
    AttackerWins {
        /// In at most this many moves.
        within: u8,
    },
    DefenderHolds {
        /// The attacker could be given every free cell outside it, and still not win.
        zone: Bitboard,
    },
}

impl Answer {
    pub fn reaches(self, goal: Goal) -> bool {
        matches!(self, Self::AttackerWins { .. }) == (goal == Goal::Win)
    }
}

/// A node that is still to be searched.
#[derive(Clone, Copy, Debug)]
pub struct Open {
    pub numbers: ProofNumbers,
    pub candidates: Bitboard,
    /// The most moves that the opponent needs against the moves that were left out.
    pub longest_refutation: u8,
}

#[derive(Clone, Copy, Debug)]
pub enum State {
    Open(Open),
    Settled(Answer),
}

#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub state: State,
    pub best: Option<Cell>,
}

// How a proof fills an entry. A proof number keeps its top bits, less the sign. A settled node has no numbers.
const BEST: BitField = BitField::first(7);
const MOVES: BitField = BEST.then(7);
const DISPROOF: BitField = MOVES.then(FLOAT_BITS);
const PROOF: BitField = DISPROOF.then(FLOAT_BITS);
const FLOAT_BITS: u32 = 17;
const DROPPED_BITS: u32 = 31 - FLOAT_BITS;
const NO_MOVE: u64 = Bitboard::BITS as u64;
/// In a settled node, what the disproof number's place holds.
const ATTACKER_WINS: u64 = 1;

impl Proof {
    #[inline(always)]
    pub fn attacker_wins(within: u8, best: Option<Cell>) -> Self {
        Self { state: State::Settled(Answer::AttackerWins { within }), best }
    }

    #[inline(always)]
    pub fn defender_holds(zone: Bitboard, best: Option<Cell>) -> Self {
        Self { state: State::Settled(Answer::DefenderHolds { zone }), best }
    }

    /// The proof for a settled node's mirror image.
    pub fn seen_in(self, mirror: Mirror) -> Self {
        let best = self.best.map(|cell| mirror.cell(cell));
        match self.answer() {
            Some(Answer::DefenderHolds { zone }) => Self::defender_holds(mirror.cells(zone), best),
            _ => Self { best, ..self },
        }
    }

    #[inline(always)]
    pub fn answer(&self) -> Option<Answer> {
        if let State::Settled(answer) = self.state { Some(answer) } else { None }
    }
}

impl From<Proof> for Entry {
    #[inline(always)]
    fn from(proof: Proof) -> Self {
        let float = |number: f32| u64::from(number.to_bits() >> DROPPED_BITS);
        let best = BEST.put(proof.best.map_or(NO_MOVE, |cell| bit(cell) as u64));
        match proof.state {
            State::Open(Open { numbers, candidates, longest_refutation }) => {
                let numbers = PROOF.put(float(numbers.proof)) | DISPROOF.put(float(numbers.disproof));
                Self { cells: candidates, bits: numbers | MOVES.put(longest_refutation.into()) | best }
            }
            State::Settled(Answer::AttackerWins { within }) => {
                Self { cells: Bitboard::NONE, bits: DISPROOF.put(ATTACKER_WINS) | MOVES.put(within.into()) | best }
            }
            State::Settled(Answer::DefenderHolds { zone }) => Self { cells: zone, bits: best },
        }
    }
}

impl From<Entry> for Proof {
    #[inline(always)]
    fn from(Entry { cells, bits }: Entry) -> Self {
        let float = |kept: u64| f32::from_bits((kept as u32) << DROPPED_BITS);
        let moves = MOVES.get(bits) as u8;
        let state = match (PROOF.get(bits), DISPROOF.get(bits)) {
            (0, ATTACKER_WINS) => State::Settled(Answer::AttackerWins { within: moves }),
            (0, _) => State::Settled(Answer::DefenderHolds { zone: cells }),
            (proof, disproof) => State::Open(Open {
                numbers: ProofNumbers { proof: float(proof), disproof: float(disproof) },
                candidates: cells,
                longest_refutation: moves,
            }),
        };
        Self { state, best: (BEST.get(bits) != NO_MOVE).then(|| Cell::new(BEST.get(bits) as usize)) }
    }
}
