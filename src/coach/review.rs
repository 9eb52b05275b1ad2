//! Judges every move of a game, from what is proved of the positions before and after it.

use std::cmp::Ordering;

use strum::Display;

use super::hint;
use super::survey::{self, Allowance};
use crate::engines::{Engine, Finding, Stop, Verdict};
use crate::games::{Cell, History, Position};
use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Best,
    /// The result is the same, but a win takes longer or a loss comes sooner.
    Slower,
    /// The result got worse.
    Blunder,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub better: Option<Cell>,
    pub reason: String,
}

/// A game, and a finding for each of its positions, the opening one first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub history: History,
    pub findings: Vec<Finding>,
}

impl Review {
    /// A review in which nothing is known yet.
    pub fn new(history: History) -> Self {
        Self { findings: vec![Finding::default(); history.moves().len() + 1], history }
    }

    pub fn work(&mut self, engine: &mut Engine, allowance: Allowance, stop: &Stop, report: impl FnMut(&[Finding])) {
        let positions: Vec<Position> =
            (0..self.findings.len()).map(|count| self.history.position_after(count)).collect();
        self.findings = survey::positions(engine, &positions, allowance, stop, report);
    }

    /// What the position before a move was worth to its player, and what the move left of that.
    fn values(&self, index: usize) -> (Verdict, Verdict) {
        let solitaire = self.history.position().kind().is_solitaire();
        (self.findings[index].verdict, self.findings[index + 1].verdict.before_move(solitaire))
    }

    pub fn grade(&self, index: usize) -> Grade {
        let (before, after) = self.values(index);
        if !before.is_proved() || !after.is_proved() {
            return Grade::Unknown;
        }
        if before.standing() != after.standing() {
            return Grade::Blunder;
        }
        // A distance that is only a bound still decides, if the true one can differ only in the same direction.
        let (best_is_known, played_is_known) = match before {
            Verdict::Loss(_) => (after.is_final(), before.is_final()),
            _ => (before.is_final(), after.is_final()),
        };
        match after.merit().cmp(&before.merit()) {
            Ordering::Less if played_is_known => Grade::Slower,
            Ordering::Equal | Ordering::Greater if best_is_known => Grade::Best,
            _ => Grade::Unknown,
        }
    }

    pub fn judgement(&self, index: usize) -> Judgement {
        let (position, cell) = (self.history.position_after(index), self.history.moves()[index]);
        let ((before, after), grade) = (self.values(index), self.grade(index));
        let better =
            self.findings[index].best.filter(|&best| best != cell && matches!(grade, Grade::Slower | Grade::Blunder));
        let deed = |cell| hint::idea(position, cell).deed;
        let now = self.findings[index + 1].verdict.describe(position.after(cell));
        let mut reason = match (grade, before) {
            (Grade::Best | Grade::Blunder, _) if position.kind().is_solitaire() => deed(cell),
            (Grade::Slower, _) if position.kind().is_solitaire() => {
                format!("{}, which wastes {}", deed(cell), counted((before.merit() - after.merit()) as usize, "shot"))
            }
            (Grade::Best, _) => format!("{}; {now}", deed(cell)),
            (Grade::Slower, Verdict::Win(_)) => format!("still wins, but more slowly: {now}"),
            (Grade::Slower, _) => format!("loses sooner than it had to: {now}"),
            (Grade::Blunder, _) => format!("throws away the {}: {now}{}", before.standing(), self.punishment(index)),
            (Grade::Unknown, _) if before.is_proved() && after.is_proved() => {
                format!("keeps the result; {now}, but the exact distance is not proved")
            }
            (Grade::Unknown, _) => "not proved".to_owned(),
        };
        if let Some(best) = better {
            reason += &format!("; {} was better: it {}", position.cell_name(best), deed(best));
        }
        Judgement { better, reason }
    }

    /// The reply that wins after a blunder, if there is one.
    fn punishment(&self, index: usize) -> String {
        let position = self.history.position_after(index + 1);
        match self.findings[index + 1] {
            Finding { verdict: Verdict::Win(_), best: Some(reply) } => {
                format!(", starting with {}", position.cell_name(reply))
            }
            _ => String::new(),
        }
    }

    /// The move that decided the game: its last blunder, or in a solitaire with none, the first wasted shot.
    pub fn turning_point(&self) -> Option<usize> {
        let played = self.history.preset()..self.history.moves().len();
        let wasted = || played.clone().find(|&index| self.grade(index) == Grade::Slower);
        let solitaire = self.history.position().kind().is_solitaire();
        played.clone().rfind(|&index| self.grade(index) == Grade::Blunder).or_else(|| wasted().filter(|_| solitaire))
    }
}

#[cfg(test)]
mod tests {
    use super::Grade::{Best, Blunder, Slower, Unknown};
    use super::*;
    use crate::engines::{Distance, Limits};
    use crate::games::GameKind;
    use crate::games::notation::history;

    fn review(game: GameKind, moves: &str) -> (Review, Vec<Grade>) {
        let mut review = Review::new(history(game, moves));
        review.work(&mut Engine::default(), Allowance::shared(Limits::MAX_TIME, 1), &Stop::default(), |_| {});
        let grades = (0..review.history.moves().len()).map(|index| review.grade(index)).collect();
        (review, grades)
    }

    #[test]
    fn the_losing_move_is_singled_out_with_a_better_one() {
        let (review, grades) = review(GameKind::Tris, "4 0 8 1 2 5 6");
        assert_eq!(grades, [Best, Best, Best, Blunder, Best, Best, Best]);
        assert_eq!(review.turning_point(), Some(3));
        let judgement = review.judgement(3);
        assert_eq!(judgement.better, Some(Cell::new(2)));
        assert!(
            judgement.reason.starts_with("throws away the draw: crosses win in 2, starting with 2"),
            "{judgement:?}"
        );
    }

    #[test]
    fn spacca_openings_and_slow_wins_are_told_apart() {
        assert_eq!(review(GameKind::Spacca, "d4").1, [Best]);
        assert_eq!(review(GameKind::Spacca, "b2").1, [Slower]);
        assert_eq!(review(GameKind::Spacca, "a1").1, [Blunder]);
    }

    #[test]
    fn the_last_shot_of_a_lost_sky_is_the_blunder() {
        let (review, grades) = review(GameKind::Stars, "4 1 3 5 7");
        assert_eq!((grades[0], grades[4], review.turning_point()), (Best, Blunder, Some(4)));
    }

    #[test]
    fn a_bound_decides_only_when_it_must() {
        let grade = |before, after| {
            let findings = [before, after].map(|verdict| Finding { verdict, best: None }).to_vec();
            Review { history: history(GameKind::Spacca, "d4"), findings }.grade(0)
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
