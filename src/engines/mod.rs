//! The computer players and solvers. They take a position and a [`Watch`], and know nothing of screens or files.

mod analysis;
pub mod duel;
mod player;
pub mod spacca;
pub mod stars;
pub mod tris;
mod watch;

pub use analysis::{Analysis, Distance, Finding, Score, Standing, TableUse, Verdict};
pub use player::{Level, Player};
use rand::SeedableRng;
use spacca::solver::Solver;
pub use watch::{Limits, Stop, Stopped, Watch};

use crate::games::{Cell, Position};

/// The source of every random choice. It gives the same numbers on every platform.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// Decides all of a game's random choices, so that the game can be repeated or shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    pub fn dice(self) -> Dice {
        Dice::seed_from_u64(self.0)
    }

    /// A seed of its own for the `n`th game, move or puzzle.
    pub fn branch(self, n: usize) -> Self {
        Self(rand::RngExt::random::<u64>(&mut self.dice()).wrapping_add(n as u64))
    }
}

/// Every computer player, and the solver's table, which lasts from move to move.
#[derive(Default)]
pub struct Engine {
    pub solver: Solver,
}

impl Engine {
    /// Chooses a move within the watch's limits. The line is empty only if the game is over.
    pub fn think(&mut self, position: Position, level: Level, seed: Seed, watch: &Watch) -> Analysis {
        let dice = &mut seed.dice();
        match (position, Verdict::of_finished(position)) {
            (_, Some(verdict)) => watch.note(|analysis| {
                analysis.conclude(verdict, position.to_move());
                analysis.reason = format!("the game is over: {}", verdict.describe(position));
            }),
            (Position::Stars(sky), None) => stars::think(sky, watch, dice),
            (Position::Tris(tris), None) => tris::think(tris, level, watch, dice),
            (Position::Spacca(board), None) => spacca::think(&mut self.solver, board, level, watch, dice),
        }
        watch.analysis()
    }

    /// Proves who wins and how fast, as far as the watch allows.
    pub fn judge(&mut self, position: Position, watch: &Watch) -> Finding {
        match (position, Verdict::of_finished(position)) {
            (_, Some(verdict)) => Finding { verdict, best: None },
            (Position::Stars(sky), None) => {
                Finding { verdict: stars::verdict(sky), best: stars::best_shots(sky).first() }
            }
            (Position::Tris(tris), None) => tris::judge(tris.board()),
            (Position::Spacca(board), None) => {
                let mut root = self.solver.at(board, watch);
                // What was proved before a stop still holds.
                let _ = root.prove(|_| true).and_then(|_| root.shorten(|_, _| {}));
                Finding { verdict: root.verdict(), best: root.choice().filter(|_| root.verdict().is_proved()) }
            }
        }
    }
}

/// Reports a move that a player chose by rule, with no search.
fn choose(watch: &Watch, cell: Cell, reason: String) {
    watch.note(|analysis| (analysis.line, analysis.reason) = (vec![cell], reason));
}
