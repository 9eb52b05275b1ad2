//! The `master` level: the search chooses and estimates, and the prover turns what it can into proofs.

use std::ops::RangeInclusive;

use super::board::{Board, Point};
use super::prover::{Means, Question, Win};
use super::rules::{move_of, point_of};
use super::search::{DECIDED, Findings, Request, Variation};
use super::searches::{GomokuEngine, chance_of};
use super::solver::distance_of;
use crate::model::Position;
use crate::search::{Analysis, Budget, Evaluation, Leader, News, Reason, Score, StageKind, Verdict};

// Each pair is for a game, where someone is waiting, and for analysis.
/// Before the search, the prover gets so many nodes for each millisecond of the time, up to a limit.
const FIRST_NODES_A_MILLISECOND: [u64; 2] = [15, 100];
const MOST_FIRST_NODES: u64 = 100_000;
const NODES_TO_CONFIRM: [u64; 2] = [150_000, 20_000_000];
const NODES_TO_SHORTEN: [u64; 2] = [10_000, 100_000];
/// An analysis of at least so many milliseconds asks the prover more, with so many nodes for each millisecond.
/// A limit on the moves keeps it from following one endless attack.
const MILLISECONDS_FOR_DEEP_WINS: RangeInclusive<u64> = 2_000..=5_000;
const DEEP_QUESTIONS: [(Question, u64); 2] =
    [(Question::by(Means::HiddenThreats).within(10), 100), (Question::ANY_WIN.within(16), 280)];
/// So that there is something on show meanwhile.
const NODES_BEFORE_DEEP_WINS: u64 = 50_000;
/// Before this depth it changes its mind too often for that to be news.
const DEPTH_FOR_NEWS: usize = 8;

pub fn think(engine: &mut GomokuEngine, position: Position, budget: &Budget) {
    let board = engine.take_up(&position);
    let patience = usize::from(!budget.is_prompt);
    // The prover speaks of the position, with all its moves.
    if !budget.scope.excluded.is_empty() {
        let excluded = budget.scope.excluded.iter().map(|mv| point_of(&position, mv)).collect();
        search(engine, position, &board, Request { lines: budget.scope.lines, excluded, ..Request::MOVE }, budget);
        return;
    }
    // A table that has grown takes long to grow again, which could make a move late.
    if budget.is_prompt {
        engine.prover.forget();
    }
    let first_nodes = MOST_FIRST_NODES
        .min(FIRST_NODES_A_MILLISECOND[patience].saturating_mul(budget.timer.allowed().as_millis() as u64));
    let conclude = |engine: &mut GomokuEngine, win: Win, is_the_movers: bool, choice: Option<Point>| {
        let mut proving = engine.prover.at(&board, 0, budget);
        let (win, is_shortest) = proving.shorten(win, is_the_movers, NODES_TO_SHORTEN[patience]);
        let verdict = if is_the_movers { Verdict::Win } else { Verdict::Loss }(distance_of(&board, win, is_shortest));
        let line = proving.line(choice.unwrap_or(win.best), is_the_movers);
        drop(proving);
        note_a_proof(position, verdict, &line, budget);
    };
    let quick_win = engine.prover.at(&board, first_nodes, budget).win(Question::ANY_WIN).ok().flatten();
    let quick_win = quick_win.or_else(|| deep_win(engine, position, &board, budget));
    if let Some(win) = quick_win {
        conclude(engine, win, true, None);
        if budget.is_prompt || budget.scope.lines == 1 {
            return;
        }
    }
    // In a game a loss is worth no time before it is seen, since the move is the search's anyway.
    let mut loss = (quick_win.is_none() && !budget.is_prompt)
        .then(|| engine.prover.at(&board, first_nodes, budget).loss(Question::ANY_WIN).ok()?)
        .flatten();
    let request = Request { lines: budget.scope.lines, is_for_a_move: budget.is_prompt, ..Request::MOVE };
    let Variation { value, moves } = search(engine, position, &board, request, budget);
    if quick_win.is_none()
        && value >= DECIDED
        && let Some(win) = engine.confirm(&board, true, NODES_TO_CONFIRM[patience], budget)
    {
        conclude(engine, win, true, None);
    } else if loss.is_none() && value <= -DECIDED {
        loss = engine.confirm(&board, false, NODES_TO_CONFIRM[patience], budget);
    }
    // The search knows the longest defence better than a proof does, which takes the first win that it finds.
    if let Some(loss) = loss {
        conclude(engine, loss, false, Some(moves[0]));
    }
}

