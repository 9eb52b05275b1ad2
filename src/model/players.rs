//! What a game offers to play against: its levels, its starts, its searches and the tools that tune them.

use super::{Engine, History, Level, Parameters, Position, Seats, Setup, Start};
use crate::grid::Cell;
use crate::search::textbook::Method;
use crate::search::{Dice, Score, Seed};

pub trait Players {
    /// The weakest first.
    fn levels(&self) -> &'static [Level];

    /// A ladder of small steps, the weakest first, for [`Level::RIVAL`] to choose from.
    fn rivals(&self) -> &'static [Level] {
        &[]
    }

    /// What `filetto calibrate` prints for the game.
    fn calibration(&self) -> &'static str;

    /// An engine whose tables take at most so much memory.
    fn engine(&self, megabytes: usize) -> Box<dyn Engine>;

    /// The starts on offer for a board, the one to suggest first.
    fn starts(&self, _parameters: Parameters) -> Vec<Start> {
        vec![Start::Usual]
    }

    /// A start that is left to chance, if it can be had with no search.
    fn deal_at_once(&self, _setup: Setup, _dice: &mut Dice) -> Option<History> {
        None
    }

    /// A game worth watching, for the menu that is left alone.
    fn demo(&self, _opening: Position, _dice: &mut Dice) -> Option<(History, Seats)> {
        None
    }

    /// The searches that are worth watching in slow motion.
    fn methods(&self) -> &'static [Method];

    /// How deep the textbook searches go, unless they are told.
    fn usual_depth(&self) -> usize;

    /// What the textbook searches take a position to be worth at their depth limit.
    fn estimate(&self, _position: Position) -> Score {
        Score::default()
    }

    /// How likely a move is to be best. Only the order matters.
    fn promise(&self, position: Position, cell: Cell) -> i32;

    /// How to make the opening book, if the game has one.
    fn book_writer(&self) -> Option<BookWriter> {
        None
    }

    /// How to tune the weights that steer its solver, if it has any that can be.
    fn fitter(&self) -> Option<Fitter> {
        None
    }

    /// What `filetto bench` solves.
    fn benchmarks(&self) -> &'static [Benchmark] {
        &[]
    }
}

/// Makes a book's text on so many threads, and reports each position that it has solved.
pub type BookWriter = fn(threads: usize, solved: &dyn Fn(&str)) -> String;

/// Makes the text of a file of weights, and reports how the work stands.
pub type Fitter = fn(Fitting, report: &dyn Fn(&str)) -> String;

#[derive(Clone, Copy)]
pub struct Fitting {
    pub line: usize,
    pub rounds: usize,
    pub positions: usize,
    pub seed: Seed,
    pub threads: usize,
}

pub struct Benchmark {
    pub board: &'static str,
    pub moves: &'static str,
    /// Whether the exact distance is wanted, or only the result.
    pub with_distance: bool,
}

#[cfg(test)]
mod tests {
    use crate::games;
    use crate::model::notation;
    use crate::testing::on_board;

    #[test]
    fn every_benchmark_is_a_game_in_progress() {
        for (game, benchmark) in
            games::ALL.iter().flat_map(|&game| game.benchmarks().iter().map(move |one| (game, one)))
        {
            let history = notation::parse(on_board(game, benchmark.board), benchmark.moves).unwrap();
            assert_eq!(history.position().outcome(), None, "{}", benchmark.moves);
        }
    }
}
