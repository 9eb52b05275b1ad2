//! A game's computer players, and the searches that the coach stands on.

use super::coaching::{Aim, Facts, Order, Puzzle, Values};
use super::{Game, History, Level, Parameters, Position, Seats, Setup, Start};
use crate::grid::Cell;
use crate::search::textbook::Method;
use crate::search::{Allowance, Analysis, Budget, Dice, Finding, Score, Seed, Stop, Stopped, Verdict};

/// Under a second of one thread. It is a count, so that a seed deals the same start on every machine.
pub const NODES_FOR_A_DEAL: u64 = 8_000_000;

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

/// The answer to a move that misses its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub reply: Option<Cell>,
    /// On the position after the move.
    pub verdict: Verdict,
}

/// A game's searches, with whatever they keep from one to the next. No position given to them is finished.
pub trait Engine {
    /// Notes a level's move in the budget's analysis, however small the budget.
    fn choose(&mut self, position: Position, level: Level, budget: &Budget, dice: &mut Dice);

    /// Proves who wins and how fast, as far as the budget allows.
    fn solve(&mut self, position: Position, budget: &Budget) -> Finding;

    /// Proves who wins. The distance may be only a bound.
    fn prove(&mut self, position: Position, budget: &Budget) -> Finding {
        self.solve(position, budget)
    }

    /// Forgets what was found, so that the next search goes as if it were the first.
    fn forget(&mut self);

    /// Has every answer searched for, from now on.
    fn close_book(&mut self) {}

    /// Shows why a move misses its aim, unless it does not.
    fn refute(
        &mut self,
        position: Position,
        cell: Cell,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped>;

    /// A puzzle on this board. The same dice give the same one.
    fn puzzle(&mut self, opening: Position, order: Order, dice: &mut Dice, stop: &Stop) -> Option<Puzzle>;

    /// What is known of the game on this board. With no allowance, it takes the time that the game thinks right.
    fn facts(&mut self, opening: Position, allowance: Option<Allowance>, threads: usize, stop: &Stop) -> Facts;

    /// Searches for a start that is left to chance, and says what is proved of it. Each call is a new search.
    /// A start is taken to be fair if so many nodes find no win.
    fn search_start(
        &mut self,
        setup: Setup,
        _nodes: u64,
        _dice: &mut Dice,
        _stop: &Stop,
    ) -> Result<(History, Verdict), String> {
        Ok((History::new(setup), Verdict::Unknown))
    }
}

impl dyn Engine + '_ {
    /// Chooses a move within the budget. The line is empty only if the game is over.
    pub fn think(&mut self, position: Position, level: Level, seed: Seed, budget: &Budget) -> Analysis {
        match position.final_verdict() {
            Some(verdict) => budget.note(|analysis| {
                analysis.conclude(verdict, position.to_move());
                analysis.reason = format!("the game is over: {}", position.describe(verdict));
            }),
            None => self.choose(position, level, budget, &mut seed.dice()),
        }
        budget.analysis()
    }

    /// Solves any position, finished or not.
    pub fn judge(&mut self, position: Position, budget: &Budget) -> Finding {
        position.final_verdict().map_or_else(|| self.solve(position, budget), |verdict| Finding { verdict, best: None })
    }

    /// What a position is worth, and what a move leaves of that. Each of the two searches gets so many nodes.
    pub fn values(&mut self, position: Position, cell: Cell, nodes: u64, stop: &Stop) -> Values {
        let mut verdict = |position| self.judge(position, &Budget::counting(nodes, stop)).verdict;
        Values { best: verdict(position), played: position.value_of_move(cell, verdict(position.after(cell))) }
    }

    /// The game before its first move, with a start that is left to chance now chosen.
    pub fn deal(&mut self, setup: Setup, dice: &mut Dice, stop: &Stop) -> Result<History, String> {
        setup
            .deal_at_once(dice)
            .map_or_else(|| self.search_start(setup, NODES_FOR_A_DEAL, dice, stop).map(|(history, _)| history), Ok)
    }
}

impl Setup {
    /// The game before its first move, unless choosing its start takes a search.
    pub fn deal_at_once(self, dice: &mut Dice) -> Option<History> {
        match self.start {
            Start::Usual | Start::Given => Some(History::new(self)),
            Start::Fair | Start::Par(_) => self.game().deal_at_once(self, dice),
        }
    }
}

/// The engine of the game that was last asked about. Keeping only one bounds the memory.
#[derive(Default)]
pub struct Engines(Option<(Game, Box<dyn Engine>)>);

impl Engines {
    pub const USUAL_MEGABYTES: usize = 256;

    pub fn of(&mut self, game: Game) -> &mut dyn Engine {
        self.0.take_if(|(last, _)| *last != game);
        self.0.get_or_insert_with(|| (game, game.usual_engine())).1.as_mut()
    }
}

impl Game {
    pub fn usual_engine(self) -> Box<dyn Engine> {
        self.engine(Engines::USUAL_MEGABYTES)
    }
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
