//! The `classic` player: the design of Spacca 0.1 (1998), depth-first search with alpha-beta cuts.

mod evaluation;
mod loci;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use arrayvec::ArrayVec;
pub use evaluation::of_board as evaluate;
use loci::Loci;
use rand::seq::SliceRandom;

use crate::games::lines::Board;
use crate::games::spacca::Bitboard;
use crate::grid::Cell;
use crate::model::Position;
use crate::search::{Budget, Distance, Meter, Reason, Rng, Score, StageKind, Stopped, Verdict};

/// Inside the search a win is worth this, less its plies from the root, so that sooner is better.
const WIN: i32 = 1000;

type PrincipalVariation = ArrayVec<Cell, { Bitboard::BITS }>;

pub fn think(position: Position, budget: &Budget, rng: &mut Rng) {
    let board = Board::of(position);
    let mut free: Vec<Cell> = board.free().iter().collect();
    free.shuffle(rng);
    let side = board.to_move();
    let mut search = Search::new(board, free, budget);
    for depth in 1..=board.free().len() {
        let mut line = PrincipalVariation::new();
        // The first depth is too small for the meter to interrupt, so there is always a move.
        let Ok(value) = search.alpha_beta(depth, 0, -WIN, WIN, &mut line) else { break };
        search.meter = Meter::new(budget);
        let verdict = verdict(value, depth == board.free().len());
        budget.note(|analysis| {
            analysis.depth = depth;
            analysis.pv = line.iter().map(|&cell| cell.into()).collect();
            analysis.score = Some(Score::estimate(value, side));
            analysis.conclude(verdict, side);
            analysis.reason = match verdict {
                Verdict::Unknown => Reason::BestScore { depth },
                _ => Reason::ProvedAtDepth(depth),
            };
            analysis.finish_stage(StageKind::Depth(depth));
        });
        search.expected = line;
        if verdict.is_proved() || budget.spend(0).is_err() {
            break;
        }
    }
}

/// Every move is searched and depths are tried in order, so a win that turns up is proved, and is the shortest.
fn verdict(value: i32, searched_to_the_end: bool) -> Verdict {
    let distance = Distance::exactly(((WIN - value.abs() + 1) / 2) as u8);
    match value {
        _ if value > Score::WIN => Verdict::Win(distance),
        _ if value < -Score::WIN => Verdict::Loss(distance),
        _ if searched_to_the_end => Verdict::Draw,
        _ => Verdict::Unknown,
    }
}

struct Search<'a> {
    loci: Loci,
    meter: Meter<'a>,
    /// The best line of the depth before, which is tried first.
    expected: PrincipalVariation,
}

impl<'a> Search<'a> {
    fn new(board: Board, free: Vec<Cell>, budget: &'a Budget) -> Self {
        Self { loci: Loci::new(board, free), meter: Meter::new(budget), expected: PrincipalVariation::new() }
    }

    /// The value for the side to move, and in `line` the play that leads to it.
    fn alpha_beta(
        &mut self,
        depth: usize,
        ply: usize,
        mut alpha: i32,
        beta: i32,
        line: &mut PrincipalVariation,
    ) -> Result<i32, Stopped> {
        self.meter.tick()?;
        let side = self.loci.to_move;
        let assets = evaluation::assets(&self.loci);
        if let Some(cell) = assets[side].threats.first() {
            line.push(cell);
            return Ok(WIN - ply as i32 - 1);
        }
        if depth == 0 || self.loci.free.items().is_empty() {
            return Ok(side.sign() * evaluation::score(assets));
        }
        // An opponent's three must be blocked: every other move loses at once.
        let free = self.loci.free.items();
        let threats = assets[!side].threats;
        let mut places: ArrayVec<(Reverse<i32>, usize), { Bitboard::BITS }> = (0..free.len())
            .filter(|&place| threats.is_empty() || threats.contains(free[place]))
            .map(|place| (Reverse(self.promise(free[place], ply)), place))
            .collect();
        places.sort_unstable();
        let mut best = -WIN;
        for (tried, &(_, place)) in (1..).zip(&places) {
            let cell = self.loci.play(place);
            if ply == 0 {
                self.meter.turn_to(Some(cell.into()));
            }
            let mut rest = PrincipalVariation::new();
            let value = self.alpha_beta(depth - 1, ply + 1, -beta, -alpha, &mut rest);
            self.loci.take_back(place, cell);
            best = best.max(-value?);
            if best > alpha {
                alpha = best;
                *line = std::iter::once(cell).chain(rest).collect();
            }
            if alpha >= beta {
                self.meter.cutoffs += u64::from(tried < places.len());
                break;
            }
        }
        Ok(best)
    }

    fn promise(&self, cell: Cell, ply: usize) -> i32 {
        if self.expected.get(ply) == Some(&cell) { i32::MAX } else { evaluation::liveliness(&self.loci, cell) }
    }
}
