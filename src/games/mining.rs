//! Finds puzzles in casual games. The search is limited by nodes, not time, so a seed gives everyone the same one.

use crate::grid::{Move, Moves};
use crate::model::coaching::{Motif, Puzzle, PuzzleSpec};
use crate::model::{History, Position, Setup};
use crate::search::{Budget, Rng, Stop, Stopped};

/// A player who can win in so many moves has no need to defend.
pub const QUICK_WIN: u8 = 4;
/// In nodes, so that a run of positions that need no search still comes to an end.
const COST_OF_A_TRY: u64 = 100;

/// Every first move that solves a position, and the motif, if the position is the puzzle that is wanted.
pub type Solution = Result<Option<(Moves, Motif)>, Stopped>;

/// A game's part in the search for one kind of puzzle.
pub trait Miner {
    /// Some boards have no such puzzle, so the search must end.
    const MOST_GAMES: usize;
    const NODES_IN_ALL: u64;

    /// Whether the game could still lead to a puzzle.
    fn goes_on(&self, history: &History) -> bool;

    /// The nodes that its position is worth, unless it is plain that it is no puzzle.
    fn allowance(&self, history: &History) -> Option<u64>;

    fn win(&mut self, position: Position, budget: &Budget) -> Solution;

    /// The moves that do not lose, if a win is threatened and no quick win makes defending needless.
    fn defence(&mut self, position: Position, budget: &Budget) -> Result<Option<Moves>, Stopped>;

    /// A move that a casual player might make.
    fn plausible_move(&self, position: Position, rng: &mut Rng) -> Move;
}

/// Plays casual games until one passes through a position that fits.
pub fn mine<M: Miner>(mut miner: M, opening: Position, spec: PuzzleSpec, rng: &mut Rng, stop: &Stop) -> Option<Puzzle> {
    let mut nodes = 0;
    for _ in 0..M::MOST_GAMES {
        let mut history = History::new(Setup::given(opening));
        while miner.goes_on(&history) {
            if nodes > M::NODES_IN_ALL || stop.is_raised() {
                return None;
            }
            let position = history.position();
            if let Some(most) = miner.allowance(&history) {
                let budget = Budget::counting(most, stop);
                let found = if spec.is_defence() {
                    miner.defence(position, &budget).map(|moves| moves.zip(Some(Motif::DEFEND)))
                } else {
                    miner.win(position, &budget)
                };
                if let Ok(Some((solutions, motif))) = found {
                    return Some(Puzzle { history, solutions, motif });
                }
                nodes += budget.spent.effort() + COST_OF_A_TRY;
            }
            history.play(miner.plausible_move(position, rng)).ok()?;
        }
    }
    None
}
