//! What the network gets wrong in one position, and how each weight would mend that: backpropagation.

use super::super::board::{Direction, Lines, Point, Points};
use super::super::network::head::{Inputs, POOLING, seen_by};
use super::super::network::shapes::{self, Activations, LineNumbers, ShapeVectors};
use super::super::network::sizes::{FEATURES, LINKS};
use super::super::network::vector::{Vector, keep_this_loop_scalar, vectorised};
use super::super::network::weights::{self, Head, PolicyWeights};
use super::super::network::{Hidden, Judgement, Weights};
use super::examples::Example;
use super::shape_cache::ShapeCache;
use crate::grid::Side;

/// How much the errors in the move and in the draw count, beside that in the score.
const WEIGHT_OF_THE_MOVE: f32 = 0.2;
const WEIGHT_OF_THE_DRAW: f32 = 0.1;

type Links = Vector<f32, LINKS>;

/// Cross-entropies.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    pub score: f32,
    pub draw: f32,
    pub moves: f32,
}

/// One thread's sums over its share of a batch.
pub struct Gradient {
    pub slopes: Weights,
    pub errors: Errors,
    shapes: ShapeCache,
    /// The free points that see a stone, or that the search would try.
    points: Vec<FreePoint>,
    logits: Vec<f32>,
    /// As a local variable this sum is compiled into much slower code.
    features: Vector<f32, FEATURES>,
    lines: [Links; LineNumbers::MOST],
    line_slopes: [Links; LineNumbers::MOST],
}

struct FreePoint {
    activations: Activations<f32>,
    /// Their places in the cache.
    shapes: [usize; 4],
    lines: [usize; 4],
    point: Point,
    is_tried: bool,
    /// The slope of its logit.
    slope: f32,
}

/// One vector for each kind of input to a move's rank, with Black's half first.
struct MoveInputs {
    features: Vector<f32, FEATURES>,
    links: Links,
    partners: Links,
}

impl MoveInputs {
    const ZERO: Self = Self { features: Vector::ZERO, links: Vector::ZERO, partners: Vector::ZERO };
}

impl Gradient {
    pub fn new() -> Self {
        Self {
            slopes: Weights::zero(),
            errors: Errors::default(),
            shapes: ShapeCache::new(),
            points: Vec::new(),
            logits: Vec::new(),
            features: Vector::ZERO,
            lines: [Vector::ZERO; LineNumbers::MOST],
            line_slopes: [Vector::ZERO; LineNumbers::MOST],
        }
    }

    /// It is quickest if those of one rule come together.
    pub fn add(&mut self, weights: &Weights, examples: &[&Example]) {
        vectorised! {
            fn run(gradient: &mut Gradient, weights: &Weights, examples: &[&Example]) {
                for group in examples.chunk_by(|one, other| one.game.rule == other.game.rule) {
                    gradient.shapes.take_up(group[0].game.rule);
                    for example in group {
                        gradient.add_one(weights, example);
                    }
                    gradient.shapes.hand_over(&mut gradient.slopes);
                }
            }
        }
        run(self, weights, examples);
    }

    #[inline(always)]
    fn add_one(&mut self, weights: &Weights, example: &Example) {
        let head = &*weights.head;
        let mover = example.mover();
        let perspective = weights::perspective(example.game.rule, mover);
        let inputs = self.forward(weights, example);
        let judgement = head.judge(perspective, &inputs);
        let [first, second] = &judgement.layers;
        let worths = MoveInputs {
            features: seen_by(mover, head.feature_worths.given(first)),
            links: seen_by(mover, head.link_worths.given(first)),
            partners: seen_by(mover, head.partner_worths.given(first)),
        };
        let [lead_slope, draw_slope] = self.judge_the_value(&judgement, example);
        self.judge_the_moves(&worths, example);
        let worth_slopes = self.back_through_the_moves(&worths);

        let slopes: &mut Head = &mut self.slopes.head;
        for layer in 0..2 {
            slopes.to_lead[layer] += judgement.layers[layer] * lead_slope;
            slopes.to_draw[layer] += judgement.layers[layer] * draw_slope;
        }
        let second_slopes = (head.to_lead[1] * lead_slope + head.to_draw[1] * draw_slope).only_where(*second);
        slopes.second_biases += second_slopes;
        let first_slopes = head.to_lead[0] * lead_slope
            + head.to_draw[0] * draw_slope
            + back(&head.second_layer, &mut slopes.second_layer, first, second_slopes)
            + head.feature_worths.back(&mut slopes.feature_worths, first, mover, worth_slopes.features)
            + head.link_worths.back(&mut slopes.link_worths, first, mover, worth_slopes.links)
            + head.partner_worths.back(&mut slopes.partner_worths, first, mover, worth_slopes.partners);
        let first_slopes = first_slopes.only_where(*first);
        slopes.first_biases[perspective] += first_slopes;
        let features = back(&head.from_features, &mut slopes.from_features, &inputs.features, first_slopes);
        let links = back(&head.from_links, &mut slopes.from_links, &inputs.links, first_slopes);
        self.back_to_the_shapes(seen_by(mover, features * POOLING), seen_by(mover, links * POOLING), &worths);
    }

