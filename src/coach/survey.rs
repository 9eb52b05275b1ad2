//! Judges many positions in a shared time. The easy ones are settled first, so that no hard one holds them up.

use std::time::{Duration, Instant};

use crate::grid::Cell;
use crate::model::{Engine, Position};
use crate::search::{Allowance, Budget, Finding, Limits, Stop, Verdict};

const FIRST_NODES: u64 = 30_000;

/// Calls `report` with all the findings whenever one of them improves.
pub fn positions(
    engine: &mut dyn Engine,
    positions: &[Position],
    allowance: Allowance,
    stop: &Stop,
    mut report: impl FnMut(&[Finding]),
) -> Vec<Finding> {
    let (started, mut reported) = (Instant::now(), Instant::now());
    let mut findings = vec![Finding::default(); positions.len()];
    let mut time_left = vec![allowance.each; positions.len()];
    let mut open: Vec<usize> = (0..positions.len()).rev().collect();
    let mut nodes = FIRST_NODES;
    while !open.is_empty() {
        open.retain(|&n| {
            let time = time_left[n].min(allowance.in_all.saturating_sub(started.elapsed()));
            let budget =
                Budget::new(Limits { time, threads: allowance.threads, repeatable: false }, stop).capped(nodes);
            let finding = engine.judge(positions[n], &budget);
            time_left[n] = time.saturating_sub(budget.counts().elapsed);
            if certainty(finding.verdict) > certainty(findings[n].verdict) {
                findings[n] = finding;
                // A slow proof may come next, so what is known goes out now, unless it has only just done so.
                if nodes > FIRST_NODES || reported.elapsed() > Duration::from_millis(30) {
                    report(&findings);
                    reported = Instant::now();
                }
            }
            !finding.verdict.is_final() && budget.effort() >= nodes && !stop.is_raised()
        });
        report(&findings);
        nodes = nodes.saturating_mul(3);
    }
    findings
}

fn certainty(verdict: Verdict) -> impl Ord {
    (verdict.is_proved(), verdict.is_final(), verdict.distance().map(|distance| u8::MAX - distance.moves))
}

/// What each legal move is worth to the side that would make it.
pub type MoveValues = Vec<(Cell, Verdict)>;

pub fn moves(
    engine: &mut dyn Engine,
    position: Position,
    allowance: Allowance,
    stop: &Stop,
    mut report: impl FnMut(MoveValues),
) -> MoveValues {
    // Mirror images have the same value, so one of each is enough.
    let legal: Vec<(Cell, Cell)> =
        position.legal_moves().iter().map(|cell| (cell, position.representative(cell))).collect();
    let distinct: Vec<Cell> = legal.iter().filter(|(cell, like)| cell == like).map(|&(cell, _)| cell).collect();
    let values = |findings: &[Finding]| -> MoveValues {
        let value = |like| findings[distinct.partition_point(|&cell| cell < like)].verdict;
        legal.iter().map(|&(cell, like)| (cell, position.value_of_move(cell, value(like)))).collect()
    };
    let after: Vec<Position> = distinct.iter().map(|&cell| position.after(cell)).collect();
    values(&positions(engine, &after, allowance, stop, |findings| report(values(findings))))
}

/// A move's value in a few characters: `W5` wins in 5, `L<9` loses in fewer than 9, `=` draws, `?` is not proved.
pub fn label(value: Verdict) -> String {
    let letter = if matches!(value, Verdict::Win(_)) { 'W' } else { 'L' };
    match value.distance() {
        None => if value.is_proved() { "=" } else { "?" }.to_owned(),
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