/// The search prunes a quiet threat away if the network thinks little of it. The prover tries them all.
fn deep_win(engine: &mut GomokuEngine, position: Position, board: &Board, budget: &Budget) -> Option<Win> {
    // A node takes about a microsecond.
    let milliseconds = (budget.timer.allowed().as_millis() as u64).min(budget.scope.most_nodes / 1_000);
    if budget.is_prompt || milliseconds < *MILLISECONDS_FOR_DEEP_WINS.start() {
        return None;
    }
    let first_look = Request {
        lines: budget.scope.lines,
        most_nodes: NODES_BEFORE_DEEP_WINS,
        is_for_a_move: false,
        ..Request::MOVE
    };
    search(engine, position, board, first_look, budget);
    DEEP_QUESTIONS.into_iter().find_map(|(question, nodes_a_millisecond)| {
        let nodes = nodes_a_millisecond * milliseconds.min(*MILLISECONDS_FOR_DEEP_WINS.end());
        engine.prover.at(board, nodes, budget).win(question).ok()?
    })
}

/// Only the search, with no prover.
pub fn search(
    engine: &mut GomokuEngine,
    position: Position,
    board: &Board,
    request: Request,
    budget: &Budget,
) -> Variation {
    let note = |findings: &Findings| budget.note(|analysis| note_findings(analysis, position, findings));
    let mut findings = engine.search(board, request, budget, &note);
    note(&findings);
    findings.lines.swap_remove(0)
}

fn note_findings(analysis: &mut Analysis, position: Position, Findings { depth, lines }: &Findings) {
    let leader = |line: &Variation| Leader {
        evaluation: Evaluation::Estimated(chance_of(line.value)),
        pv: line.moves.iter().map(|&point| move_of(&position, point)).collect(),
    };
    let leaders: Vec<Leader> = lines.iter().map(leader).collect();
    analysis.depth = analysis.depth.max(*depth).max(1);
    if analysis.verdict.is_proved() {
        let others = leaders.into_iter().filter(|leader| leader.pv[0] != analysis.pv[0]);
        analysis.leaders = analysis.leaders.drain(..1).chain(others).take(lines.len()).collect();
        return;
    }
    let best = leaders[0].pv[0];
    let chance = chance_of(lines[0].value);
    if let Some(old) = analysis.choice().filter(|&old| old != best && *depth >= DEPTH_FOR_NEWS) {
        let old_leader = leaders.iter().find(|leader| leader.pv[0] == old);
        let refutation = old_leader.and_then(|leader| leader.pv.get(1).copied());
        analysis.news = Some(News::NewBestMove { depth: *depth, old, new: best, refutation });
    }
    analysis.reason = Reason::Estimated;
    analysis.pv = leaders[0].pv.clone();
    analysis.chance = Some(chance);
    analysis.score = Some(Score::estimate(
        ((chance.value() - 0.5) * 2.0 * f64::from(Score::BEST_ESTIMATE)) as i32,
        position.to_move(),
    ));
    analysis.leaders = leaders;
    analysis.finish_stage(StageKind::Depth(analysis.depth));
}

fn note_a_proof(position: Position, verdict: Verdict, line: &[Point], budget: &Budget) {
    budget.note(|analysis| {
        let evaluation = Evaluation::Proved(verdict);
        let wins = matches!(verdict, Verdict::Win(_));
        analysis.pv = line.iter().map(|&point| move_of(&position, point)).collect();
        analysis.depth = analysis.depth.max(line.len());
        analysis.reason = Reason::Optimal;
        analysis.chance = evaluation.chance();
        let count = analysis.leaders.len().max(1);
        let best = analysis.pv[0];
        analysis.leaders.retain(|leader| leader.pv[0] != best);
        // If the best move loses, every move does, at least as fast.
        let bound = verdict
            .distance()
            .filter(|_| !wins)
            .map(|distance| Evaluation::Proved(Verdict::Loss(crate::search::Distance::at_most(distance.moves))));
        for leader in &mut analysis.leaders {
            leader.evaluation = bound.unwrap_or(leader.evaluation);
        }
        analysis.leaders.insert(0, Leader { evaluation, pv: analysis.pv.clone() });
        analysis.leaders.truncate(count);
        analysis.news = Some(if wins { News::ForcedWin(best) } else { News::ForcedLoss });
        analysis.conclude(verdict, position.to_move());
    });
}
