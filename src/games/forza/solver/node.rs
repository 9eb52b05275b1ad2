//! A position as the solver sees it, and the scale on which it is valued.

use super::geometry::{Bits, Geometry};
use crate::model::Position;
use crate::search::{Distance, Verdict};

/// For the side to move: 0 is a draw, 1 a win with its last stone, 2 a win with one stone to spare, and so on.
/// A loss is the winner's value with a minus sign. It does not change along a line of best play, but for the sign.
pub type Value = i32;

/// With more stones than this, a position and its mirror image seldom meet in one search.
const STONES_TO_MIRROR: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub mover: Bits,
    pub opponent: Bits,
    /// The free cells, playable or not, that would complete a line for each.
    pub mover_threats: Bits,
    pub opponent_threats: Bits,
    /// How many cells are free.
    pub room: i32,
}

impl Node {
    pub fn empty(geometry: &Geometry) -> Self {
        Self { mover: 0, opponent: 0, mover_threats: 0, opponent_threats: 0, room: geometry.size.area() as i32 }
    }

    pub fn of(position: Position, geometry: &Geometry) -> Self {
        let [mover, opponent] =
            [position.to_move(), !position.to_move()].map(|side| geometry.bits(position.pieces(side).into()));
        let free = geometry.board & !(mover | opponent);
        Self {
            mover,
            opponent,
            mover_threats: geometry.completions(mover) & free,
            opponent_threats: geometry.completions(opponent) & free,
            room: free.count_ones() as i32,
        }
    }

    #[inline(always)]
    pub fn free(self, geometry: &Geometry) -> Bits {
        geometry.board & !(self.mover | self.opponent)
    }

    #[inline(always)]
    pub fn playable(self, geometry: &Geometry) -> Bits {
        ((self.mover | self.opponent) + geometry.floor) & geometry.board
    }

    #[inline(always)]
    pub fn after(self, stone: Bits, geometry: &Geometry) -> Self {
        Self {
            mover: self.opponent,
            opponent: self.mover | stone,
            mover_threats: self.opponent_threats & !stone,
            opponent_threats: geometry.completions(self.mover | stone) & self.free(geometry) & !stone,
            room: self.room - 1,
        }
    }

    pub fn winning_moves(self, geometry: &Geometry) -> Bits {
        self.mover_threats & self.playable(geometry)
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(self, geometry: &Geometry) -> Bits {
        let playable = self.playable(geometry);
        let candidates = match playable & self.opponent_threats {
            0 => playable,
            block if block & (block - 1) == 0 => block,
            _ => 0,
        };
        candidates & !(self.opponent_threats >> 1)
    }

    /// A number that no other position has: the mover's stones, and a mark on top of each column.
    #[inline(always)]
    pub fn key(self, geometry: &Geometry) -> Bits {
        self.mover + (self.mover | self.opponent) + geometry.floor
    }

    /// Early in the game, it is also the key of the mirror image.
    #[inline(always)]
    pub fn table_key(self, geometry: &Geometry) -> Bits {
        let key = self.key(geometry);
        if geometry.size.area() as i32 - self.room <= STONES_TO_MIRROR { key.min(geometry.mirrored(key)) } else { key }
    }

    /// The value of a win with the mover's `moves`th stone from now, or 0 if it has not so many.
    #[inline(always)]
    pub fn win_in(self, moves: i32) -> Value {
        ((self.room + 1) / 2 + 1 - moves).max(0)
    }

    /// The same for the opponent's.
    #[inline(always)]
    pub fn loss_in(self, moves: i32) -> Value {
        -(self.room / 2 + 1 - moves).max(0)
    }

    /// The winner's moves in a win or a loss of this value.
    pub fn distance(self, value: Value) -> u8 {
        (if value > 0 { self.win_in(0) - value } else { value - self.loss_in(0) }) as u8
    }

    /// What is proved by bounds on the value.
    pub fn verdict(self, lower: Value, upper: Value) -> Verdict {
        let within = |value| Distance { moves: self.distance(value), exact: lower == upper };
        match (lower, upper) {
            (1.., _) => Verdict::Win(within(lower)),
            (_, ..0) => Verdict::Loss(within(upper)),
            (0, 0) => Verdict::Draw,
            _ => Verdict::Unknown,
        }
    }
}