    /// Works out each point and each line, and returns their pooled sums.
    #[inline(always)]
    fn forward(&mut self, weights: &Weights, example: &Example) -> Inputs {
        let size = example.game.size;
        let mut board = Lines::new(example.game.rule, size);
        let mut empty = Points::whole(size);
        let mut near = Points::NONE;
        let mut in_line = Points::NONE;
        for (n, point) in example.stones().enumerate() {
            board.toggle(point, Side::BOTH[n % 2]);
            empty.toggle(point);
            near.add_around(point);
            in_line |= Points::in_line_with(point);
        }
        let tried = example.defences.as_ref().map_or(near, |defences| defences.iter().copied().collect());
        let numbers = LineNumbers::of(size);
        self.features = Vector::ZERO;
        self.lines.fill(Vector::ZERO);
        self.points.clear();
        for point in (empty & (in_line | tried)).iter() {
            let mut shapes = [0; 4];
            for direction in Direction::ALL {
                shapes[direction as usize] = self.shapes.place_of(board.window(point, direction).shape(), weights);
            }
            let activations = Activations::of(self.shapes.vectors(shapes));
            let lines = numbers.through(point);
            self.features += activations.features;
            for (n, &line) in lines.iter().enumerate() {
                self.lines[line] += activations.offers[n];
            }
            self.points.push(FreePoint {
                activations,
                shapes,
                lines,
                point,
                is_tried: tried.contains(point),
                slope: 0.0,
            });
        }
        let links = shapes::links(&self.lines, 1.0);
        let mover = example.mover();
        Inputs { features: seen_by(mover, self.features * POOLING), links: seen_by(mover, links * POOLING) }
    }

    /// Returns the slopes of the log-odds of a lead and of a draw.
    #[inline(always)]
    fn judge_the_value(&mut self, judgement: &Judgement, example: &Example) -> [f32; 2] {
        let [lead, draw] = [judgement.lead, judgement.draw].map(|odds| (odds / (1.0 + odds)).clamp(1e-6, 1.0 - 1e-6));
        let score = draw / 2.0 + (1.0 - draw) * lead;
        self.errors.score += example.weight * cross_entropy(example.score, score);
        self.errors.draw += example.weight * cross_entropy(example.draw, draw);
        let score_slope = (score - example.score) / (score * (1.0 - score));
        let lead_slope = score_slope * (1.0 - draw) * lead * (1.0 - lead);
        let draw_slope = score_slope * (0.5 - lead) * draw * (1.0 - draw) + WEIGHT_OF_THE_DRAW * (draw - example.draw);
        [example.weight * lead_slope, example.weight * draw_slope]
    }

    /// Leaves each point with the slope of its logit, by the softmax over those that are tried.
    #[inline(always)]
    fn judge_the_moves(&mut self, worths: &MoveInputs, example: &Example) {
        if example.good_moves.is_empty() {
            return;
        }
        self.logits.clear();
        for free in self.points.iter().filter(|free| free.is_tried) {
            let (links, partners) = free.activations.links_and_partners(&self.lines, free.lines, 1.0);
            let lanes = free.activations.features.lanes(worths.features) + links.lanes(worths.links);
            self.logits.push((lanes + partners.lanes(worths.partners)).sum());
        }
        let likelihoods = softmax(&mut self.logits);
        for (free, &likelihood) in self.points.iter_mut().filter(|free| free.is_tried).zip(likelihoods) {
            let mut error = likelihood;
            if let Some(&(_, wanted)) = example.good_moves.iter().find(|&&(point, _)| point == free.point) {
                self.errors.moves -= example.weight * wanted * libm::logf(likelihood);
                error -= wanted;
            }
            free.slope = example.weight * WEIGHT_OF_THE_MOVE * error;
        }
    }

