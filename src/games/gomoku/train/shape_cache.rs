//! The vectors of the shapes that a batch meets, and their slopes. Each is put together from its parts only once.

use super::super::board::{Rule, Shape};
use super::super::network::Weights;
use super::super::network::shapes::ShapeVectors;
use super::super::network::weights::{self, PartIndices};

pub struct ShapeCache {
    /// For each rule.
    parts: [Vec<Option<[PartIndices; 2]>>; 3],
    rule: Rule,
    /// For each shape, its place in the other lists.
    places: Vec<Option<u16>>,
    shapes: Vec<Shape>,
    vectors: Vec<ShapeVectors<f32>>,
    slopes: Vec<ShapeVectors<f32>>,
}

impl ShapeCache {
    pub fn new() -> Self {
        Self {
            parts: [Rule::Freestyle, Rule::Standard, Rule::Renju].map(weights::parts),
            rule: Rule::Freestyle,
            places: vec![None; Shape::COUNT],
            shapes: Vec::new(),
            vectors: Vec::new(),
            slopes: Vec::new(),
        }
    }

    /// It has to be empty.
    pub fn take_up(&mut self, rule: Rule) {
        self.rule = rule;
    }

    #[inline(always)]
    pub fn place_of(&mut self, shape: Shape, weights: &Weights) -> usize {
        match self.places[shape.index()] {
            Some(place) => place.into(),
            None => self.admit(shape, weights),
        }
    }

    #[cold]
    fn admit(&mut self, shape: Shape, weights: &Weights) -> usize {
        let place = self.shapes.len();
        self.places[shape.index()] = Some(place as u16);
        self.shapes.push(shape);
        self.vectors.push(weights.vectors_of(self.parts[self.rule as usize][shape.index()]));
        self.slopes.push(ShapeVectors::ZERO);
        place
    }

    #[inline(always)]
    pub fn vectors(&self, [a, b, c, d]: [usize; 4]) -> [&ShapeVectors<f32>; 4] {
        [&self.vectors[a], &self.vectors[b], &self.vectors[c], &self.vectors[d]]
    }

    #[inline(always)]
    pub fn add_slopes(&mut self, place: usize, more: ShapeVectors<f32>) {
        let slopes = &mut self.slopes[place];
        slopes.features += more.features;
        slopes.offers += more.offers;
        slopes.gates += more.gates;
    }

    /// Adds each shape's slopes to those of its parts, and is then empty.
    #[inline(always)]
    pub fn hand_over(&mut self, all_slopes: &mut Weights) {
        for (shape, slopes) in self.shapes.iter().zip(&self.slopes) {
            self.places[shape.index()] = None;
            for (side, parts) in self.parts[self.rule as usize][shape.index()].iter().flatten().enumerate() {
                let half = slopes.half(side);
                all_slopes.shapes[parts.shape] += half;
                all_slopes.pattern_pairs[parts.pattern_pair] += half;
            }
        }
        self.shapes.clear();
        self.vectors.clear();
        self.slopes.clear();
    }
}
