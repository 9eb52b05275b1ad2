//! The positions that a game passes through, each by a digest that its mirror images share.

use arrayvec::ArrayVec;

use crate::grid::{Cells, Mirror, Move, Side};
use crate::model::{Kind, Outcome, Position, Record};

/// With six million visits stored, about one question in a hundred million meets a false match.
const DIGEST_BITS: u32 = 49;

/// A position, up to its mirror images.
#[derive(Clone, Copy)]
pub struct Key {
    pub digest: u64,
    /// Which of [`Position::mirrors`] turns the position into the image that stands for them all.
    pub mirror: usize,
}

/// A move that a game made from some position.
#[derive(Clone, Copy)]
pub struct Visit {
    pub from: Key,
    /// As it was played, in no mirror.
    pub mv: Move,
    /// Of the whole game.
    pub outcome: Option<Outcome>,
}

/// The order is that of the index.
const OUTCOMES: [Option<Outcome>; 4] =
    [None, Some(Outcome::Won(Side::First)), Some(Outcome::Won(Side::Second)), Some(Outcome::Draw)];

impl Visit {
    /// From the top: the digest, then 3 bits for the mirror, 2 for the outcome and 10 for the move.
    pub fn to_bytes(self) -> [u8; 8] {
        let outcome = OUTCOMES.iter().position(|&outcome| outcome == self.outcome).unwrap_or(0);
        let rest = self.from.mirror << 12 | outcome << 10 | self.mv.index();
        (self.from.digest << 15 | rest as u64).to_le_bytes()
    }

    pub fn from_bytes(bytes: [u8; 8]) -> Self {
        let bits = u64::from_le_bytes(bytes);
        let rest = bits as u16 as usize;
        Self {
            from: Key { digest: bits >> 15, mirror: rest >> 12 & 0b111 },
            outcome: OUTCOMES[rest >> 10 & 0b11],
            mv: Move::new((rest & 0x3ff).min(Move::LIMIT - 1)),
        }
    }
}

/// Those of a game's main line. Nobody played an analysis, so it has none.
pub fn visits(record: &Record) -> Vec<Visit> {
    if record.kind != Kind::Game {
        return Vec::new();
    }
    let history = &record.history;
    let outcome = record.outcome();
    let mut zobrist = Zobrist::for_the_board_of(history.position());
    let mut visits = Vec::with_capacity(history.moves().len());
    for (ply, &mv) in history.moves().iter().enumerate() {
        visits.push(Visit { from: zobrist.key(history.position_after(ply)), mv, outcome });
    }
    visits
}

pub fn key(position: Position) -> Key {
    Zobrist::for_the_board_of(position).key(position)
}

/// A Zobrist hash in each mirror, brought up to date by the cells that have changed.
struct Zobrist {
    pieces: [Cells; 2],
    hashes: ArrayVec<(Mirror, u64), 8>,
}

impl Zobrist {
    fn for_the_board_of(position: Position) -> Self {
        let board = format!("{} {}", position.game().code, position.parameters());
        let seed = board.bytes().fold(0, |hash, byte| split_mix(hash ^ u64::from(byte)));
        Self { pieces: [Cells::NONE; 2], hashes: position.mirrors().map(|mirror| (mirror, seed)).collect() }
    }

    fn key(&mut self, position: Position) -> Key {
        for side in Side::BOTH {
            let now = position.pieces(side);
            let before = std::mem::replace(&mut self.pieces[side], now);
            for cell in (now - before) | (before - now) {
                for (mirror, hash) in &mut self.hashes {
                    *hash ^= split_mix(2 * mirror.cell(cell).index() as u64 + side as u64);
                }
            }
        }
        let (least, mirror) = self.hashes.iter().map(|&(_, hash)| hash).zip(0..).min().unwrap_or_default();
        Key { digest: split_mix(least ^ position.to_move() as u64) >> (u64::BITS - DIGEST_BITS), mirror }
    }
}

/// SplitMix64. The digests are stored, so they cannot come from a hasher that a later Rust may change.
fn split_mix(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
