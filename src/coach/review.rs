//! Judges every move of a game, and picks the few that mattered.

use std::time::Duration;

use super::judgement::{Grade, Judgement, judgement};
use super::survey::{self, Appraisal};
use crate::grid::{Move, Side};
use crate::model::coaching::MoveVerdict;
use crate::model::{Game, History, Position};
use crate::search::{Allowance, Distance, Finding, Standing, Stop, Verdict};

/// A win or a loss that is this near can be seen, so missing it is worth a second try.
const WITHIN_SIGHT: u8 = 4;
const MISTAKES_A_GAME: usize = 3;
/// A game is decided once its winner's chances never again fall below this.
const DECIDED: f64 = 0.9;
/// A level's count of nodes suits a slow machine. A usual one is so many times as fast.
const USUAL_SPEED: u64 = 3;

/// The nodes that take about so long. A review counts nodes, so that a game gets the same one each time.
pub fn allowance(game: Game, time: Duration) -> Allowance {
    Allowance::counted(time.as_millis() as u64 * game.best_level().nodes_per_ms * USUAL_SPEED)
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

    /// A review that was kept, unless its appraisals do not fit the game.
    pub fn restored(history: &History, appraisals: Vec<Appraisal>) -> Option<Self> {
        let fits = |(ply, appraisal): (usize, &Appraisal)| {
            let legal = history.position_after(ply).legal_moves();
            let moves = [appraisal.proof.best, appraisal.estimate.map(|estimate| estimate.best)];
            moves.into_iter().flatten().all(|mv| mv.index() < Move::LIMIT && legal.contains(mv))
                && appraisal.estimate.is_none_or(|estimate| estimate.chance.value() < 1.0)
        };
        let is_sound = appraisals.len() == history.moves().len() + 1 && appraisals.iter().enumerate().all(fits);
        is_sound.then(|| Self::new(history, appraisals))
    }

    /// How many moves it took to decide the game. For a game that never was, that is all of them.
    fn decided_after(&self, history: &History) -> usize {
        let leader = |ply: usize| {
            let chance = self.appraisals[ply].evaluation().chance()?;
            let to_move = history.position_after(ply).to_move();
            [(to_move, chance), (!to_move, chance.reversed())].into_iter().find(|(_, chance)| chance.value() >= DECIDED)
        };
        let end = self.judgements.len();
        let Some((winner, _)) = leader(end) else { return end };
        (0..end).rfind(|&ply| leader(ply).is_none_or(|(side, _)| side != winner)).map_or(0, |open| open + 1)
    }

    /// The moves that a side chose, by their place in the game.
    fn moves_of(&self, history: &History, side: Side) -> impl DoubleEndedIterator<Item = (usize, &Judgement)> {
        let played = self.judgements.iter().enumerate().skip(history.preset());
        played.filter(move |&(ply, _)| history.position_after(ply).to_move() == side)
    }

    /// The mean of a side's grades, in percent. In a hopeless game any move looks good, so there only proofs count.
    pub fn accuracy(&self, history: &History, side: Side) -> Option<usize> {
        let is_telling = |&(ply, judged): &(usize, &Judgement)| {
            let had = self.appraisals[ply].evaluation().chance();
            judged.verdict != MoveVerdict::Unknown || had.is_none_or(|had| had.reversed().value() < DECIDED)
        };
        let points: Vec<usize> = self
            .moves_of(history, side)
            .filter(is_telling)
            .filter_map(|(_, judged)| judged.grade)
            .map(Grade::percent)
            .collect();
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
    /// None comes after the game was decided, and a move in a lost game had nothing to lose.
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
        let mut plies: Vec<usize> = (history.preset()..self.decided_after(history)).filter(matters).collect();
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
    fn a_mistake_names_its_punishment_and_none_comes_after_the_game_was_decided() {
        let gomoku = crate::testing::GOMOKU;
        let history = crate::testing::history(gomoku, "h8 i9 k6 i8 i7 a1 j6 g9 k5 c1 l4");
        let review = Review::work(&history, Allowance::counted(3_000_000), &Stop::default(), |_| {});
        let moments = review.key_moments(&history, |_| true);
        assert!(!moments.is_empty() && moments.iter().all(|&ply| ply <= 5), "{moments:?}");
        let ply = moments[0];
        let (reply, idea) = review.judgements[ply].flaw.punishment.clone().unwrap();
        let position = history.position_after(ply + 1);
        assert!(position.play(reply).is_ok() && (idea.stones - position.arrangement().taken()).is_empty());
        assert_eq!(Review::restored(&history, review.appraisals.clone()), Some(review.clone()));
        assert_eq!(Review::restored(&history.truncated(3), review.appraisals), None);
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
