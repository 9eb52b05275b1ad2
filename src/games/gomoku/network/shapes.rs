//! From the shapes of a point's four lines to its features, and to what it offers each of those lines.

use super::super::board::{Direction, LONGEST_SIDE, Point};
use super::sizes::{FEATURES, LINKS};
use super::vector::{Number, Vector, keep_this_loop_scalar};
use crate::grid::Size;

/// One side's half of a shape's vectors: its features, then its offers, then its gates.
pub type Part = Vector<f32, { FEATURES / 2 + LINKS }>;

/// What the network knows of one shape. The first half of each vector is Black's.
#[derive(Clone, Copy)]
pub struct ShapeVectors<T> {
    pub features: Vector<T, FEATURES>,
    /// What the point can offer to any of its lines.
    pub offers: Vector<T, LINKS>,
    /// How open this line is to those offers.
    pub gates: Vector<T, LINKS>,
}

impl<T: Number> ShapeVectors<T> {
    pub const ZERO: Self = Self { features: Vector::ZERO, offers: Vector::ZERO, gates: Vector::ZERO };
}

impl ShapeVectors<f32> {
    #[inline(always)]
    pub fn of_halves(halves: [Part; 2]) -> Self {
        let mut whole = Self::ZERO;
        for (side, half) in halves.iter().enumerate() {
            let (features, rest) = half.0.split_at(FEATURES / 2);
            let (offers, gates) = rest.split_at(LINKS / 2);
            whole.features.0[side * FEATURES / 2..][..FEATURES / 2].copy_from_slice(features);
            whole.offers.0[side * LINKS / 2..][..LINKS / 2].copy_from_slice(offers);
            whole.gates.0[side * LINKS / 2..][..LINKS / 2].copy_from_slice(gates);
        }
        whole
    }

    #[inline(always)]
    pub fn half(&self, side: usize) -> Part {
        let mut half = Part::ZERO;
        let (features, rest) = half.0.split_at_mut(FEATURES / 2);
        let (offers, gates) = rest.split_at_mut(LINKS / 2);
        features.copy_from_slice(&self.features.0[side * FEATURES / 2..][..FEATURES / 2]);
        offers.copy_from_slice(&self.offers.0[side * LINKS / 2..][..LINKS / 2]);
        gates.copy_from_slice(&self.gates.0[side * LINKS / 2..][..LINKS / 2]);
        half
    }
}

/// What the network sees in a free point.
#[derive(Clone, Copy)]
pub struct Activations<T> {
    pub features: Vector<T, FEATURES>,
    /// To each of its lines, in the order of their shapes.
    pub offers: [Vector<T, LINKS>; 4],
}

impl<T: Number> Activations<T> {
    #[inline(always)]
    pub fn of([first, b, c, d]: [&ShapeVectors<T>; 4]) -> Self {
        Crossing::of([b, c, d]).with(first)
    }

    /// What its four lines hold for a move here: their links, and its partners.
    /// The partners on a line are the lesser of the point's offer and that of all the others, since a link takes both.
    #[inline(always)]
    pub fn links_and_partners(
        &self,
        lines: &[Vector<T, LINKS>],
        own: [usize; 4],
        one: T,
    ) -> (Vector<T, LINKS>, Vector<T, LINKS>) {
        let mut links = Vector::ZERO;
        let mut partners = Vector::ZERO;
        for n in 0..4 {
            let line = lines[own[n]];
            links += line.beyond(one);
            partners += self.offers[n].min(line - self.offers[n]);
        }
        (links, partners)
    }
}

/// Three of a point's shapes, added up. A stone changes only the fourth.
pub struct Crossing<T> {
    features: Vector<T, FEATURES>,
    offers: Vector<T, LINKS>,
    gates: [Vector<T, LINKS>; 3],
}

impl<T: Number> Crossing<T> {
    #[inline(always)]
    pub fn of([a, b, c]: [&ShapeVectors<T>; 3]) -> Self {
        let features = a.features + b.features + c.features;
        Self { features, offers: a.offers + b.offers + c.offers, gates: [a.gates, b.gates, c.gates] }
    }

    /// The offer to its line comes first.
    #[inline(always)]
    pub fn with(&self, shape: &ShapeVectors<T>) -> Activations<T> {
        let offers = self.offers + shape.offers;
        let [b, c, d] = self.gates;
        let gated = [
            (offers + shape.gates).positive(),
            (offers + b).positive(),
            (offers + c).positive(),
            (offers + d).positive(),
        ];
        Activations { features: (self.features + shape.features).positive(), offers: gated }
    }
}

/// Numbers the rows, columns and diagonals of a board, with no gaps.
#[derive(Clone, Copy)]
pub struct LineNumbers {
    side: usize,
}

impl LineNumbers {
    pub const MOST: usize = 6 * LONGEST_SIDE;

    pub fn of(size: Size) -> Self {
        Self { side: size.width().max(size.height()) }
    }

    pub fn count(self) -> usize {
        6 * self.side
    }

    /// In the order of [`Direction::ALL`].
    #[inline(always)]
    pub fn through(self, point: Point) -> [usize; Direction::ALL.len()] {
        let [column, row] = [point.column(), point.row()];
        [row, self.side + column, 3 * self.side + column - row, 4 * self.side + column + row]
    }
}

/// What the offers to each line have beyond 1, summed over the lines.
#[inline(always)]
pub fn links<T: Number>(lines: &[Vector<T, LINKS>], one: T) -> Vector<T, LINKS> {
    let mut links = Vector::ZERO;
    for line in lines {
        links = links.combine(line.beyond(one), T::saturating_plus);
        keep_this_loop_scalar();
    }
    links.through_memory()
}