    /// Leaves each line with the slopes that the moves give it, and returns those of the worths.
    #[inline(always)]
    fn back_through_the_moves(&mut self, worths: &MoveInputs) -> MoveInputs {
        let mut slopes = MoveInputs::ZERO;
        self.line_slopes.fill(Vector::ZERO);
        for free in self.points.iter().filter(|free| free.slope != 0.0) {
            let (links, partners) = free.activations.links_and_partners(&self.lines, free.lines, 1.0);
            slopes.features += free.activations.features * free.slope;
            slopes.links += links * free.slope;
            slopes.partners += partners * free.slope;
            for n in 0..4 {
                let line = self.lines[free.lines[n]];
                let by_partners = worths.partners.only_where(surplus(free.activations.offers[n], line));
                self.line_slopes[free.lines[n]] +=
                    (worths.links.only_where(line.beyond(1.0)) + by_partners) * free.slope;
            }
        }
        slopes
    }

    /// From the slopes of the sums over the board, and those that the moves have left.
    #[inline(always)]
    fn back_to_the_shapes(&mut self, feature_slopes: Vector<f32, FEATURES>, link_slopes: Links, worths: &MoveInputs) {
        for (slopes, line) in self.line_slopes.iter_mut().zip(&self.lines) {
            *slopes += link_slopes.only_where(line.beyond(1.0));
            keep_this_loop_scalar();
        }
        for free in &self.points {
            let features = (feature_slopes + worths.features * free.slope).only_where(free.activations.features);
            let partners = worths.partners * free.slope;
            let mut gates = [Vector::ZERO; 4];
            for (n, &line) in free.lines.iter().enumerate() {
                let offer = free.activations.offers[n];
                // Where the others are the lesser, its own offer is taken from the line's sum.
                let as_a_partner = partners - (partners * 2.0).only_where(surplus(offer, self.lines[line]));
                gates[n] = (self.line_slopes[line] + as_a_partner).only_where(offer);
            }
            let offers = gates[0] + gates[1] + gates[2] + gates[3];
            for (n, &shape) in free.shapes.iter().enumerate() {
                self.shapes.add_slopes(shape, ShapeVectors { features, offers, gates: gates[n] });
            }
        }
    }
}

/// How much more a point offers its line than all the others do.
#[inline(always)]
fn surplus(offer: Links, line: Links) -> Links {
    offer - (line - offer)
}

/// Turns logits into likelihoods, in place.
fn softmax(numbers: &mut [f32]) -> &[f32] {
    let top = numbers.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for number in numbers.iter_mut() {
        *number = libm::expf((*number - top).max(-30.0));
        total += *number;
    }
    for number in numbers.iter_mut() {
        *number /= total;
    }
    numbers
}

fn cross_entropy(wanted: f32, given: f32) -> f32 {
    -wanted * libm::logf(given) - (1.0 - wanted) * libm::logf(1.0 - given)
}

/// Back through a layer: adds the slopes of its rows, and returns those of its inputs.
#[inline(always)]
fn back<const INPUTS: usize, const OUTPUTS: usize>(
    rows: &[Vector<f32, OUTPUTS>; INPUTS],
    row_slopes: &mut [Vector<f32, OUTPUTS>; INPUTS],
    inputs: &Vector<f32, INPUTS>,
    output_slopes: Vector<f32, OUTPUTS>,
) -> Vector<f32, INPUTS> {
    let mut input_slopes = Vector::ZERO;
    // An input of zero has been cut off, so no slope passes it.
    for n in (0..INPUTS).filter(|&n| inputs.0[n] > 0.0) {
        row_slopes[n] += output_slopes * inputs.0[n];
        input_slopes.0[n] = rows[n].dot(output_slopes);
    }
    input_slopes
}

impl<const N: usize> PolicyWeights<N> {
    #[inline(always)]
    fn back(&self, slopes: &mut Self, first_layer: &Hidden, mover: Side, worth_slopes: Vector<f32, N>) -> Hidden {
        let worth_slopes = seen_by(mover, worth_slopes);
        slopes.biases += worth_slopes;
        back(&self.rows, &mut slopes.rows, first_layer, worth_slopes)
    }
}

#[cfg(test)]
mod tests;
