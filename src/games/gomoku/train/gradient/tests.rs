use rand::seq::IteratorRandom;

use super::super::super::board::{Board, Rule, Threat};
use super::super::super::network::Network;
use super::super::super::search::DECIDED;
use super::super::examples;
use super::super::record::{Game, Ply};
use super::*;
use crate::grid::Size;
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
fn training_and_play_agree_even_on_a_crowded_board() {
    for (rule, side, stones) in [(Rule::Renju, 15, 12), (Rule::Standard, 15, 31), (Rule::Freestyle, 20, 90)] {
        let size = Size::new(side, side);
        let rng = &mut Seed(2).rng();
        let mut board = Board::new(rule, size);
        let mut game = Game { rule, size, winner: None, plies: Vec::new() };
        for _ in 0..stones {
            let side = board.to_move();
            let quiet = board.free() - board.making_at_least(side, Threat::Preparing);
            let leaves_no_threat =
                |&point: &Point| board.after(point, |board| !board.can_make_at_least(side, Threat::DoubleThree));
            let played = quiet.iter().filter(leaves_no_threat).choose(rng).unwrap();
            board.play(played);
            game.plies.push(Ply { played, value: None, alternatives: Vec::new() });
        }
        let network = Network::in_play(rule);
        let sums = network.sums(&board);
        let judgement = network.judge(&sums, board.to_move());
        let mut moves: Vec<_> = board.candidates().iter().map(|point| (point, 0.0)).collect();
        network.rank(&sums, &judgement.layers[0], &board, &mut moves);
        let &(best, logit) = moves.iter().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
        let likelihood = 1.0 / moves.iter().map(|(_, other)| (other - logit).exp()).sum::<f32>();
        let score = 1.0 / (1.0 + (-judgement.log_odds()).exp());

        // Against labels of 1, each error is the logarithm of what training gives.
        game.plies.push(Ply { played: best, value: Some(DECIDED), alternatives: Vec::new() });
        let errors = gradient(Weights::built_in(), &[&examples::of(&game)[0]]).errors;
        assert!(((-errors.score).exp() - score).abs() < 0.04, "{rule}: {score} and {}", (-errors.score).exp());
        assert!(((-errors.moves).exp() - likelihood).abs() < 0.04, "{rule}: {likelihood}");
    }
}
