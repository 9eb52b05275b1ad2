//! What the network gets wrong in one position, and how each weight would mend that: backpropagation.

use super::super::board::{Direction, Lines, Point, Points};
use super::super::network::head::{Inputs, POOLING, seen_by};
use super::super::network::shapes::{self, LineNumbers, ShapeVectors, Sight};
use super::super::network::vector::{Vector, keep_this_loop_scalar, vectorised};
use super::super::network::weights::{self, Head, Worths};
use super::super::network::{FEATURES, Hidden, Judgement, LINKS, Weights};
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
    spots: Vec<Spot>,
    features: Vector<f32, FEATURES>,
    lines: [Links; LineNumbers::MOST],
    line_slopes: [Links; LineNumbers::MOST],
}

struct Spot {
    sight: Sight<f32>,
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
            spots: Vec::new(),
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
        let view = weights::view(example.game.rule, mover);
        let inputs = self.look(weights, example);
        let judgement = head.judge(view, &inputs);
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
        slopes.first_biases[view] += first_slopes;
        let features = back(&head.from_features, &mut slopes.from_features, &inputs.features, first_slopes);
        let links = back(&head.from_links, &mut slopes.from_links, &inputs.links, first_slopes);
        self.back_to_the_shapes(seen_by(mover, features * POOLING), seen_by(mover, links * POOLING), &worths);
    }

    /// Works out each point and each line, and returns their pooled sums.
    #[inline(always)]
    fn look(&mut self, weights: &Weights, example: &Example) -> Inputs {
        let size = example.game.size;
        let mut board = Lines::new(example.game.rule, size);
        let mut free = Points::whole(size);
        let mut near = Points::NONE;
        let mut in_sight = Points::NONE;
        for (n, point) in example.stones().enumerate() {
            board.toggle(point, Side::BOTH[n % 2]);
            free.toggle(point);
            near.add_around(point);
            in_sight |= Points::in_line_with(point);
        }
        let tried = example.defences.as_ref().map_or(near, |defences| defences.iter().copied().collect());
        let numbers = LineNumbers::of(size);
        self.features = Vector::ZERO;
        self.lines.fill(Vector::ZERO);
        self.spots.clear();
        for point in (free & (in_sight | tried)).iter() {
            let mut shapes = [0; 4];
            for direction in Direction::ALL {
                shapes[direction as usize] = self.shapes.place_of(board.window(point, direction).shape(), weights);
            }
            let sight = Sight::of(self.shapes.vectors(shapes));
            let lines = numbers.through(point);
            self.features += sight.features;
            for (n, &line) in lines.iter().enumerate() {
                self.lines[line] += sight.offers[n];
            }
            self.spots.push(Spot { sight, shapes, lines, point, is_tried: tried.contains(point), slope: 0.0 });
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
        let mut top = f32::MIN;
        for spot in self.spots.iter_mut().filter(|spot| spot.is_tried) {
            let (links, partners) = spot.sight.company(&self.lines, spot.lines, 1.0);
            let lanes = spot.sight.features.lanes(worths.features) + links.lanes(worths.links);
            spot.slope = (lanes + partners.lanes(worths.partners)).sum();
            top = top.max(spot.slope);
        }
        let mut total = 0.0;
        for spot in self.spots.iter_mut().filter(|spot| spot.is_tried) {
            spot.slope = libm::expf((spot.slope - top).max(-30.0));
            total += spot.slope;
        }
        for spot in self.spots.iter_mut().filter(|spot| spot.is_tried) {
            let likelihood = spot.slope / total;
            let mut error = likelihood;
            if let Some(&(_, wanted)) = example.good_moves.iter().find(|&&(point, _)| point == spot.point) {
                self.errors.moves -= example.weight * wanted * libm::logf(likelihood);
                error -= wanted;
            }
            spot.slope = example.weight * WEIGHT_OF_THE_MOVE * error;
        }
    }

    /// Leaves each line with the slopes that the moves give it, and returns those of the worths.
    #[inline(always)]
    fn back_through_the_moves(&mut self, worths: &MoveInputs) -> MoveInputs {
        let mut slopes = MoveInputs::ZERO;
        self.line_slopes.fill(Vector::ZERO);
        for spot in self.spots.iter().filter(|spot| spot.slope != 0.0) {
            let (links, partners) = spot.sight.company(&self.lines, spot.lines, 1.0);
            slopes.features += spot.sight.features * spot.slope;
            slopes.links += links * spot.slope;
            slopes.partners += partners * spot.slope;
            for n in 0..4 {
                let line = self.lines[spot.lines[n]];
                let by_partners = worths.partners.only_where(surplus(spot.sight.offers[n], line));
                self.line_slopes[spot.lines[n]] +=
                    (worths.links.only_where(line.beyond(1.0)) + by_partners) * spot.slope;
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
        for spot in &self.spots {
            let features = (feature_slopes + worths.features * spot.slope).only_where(spot.sight.features);
            let partners = worths.partners * spot.slope;
            let mut gates = [Vector::ZERO; 4];
            for (n, &line) in spot.lines.iter().enumerate() {
                let offer = spot.sight.offers[n];
                // Where the others are the lesser, its own offer is taken from the line's sum.
                let as_a_partner = partners - (partners * 2.0).only_where(surplus(offer, self.lines[line]));
                gates[n] = (self.line_slopes[line] + as_a_partner).only_where(offer);
            }
            let offers = gates[0] + gates[1] + gates[2] + gates[3];
            for (n, &shape) in spot.shapes.iter().enumerate() {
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

impl<const N: usize> Worths<N> {
    #[inline(always)]
    fn back(&self, slopes: &mut Self, first_layer: &Hidden, mover: Side, worth_slopes: Vector<f32, N>) -> Hidden {
        let worth_slopes = seen_by(mover, worth_slopes);
        slopes.biases += worth_slopes;
        back(&self.rows, &mut slopes.rows, first_layer, worth_slopes)
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::board::Board;
    use super::super::super::network::Network;
    use super::super::examples;
    use super::super::record::Game;
    use super::*;
    use crate::search::Seed;

    const GAME: &str = "renju 15 draw hh ii gj ig:-20,gi:-35:ih ih:35,gh:30:ih,hi:-5 jh:-60 gh:90";

    fn gradient(weights: &Weights, examples: &[&Example]) -> Gradient {
        let mut gradient = Gradient::new();
        gradient.add(weights, examples);
        gradient
    }

    #[test]
    fn the_slopes_of_every_part_agree_with_finite_differences() {
        const STEP: f32 = 0.002;
        let game = Game::from_line(GAME).unwrap();
        let examples = examples::of(&game);
        let examples: Vec<_> = examples.iter().collect();
        let weights = Weights::untrained(&mut Seed(1).rng());
        let mut slopes = gradient(&weights, &examples).slopes;
        type Part = fn(&mut Weights) -> Vec<&mut [f32]>;
        fn rows<const N: usize>(vectors: &mut [Vector<f32, N>]) -> Vec<&mut [f32]> {
            vectors.iter_mut().map(|vector| &mut vector.0[..]).collect()
        }
        let parts: [Part; 14] = [
            |weights| rows(&mut weights.shapes),
            |weights| weights.pattern_pairs.iter_mut().map(|part| &mut part.0[..32]).collect(),
            |weights| weights.pattern_pairs.iter_mut().map(|part| &mut part.0[32..48]).collect(),
            |weights| weights.pattern_pairs.iter_mut().map(|part| &mut part.0[48..]).collect(),
            |weights| rows(&mut weights.head.from_features),
            |weights| rows(&mut weights.head.from_links),
            |weights| rows(&mut weights.head.first_biases),
            |weights| rows(&mut weights.head.second_layer),
            |weights| vec![&mut weights.head.second_biases.0],
            |weights| rows(&mut weights.head.to_lead),
            |weights| rows(&mut weights.head.to_draw),
            |weights| rows(&mut weights.head.feature_worths.rows),
            |weights| rows(&mut weights.head.link_worths.rows),
            |weights| vec![&mut weights.head.partner_worths.biases.0],
        ];
        for (number, part) in parts.into_iter().enumerate() {
            // A step straight down the slope, whose length is that of the slope.
            let slopes: Vec<f32> = part(&mut slopes).into_iter().flatten().map(|slope| *slope).collect();
            let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
            let [above, below] = [STEP, -STEP].map(|step| {
                let mut moved = weights.clone();
                for (weight, slope) in part(&mut moved).into_iter().flatten().zip(&slopes) {
                    *weight += step * slope / length;
                }
                let errors = gradient(&moved, &examples).errors;
                errors.score + WEIGHT_OF_THE_DRAW * errors.draw + WEIGHT_OF_THE_MOVE * errors.moves
            });
            let measured = (above - below) / (2.0 * STEP);
            assert!((measured / length - 1.0).abs() < 0.05, "part {number}: {measured} against {length}");
        }
    }

    #[test]
    fn training_and_play_see_the_same_value() {
        let game = Game::from_line(GAME).unwrap();
        let network = Network::in_play(game.rule);
        for mut example in examples::of(&game) {
            let mut board = Board::new(game.rule, game.size);
            for point in example.stones() {
                board.play(point);
            }
            let odds = network.judge(&network.sums(&board), board.to_move()).log_odds().exp();
            example.score = 1.0;
            example.weight = 1.0;
            let in_training = (-gradient(Weights::built_in(), &[&example]).errors.score).exp();
            assert!((in_training - odds / (1.0 + odds)).abs() < 0.03, "{in_training} against odds of {odds}");
        }
    }
}
