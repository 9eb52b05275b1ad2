//! From yes-or-no searches to a verdict: first the result, then the distance.

mod distance;
mod line;
mod refutation;

use super::grid::Grid;
use super::heuristic::Heuristic;
use super::node::{Node, Tactics};
use super::proof::{Answer, Goal};
use super::rounds::{Rounds, with_line};
use crate::games::bitboard::Bitboard;
use crate::games::lines::Board;
use crate::grid::{Cell, Mirror, Move};
use crate::search::{Distance, Finding, Score, Stopped, Verdict};

/// The two proofs take turns, and each turn is longer than the last, up to a limit that keeps the panel fresh.
const FIRST_TURN: u64 = 12;
const LONGEST_TURN: u64 = 40_000;
/// One proof by itself goes in turns too, which it shares with the Maker–Breaker search.
const FIRST_TURN_ALONE: u64 = 150;

/// The solver at work on one position, and what it has proved so far.
pub struct Root<'a> {
    rounds: Rounds<'a>,
    board: Board,
    node: Node,
    verdict: Verdict,
    /// A move that achieves the verdict, or that is proved not to lose.
    choice: Option<Cell>,
    /// The moves still in the running, the most promising first. Empty until it is needed.
    order: Vec<Cell>,
}

impl<'a> Root<'a> {
    pub(super) fn new(rounds: Rounds<'a>, board: Board) -> Self {
        let verdict = board.final_verdict().unwrap_or_default();
        Self { rounds, board, node: Node::of(&board), verdict, choice: None, order: Vec::new() }
    }

    /// Turns to the position after a move, with the same table and budget.
    pub fn after(&mut self, cell: Cell) -> Root<'_> {
        let Rounds { grid, budget, first_move, .. } = self.rounds;
        let first_move = first_move.or(Some(cell));
        Root::new(Rounds { grid, budget, table: self.rounds.table, deepest: 0, first_move }, self.board.with(cell))
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    pub fn finding(&self) -> Finding {
        Finding { verdict: self.verdict, best: self.choice.filter(|_| self.verdict.is_proved()).map(Move::from) }
    }

    pub fn choice(&self) -> Option<Cell> {
        self.choice
    }

    pub fn deepest(&self) -> usize {
        self.rounds.deepest
    }

    /// Each free cell with its promise for the mover. This is a guess.
    pub fn promise(&self) -> impl Iterator<Item = (Cell, f32)> + use<> {
        let heat = self.heuristic().heat;
        self.board.free().iter().map(move |cell| (cell, heat.at(cell)))
    }

    /// A guess at who stands better, from the loci that each side has started.
    pub fn estimate(&self) -> Score {
        let [mine, theirs] = self.heuristic().potential;
        Score::estimate((240.0 * (mine - theirs) / (mine + theirs + 1.0)) as i32, self.board.to_move())
    }

