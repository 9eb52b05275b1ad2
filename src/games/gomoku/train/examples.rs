//! The positions of a game that the search would ask the network about, each with what it should answer.

use arrayvec::ArrayVec;

use super::super::board::{Board, Point, Threat};
use super::super::search::moves::{self, ThreatStatus};
use super::super::search::{DECIDED, LOG_ODD, Value};
use super::record::{Alternative, Game, LINES_TO_LEARN, Ply};
use crate::grid::Side;

/// How much of a position's label is that of the next position. The rest is the search's value. It is the λ of TD(λ).
const HINDSIGHT: f32 = 0.8;
/// A move that is worse than the best by so much is to be e times less likely.
const TEMPERATURE: f32 = 40.0;
/// The position after an alternative has no hindsight, so it counts for less.
const WEIGHT_OF_AN_ALTERNATIVE: f32 = 0.5;

pub struct Example<'a> {
    pub game: &'a Game,
    /// The position is that after so many of the game's moves, and then perhaps after another.
    pub plies: usize,
    pub alternative: Option<Point>,
    pub weight: f32,
    /// The mover's share of the points.
    pub score: f32,
    /// From 0 to 1.
    pub draw: f32,
    /// Under a threat, the only moves that the search tries.
    pub defences: Option<Box<[Point]>>,
    /// Each with its likelihood. A side that has seen its loss has none to learn from.
    pub good_moves: ArrayVec<(Point, f32), LINES_TO_LEARN>,
}

fn chance(value: Value) -> f32 {
    1.0 / (1.0 + libm::expf(-value as f32 / LOG_ODD))
}

/// The label of each ply, worked out from the end of the game.
fn scores(game: &Game) -> Vec<f32> {
    let last_to_move = Side::BOTH[game.plies.len() % 2];
    let mut score = game.winner.map_or(0.5, |winner| f32::from(winner == last_to_move));
    let mut scores = vec![0.0; game.plies.len()];
    for (index, ply) in game.plies.iter().enumerate().rev() {
        let value = ply.value.unwrap_or_default();
        let hindsight = if value.abs() >= DECIDED { 0.0 } else { HINDSIGHT };
        score = (1.0 - hindsight) * chance(value) + hindsight * (1.0 - score);
        scores[index] = score;
    }
    scores
}

pub fn of(game: &Game) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    let mut board = Board::new(game.rule, game.size);
    let is_drawn = f32::from(game.winner.is_none());
    for (plies, (ply, score)) in game.plies.iter().zip(scores(game)).enumerate() {
        let example = |alternative, weight, score, draw| Example {
            game,
            plies,
            alternative,
            weight,
            score,
            draw,
            defences: None,
            good_moves: ArrayVec::new(),
        };
        if let Some(value) = ply.value {
            examples
                .extend(example(None, 1.0, score, is_drawn).with_policy_targets(&mut board, &valued_moves(ply, value)));
        }
        // They are much alike, so the second and the third best move take turns.
        if let Some(&Alternative { point, value, reply }) = ply.alternatives.get(plies % 2).or(ply.alternatives.first())
            && board.threat(point, board.to_move()) != Threat::Five
        {
            let score = chance(-value);
            let draw = is_drawn * 2.0 * score.min(1.0 - score);
            let reply = reply.map(|reply| (reply, -value));
            let example = example(Some(point), WEIGHT_OF_AN_ALTERNATIVE, score, draw);
            examples.extend(board.after(point, |board| example.with_policy_targets(board, reply.as_slice())));
        }
        board.play(ply.played);
    }
    examples
}

fn valued_moves(ply: &Ply, value: Value) -> Vec<(Point, Value)> {
    let others = ply.alternatives.iter().map(|alternative| (alternative.point, alternative.value));
    [(ply.played, value)].into_iter().chain(others).collect()
}

impl Example<'_> {
    /// Fills in the moves, from some with their values, the best first.
    fn with_policy_targets(mut self, board: &mut Board, valued: &[(Point, Value)]) -> Option<Self> {
        if moves::threat_status(board) != ThreatStatus::Open {
            return None;
        }
        let defences = moves::defences(board);
        self.defences = defences.map(|defences| defences.iter().collect());
        let tried = defences.unwrap_or_else(|| board.candidates());
        if let Some(&(point, best)) = valued.first()
            && best > -DECIDED
            && tried.contains(point)
        {
            let valued = valued.iter().filter(|&&(point, _)| tried.contains(point)).take(LINES_TO_LEARN);
            let odds = valued.map(|&(point, value)| (point, libm::expf((value - best).min(0) as f32 / TEMPERATURE)));
            let total: f32 = odds.clone().map(|(_, odds)| odds).sum();
            self.good_moves = odds.map(|(point, odds)| (point, odds / total)).collect();
        }
        Some(self)
    }

    /// Black's and White's in turn.
    pub fn stones(&self) -> impl Iterator<Item = Point> {
        self.game.plies[..self.plies].iter().map(|ply| ply.played).chain(self.alternative)
    }

    pub fn mover(&self) -> Side {
        Side::BOTH[(self.plies + usize::from(self.alternative.is_some())) % 2]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_learns_from_later_values_and_from_each_good_move() {
        let game = Game::from_line("freestyle 15 first hh ii gj:0,gi:-40:hj,gg:-29990 ig:-400").unwrap();
        let [position, after_gi, last] = &of(&game)[..] else { panic!("there are three") };
        assert!(position.score > 0.85 && last.score < 0.05, "{} and {}", position.score, last.score);
        let likelihoods: Vec<_> = position.good_moves.iter().map(|&(_, share)| (100.0 * share).round()).collect();
        assert_eq!(likelihoods, [73.0, 27.0, 0.0]);
        assert_eq!((after_gi.mover(), after_gi.score), (Side::Second, chance(40)));
        assert_eq!(after_gi.good_moves[..], [(Point::at(7, 9), 1.0)]);
    }
}
