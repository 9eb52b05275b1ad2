//! Sets of cells and of moves, large enough for any board.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

use super::{Cell, Move};

const WORDS: usize = Move::LIMIT / 64;

pub type Cells = Set<Cell>;
pub type Moves = Set<Move>;

/// What has a bit of its own in a set.
pub trait Member: Copy {
    fn from_index(index: usize) -> Self;
    fn to_index(self) -> usize;
}

macro_rules! member {
    ($($type:ty),*) => {$(
        impl Member for $type {
            fn from_index(index: usize) -> Self {
                Self::new(index)
            }

            fn to_index(self) -> usize {
                self.index()
            }
        }
    )*};
}

member!(Cell, Move);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<T>([u64; WORDS], PhantomData<T>);

impl<T: Member> Set<T> {
    pub const NONE: Self = Self([0; WORDS], PhantomData);

    /// The members from 0 up to `count`.
    pub fn below(count: usize) -> Self {
        let word = |n: usize| u64::MAX.checked_shr((64 * (n + 1)).saturating_sub(count) as u32).unwrap_or(0);
        Self(std::array::from_fn(word), PhantomData)
    }

    /// The members among the first 64 whose bits are set.
    pub fn from_word(word: u64) -> Self {
        let mut set = Self::NONE;
        set.0[0] = word;
        set
    }

    /// The set as one word, unless it has a member past the first 64.
    pub fn as_word(self) -> Option<u64> {
        (self.0[1..] == [0; WORDS - 1]).then_some(self.0[0])
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; WORDS]
    }

    pub fn contains(&self, member: T) -> bool {
        self.0[member.to_index() / 64] >> (member.to_index() % 64) & 1 == 1
    }

    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    pub fn iter(self) -> Iter<T> {
        Iter { left: self, word: 0 }
    }
}

impl<T: Member> Default for Set<T> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<T: Member> From<T> for Set<T> {
    fn from(member: T) -> Self {
        let mut set = Self::NONE;
        set.0[member.to_index() / 64] = 1 << (member.to_index() % 64);
        set
    }
}

/// For a game that numbers its moves by their cells.
impl From<Cells> for Moves {
    fn from(cells: Cells) -> Self {
        Self(cells.0, PhantomData)
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Member, Other: Into<Self>> $trait<Other> for Set<T> {
            type Output = Self;

            fn $method(self, other: Other) -> Self {
                let other = other.into();
                let combine = |$a: u64, $b: u64| $bits;
                Self(std::array::from_fn(|n| combine(self.0[n], other.0[n])), PhantomData)
            }
        }
    };
}

set_operator!(BitAnd, bitand, |a, b| a & b);
set_operator!(BitOr, bitor, |a, b| a | b);
set_operator!(BitXor, bitxor, |a, b| a ^ b);
set_operator!(Sub, sub, |a, b| a & !b);

impl<T: Member, Other: Into<Self>> BitOrAssign<Other> for Set<T> {
    fn bitor_assign(&mut self, other: Other) {
        *self = *self | other;
    }
}

impl<T: Member, Part: Into<Self>> FromIterator<Part> for Set<T> {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |set, part| set | part)
    }
}

impl<T: Member> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Iter<T>;

    fn into_iter(self) -> Iter<T> {
        self.iter()
    }
}

/// The members of a set, in order. It gives no size hint, which would change what a seed chooses from it.
#[derive(Clone)]
pub struct Iter<T> {
    left: Set<T>,
    word: usize,
}

impl<T: Member> Iterator for Iter<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        while *self.left.0.get(self.word)? == 0 {
            self.word += 1;
        }
        let bits = &mut self.left.0[self.word];
        let index = 64 * self.word + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        Some(T::from_index(index))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_cell_does_not_pass_for_a_small_one() {
        let set: Cells = [399, 64, 1].map(Cell::new).into_iter().collect();
        assert_eq!(set.iter().map(Cell::index).collect::<Vec<_>>(), [1, 64, 399]);
        assert!(!set.contains(Cell::new(0)) && !set.contains(Cell::new(65)) && set.as_word().is_none());
        assert_eq!([0, 63, 64, 65, 400].map(|count| Cells::below(count).len()), [0, 63, 64, 65, 400]);
    }
}