    fn heuristic(&self) -> Heuristic<'a> {
        fn heuristic<const K: usize>(grid: &Grid, node: Node) -> Heuristic<'_> {
            Heuristic::of::<K>(grid, &Tactics::of::<K>(node, grid), Goal::Win)
        }
        with_line!(self.rounds.grid, heuristic, self.rounds.grid, self.node)
    }

    /// Sets the order in which moves are tried, which decides among equal ones.
    pub fn prefer(&mut self, order: impl IntoIterator<Item = Cell>) {
        let mut seen = Bitboard::NONE;
        let symmetric =
            self.board.size().mirrors().skip(1).any(|mirror| mirror.cells(self.board.taken()) == self.board.taken());
        let mut is_new = |cell: &Cell| {
            let kind = if symmetric {
                Mirror::representative(self.board.size().mirrors(), self.board.both_sides(), *cell)
            } else {
                *cell
            };
            let new = !seen.contains(kind);
            seen |= kind;
            new
        };
        self.order = order.into_iter().filter(&mut is_new).collect();
    }

    /// The moves that could still be best, one of each set of mirror images.
    pub fn contenders(&mut self) -> &[Cell] {
        if self.order.is_empty() {
            let mut moves: Vec<_> = self.promise().collect();
            moves.sort_by(|a, b| b.1.total_cmp(&a.1));
            self.prefer(moves.into_iter().map(|(cell, _)| cell));
        }
        &self.order
    }

    /// Proves the result. After each turn of the two proofs, `go_on` says whether to take another.
    pub fn prove(&mut self, mut go_on: impl FnMut(&Self) -> bool) -> Result<Verdict, Stopped> {
        let mut open = vec![Goal::Win, Goal::Hold];
        let mut visits = FIRST_TURN;
        while !self.verdict.is_proved() {
            for goal in open.clone() {
                let Some(proof) = self.rounds.try_to_settle(self.node, goal, visits)? else { continue };
                open.retain(|&other| other != goal);
                let answer = proof.answer().expect("a search with no thresholds settles its node");
                self.verdict = match answer {
                    Answer::AttackerWins { within } => {
                        let bound = Distance { moves: within, exact: within == 1 };
                        if goal == Goal::Win { Verdict::Win(bound) } else { Verdict::Loss(bound) }
                    }
                    Answer::DefenderHolds { .. } if open.is_empty() => Verdict::Draw,
                    Answer::DefenderHolds { .. } => Verdict::Unknown,
                };
                if goal == Goal::Hold || answer.reaches(goal) {
                    // A proof names no move when all are alike.
                    self.choice = proof.best.or(self.board.free().first());
                }
                if self.verdict.is_proved() {
                    return Ok(self.verdict);
                }
            }
            if !go_on(self) {
                break;
            }
            visits = (visits * 3 / 2).min(LONGEST_TURN);
        }
        Ok(self.verdict)
    }

    /// Proves the result, unless that takes more than about so many nodes.
    pub fn prove_within(&mut self, nodes: u64) -> Result<Verdict, Stopped> {
        let limit = self.rounds.budget.spent.effort().saturating_add(nodes);
        self.prove(|root| root.rounds.budget.spent.effort() < limit)
    }

    /// Whether the mover can force a win, if about so many visits are enough to tell.
    pub fn can_win(&mut self, visits: u64) -> Result<Option<bool>, Stopped> {
        self.reaches(Goal::Win, visits)
    }

    /// Whether the mover can avoid losing, if about so many visits are enough to tell.
    pub fn can_hold(&mut self, visits: u64) -> Result<Option<bool>, Stopped> {
        self.reaches(Goal::Hold, visits)
    }

    fn reaches(&mut self, goal: Goal, visits: u64) -> Result<Option<bool>, Stopped> {
        Ok(match self.verdict {
            Verdict::Unknown => {
                let mut left = visits;
                let mut turn = FIRST_TURN_ALONE;
                loop {
                    let proof = self.rounds.try_to_settle(self.node, goal, turn.min(left))?;
                    left = left.saturating_sub(turn);
                    if proof.is_some() || left == 0 {
                        break proof.and_then(|proof| proof.answer()).map(|answer| answer.reaches(goal));
                    }
                    turn = (2 * turn).min(LONGEST_TURN);
                }
            }
            Verdict::Draw => Some(goal == Goal::Hold),
            Verdict::Win(_) => Some(true),
            Verdict::Loss(_) => Some(false),
        })
    }

    /// A win in one, or else the block of one.
    fn urgent_move(&self) -> Option<Cell> {
        let side = self.board.to_move();
        self.board.threats(side).first().or(self.board.threats(!side).first())
    }

    /// The move that the search so far likes best, proved or not.
    pub fn favourite(&self) -> Cell {
        let searched = || self.rounds.known(self.node, Goal::Hold).and_then(|proof| proof.best);
        let hottest = || self.heuristic().heat.hottest(self.board.free()).expect("the game is not over");
        self.choice.or_else(|| self.urgent_move()).or_else(searched).unwrap_or_else(hottest)
    }
}
