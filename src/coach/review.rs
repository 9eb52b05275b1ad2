//! Judges every move of a game, from the evaluations of the positions before and after it.

use std::cmp::Ordering;
use std::time::Duration;

use super::survey::{self, Appraisal};
use crate::grid::{Move, Side};
use crate::model::coaching::{MoveVerdict, Values};
use crate::model::{Game, History, Position};
use crate::search::{Allowance, Chance, Distance, Evaluation, Finding, Standing, Stop, Verdict};

/// A win or a loss that is this near can be seen, so missing it is worth a second try.
const WITHIN_SIGHT: u8 = 4;
const MISTAKES_A_GAME: usize = 3;
/// A level's count of nodes suits a slow machine. A usual one is so many times as fast.
const USUAL_SPEED: u64 = 3;

/// The nodes that take about so long. A review counts nodes, so that a game gets the same one each time.
pub fn allowance(game: Game, time: Duration) -> Allowance {
    Allowance::counted(time.as_millis() as u64 * game.best_level().nodes_per_ms * USUAL_SPEED)
}

/// How good a move is, by a proof or by an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// Its name in JSON, and on the screen.
    pub fn code(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
    /// `loss` is what a move has cost its player, in points that they could expect.
    fn of_loss(loss: f64) -> Self {
        match loss {
            ..0.05 => Self::Good,
            ..0.12 => Self::Inaccuracy,
            ..0.25 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// What it counts for in the accuracy.
    fn percent(self) -> usize {
        match self {
            Self::Good => 100,
            Self::Inaccuracy => 50,
            Self::Mistake => 25,
            Self::Blunder => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    /// What is proved.
    pub verdict: MoveVerdict,
    /// There is none until both positions have had a look.
    pub grade: Option<Grade>,
    /// The grade rests on an estimate.
    pub is_estimated: bool,
    /// What the player can expect after the move.
    pub chance: Option<Chance>,
    /// The points that the move has cost.
    pub loss: f64,
    /// The length of a proved win that the move may have let go.
    pub missed_win: Option<u8>,
    pub better: Option<Move>,
    pub reason: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each position, the starting one first.
    pub appraisals: Vec<Appraisal>,
    /// One for each move.
    pub judgements: Vec<Judgement>,
    /// The move that decided the game.
    pub turning_point: Option<usize>,
}

impl Review {
    /// A review in which nothing is known yet.
    pub fn blank(history: &History) -> Self {
        Self::new(history, vec![Appraisal::default(); history.moves().len() + 1])
    }

    /// Calls `report` whenever more is known. It brings its own engine, since one that had played the game would
    /// know more.
    pub fn work(history: &History, allowance: Allowance, stop: &Stop, mut report: impl FnMut(Self)) -> Self {
        let mut engine = history.game().usual_engine();
        let positions: Vec<Position> = (0..=history.moves().len()).map(|count| history.position_after(count)).collect();
        let progress = |appraisals: &[Appraisal]| report(Self::new(history, appraisals.to_vec()));
        Self::new(history, survey::positions(engine.as_mut(), &positions, allowance, stop, progress))
    }

    /// The moves that a side chose, by their place in the game.
    fn moves_of(&self, history: &History, side: Side) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        let played = self.judgements.iter().enumerate().skip(history.preset());
        played.filter(move |&(ply, _)| history.position_after(ply).to_move() == side)
    }

    /// The mean of a side's grades, in percent.
    pub fn accuracy(&self, history: &History, side: Side) -> Option<usize> {
        let points: Vec<usize> =
            self.moves_of(history, side).filter_map(|(_, judged)| judged.grade).map(Grade::percent).collect();
        (points.iter().sum::<usize>() + points.len() / 2).checked_div(points.len())
    }

    /// Whether any of a side's grades is not proved.
    pub fn rests_on_estimates(&self, history: &History, side: Side) -> bool {
        self.moves_of(history, side).any(|(_, judged)| judged.is_estimated)
    }

    /// Whether a move was made in a game that was already proved lost.
    pub fn was_lost(&self, ply: usize) -> bool {
        self.appraisals[ply].proof.verdict.standing() == Standing::Loss
    }

    /// A win was proved before the move, and nothing is proved after it.
    pub fn passes_up_a_win(&self, history: &History, ply: usize) -> bool {
        let [before, after] = [ply, ply + 1].map(|ply| self.appraisals[ply].proof);
        before.verdict.standing() == Standing::Win
            && !after.verdict.is_proved()
            && before.best != Some(history.moves()[ply])
    }

    /// The few moves that mattered and could have been seen, the plainest first, and the reader's before any other's.
    /// A move in a lost game is never among them, as it had nothing to lose.
    pub fn key_moments(&self, history: &History, is_the_readers: impl Fn(Side) -> bool) -> Vec<usize> {
        // How far off the win was that it missed, or that it allowed.
        let sight = |ply: usize| {
            let allowed = self.appraisals[ply + 1].proof.verdict.distance().map(|distance| distance.moves);
            self.judgements[ply].missed_win.into_iter().chain(allowed).min().filter(|&moves| moves <= WITHIN_SIGHT)
        };
        let matters = |&ply: &usize| {
            let Judgement { grade, is_estimated, .. } = self.judgements[ply];
            grade >= Some(Grade::Mistake) && (is_estimated || sight(ply).is_some() || Some(ply) == self.turning_point)
        };
        let mut plies: Vec<usize> = (history.preset()..self.judgements.len()).filter(matters).collect();
        plies.sort_by_cached_key(|&ply| {
            let Judgement { missed_win, loss, is_estimated, .. } = self.judgements[ply];
            let is_anothers = !is_the_readers(history.position_after(ply).to_move());
            (
                is_anothers,
                missed_win != Some(1),
                Some(ply) != self.turning_point || !(is_estimated || sight(ply).is_some()),
                sight(ply).unwrap_or(u8::MAX),
                -(1000.0 * loss) as i32,
            )
        });
        // The same move, overlooked again, is no new lesson.
        let mut lessons = Vec::new();
        plies.retain(|&ply| {
            let lesson = (history.position_after(ply).to_move(), self.judgements[ply].better);
            let is_new = lesson.1.is_none() || !lessons.contains(&lesson);
            lessons.push(lesson);
            is_new
        });
        plies.truncate(MISTAKES_A_GAME);
        plies
    }

    /// The positions of a side's proved blunders that are worth trying again: its last, and others within sight.
    pub fn mistakes(&self, history: &History, side: Side) -> Vec<Position> {
        let is_near =
            |index: usize| self.appraisals[index].proof.verdict.distance().is_some_and(|end| end.moves <= WITHIN_SIGHT);
        let blunders = self
            .moves_of(history, side)
            .rev()
            .filter(|(_, judged)| judged.verdict == MoveVerdict::Blunder || judged.missed_win.is_some());
        let chosen = blunders.enumerate().filter(|&(n, (index, _))| n == 0 || is_near(index) || is_near(index + 1));
        chosen.take(MISTAKES_A_GAME).map(|(_, (index, _))| history.position_after(index)).collect()
    }

    fn new(history: &History, mut appraisals: Vec<Appraisal>) -> Self {
        share_the_proofs(history, &mut appraisals);
        let judge = |(ply, &mv)| judgement(history.position_after(ply), mv, appraisals[ply], appraisals[ply + 1]);
        let judgements: Vec<Judgement> = history.moves().iter().enumerate().map(judge).collect();
        let played = &judgements[history.preset()..];
        let verdicts: Vec<MoveVerdict> = played.iter().map(|judged| judged.verdict).collect();
        let worst = played
            .iter()
            .enumerate()
            .filter(|(_, judged)| judged.grade >= Some(Grade::Mistake))
            .max_by_key(|(_, judged)| judged.grade);
        let estimated = worst.filter(|(_, judged)| judged.is_estimated).map(|(index, _)| index);
        let turning_point = history.game().turning_point(&verdicts).or(estimated).map(|index| history.preset() + index);
        Self { appraisals, judgements, turning_point }
    }
}

/// Adds what follows for each position from the proofs next to it, so that no two findings disagree.
fn share_the_proofs(history: &History, appraisals: &mut [Appraisal]) {
    let bound = |verdict: Verdict| verdict.distance().map(|distance| Distance::at_most(distance.moves));
    // A position is won if the move that was played there wins.
    for (ply, &mv) in history.moves().iter().enumerate().rev() {
        let played = history.position_after(ply).value_of_move(mv, appraisals[ply + 1].proof.verdict);
        if let (Standing::Win, Some(distance)) = (played.standing(), bound(played)) {
            appraisals[ply].learn(Finding { verdict: Verdict::Win(distance), best: Some(mv) });
        }
    }
    // After any move in a lost position, the other side wins.
    for ply in 0..history.moves().len() {
        let before = appraisals[ply].proof.verdict;
        let turn_passes = history.position_after(ply).to_move() != history.position_after(ply + 1).to_move();
        if let (Standing::Loss, Some(distance), true) = (before.standing(), bound(before), turn_passes) {
            appraisals[ply + 1].learn(Finding { verdict: Verdict::Win(distance), best: None });
        }
    }
}

fn verdict(Values { best, played }: Values) -> MoveVerdict {
    if !best.is_proved() || !played.is_proved() {
        return MoveVerdict::Unknown;
    }
    if best.standing() != played.standing() {
        return MoveVerdict::Blunder;
    }
    // A distance that is only a bound still decides, if the true one can differ only in the same direction.
    let (best_is_known, played_is_known) = match best {
        Verdict::Loss(_) => (played.is_final(), best.is_final()),
        _ => (best.is_final(), played.is_final()),
    };
    match played.merit().cmp(&best.merit()) {
        Ordering::Less if played_is_known => MoveVerdict::Slower,
        Ordering::Equal | Ordering::Greater if best_is_known => MoveVerdict::Best,
        _ => MoveVerdict::Unknown,
    }
}

fn judgement(position: Position, mv: Move, before: Appraisal, after: Appraisal) -> Judgement {
    let game = position.game();
    let left = position.evaluation_of_move(mv, after.evaluation());
    let values = Values { best: before.proof.verdict, played: left.verdict() };
    let verdict = verdict(values);
    let chances = before.evaluation().chance().zip(left.chance());
    let is_estimated = chances.is_some() && !(values.best.is_proved() && values.played.is_proved());
    let loss = chances.map_or(0.0, |(had, kept)| had.value() - kept.value());
    let is_let_go =
        values.played.standing() != Standing::Win && before.best() != Some(mv) && Grade::of_loss(loss) > Grade::Good;
    let missed_win = values
        .best
        .distance()
        .filter(|_| is_let_go && values.best.standing() == Standing::Win)
        .map(|distance| distance.moves);
    let grade = chances.map(|_| match verdict {
        MoveVerdict::Blunder => Grade::Blunder,
        MoveVerdict::Slower => Grade::Inaccuracy,
        // The estimate may fall after the best move too, as it looks a ply further.
        _ if before.best() == Some(mv) => Grade::Good,
        _ if missed_win.is_some() => Grade::of_loss(loss).max(Grade::Mistake),
        _ => Grade::of_loss(loss),
    });
    let mut reason = match (chances.filter(|_| is_estimated), missed_win) {
        (Some(_), Some(moves)) => format!("passes up a proved win within {moves}"),
        (Some((had, _)), None) => estimated_remark(position.after(mv), had, left, after, grade > Some(Grade::Good)),
        (None, _) => game.remark(position, mv, values).unwrap_or_else(|| remark(position, mv, values, after.proof)),
    };
    let better = before.best().filter(|&best| best != mv && grade > Some(Grade::Good));
    if let Some(best) = better {
        let name = position.move_in_words(best);
        reason += &match values.best {
            Verdict::Unknown => format!("; {name} looks better"),
            Verdict::Loss(_) => format!("; {name} would only have delayed the loss"),
            Verdict::Win(_) | Verdict::Draw => {
                let effect = game.idea(position, best, Values { played: values.best, ..values }).effect;
                format!("; {name} was better: it {effect}")
            }
        };
    }
    Judgement { verdict, grade, is_estimated, chance: left.chance(), loss, missed_win, better, reason }
}

/// `had` and `left` are for the player who has just moved.
fn estimated_remark(position: Position, had: Chance, left: Evaluation, after: Appraisal, is_worse: bool) -> String {
    let mover = position.game().piece(!position.to_move()).with_article();
    let reply = after.proof.best.filter(|_| matches!(after.proof.verdict, Verdict::Win(_)));
    let start = reply.map(|reply| format!(", starting with {}", position.move_in_words(reply))).unwrap_or_default();
    match left {
        Evaluation::Estimated(kept) if is_worse => {
            format!("by estimate, the chances of {mover} fall from {}% to {}%", had.percent(), kept.percent())
        }
        Evaluation::Proved(_) if is_worse => format!(
            "by estimate, the chances of {mover} were {}%, and now {}{start}",
            had.percent(),
            position.describe(after.proof.verdict)
        ),
        _ => position.describe_evaluation(after.evaluation()),
    }
}

fn remark(position: Position, mv: Move, values: Values, after: Finding) -> String {
    let now = position.after(mv).describe(after.verdict);
    match (verdict(values), values.best) {
        (MoveVerdict::Best, _) => format!("{}; {now}", position.game().idea(position, mv, values).effect),
        (MoveVerdict::Slower, Verdict::Win(_)) => format!("still wins, but more slowly: {now}"),
        (MoveVerdict::Slower, _) => format!("loses sooner than it had to: {now}"),
        (MoveVerdict::Blunder, best) => {
            let reply = after.best.filter(|_| matches!(after.verdict, Verdict::Win(_)));
            let punishment = reply.map(|reply| format!(", starting with {}", position.move_in_words(reply)));
            format!("throws away the {}: {now}{}", best.standing(), punishment.unwrap_or_default())
        }
        (MoveVerdict::Unknown, best) if best.is_proved() && values.played.is_proved() => {
            format!("keeps the result; {now}, but the exact distance is not proved")
        }
        (MoveVerdict::Unknown, _) => "not proved".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::MoveVerdict::{Best, Blunder, Slower, Unknown};
    use super::*;
    use crate::search::Limits;
    use crate::testing::{SPACCA, STARS, TRIS, history};

    fn review(game: Game, moves: &str) -> (Review, Vec<MoveVerdict>) {
        let allowance = Allowance::shared(Limits::MAX_TIME, 1);
        let review = Review::work(&history(game, moves), allowance, &Stop::default(), |_| {});
        let grades = review.judgements.iter().map(|judgement| judgement.verdict).collect();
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
        assert_eq!(judgement.better, Some(Move::new(2)));
        assert!(
            judgement.reason.starts_with("throws away the draw: crosses win in 2, starting with cell 2"),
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
            let findings = [before, after]
                .map(|verdict| Appraisal { proof: Finding { verdict, best: None }, estimate: None })
                .to_vec();
            Review::new(&history(SPACCA, "d4"), findings).judgements[0].verdict
        };
        let exactly = Distance::exactly;
        let at_most = Distance::at_most;
        assert_eq!(grade(Verdict::Win(exactly(6)), Verdict::Loss(at_most(5))), Best);
        assert_eq!(grade(Verdict::Win(exactly(6)), Verdict::Loss(at_most(8))), Unknown);
        assert_eq!(grade(Verdict::Win(at_most(6)), Verdict::Loss(exactly(8))), Slower);
        assert_eq!(grade(Verdict::Loss(exactly(9)), Verdict::Win(at_most(7))), Slower);
        assert_eq!(grade(Verdict::Loss(at_most(9)), Verdict::Win(exactly(7))), Unknown);
        assert_eq!(grade(Verdict::Loss(exactly(9)), Verdict::Win(at_most(9))), Unknown);
        assert_eq!(grade(Verdict::Unknown, Verdict::Win(exactly(1))), Unknown);
    }

    #[test]
    fn a_game_that_is_too_large_to_prove_is_graded_by_estimates_which_never_pass_for_proofs() {
        let moves = "a1 d4 h8 e5 a8 d5 h1 e4 a4 c4 h5";
        let history = crate::model::notation::parse(crate::testing::on_board(SPACCA, "8x8/5"), moves).unwrap();
        let mut engine = SPACCA.usual_engine();
        let mut look = |count| Appraisal {
            proof: Finding::default(),
            estimate: engine.estimate(history.position_after(count), &crate::search::Budget::unlimited()),
        };
        let review = Review::new(&history, (0..=history.moves().len()).map(&mut look).collect());
        assert!(
            review
                .judgements
                .iter()
                .all(|judged| judged.verdict == Unknown && judged.is_estimated && judged.reason.contains("estimate"))
        );
        assert!(review.moves_of(&history, Side::First).any(|(_, judged)| judged.grade >= Some(Grade::Mistake)));
        let [corners, centre] = Side::BOTH.map(|side| review.accuracy(&history, side).unwrap());
        assert!(corners < 60 && centre > 80, "{corners} {centre}");
        assert!(review.turning_point.is_some_and(|ply| ply % 2 == 0));
        assert!(review.mistakes(&history, Side::First).is_empty());
    }
}
