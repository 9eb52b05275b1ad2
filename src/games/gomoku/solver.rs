//! The prover as the coach uses it.

use super::board::{Board, Point};
use super::prover::{Means, Proving, Question, Win};
use super::rules::{move_of, point_of};
use super::searches::GomokuEngine;
use crate::grid::{Move, Side};
use crate::model::coaching::Aim;
use crate::model::{Position, Refutation, Solver};
use crate::search::{Budget, Distance, Finding, Stopped, Verdict};

/// Most positions have no proof, so the search for one has to end.
const NODES_TO_SOLVE: u64 = 500_000;
const NODES_TO_SHORTEN: u64 = 5_000;
const NODES_TO_RULE: u64 = 2_000_000;
const NODES_FOR_A_REPLY: u64 = 10_000;
/// A defence holds if no threats win within so many moves.
pub const HORIZON: Question = Question::ANY_WIN.within(8);

/// Every win in two is one by threats, so up to three moves the shortest by threats is the shortest of all.
/// The exception is a stalemate, which quiet moves can bring about.
pub fn distance_of(board: &Board, win: Win, is_shortest_by_threats: bool) -> Distance {
    let is_exact = win.moves == 1 || (win.moves <= 3 && is_shortest_by_threats && !could_end_in_stalemate(board));
    Distance { moves: win.moves, exact: is_exact }
}

/// Whether two moves by each side could leave Black no legal point.
/// A foul takes four black stones in line with its point, so a point with fewer than two stays legal that long.
fn could_end_in_stalemate(board: &Board) -> bool {
    let mut lasting = board.free().iter().filter(|&point| board.lines().stones_near(point, Side::First) < 2);
    board.rule().restricts(Side::First) && lasting.nth(4).is_none()
}

/// Whether a move wins by threats, within so many moves with itself.
pub fn wins_with(proving: &mut Proving, point: Point, question: Question) -> Result<bool, Stopped> {
    if proving.wins_at_once(point) {
        return Ok(true);
    }
    // A win by fours and threes has no quiet move, so after one there is no need to try every reply.
    let answer = if question.means == Means::Threats { Proving::loss } else { Proving::loss_to_a_threat };
    Ok(question.most_moves > 1 && proving.after(point, |proving| answer(proving, question.after_a_move()))?.is_some())
}

impl GomokuEngine {
    fn finding(&mut self, position: Position, nodes_to_shorten: u64, budget: &Budget) -> Finding {
        let board = self.take_up(&position);
        let mut proving = self.prover.at(&board, NODES_TO_SOLVE, budget);
        // A quick look each way comes first, since the question that has no answer can take all the nodes.
        let mut nodes = 300;
        while nodes <= NODES_TO_SOLVE && budget.spend(0).is_ok() {
            let win = proving.with_nodes(nodes).win(Question::ANY_WIN);
            let loss = if let Ok(Some(_)) = win { Ok(None) } else { proving.with_nodes(nodes).loss(Question::ANY_WIN) };
            let (found, is_the_movers) = match (win, loss) {
                (Ok(Some(win)), _) => (win, true),
                (_, Ok(Some(loss))) => (loss, false),
                (Ok(None), Ok(None)) => break,
                _ => {
                    nodes *= 4;
                    continue;
                }
            };
            let (win, is_shortest) = proving.shorten(found, is_the_movers, nodes_to_shorten);
            let verdict =
                if is_the_movers { Verdict::Win } else { Verdict::Loss }(distance_of(&board, win, is_shortest));
            return Finding { verdict, best: Some(move_of(&position, win.best)) };
        }
        Finding::default()
    }
}

impl Solver for GomokuEngine {
    fn solve(&mut self, position: Position, budget: &Budget) -> Finding {
        self.finding(position, NODES_TO_SHORTEN, budget)
    }

    fn solve_weakly(&mut self, position: Position, budget: &Budget) -> Finding {
        self.finding(position, 0, budget)
    }

    fn win_within(&mut self, position: Position, moves: u8, budget: &Budget) -> Option<Move> {
        let board = self.take_up(&position);
        let question = self.begin_a_puzzles_question(moves);
        let win = self.prover.at(&board, NODES_TO_RULE, budget).win(question).ok()??;
        Some(move_of(&position, win.best))
    }

    fn refute(
        &mut self,
        position: Position,
        mv: Move,
        aim: Aim,
        budget: &Budget,
    ) -> Result<Option<Refutation>, Stopped> {
        let question = match aim {
            Aim::WinIn(moves) => Some(self.begin_a_puzzles_question(moves)),
            Aim::KeepResult if matches!(self.solve_weakly(position, budget).verdict, Verdict::Win(_)) => {
                Some(Question::ANY_WIN)
            }
            Aim::KeepResult | Aim::Hold => None,
        };
        let board = self.take_up(&position);
        let point = point_of(&position, mv);
        let after = position.after(mv);
        if let Some(verdict) = after.final_verdict() {
            let misses_the_win = question.is_some() && verdict == Verdict::Draw;
            return Ok(misses_the_win.then_some(Refutation { reply: None, verdict }));
        }
        let mut proving = self.prover.at(&board, NODES_TO_RULE, budget);
        if let Some(question) = question
            && wins_with(&mut proving, point, question)?
        {
            return Ok(None);
        }
        let punishment = proving
            .with_nodes(if question.is_some() { NODES_FOR_A_REPLY } else { NODES_TO_RULE })
            .refutation(point, HORIZON);
        drop(proving);
        let reply = match (punishment, question) {
            (Ok(Some(win)), _) => Refutation {
                reply: Some(move_of(&position, win.best)),
                verdict: Verdict::Win(distance_of(&board, win, false)),
            },
            (punishment, None) => return punishment.map(|_| None),
            (_, Some(question)) => {
                Refutation { reply: self.defence(after, question.after_a_move(), budget), verdict: Verdict::Unknown }
            }
        };
        Ok(Some(reply))
    }
}

impl GomokuEngine {
    /// The table does not say by what means a win was found, so where only some count it has to be empty.
    fn begin_a_puzzles_question(&mut self, moves: u8) -> Question {
        let question = Question::for_a_puzzle(moves);
        if question.means != Means::Threats {
            self.prover.forget();
        }
        question
    }

    /// A reply after which there is no such win: the search's choice, or else the nearest to it.
    fn defence(&mut self, position: Position, question: Question, budget: &Budget) -> Option<Move> {
        let board = self.take_up(&position);
        let likeliest = self.glance(&board, NODES_FOR_A_REPLY, budget).moves[0];

        let mut proving = self.prover.at(&board, NODES_TO_SOLVE, budget);
        proving
            .legal_moves_from(likeliest)
            .into_iter()
            .find(|&reply| proving.refutation(reply, question) == Ok(None))
            .map(|reply| move_of(&position, reply))
    }
}
