//! Minimax and alpha-beta, as the textbooks give them: no table, no extensions, and values from the first player's side.

use super::trace::{Arrival, Departure, INFINITY, Value};
use super::{Budget, Counts, Meter, Stopped};
use crate::grid::{Move, Moves};

/// What the textbook methods ask of a position.
pub trait Searchable: Copy {
    fn moves(self) -> Moves;
    fn likeliest_moves_first(self) -> Vec<Move>;
    fn child(self, mv: Move) -> Self;
    /// Whether the side to move wants a high value.
    fn maximises(self) -> bool;
    /// The value of a game that is over.
    fn final_value(self) -> Option<Value>;
    fn estimate(self) -> Value;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Minimax,
    AlphaBeta,
    /// Alpha-beta, with the likeliest moves first.
    Ordered,
    /// A game's own proof-number search, which has no depth limit.
    Prover,
}

impl Method {
    pub const ALL: [Self; 4] = [Self::Minimax, Self::AlphaBeta, Self::Ordered, Self::Prover];

    /// Its name in commands and in JSON.
    pub fn code(self) -> &'static str {
        match self {
            Self::Minimax => "minimax",
            Self::AlphaBeta => "alphabeta",
            Self::Ordered => "ordered",
            Self::Prover => "prover",
        }
    }
}

/// What one method found, and what that cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// There is none if the search did not finish.
    pub value: Option<Value>,
    pub best: Option<Move>,
    /// The positions that were valued without a look at their moves. The prover does not count them.
    pub leaves: Option<u64>,
    pub counts: Counts,
}

pub fn search(root: impl Searchable, method: Method, depth: usize, budget: &Budget) -> Report {
    let mut search = Search { method, budget, meter: Meter::new(budget), leaves: 0, best: None };
    let value = search.visit(root, None, depth, -INFINITY, INFINITY).ok();
    let Search { meter, leaves, best, .. } = search;
    drop(meter);
    Report { value, best, leaves: Some(leaves), counts: budget.counts() }
}

struct Search<'a> {
    method: Method,
    budget: &'a Budget<'a>,
    meter: Meter<'a>,
    leaves: u64,
    /// The best first move so far.
    best: Option<Move>,
}

impl Search<'_> {
    /// `alpha` is the least that the first player is sure of, and `beta` the most that the second need allow.
    fn visit<P: Searchable>(
        &mut self,
        position: P,
        reached_by: Option<Move>,
        depth: usize,
        mut alpha: Value,
        mut beta: Value,
    ) -> Result<Value, Stopped> {
        let cuts = self.method != Method::Minimax;
        if let Some(recorder) = self.budget.recorder {
            recorder.arrive(
                reached_by,
                if cuts { Arrival::Window { alpha, beta } } else { Arrival::Plain },
                self.meter.nodes(),
            );
        }
        self.meter.tick()?;
        if let Some(value) = position.final_value() {
            return Ok(self.leaf(value, Departure::GameOver));
        }
        if depth == 0 {
            return Ok(self.leaf(position.estimate(), Departure::DepthLimit));
        }
        let is_root = reached_by.is_none();
        let maximises = position.maximises();
        let mut unsearched = position.moves();
        let order =
            if self.method == Method::Ordered { position.likeliest_moves_first() } else { unsearched.iter().collect() };
        let mut best = if maximises { -INFINITY } else { INFINITY };
        for mv in order {
            if is_root {
                self.meter.turn_to(Some(mv));
            }
            let value = self.visit(position.child(mv), Some(mv), depth - 1, alpha, beta)?;
            unsearched = unsearched - mv;
            let is_better = if maximises { value > best } else { value < best };
            if is_better {
                best = value;
                self.best = if is_root { Some(mv) } else { self.best };
            }
            if maximises {
                alpha = alpha.max(best);
            } else {
                beta = beta.min(best);
            }
            if cuts && alpha >= beta {
                break;
            }
        }
        self.meter.cutoffs += u64::from(!unsearched.is_empty());
        self.depart(Departure::Searched(best), unsearched);
        Ok(best)
    }

    fn leaf(&mut self, value: Value, kind: fn(Value) -> Departure) -> Value {
        self.leaves += 1;
        self.depart(kind(value), Moves::NONE);
        value
    }

    fn depart(&self, departure: Departure, skipped: Moves) {
        if let Some(recorder) = self.budget.recorder {
            recorder.depart(departure, skipped, self.meter.nodes());
        }
    }
}
