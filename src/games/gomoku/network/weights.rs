//! The network's numbers as training sees them, and as they are stored.

use std::sync::{LazyLock, OnceLock};

use super::super::board::{Pattern, Rule, Shape, Window, pattern};
use crate::grid::Side;
use crate::model::BadWeights;

/// The length of a line's vector, as one side sees it.
pub const FEATURES: usize = 32;
/// The mover's features, then the other side's.
pub const INPUTS: usize = 2 * FEATURES;
pub const HIDDEN: usize = 32;
/// What the sum over all points is multiplied by.
pub const POOLING: f32 = 1.0 / 16.0;
/// Freestyle, standard, Renju as Black and Renju as White.
const VIEWS: usize = 4;
const PATTERNS: usize = Pattern::Five as usize + 1;
/// A stored number is a multiple of its inverse.
const PRECISION: f32 = 2048.0;
/// No weight is larger, so that the sums fit their integers.
pub const LIMIT: f32 = 4.0;

/// Where each part lies among the numbers. A line's vector is that of its shape, plus that of its two patterns.
pub mod at {
    use super::{FEATURES, HIDDEN, INPUTS, PATTERNS, Shape, VIEWS};

    pub const SHAPES: usize = 0;
    pub const PATTERN_PAIRS: usize = SHAPES + Shape::COUNT * FEATURES;
    /// For each input, its weight in each hidden unit.
    pub const HIDDEN_WEIGHTS: usize = PATTERN_PAIRS + VIEWS * PATTERNS * PATTERNS * FEATURES;
    pub const HIDDEN_BIASES: usize = HIDDEN_WEIGHTS + INPUTS * HIDDEN;
    pub const VALUE_WEIGHTS: usize = HIDDEN_BIASES + VIEWS * HIDDEN;
    /// For each hidden unit, what it adds to the worth of each feature in a move.
    pub const POLICY_WEIGHTS: usize = VALUE_WEIGHTS + HIDDEN;
    pub const POLICY_BIASES: usize = POLICY_WEIGHTS + HIDDEN * INPUTS;
    pub const END: usize = POLICY_BIASES + INPUTS;
}

const SIGNATURE: &[u8] = b"Filetto gomoku network 1\n";

static IN_PLAY: OnceLock<Weights> = OnceLock::new();

#[derive(Clone, PartialEq)]
pub struct Weights(pub Vec<f32>);

fn view(rule: Rule, side: Side) -> usize {
    rule as usize + usize::from(rule == Rule::Renju && side == Side::Second)
}

pub fn hidden_biases(rule: Rule, to_move: Side) -> usize {
    at::HIDDEN_BIASES + view(rule, to_move) * HIDDEN
}

/// For each shape and each side, where the two parts of its vector lie. A line with no stone has none.
pub fn parts(rule: Rule) -> Vec<Option<[[usize; 2]; 2]>> {
    let seen_by = |window: Window, side: Side| {
        let [own, other] = [side, !side].map(|side| window.pattern(side, pattern::table(rule, side)) as usize);
        let shape = if side == Side::First { window } else { window.reversed() }.shape();
        [
            at::SHAPES + shape.index() * FEATURES,
            at::PATTERN_PAIRS + ((view(rule, side) * PATTERNS + own) * PATTERNS + other) * FEATURES,
        ]
    };
    Shape::examples().map(|window| window.has_a_stone().then(|| Side::BOTH.map(|side| seen_by(window, side)))).collect()
}

impl Weights {
    /// Those that `filetto train gomoku` has made.
    pub fn built_in() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::from_bytes(include_bytes!("weights.bin")).expect("a test reads them"));
        &WEIGHTS
    }

    /// The built-in ones, unless others have taken their place.
    pub fn in_play() -> &'static Self {
        IN_PLAY.get_or_init(|| Self::built_in().clone())
    }

    /// For the rest of the program's run. It has to come before the first search.
    pub fn put_in_play(self) {
        assert!(IN_PLAY.set(self).is_ok(), "the weights are chosen once, at the start");
    }

    /// A file is the signature, the numbers in 16 bits each, and their CRC-32. Early ones have only the numbers.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let numbers = match bytes.strip_prefix(SIGNATURE).map(<[u8]>::split_last_chunk) {
            Some(Some((numbers, &check))) if crc32fast::hash(numbers) == u32::from_le_bytes(check) => numbers,
            Some(_) => return Err(BadWeights::Damaged),
            None => bytes,
        };
        let weights = numbers.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / PRECISION);
        let weights: Vec<f32> = weights.collect();
        let is_trained =
            weights.iter().all(|weight| weight.abs() <= LIMIT) && weights.iter().any(|&weight| weight != 0.0);
        if numbers.len() == 2 * at::END && is_trained { Ok(Self(weights)) } else { Err(BadWeights::Foreign) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers: Vec<u8> =
            self.0.iter().flat_map(|weight| ((weight * PRECISION).round() as i16).to_le_bytes()).collect();
        [SIGNATURE, &numbers, &crc32fast::hash(&numbers).to_le_bytes()].concat()
    }

    /// Leaves a point's features to its four patterns, and makes the value and a move's rank plain sums of them.
    pub fn keep_to_tables(&mut self) {
        self.0[at::SHAPES..at::PATTERN_PAIRS].fill(0.0);
        // No feature is negative, so no hidden unit is then ever cut off at zero.
        for weight in &mut self.0[at::HIDDEN_WEIGHTS..at::VALUE_WEIGHTS] {
            *weight = weight.max(0.0);
        }
        self.0[at::POLICY_WEIGHTS..at::POLICY_BIASES].fill(0.0);
    }

    #[inline(always)]
    pub fn part<const N: usize>(&self, start: usize) -> &[f32; N] {
        self.0[start..].first_chunk().expect("it lies within the weights")
    }
}
