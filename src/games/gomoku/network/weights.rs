//! The network's numbers, as training sees them.

use std::sync::{LazyLock, OnceLock};

use rand::RngExt;

use super::super::board::{Pattern, Rule, Shape, Window, pattern};
use super::shapes::{Part, ShapeVectors};
use super::sizes::{FEATURES, HIDDEN, LINKS};
use super::vector::Vector;
use crate::grid::Side;
use crate::search::Rng;

/// Freestyle, standard, Renju as Black and Renju as White.
const PERSPECTIVES: usize = 4;
const PATTERNS: usize = Pattern::Five as usize + 1;
const PATTERN_PAIRS: usize = PERSPECTIVES * PATTERNS * PATTERNS;
/// No weight is larger, so that a point's numbers fit their integers.
pub const LIMIT: f32 = 4.0;

pub type Hidden = Vector<f32, HIDDEN>;

#[derive(Clone, PartialEq)]
pub struct Weights {
    /// A shape's vectors are the sum of a part of its own, and one that it shares with all of the same two patterns.
    pub shapes: Vec<Part>,
    pub pattern_pairs: Vec<Part>,
    pub head: Box<Head>,
}

/// All that comes after the sums. The first half of each input and output is the mover's.
#[derive(Clone, PartialEq)]
pub struct Head {
    pub from_features: [Hidden; FEATURES],
    pub from_links: [Hidden; LINKS],
    pub first_biases: [Hidden; PERSPECTIVES],
    pub second_layer: [Hidden; HIDDEN],
    pub second_biases: Hidden,
    /// These two go by the layer that they read.
    pub to_lead: [Hidden; 2],
    pub to_draw: [Hidden; 2],
    /// For each unit of the first layer, what it adds to the worth of each input in a move.
    pub feature_worths: PolicyWeights<FEATURES>,
    pub link_worths: PolicyWeights<LINKS>,
    pub partner_worths: PolicyWeights<LINKS>,
}

#[derive(Clone, PartialEq)]
pub struct PolicyWeights<const N: usize> {
    pub rows: [Vector<f32, N>; HIDDEN],
    pub biases: Vector<f32, N>,
}

impl<const N: usize> PolicyWeights<N> {
    pub const ZERO: Self = Self { rows: [Vector::ZERO; HIDDEN], biases: Vector::ZERO };

    #[inline(always)]
    pub fn given(&self, first_layer: &Hidden) -> Vector<f32, N> {
        self.biases.plus_rows(&self.rows, first_layer)
    }

    fn vectors(&mut self) -> impl Iterator<Item = &mut Vector<f32, N>> {
        self.rows.iter_mut().chain([&mut self.biases])
    }
}

impl Head {
    /// Nothing then reads the lines or the second layer. Their own weights stay, so that training can take them up.
    pub fn keep_to_features_and_one_layer(&mut self) {
        self.from_links = [Vector::ZERO; LINKS];
        self.to_lead[1] = Vector::ZERO;
        self.to_draw = [Vector::ZERO; 2];
        self.link_worths = PolicyWeights::ZERO;
        self.partner_worths = PolicyWeights::ZERO;
    }
}

pub fn perspective(rule: Rule, side: Side) -> usize {
    rule as usize + usize::from(rule == Rule::Renju && side == Side::Second)
}

/// Which two parts make one side's half of a shape's vectors.
#[derive(Clone, Copy)]
pub struct PartIndices {
    pub shape: usize,
    pub pattern_pair: usize,
}

/// The parts of each shape, for each side. A shape with no stone has none.
pub fn parts(rule: Rule) -> Vec<Option<[PartIndices; 2]>> {
    let seen_by = |window: Window, side: Side| {
        let [own, other] = [side, !side].map(|side| window.pattern(side, pattern::table(rule, side)) as usize);
        let shape = if side == Side::First { window } else { window.reversed() }.shape().index();
        PartIndices { shape, pattern_pair: (perspective(rule, side) * PATTERNS + own) * PATTERNS + other }
    };
    Shape::examples().map(|window| window.has_a_stone().then(|| Side::BOTH.map(|side| seen_by(window, side)))).collect()
}

