//! Evaluates many positions in a shared time. The easy ones are settled first, so that no hard one holds them up.

use std::time::{Duration, Instant};

use crate::grid::{Move, Moves};
use crate::model::{Engine, Position};
use crate::search::{Allowance, Analysis, Budget, Estimate, Evaluation, Finding, Limits, Scope, Seed, Stop, Verdict};

const FIRST_NODES: u64 = 30_000;
pub const LINES: usize = 5;

/// All that is known of one position.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Appraisal {
    pub proof: Finding,
    pub estimate: Option<Estimate>,
}
impl Appraisal {
    pub fn evaluation(self) -> Evaluation {
        Evaluation::new(self.proof.verdict, self.estimate.map(|estimate| estimate.chance))
    }

    /// Keeps a finding if it says more than the one that is known.
    pub fn learn(&mut self, finding: Finding) {
        if certainty(finding.verdict) > certainty(self.proof.verdict) {
            self.proof = finding;
        }
    }

    /// The move that is proved best, or with no proof the one that looks it.
    pub fn best(self) -> Option<Move> {
        if self.proof.verdict.is_proved() { self.proof.best } else { self.estimate.map(|estimate| estimate.best) }
    }
}

/// Calls `report` with all the appraisals whenever they improve.
pub fn positions(
    engine: &mut dyn Engine,
    positions: &[Position],
    allowance: Allowance,
    stop: &Stop,
    mut report: impl FnMut(&[Appraisal]),
) -> Vec<Appraisal> {
    let started = Instant::now();
    let mut reported = Instant::now();
    let mut appraisals = vec![Appraisal::default(); positions.len()];
    let mut time_left = vec![allowance.each; positions.len()];
    let mut open: Vec<usize> = (0..positions.len()).rev().collect();
    let mut nodes = FIRST_NODES;
    let mut nodes_left = allowance.nodes_in_all;
    while !open.is_empty() {
        open.retain(|&n| {
            let position = positions[n];
            let appraisal = &mut appraisals[n];
            let mut is_cut_short = false;
            let mut search = |search: &mut dyn FnMut(&Budget)| {
                let time = time_left[n].min(allowance.in_all.saturating_sub(started.elapsed()));
                let limits = Limits { time, threads: allowance.threads, repeatable: false };
                let budget = Budget::new(limits, stop).capped(nodes.min(nodes_left));
                search(&budget);
                nodes_left = nodes_left.saturating_sub(budget.spent.effort());
                time_left[n] = time.saturating_sub(budget.counts().elapsed);
                is_cut_short |= budget.spent.effort() >= nodes;
            };
            // The estimate comes first, since a proof that fails may use up all the time.
            if !appraisal.proof.verdict.is_proved() && position.outcome().is_none() && position.game().sides.len() == 2
            {
                search(&mut |budget| appraisal.estimate = engine.estimate(position, budget).or(appraisal.estimate));
            }
            search(&mut |budget| appraisal.learn(engine.solve(position, budget)));
            let stays_open = is_cut_short && !appraisal.proof.verdict.is_final() && !stop.is_raised();
            // A slow search may come next, so what is known goes out now, unless it has only just done so.
            if nodes > FIRST_NODES || reported.elapsed() > Duration::from_millis(30) {
                report(&appraisals);
                reported = Instant::now();
            }
            stays_open
        });
        report(&appraisals);
        nodes = nodes.saturating_mul(3);
    }
    appraisals
}

fn certainty(verdict: Verdict) -> impl Ord {
    (verdict.is_proved(), verdict.is_final(), verdict.distance().map(|distance| u8::MAX - distance.moves))
}

/// What each legal move is worth to the side that would make it.
pub type MoveValues = Vec<(Move, Evaluation)>;

pub fn moves(
    engine: &mut dyn Engine,
    position: Position,
    allowance: Allowance,
    stop: &Stop,
    report: impl Fn(MoveValues) + Sync,
) -> MoveValues {
    let to_solve = engine.moves_to_solve(position);
    if to_solve.is_empty() && position.outcome().is_none() {
        return leaders(engine, position, allowance, stop, report);
    }
    // Mirror images have the same value, so one of each is enough.
    let legal: Vec<(Move, Move)> = to_solve.iter().map(|mv| (mv, position.representative(mv))).collect();
    let distinct: Vec<Move> = legal.iter().filter(|(mv, like)| mv == like).map(|&(mv, _)| mv).collect();
    let values = |appraisals: &[Appraisal]| -> MoveValues {
        let value = |like| appraisals[distinct.partition_point(|&mv| mv < like)].evaluation();
        legal.iter().map(|&(mv, like)| (mv, position.evaluation_of_move(mv, value(like)))).collect()
    };
    report(pending(to_solve));
    let after: Vec<Position> = distinct.iter().map(|&mv| position.after(mv)).collect();
    values(&positions(engine, &after, allowance, stop, |appraisals| report(values(appraisals))))
}

/// Moves that have had no look yet.
pub fn pending(moves: Moves) -> MoveValues {
    moves.iter().map(|mv| (mv, Evaluation::Pending)).collect()
}

/// Where there are too many moves to value each, only the best few get a value.
fn leaders(
    engine: &mut dyn Engine,
    position: Position,
    allowance: Allowance,
    stop: &Stop,
    report: impl Fn(MoveValues) + Sync,
) -> MoveValues {
    let limits = Limits { time: allowance.in_all.min(allowance.each), threads: allowance.threads, repeatable: false };
    let progress = |analysis: &Analysis| report(of_the_leaders(analysis));
    let budget = Budget::new(limits, stop).within(Scope::of_lines(LINES)).reporting_to(&progress);
    of_the_leaders(&engine.analyse(position, position.game().best_level(), Seed(0), &budget))
}

pub fn of_the_leaders(analysis: &Analysis) -> MoveValues {
    analysis.leaders.iter().map(|leader| (leader.pv[0], leader.evaluation)).collect()
}

/// A move's value in a few characters. Proofs are `W5` (wins in 5), `L<9` (loses in fewer than 9) and `=` (draws).
/// `~55` is an estimate in percent, and `?` has had no look yet.
pub fn label(value: Evaluation) -> String {
    let verdict = match value {
        Evaluation::Pending => return "?".to_owned(),
        Evaluation::Estimated(chance) => return format!("~{}", chance.percent()),
        Evaluation::Proved(verdict) => verdict,
    };
    let letter = if matches!(verdict, Verdict::Win(_)) { 'W' } else { 'L' };
    match verdict.distance() {
        None => "=".to_owned(),
        Some(distance) if distance.moves == 0 => letter.to_string(),
        Some(distance) if distance.exact => format!("{letter}{}", distance.moves),
        Some(distance) => format!("{letter}<{}", distance.moves + 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{SPACCA, STARS, TRIS, position};

    fn labels(position: Position, time: Duration) -> String {
        let values = moves(
            position.game().usual_engine().as_mut(),
            position,
            Allowance::shared(time, 1),
            &Stop::default(),
            |_| {},
        );
        values.iter().map(|&(_, value)| label(value)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_move_gets_its_value() {
        assert_eq!(labels(position(TRIS, "4"), Limits::MAX_TIME), "= L3 = L3 L3 = L3 =");
        assert_eq!(labels(position(STARS, "4 1 3 5"), Limits::MAX_TIME).matches('L').count(), 1);
    }

    #[test]
    fn with_no_time_nothing_is_claimed() {
        assert!(labels(position(SPACCA, "d4"), Duration::ZERO).split(' ').all(|label| label == "?"));
    }
}
