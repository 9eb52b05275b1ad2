//! Seeded inputs that tests in several modules share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use rand::seq::IteratorRandom;

use crate::engines::Dice;
use crate::games::{Board, Game, GameKind, History, Shape};

/// Property tests run the same cases every time.
pub fn seeded_cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1976), failure_persistence: None, ..ProptestConfig::default() }
}

/// A legal game of any kind, finished or not.
pub fn any_game() -> impl Strategy<Value = History> {
    let kinds = proptest::sample::select(<GameKind as strum::VariantArray>::VARIANTS);
    let shapes = proptest::sample::select(vec![Shape::SPACCA, Shape::PRESETS[2], "3x10/3".parse().unwrap()]);
    (kinds, shapes, proptest::collection::vec(any::<usize>(), 0..40)).prop_map(|(kind, shape, picks)| {
        let mut game = History::new(kind.start(shape));
        for pick in picks {
            let legal = game.position().legal_moves();
            let Some(cell) = legal.iter().nth(pick % legal.len().max(1)) else { break };
            game.play(cell).unwrap();
        }
        game
    })
}

/// A game in progress with so many stones, placed anywhere.
pub fn random_board(shape: Shape, stones: usize, dice: &mut Dice) -> Board {
    scatter(shape, stones, dice, |_| true)
}

/// A game in progress with so many free cells. Threats are avoided where possible, so that it takes a search.
pub fn quiet_board(shape: Shape, free: usize, dice: &mut Dice) -> Board {
    scatter(shape, shape.size().area() - free, dice, |board| board.threats(!board.to_move()).is_empty())
}

fn scatter(shape: Shape, stones: usize, dice: &mut Dice, preferred: impl Fn(&Board) -> bool) -> Board {
    let mut place = |board: Board, _| {
        let next = board.free().iter().map(move |cell| board.with(cell)).filter(|next| next.outcome().is_none());
        next.clone().filter(&preferred).choose(dice).or_else(|| next.choose(dice))
    };
    std::iter::repeat_with(|| (0..stones).try_fold(Board::new(shape), &mut place)).flatten().next().unwrap()
}