static IN_PLAY: OnceLock<Weights> = OnceLock::new();

impl Weights {
    pub fn zero() -> Self {
        let head = Head {
            from_features: [Vector::ZERO; FEATURES],
            from_links: [Vector::ZERO; LINKS],
            first_biases: [Vector::ZERO; PERSPECTIVES],
            second_layer: [Vector::ZERO; HIDDEN],
            second_biases: Vector::ZERO,
            to_lead: [Vector::ZERO; 2],
            to_draw: [Vector::ZERO; 2],
            feature_worths: PolicyWeights::ZERO,
            link_worths: PolicyWeights::ZERO,
            partner_worths: PolicyWeights::ZERO,
        };
        Self {
            shapes: vec![Vector::ZERO; Shape::COUNT],
            pattern_pairs: vec![Vector::ZERO; PATTERN_PAIRS],
            head: Box::new(head),
        }
    }

    /// Weights that know nothing.
    pub fn untrained(rng: &mut Rng) -> Self {
        let mut weights = Self::zero();
        for number in weights.rows().skip(Shape::COUNT).flatten() {
            *number = rng.random_range(-0.15..0.15);
        }
        weights
    }

    /// Those that `filetto train gomoku` has made.
    pub fn built_in() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::from_bytes(include_bytes!("weights.bin")).expect("a test reads them"));
        &WEIGHTS
    }

    /// The built-in ones, unless others have taken their place.
    pub fn in_play() -> &'static Self {
        IN_PLAY.get().unwrap_or_else(|| Self::built_in())
    }

    /// For the rest of the program's run. It has to come before the first search.
    pub fn put_in_play(self) {
        assert!(IN_PLAY.set(self).is_ok(), "the weights are chosen once, at the start");
    }

    /// Every number, in rows, in the order of a file. The shapes' own parts come first.
    pub fn rows(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let head = &mut *self.head;
        let parts = self.shapes.iter_mut().chain(&mut self.pattern_pairs);
        let first = head.from_features.iter_mut().chain(&mut head.from_links).chain(&mut head.first_biases);
        let second = head.second_layer.iter_mut().chain([&mut head.second_biases]);
        let layers = first.chain(second).chain(&mut head.to_lead).chain(&mut head.to_draw);
        let of_lines = head.link_worths.vectors().chain(head.partner_worths.vectors());
        numbers(parts).chain(numbers(layers)).chain(numbers(head.feature_worths.vectors())).chain(numbers(of_lines))
    }

    #[inline(always)]
    pub fn vectors_of(&self, parts: Option<[PartIndices; 2]>) -> ShapeVectors<f32> {
        let Some([black, white]) = parts else { return ShapeVectors::ZERO };
        ShapeVectors::of_halves([
            self.shapes[black.shape] + self.pattern_pairs[black.pattern_pair],
            self.shapes[white.shape] + self.pattern_pairs[white.pattern_pair],
        ])
    }

    /// Leaves a point's features to its four patterns, and makes the value and a move's rank plain sums of them.
    pub fn keep_to_tables(&mut self) {
        self.shapes.fill(Vector::ZERO);
        let head = &mut *self.head;
        // No feature is negative, so no hidden unit is then ever cut off at zero.
        for row in head.from_features.iter_mut().chain(&mut head.first_biases) {
            *row = row.positive();
        }
        head.feature_worths.rows.fill(Vector::ZERO);
        head.keep_to_features_and_one_layer();
    }
}

fn numbers<'a, const N: usize>(
    vectors: impl Iterator<Item = &'a mut Vector<f32, N>>,
) -> impl Iterator<Item = &'a mut [f32]> {
    vectors.map(|vector| vector.0.as_mut_slice())
}
