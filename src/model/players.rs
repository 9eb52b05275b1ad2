//! What a game offers to play against: its levels, its starts, its searches and the tools that tune them.

use super::engine::Lookahead;
use super::{Engine, Game, History, NoStart, Parameters, Position, Setup, Start};
use crate::grid::Move;
use crate::search::textbook::Method;
use crate::search::{Budget, Rng, Score, Seed, Verdict};

/// Every part has a default, or may be lacking. A game that gives only [`Self::score_of`] gets one level, hints and
/// reviews from it.
pub trait Players {
    /// What a position looks worth, with no search.
    fn score_of(&self, _position: &Position) -> Score {
        Score::default()
    }

    /// How likely a move is to be best. Only the order matters.
    fn promise(&self, position: &Position, mv: Move) -> i32 {
        self.score_of(&position.after(mv)).value() * position.to_move().sign()
    }

    /// An engine whose tables take at most so much memory.
    fn engine(&self, _megabytes: usize) -> Box<dyn Engine> {
        Box::new(Lookahead)
    }

    /// The starts on offer for a board, the one to suggest first.
    fn starts(&self, _parameters: Parameters) -> Vec<Start> {
        vec![Start::Usual]
    }

    /// A start that is left to chance, if it can be had with no search.
    fn deal_at_once(&self, _setup: Setup, _rng: &mut Rng) -> Option<History> {
        None
    }

    /// Searches for a start that is left to chance, and says what is proved of it.
    /// A start is taken to be fair if so many nodes find no win. The budget is for the whole search.
    fn search_start(
        &self,
        setup: Setup,
        _nodes: u64,
        _rng: &mut Rng,
        _budget: &Budget,
    ) -> Result<(History, Verdict), NoStart> {
        Ok((History::new(setup), Verdict::Unknown))
    }
}

impl Game {
    /// The searches that are worth watching in slow motion.
    pub fn methods(self) -> &'static [Method] {
        match (self.sides.len() == 1, self.traces_its_solver) {
            // With no replies, there is nothing for alpha-beta to cut.
            (true, _) => &[Method::Minimax],
            (false, false) => &[Method::Minimax, Method::AlphaBeta, Method::Ordered],
            (false, true) => &Method::ALL,
        }
    }
}

/// Makes a book's text on so many threads, and reports each position that it has solved.
pub type BookWriter = fn(Game, threads: usize, solved: &(dyn Fn(&str) + Sync)) -> String;

/// Makes the text of a file of weights, and reports how the work stands.
pub type Fitter = fn(Fitting, report: &dyn Fn(&str)) -> String;

#[derive(Clone, Copy)]
pub struct Fitting {
    pub win_length: usize,
    pub rounds: usize,
    pub positions: usize,
    pub seed: Seed,
    pub threads: usize,
}

pub struct Benchmark {
    pub board: &'static str,
    pub moves: &'static str,
    pub goal: Goal,
}

#[derive(Clone, Copy)]
pub enum Goal {
    /// A proof of who wins.
    Result,
    /// The same, and of how soon.
    Distance,
    /// A search of so many nodes by the best level.
    Nodes(u64),
}

#[cfg(test)]
mod tests {
    use crate::games;
    use crate::model::notation;
    use crate::testing::on_board;

    #[test]
    fn every_benchmark_is_a_game_in_progress() {
        for (game, benchmark) in games::ALL.iter().flat_map(|&game| game.benchmarks.iter().map(move |one| (game, one)))
        {
            let history = notation::parse(on_board(game, benchmark.board), benchmark.moves).unwrap();
            assert_eq!(history.position().outcome(), None, "{}", benchmark.moves);
        }
    }
}
