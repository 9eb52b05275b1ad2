//! Judges every move of a game, from what is proved of the positions before and after it.

use std::cmp::Ordering;

use super::survey;
use crate::grid::{Cell, Side};
use crate::model::coaching::{Grade, Values};
use crate::model::{Engine, History, Position};
use crate::search::{Allowance, Finding, Stop, Verdict};

/// A win or a loss that is this near can be seen, so missing it is worth a second try.
const WITHIN_SIGHT: u8 = 4;
const MISTAKES_A_GAME: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub grade: Grade,
    pub better: Option<Cell>,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// One for each position, the starting one first.
    pub findings: Vec<Finding>,
    /// One for each move.
    pub judgements: Vec<Judgement>,
    /// The move that decided the game.
    pub turning_point: Option<usize>,
}

impl Review {
    /// A review in which nothing is known yet.
    pub fn blank(history: &History) -> Self {
        Self::new(history, vec![Finding::default(); history.moves().len() + 1])
    }

    /// Calls `report` whenever more is known.
    pub fn work(
        engine: &mut dyn Engine,
        history: &History,
        allowance: Allowance,
        stop: &Stop,
        mut report: impl FnMut(Self),
    ) -> Self {
        let positions: Vec<Position> = (0..=history.moves().len()).map(|count| history.position_after(count)).collect();
        let progress = |findings: &[Finding]| report(Self::new(history, findings.to_vec()));
        Self::new(history, survey::positions(engine, &positions, allowance, stop, progress))
    }

    /// The moves that a side chose, with their grades.
    fn grades(&self, history: &History, side: Side) -> Vec<(usize, Grade)> {
        let own = (history.preset()..self.judgements.len()).filter(|&n| history.position_after(n).to_move() == side);
        own.map(|index| (index, self.judgements[index].grade)).collect()
    }

    /// The percentage of a side's judged moves that were best. One that only changes the distance counts half.
    pub fn accuracy(&self, history: &History, side: Side) -> Option<usize> {
        let points = |(_, grade)| match grade {
            Grade::Best => Some(100),
            Grade::Slower => Some(50),
            Grade::Blunder => Some(0),
            Grade::Unknown => None,
        };
        let points: Vec<usize> = self.grades(history, side).into_iter().filter_map(points).collect();
        (points.iter().sum::<usize>() + points.len() / 2).checked_div(points.len())
    }

    /// The positions of a side's blunders that are worth trying again: its last, and others within sight.
    pub fn mistakes(&self, history: &History, side: Side) -> Vec<Position> {
        let is_near =
            |index: usize| self.findings[index].verdict.distance().is_some_and(|end| end.moves <= WITHIN_SIGHT);
        let blunders = self.grades(history, side).into_iter().rev().filter(|&(_, grade)| grade == Grade::Blunder);
        let chosen = blunders.enumerate().filter(|&(n, (index, _))| n == 0 || is_near(index) || is_near(index + 1));
        chosen.take(MISTAKES_A_GAME).map(|(_, (index, _))| history.position_after(index)).collect()
    }

    fn new(history: &History, findings: Vec<Finding>) -> Self {
        let judge =
            |(index, &cell)| judgement(history.position_after(index), cell, findings[index], findings[index + 1]);
        let judgements: Vec<Judgement> = history.moves().iter().enumerate().map(judge).collect();
        let played: Vec<Grade> = judgements[history.preset()..].iter().map(|judgement| judgement.grade).collect();
        let turning_point = history.game().turning_point(&played).map(|index| history.preset() + index);
        Self { findings, judgements, turning_point }
    }
}

fn grade(Values { best, played }: Values) -> Grade {
    if !best.is_proved() || !played.is_proved() {
        return Grade::Unknown;
    }
    if best.standing() != played.standing() {
        return Grade::Blunder;
    }
    // A distance that is only a bound still decides, if the true one can differ only in the same direction.
    let (best_is_known, played_is_known) = match best {
        Verdict::Loss(_) => (played.is_final(), best.is_final()),
        _ => (best.is_final(), played.is_final()),
    };
    match played.merit().cmp(&best.merit()) {
        Ordering::Less if played_is_known => Grade::Slower,
        Ordering::Equal | Ordering::Greater if best_is_known => Grade::Best,
        _ => Grade::Unknown,
    }
}

