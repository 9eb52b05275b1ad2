//! One truth: the referee, the prover, the puzzle maker, Why and the review, held against each other.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::levels::MASTER;
use super::rules::RULE_SETS;
use crate::coach::puzzle::Request;
use crate::coach::review::{self, Review};
use crate::coach::why::Why;
use crate::coach::{hint, remark};
use crate::grid::{Cells, Side};
use crate::model::coaching::Aim;
use crate::model::{Arrangement, History, Outcome, Position, Setup, Voice, notation};
use crate::search::{Budget, Distance, Rng, Seed, Standing, Stop, Verdict};
use crate::testing::{FORZA, GOMOKU, history, on_board};

const BEFORE_A_STALEMATE: &str = "xxooxxx/oooxxox/xoxxxox/oo..oxx/xxxoxxo/xxxoxxo o";

/// The true verdict, by trying every move with the rules alone.
#[derive(Default)]
struct BruteForce(HashMap<Arrangement, Verdict>);

impl BruteForce {
    fn verdict(&mut self, position: Position) -> Verdict {
        if let Some(known) = position.final_verdict().or(self.0.get(position.arrangement()).copied()) {
            return known;
        }
        let values =
            position.legal_moves().iter().map(|mv| position.value_of_move(mv, self.verdict(position.after(mv))));
        let best = values.max_by_key(|value| value.merit()).unwrap();
        self.0.insert(*position.arrangement(), best);
        best
    }
}

#[track_caller]
fn assert_is_true(claim: Verdict, truth: Verdict, position: Position) {
    let is_true = match (claim.distance(), truth.distance()) {
        _ if !claim.is_proved() => true,
        _ if claim.standing() != truth.standing() => false,
        (Some(claimed), Some(real)) => claimed.moves == real.moves || (!claimed.exact && claimed.moves > real.moves),
        _ => true,
    };
    assert!(is_true, "{claim:?}, but {truth:?}: {}", crate::model::diagram::write(position));
}

/// A small board with a few free points. Those where Black has a foul or White a five are most often left free,
/// since that is where the odd endings are.
fn crowded(rule: &str, rng: &mut Rng) -> Position {
    let parameters = on_board(GOMOKU, &format!("7x6 {rule}")).parameters();
    let renju = on_board(GOMOKU, "7x6 renju").parameters();
    loop {
        let mut pieces = [Cells::NONE; 2];
        let mut kept_free = Cells::NONE;
        let free_points = rng.random_range(2..=7);
        let blacks_share = rng.random_range(0.5..0.7);
        for cell in parameters.size.cells().iter().sample(rng, parameters.size.area()) {
            let side = if rng.random_bool(blacks_share) { Side::First } else { Side::Second };
            let mut with_it = pieces;
            with_it[side] |= cell;
            let Ok(before) = Position::arranged(GOMOKU, renju, pieces, Some(side)) else { break };
            let is_sharp = before.play(cell.into()).map_or(true, |after| after.outcome().is_some());
            if is_sharp && rng.random_bool(0.7) {
                kept_free |= cell;
            } else if is_sharp {
                pieces[!side] |= cell;
            } else if (before.free() - kept_free).len() + kept_free.len() > free_points {
                pieces = with_it;
            }
        }
        let to_move = *Side::BOTH.choose(rng).unwrap();
        if let Ok(position) = Position::arranged(GOMOKU, parameters, pieces, Some(to_move))
            && position.outcome().is_none()
            && position.free().len() <= 7
        {
            return position;
        }
    }
}

/// Chance hardly ever gives a stalemate, so this changes a few points of a position that is one move from it.
fn near_a_stalemate(rng: &mut Rng) -> Position {
    let start = notation::parse(on_board(GOMOKU, "7x6 renju"), BEFORE_A_STALEMATE).unwrap().position();
    loop {
        let mut pieces = start.arrangement().pieces;
        for cell in start.size().cells().iter().sample(rng, 5) {
            let owner = [Some(Side::First), Some(Side::Second), None, None][rng.random_range(0..4)];
            if rng.random_bool(0.6) {
                pieces =
                    Side::BOTH.map(|side| if owner == Some(side) { pieces[side] | cell } else { pieces[side] - cell });
            }
        }
        let position = Position::arranged(GOMOKU, start.parameters(), pieces, Side::BOTH.choose(rng).copied());
        if let Some(position) = position.ok().filter(|position| position.outcome().is_none()) {
            return position;
        }
    }
}

#[test]
fn white_wins_when_black_has_no_move_and_a_five_is_due() {
    let renju = on_board(GOMOKU, "15x15 renju");
    let start = notation::parse(renju, BEFORE_A_STALEMATE).unwrap().position();
    let finding = GOMOKU.engine(1).solve(start, &Budget::unlimited());
    assert_eq!(finding.verdict, Verdict::Win(Distance::exactly(1)));
    let end = start.after(finding.best.unwrap());
    assert!(end.is_stalemate() && end.outcome() == Some(Outcome::Won(Side::Second)));
    // With White to move, the same stones are a game that goes on.
    let turned = Position::arranged(GOMOKU, end.parameters(), end.arrangement().pieces, Some(Side::Second));
    assert_eq!(turned.unwrap().outcome(), None);
}

