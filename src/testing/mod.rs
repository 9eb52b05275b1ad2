//! Seeded inputs that tests in several modules share.

mod toy;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::seq::IteratorRandom;

use crate::games;
use crate::games::lines::{Board, Shape};
pub use crate::games::{FORZA, GOMOKU, SPACCA, STARS, TRIS};
use crate::model::{Game, History, Parameters, Position, Seats, Setup, notation};
use crate::search::Rng;

pub const TOY: Game = Game::new(&toy::PROFILE);

pub fn usual(game: Game) -> Setup {
    Setup::given(game.usual_opening())
}

pub fn on_board(game: Game, board: &str) -> Setup {
    Setup::usual(game, game.boards.read(board).unwrap())
}

pub fn history(game: Game, moves: &str) -> History {
    notation::parse(usual(game), moves).unwrap()
}

pub fn position(game: Game, moves: &str) -> Position {
    history(game, moves).position()
}

pub fn seats(game: Game, codes: [&str; 2]) -> Seats {
    Seats::from_codes(game, &codes[..game.sides.len()]).unwrap()
}

/// Every legal move, or where ruling on each would take too long, the likeliest.
pub fn moves_to_try(position: Position) -> crate::grid::Moves {
    use crate::search::textbook::Searchable;
    position.likeliest_moves_first().into_iter().take(if position.game() == GOMOKU { 12 } else { usize::MAX }).collect()
}

pub fn shape(board: &str) -> Shape {
    Shape::of(on_board(SPACCA, board).parameters())
}

pub fn spacca(moves: &str) -> Board {
    Board::of(position(SPACCA, moves))
}

pub fn as_spacca(board: Board) -> Position {
    let parameters = Parameters { size: board.size(), win_length: Some(board.shape().win_length() as u8), rule: None };
    Position::arranged(SPACCA, parameters, board.both_sides().map(Into::into), Some(board.to_move())).unwrap()
}

/// Property tests run the same cases every time.
pub fn seeded_cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1976), failure_persistence: None, ..ProptestConfig::default() }
}

/// A legal game of any kind, finished or not.
pub fn any_game() -> impl Strategy<Value = History> {
    let openings = games::ALL.iter().map(|&game| usual(game));
    let others =
        [on_board(SPACCA, "9x4/4"), on_board(SPACCA, "3x10/3"), on_board(STARS, "5x3"), on_board(FORZA, "12x4")];
    let given = [history(TRIS, "x../.o./... o").setup(), history(STARS, "**../.*../..../...*").setup()];
    let setups = proptest::sample::select(openings.chain(others).chain(given).collect::<Vec<_>>());
    (setups, proptest::collection::vec(any::<usize>(), 0..40)).prop_map(|(setup, picks)| {
        let mut game = History::new(setup);
        for pick in picks {
            let legal = game.position().legal_moves();
            let Some(cell) = legal.iter().nth(pick % legal.len().max(1)) else { break };
            game.play(cell).unwrap();
        }
        game
    })
}

/// A game in progress with so many stones, placed anywhere.
pub fn random_board(shape: Shape, stones: usize, rng: &mut Rng) -> Board {
    scatter(shape, stones, rng, |_| true)
}

/// A game in progress with so many free cells. Threats are avoided where possible, so that it takes a search.
pub fn quiet_board(shape: Shape, free: usize, rng: &mut Rng) -> Board {
    scatter(shape, shape.size().area() - free, rng, |board| board.threats(!board.to_move()).is_empty())
}

fn scatter(shape: Shape, stones: usize, rng: &mut Rng, preferred: impl Fn(&Board) -> bool) -> Board {
    let mut place = |board: Board, _| {
        let next = board.free().iter().map(move |cell| board.with(cell)).filter(|next| next.outcome().is_none());
        next.clone().filter(&preferred).choose(rng).or_else(|| next.choose(rng))
    };
    std::iter::repeat_with(|| (0..stones).try_fold(Board::new(shape), &mut place)).flatten().next().unwrap()
}

/// A whole game between two levels.
pub fn duel(start: History, levels: [crate::model::Level; 2], limits: crate::search::Limits) -> crate::model::Record {
    use crate::model::{Engines, Record, Seat, Turn};
    use crate::search::{Seed, Stop};
    use crate::tournament::{Duel, Instance, Lineup};

    let seat = |side: crate::grid::Side| Seat::Computer(levels[side]);
    let seats = Seats::new(start.game(), seat);
    let mut duel = Duel::new(Record::new(start, seats, Seed(1), jiff::Timestamp::UNIX_EPOCH), limits);
    let mut engines = Engines::default();
    duel.play_out(&mut |side, turn: &Turn| engines.play(seat(side), Instance::First, turn, &Stop::default(), &|_| {}));
    duel.record().clone()
}