fn judgement(position: Position, cell: Cell, before: Finding, after: Finding) -> Judgement {
    let values = Values { best: before.verdict, played: position.value_of_move(cell, after.verdict) };
    let (game, grade) = (position.game(), grade(values));
    let mut reason = game.remark(position, cell, values).unwrap_or_else(|| remark(position, cell, values, after));
    let better = before.best.filter(|&best| best != cell && matches!(grade, Grade::Slower | Grade::Blunder));
    if let Some(best) = better {
        let deed = game.idea(position, best, Values { played: values.best, ..values }).deed;
        reason += &format!("; {} was better: it {deed}", position.cell_in_words(best));
    }
    Judgement { grade, better, reason }
}

fn remark(position: Position, cell: Cell, values: Values, after: Finding) -> String {
    let now = position.after(cell).describe(after.verdict);
    match (grade(values), values.best) {
        (Grade::Best, _) => format!("{}; {now}", position.game().idea(position, cell, values).deed),
        (Grade::Slower, Verdict::Win(_)) => format!("still wins, but more slowly: {now}"),
        (Grade::Slower, _) => format!("loses sooner than it had to: {now}"),
        (Grade::Blunder, best) => {
            let reply = after.best.filter(|_| matches!(after.verdict, Verdict::Win(_)));
            let punishment = reply.map(|reply| format!(", starting with {}", position.cell_in_words(reply)));
            format!("throws away the {}: {now}{}", best.standing(), punishment.unwrap_or_default())
        }
        (Grade::Unknown, best) if best.is_proved() && values.played.is_proved() => {
            format!("keeps the result; {now}, but the exact distance is not proved")
        }
        (Grade::Unknown, _) => "not proved".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::Grade::{Best, Blunder, Slower, Unknown};
    use super::*;
    use crate::model::Game;
    use crate::search::{Distance, Limits};
    use crate::testing::{SPACCA, STARS, TRIS, history};

    fn review(game: Game, moves: &str) -> (Review, Vec<Grade>) {
        let allowance = Allowance::shared(Limits::MAX_TIME, 1);
        let review =
            Review::work(game.usual_engine().as_mut(), &history(game, moves), allowance, &Stop::default(), |_| {});
        let grades = review.judgements.iter().map(|judgement| judgement.grade).collect();
        (review, grades)
    }

    #[test]
    fn the_losing_move_is_singled_out_with_a_better_one() {
        let (review, grades) = review(TRIS, "4 0 8 1 2 5 6");
        assert_eq!(grades, [Best, Best, Best, Blunder, Best, Best, Best]);
        assert_eq!(review.turning_point, Some(3));
        let game = history(TRIS, "4 0 8 1 2 5 6");
        assert_eq!(Side::BOTH.map(|side| review.accuracy(&game, side)), [Some(100), Some(67)]);
        assert_eq!(Side::BOTH.map(|side| review.mistakes(&game, side)), [vec![], vec![game.position_after(3)]]);
        let judgement = &review.judgements[3];
        assert_eq!(judgement.better, Some(Cell::new(2)));
        assert!(
            judgement.reason.starts_with("throws away the draw: crosses win in 2, starting with 2"),
            "{judgement:?}"
        );
    }

    #[test]
    fn spacca_openings_and_slow_wins_are_told_apart() {
        assert_eq!(review(SPACCA, "d4").1, [Best]);
        assert_eq!(review(SPACCA, "b2").1, [Slower]);
        assert_eq!(review(SPACCA, "a1").1, [Blunder]);
    }

    #[test]
    fn the_last_shot_of_a_lost_sky_is_the_blunder() {
        let (review, grades) = review(STARS, "4 1 3 5 7");
        assert_eq!((grades[0], grades[4], review.turning_point), (Best, Blunder, Some(4)));
    }

    #[test]
    fn a_bound_decides_only_when_it_must() {
        let grade = |before, after| {
            let findings = [before, after].map(|verdict| Finding { verdict, best: None }).to_vec();
            Review::new(&history(SPACCA, "d4"), findings).judgements[0].grade
        };
        let (exactly, at_most) = (Distance::exactly, Distance::at_most);
        assert_eq!(grade(Verdict::Win(exactly(6)), Verdict::Loss(at_most(5))), Best);
        assert_eq!(grade(Verdict::Win(exactly(6)), Verdict::Loss(at_most(8))), Unknown);
        assert_eq!(grade(Verdict::Win(at_most(6)), Verdict::Loss(exactly(8))), Slower);
        assert_eq!(grade(Verdict::Loss(exactly(9)), Verdict::Win(at_most(7))), Slower);
        assert_eq!(grade(Verdict::Loss(at_most(9)), Verdict::Win(exactly(7))), Unknown);
        assert_eq!(grade(Verdict::Loss(exactly(9)), Verdict::Win(at_most(9))), Unknown);
        assert_eq!(grade(Verdict::Unknown, Verdict::Win(exactly(1))), Unknown);
    }
}