#[test]
fn on_crowded_boards_all_that_is_called_proved_is_true() {
    let rng = &mut Seed(29).rng();
    let mut stalemates = 0;
    for (rule, cases) in RULE_SETS.iter().zip([40, 60, 400]) {
        let mut engine = GOMOKU.engine(1);
        for case in 0..cases {
            let position = if case < 150 { crowded(rule.name, rng) } else { near_a_stalemate(rng) };
            let mut brute_force = BruteForce::default();
            let truth = brute_force.verdict(position);
            let budget = || Budget::unlimited().within(crate::search::Scope::of_nodes(20_000));

            let analysis = engine.analyse(position, MASTER, Seed(0), &budget());
            assert_is_true(analysis.verdict, truth, position);
            analysis.pv.iter().try_fold(position, |reached, &mv| reached.play(mv)).unwrap();

            let verdict = engine.solve(position, &budget()).verdict;
            assert_is_true(verdict, truth, position);
            if let Some((winner, distance)) = position.winner(verdict) {
                let why = Why::work(engine.as_mut(), position, &Budget::unlimited(), |_| {});
                let end = why.position_after(why.line.len());
                assert_eq!(end.outcome(), Some(Outcome::Won(winner)), "{position:?}");
                assert!(why.line.len().div_ceil(2) <= distance.moves.into());
                stalemates += usize::from(end.is_stalemate());
            }

            for mv in position.legal_moves() {
                let value = position.value_of_move(mv, brute_force.verdict(position.after(mv)));
                let ruling = engine.refute(position, mv, Aim::WinIn(1), &budget()).unwrap();
                assert_eq!(ruling.is_none(), value == Verdict::Win(Distance::exactly(1)), "{position:?}");
                if let Some(refutation) = ruling {
                    assert_is_true(refutation.verdict, brute_force.verdict(position.after(mv)), position);
                }
            }
        }
    }
    assert!(stalemates >= 5, "{stalemates}");
}

#[test]
fn on_crowded_boards_a_review_says_only_what_is_true() {
    let rng = &mut Seed(30).rng();
    for case in 0..40 {
        let start = if case < 20 { crowded("renju", rng) } else { near_a_stalemate(rng) };
        let mut game = History::new(Setup::given(start));
        while let Some(mv) = game.position().legal_moves().iter().choose(rng) {
            game.play(mv).unwrap();
        }
        let review = Review::work(&game, crate::search::Allowance::counted(200_000), &Stop::default(), |_| {});
        let mut brute_force = BruteForce::default();
        for (ply, appraisal) in review.appraisals.iter().enumerate() {
            let position = game.position_after(ply);
            assert_is_true(appraisal.proof.verdict, brute_force.verdict(position), position);
        }
    }
}

#[test]
fn why_and_the_hint_give_a_puzzles_own_win() {
    let winning_kinds = |board, seed| {
        let kinds = Request::kinds(on_board(GOMOKU, board).position, Seed(seed));
        kinds.into_iter().filter(|kind| kind.aim() != Aim::Hold && !kind.is_collected())
    };
    for kind in winning_kinds("15x15", 3).chain(winning_kinds("15x15 renju", 4)) {
        let puzzle = kind.generate(&Stop::default()).unwrap();
        let position = puzzle.history.position();
        let why = Why::work(GOMOKU.engine(16).as_mut(), position, &Budget::unlimited(), |_| {});
        assert_eq!(why.verdict.distance().unwrap().moves, kind.distance, "{kind:?}");
        assert!(puzzle.solutions.contains(why.line[0].mv) && why.line.len() < 2 * usize::from(kind.distance));
        let hint = hint::find(GOMOKU.engine(16).as_mut(), position, Seed(0), &Budget::unlimited()).unwrap();
        assert!(puzzle.solutions.contains(hint.mv), "{kind:?}");
    }
    let position = history(GOMOKU, "i9 g11 i11 h12 i13 i12 j12 g9 k11 h14 j10 h8").position();
    let why = Why::work(GOMOKU.engine(16).as_mut(), position, &Budget::unlimited(), |_| {});
    assert_eq!((why.verdict, position.move_name(why.line[0].mv)), (Verdict::Win(Distance::exactly(3)), "j11".into()));
}

#[test]
fn no_move_matters_once_the_game_is_lost_and_the_review_repeats() {
    let lost = "h8 h9 k11 i9 g9 i7 i10 j8 h10 k9 l10 j10 j9 i11 l8 k8 m9 n8 k7 n10 g10 f10 l11 l9 n11 m11 g11 g12 h6 g8 \
                i6 j6 i12 h11 h5 g6 j4 i5 h4 h7 g4 i4 f3 j7 e2";
    for game in [history(GOMOKU, lost), history(FORZA, "44444333311664366656535555")] {
        let allowance = review::allowance(game.game(), std::time::Duration::from_millis(400));
        let [review, again] = [(); 2].map(|()| Review::work(&game, allowance, &Stop::default(), |_| {}));
        assert_eq!(review, again);
        let moments = review.key_moments(&game, |_| true);
        assert!(moments.iter().chain(&review.turning_point).all(|&ply| !review.was_lost(ply)), "{moments:?}");
        assert!((0..game.moves().len()).any(|ply| review.was_lost(ply)));
        for (ply, judged) in review.judgements.iter().enumerate() {
            let said = remark::on_the_move(&review, &game, ply, &Voice::of_pieces(game.game())) + &judged.reason;
            let standing = review.appraisals[ply].proof.verdict.standing();
            let offers_a_cure =
                ["defence", "Better was", "was better", "lets"].iter().any(|words| said.contains(words));
            assert!(!offers_a_cure || matches!(standing, Standing::Win | Standing::Draw), "{said}");
        }
    }
}
