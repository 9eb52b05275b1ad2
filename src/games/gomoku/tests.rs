use std::collections::BTreeSet;

use rand::seq::IteratorRandom;
use strum::VariantArray;

use super::board::{Board, ForcedMove, Points, Rule, Threat};
use super::levels::{EXPERT, MASTER};
use super::novice::Attention;
use super::rules::{RULE_SETS, board_of, move_of};
use super::{fair, fours};
use crate::coach::puzzle::Request;
use crate::coach::why::Why;
use crate::grid::{Cells, Moves, Side, Size};
use crate::model::coaching::Aim;
use crate::model::{Entrant, History, Level, Outcome, Position, Setup, Start, TrainingStage, notation};
use crate::search::{Budget, Rng, Seed, Standing, Stop, Verdict};
use crate::testing::{GOMOKU, on_board, position};

fn under(board: &str, moves: &str) -> Position {
    notation::parse(on_board(GOMOKU, board), moves).unwrap().position()
}

fn counting(nodes: u64) -> Budget<'static> {
    Budget::unlimited().within(crate::search::Scope::of_nodes(nodes))
}

/// Every position of a game between novices.
fn novices_game(board: &str, attention: f64, rng: &mut Rng) -> Vec<Position> {
    let next = |position: &Position| {
        let after = position.after(move_of(position, Attention(attention).pick(&mut board_of(position), rng)));
        after.outcome().is_none().then_some(after)
    };
    std::iter::successors(Some(on_board(GOMOKU, board).position), next).collect()
}

#[test]
fn six_in_a_row_win_only_where_the_rule_says_so() {
    let black = "c8 c1 d8 e1 e8 g1 g8 i1 h8 k1";
    let white = "a15 c8 c1 d8 e1 e8 g1 g8 i1 h8 k1 f8";
    let [freestyle, standard, renju] = RULE_SETS.each_ref().map(|rule| format!("15x15 {}", rule.name));
    assert_eq!(under(&freestyle, &format!("{black} f8")).winning_cells().len(), 6);
    assert_eq!([under(&standard, &format!("{black} f8")).outcome(), under(&standard, white).outcome()], [None; 2]);
    assert_eq!(under(&renju, white).outcome(), Some(Outcome::Won(Side::Second)));
    let refusal = notation::parse(on_board(GOMOKU, &renju), &format!("{black} f8")).unwrap_err().to_string();
    assert!(refusal.ends_with("Black may not make six or more in a row"), "{refusal}");
}

#[test]
fn forbidden_points_agree_with_piskvorks_referee() {
    for line in include_str!("../../../tests/data/gomoku-forbidden.tsv").lines() {
        let (diagram, expected) = line.split_once('\t').unwrap();
        let position = under("15x15 renju", diagram);
        let expected: Moves = expected.split(' ').filter_map(|name| position.parse_move(name).ok()).collect();
        assert_eq!(Moves::from(position.free()) - position.legal_moves(), expected, "{diagram}");
        assert!(expected.iter().all(|mv| GOMOKU.forbidding(&position, mv).len() >= 3 && position.play(mv).is_err()));
    }
}

#[test]
fn two_fours_on_one_line_are_forbidden_and_a_five_never_is() {
    let with_row = |row: &str| {
        let position = under(
            "15x15 renju",
            &format!("{0}{row:.<15}{1} x", ".............../".repeat(7), "/...............".repeat(7))
                .replace('X', "."),
        );
        position.play(crate::grid::Move::new(7 * 15 + row.find('X').unwrap())).is_ok()
    };
    assert_eq!([".x.xXx.x", ".xx.Xx.xx", ".xxx.X.xxx", ".xxXxx.x"].map(with_row), [false, false, false, true]);
}

#[test]
fn the_set_in_line_with_a_point_holds_those_that_could_share_a_five() {
    let whole = Points::whole(Size::new(20, 20));
    for point in whole.iter() {
        let expected: Points = whole.iter().filter(|other| other.is_in_line_with(point)).collect();
        assert_eq!(Points::in_line_with(point) & whole, expected);
    }
}

#[test]
fn taking_moves_back_leaves_the_board_as_a_fresh_one() {
    let rng = &mut Seed(1).rng();
    for &rule in Rule::VARIANTS {
        for position in novices_game(&format!("20x17 {rule}"), 0.9, rng) {
            let mut board = board_of(&position);
            let fresh = board_of(&position);
            let detour: Vec<_> = board.free().iter().sample(rng, 6);
            for &point in &detour {
                board.play(point);
            }
            for _ in &detour {
                board.undo();
            }
            assert_eq!((board.key(), board.candidates()), (fresh.key(), fresh.candidates()));
            for side in Side::BOTH {
                assert_eq!(
                    board.making_at_least(side, Threat::Preparing),
                    fresh.making_at_least(side, Threat::Preparing)
                );
                assert!(
                    board.free().iter().all(|point| board.patterns(point, side) == board.lines().patterns(point, side))
                );
                let fives: Cells =
                    board.making(side, Threat::Five).iter().map(|point| point.cell(board.size())).collect();
                assert_eq!(Moves::from(fives), position.threats(side));
            }
        }
    }
}

/// By trying every move, with the rules alone.
fn wins_within(position: Position, moves: u8) -> bool {
    let wins = |after: Position| {
        after.outcome().map_or_else(|| moves > 1 && loses_within(after, moves - 1), |outcome| outcome != Outcome::Draw)
    };
    !position.threats(position.to_move()).is_empty() || position.legal_moves().iter().any(|mv| wins(position.after(mv)))
}

fn loses_within(position: Position, moves: u8) -> bool {
    position
        .legal_moves()
        .iter()
        .map(|mv| position.after(mv))
        .all(|after| after.outcome().is_none() && wins_within(after, moves))
}

#[test]
fn every_proof_on_a_small_board_stands_up_to_brute_force() {
    let rng = &mut Seed(2).rng();
    for rule in Rule::VARIANTS {
        let mut engine = GOMOKU.engine(1);
        let mut long_proofs = 0;
        while long_proofs < 12 {
            // Stones that are scattered, and make no four, leave more to play for than a game's do.
            let scatter = |position: Position| {
                let quiet =
                    |after: &Position| after.outcome().is_none() && after.threats(position.to_move()).is_empty();
                position.legal_moves().iter().choose(rng).map(|mv| position.after(mv)).filter(quiet).unwrap_or(position)
            };
            let tries = std::iter::successors(Some(on_board(GOMOKU, &format!("7x6 {rule}")).position), {
                let mut scatter = scatter;
                move |&position| Some(scatter(position))
            });
            let Some(position) = tries.take(200).find(|position| position.free().len() <= 13) else { continue };
            let verdict = engine.solve(position, &Budget::unlimited()).verdict;
            let holds_within = |moves| {
                if let Verdict::Win(_) = verdict { wins_within(position, moves) } else { loses_within(position, moves) }
            };
            match verdict.distance() {
                Some(distance) => {
                    assert!(holds_within(distance.moves), "{position:?}");
                    assert!(
                        !distance.exact || distance.moves == 1 || !holds_within(distance.moves - 1),
                        "{position:?}"
                    );
                    long_proofs += usize::from(distance.moves > 2);
                }
                None => assert!(!wins_within(position, 2), "{position:?}"),
            }
        }
    }
}

#[test]
fn no_stone_outside_the_zone_stops_a_win_by_fours() {
    let rng = &mut Seed(3).rng();
    let mut checked = 0;
    let replays = |board: &mut Board, sequence: &[_]| {
        let mut board = board.clone();
        for &point in sequence {
            match board.forced_move() {
                ForcedMove::Lose(_) => break,
                ForcedMove::Win(_) => return false,
                ForcedMove::Block(block) if block != point => return false,
                _ if !board.allows(point, board.to_move()) => return false,
                _ => board.play(point),
            }
        }
        matches!(board.forced_move(), ForcedMove::Lose(_))
    };
    for rule in Rule::VARIANTS.iter().cycle().take(60) {
        for position in novices_game(&format!("15x15 {rule}"), 0.7, rng) {
            let mut board = board_of(&position);
            let Some(sequence) = fours::find(&mut board, 9, 200).0.filter(|_| board.forced_move() == ForcedMove::None)
            else {
                continue;
            };
            let outside = board.free() - fours::zone(&mut board, &sequence);
            board.pass();
            assert!(outside.iter().all(|point| board.after(point, |board| replays(board, &sequence))), "{position:?}");
            checked += usize::from(sequence.len() > 3);
        }
    }
    assert!(checked > 10, "{checked}");
}

#[test]
fn master_proves_what_rapfi_found() {
    for line in include_str!("../../../tests/data/gomoku-decided.tsv").lines() {
        let [rule, moves, result, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let analysis =
            GOMOKU.engine(16).analyse(under(&format!("15x15 {rule}"), moves), MASTER, Seed(0), &counting(600_000));
        assert_eq!(analysis.verdict.standing().to_string(), result, "{line}");
    }
}

#[test]
fn when_it_is_lost_it_still_blocks() {
    for (moves, blocks) in
        [("h8 a1 i8 a3 j8 a5 k8", "g8 l8"), ("h8 a1 i8 a15 j9 o1 j10 o15 j8", "f8 g8 k8 l8 j6 j7 j11 j12")]
    {
        let position = position(GOMOKU, moves);
        let analysis = GOMOKU.engine(16).analyse(position, MASTER, Seed(0), &counting(100_000));
        let choice = position.move_name(analysis.choice().unwrap());
        assert!(
            analysis.verdict.standing() == Standing::Loss && blocks.split(' ').any(|block| block == choice),
            "{choice}"
        );
    }
}

#[test]
fn every_level_moves_legally_with_no_time_and_repeats_with_its_seed() {
    let mut engine = GOMOKU.engine(1);
    for position in novices_game("9x9 renju", 1.0, &mut Seed(4).rng()).into_iter().step_by(5) {
        for &level in GOMOKU.levels {
            let mut choose = |nodes| {
                engine.forget();
                engine.analyse(position, level, Seed(1), &counting(nodes)).choice().unwrap()
            };
            assert!(position.play(choose(1)).is_ok() && choose(2_000) == choose(2_000));
        }
    }
}

#[test]
fn a_rival_who_overlooks_moves_varies_them_but_always_blocks_and_wins() {
    let choices = |moves| -> BTreeSet<String> {
        let position = position(GOMOKU, moves);
        let analyse = |seed| GOMOKU.engine(1).analyse(position, Level::rival(6), Seed(seed), &counting(2_000));
        (0..20).map(|seed| position.move_name(analyse(seed).choice().unwrap())).collect()
    };
    assert!(choices("h8 i9 g9").len() > 3);
    assert_eq!(Vec::from_iter(choices("h8 g8 i8 a1 j8 a3 k8")), ["l8"]);
    assert_eq!(Vec::from_iter(choices("h8 g8 i8 a1 j8 a3 k8 a5")), ["l8"]);
    assert!(choices("h8 a1 i8 a15 j8").iter().all(|block| ["g8", "k8"].contains(&block.as_str())));
}

#[test]
fn a_search_beats_a_player_who_looks_one_move_ahead() {
    let limits = crate::search::Limits { time: std::time::Duration::from_secs(1), threads: 1, repeatable: true };
    let start = History::new(on_board(GOMOKU, "15x15"));
    let levels = [GOMOKU.levels[1], EXPERT];
    let duel = crate::testing::duel(start, levels, limits);
    assert_eq!(duel.outcome(), Some(Outcome::Won(Side::Second)));
}

#[test]
fn why_answers_every_defence_or_says_what_it_expects() {
    let why = |moves| {
        Why::work(
            GOMOKU.engine(16).as_mut(),
            position(GOMOKU, moves),
            &Budget::new(crate::search::Limits::one_thread(std::time::Duration::from_secs(60)), &Stop::default()),
            |_| {},
        )
    };
    let lost = why("h8 h7 i8 k10 j9 g10 j10 l7 j8");
    assert_eq!(lost.defences.iter().map(|defence| defence.moves.len()).sum::<usize>(), 216);
    assert!(
        lost.defences.iter().all(|defence| defence.answer.is_some())
            && lost.position_after(lost.line.len()).outcome().is_some()
    );
    let open = why("h8 i9 k6");
    assert!(open.text().starts_with("Not proved; the estimate is") && open.line.len() > 2, "{}", open.text());
}

#[test]
fn each_kind_of_puzzle_is_found_and_only_its_solutions_pass() {
    for kind in Request::kinds(GOMOKU.usual_opening(), Seed(1)) {
        let puzzle = kind.generate(&Stop::default()).unwrap();
        let position = puzzle.history.position();
        let mut engine = GOMOKU.engine(16);
        let near = board_of(&position)
            .making_at_least(position.to_move(), Threat::Three)
            .iter()
            .map(|point| move_of(&position, point));
        for mv in near.take(4).chain(puzzle.solutions) {
            let refutation = engine.refute(position, mv, kind.aim(), &Budget::unlimited()).unwrap();
            assert_eq!(refutation.is_none(), puzzle.solutions.contains(mv), "{kind:?}");
            assert!(
                kind.aim() != Aim::Hold || refutation.is_none_or(|wrong| wrong.verdict.standing() == Standing::Win)
            );
        }
    }
}

#[test]
fn each_rule_has_a_hundred_fair_starts_and_a_sample_still_looks_even() {
    for (rule, list) in Rule::VARIANTS.iter().zip(fair::LISTS) {
        let starts: Vec<Position> =
            crate::games::fair::lines(list).map(|line| under(&format!("15x15 {rule}"), line)).collect();
        assert!(starts.len() >= 100);
        let chance = |&start: &Position| GOMOKU.engine(16).estimate(start, &counting(20_000)).unwrap().chance.value();
        assert!(starts.iter().step_by(30).map(chance).all(|chance| (0.3..0.7).contains(&chance)));
    }
    let setup = Setup { start: Start::Fair, ..on_board(GOMOKU, "7x7") };
    assert!(setup.deal(&mut Seed(1).rng(), &Budget::unlimited()).unwrap().preset() >= 3);
}

#[test]
fn training_from_nothing_learns_and_repeats_with_its_seed() {
    use crate::model::Form;
    let trainer = GOMOKU.trainer.unwrap();
    let stop = Stop::default();
    let practice =
        TrainingStage { game: GOMOKU, nodes: 60, form: Form::Network, threads: 1, seed: Seed(1), stop: &stop };
    let play = |count| {
        let games = std::sync::Mutex::new(Vec::new());
        trainer
            .play_itself(&trainer.built_in(), 0..count, practice, &|game| games.lock().unwrap().push(game.to_owned()))
            .unwrap();
        games.into_inner().unwrap()
    };
    let games = play(60);
    let untrained = trainer.untrained(Seed(1));
    assert_eq!(play(2), games[..2]);
    let games: Vec<_> = games.iter().map(String::as_str).collect();
    let fitted = [Form::Tables, Form::Network]
        .map(|form| trainer.fit(&untrained, &games, 3, TrainingStage { form, ..practice }, &|_| {}).unwrap());
    assert_ne!(fitted[0], fitted[1]);
    for weights in fitted {
        assert!(
            trainer
                .compare([Entrant::with(&weights), Entrant::with(&untrained)], 10, false, practice, &|_| {})
                .unwrap()
                .share
                > 0.7
        );
    }
}

#[test]
fn a_win_that_starts_with_a_well_hidden_threat_is_proved() {
    let rows = "......o......../.......x......./......xxo....../.....ooxxx...../.....xoooox..../.......xxo.o...";
    let diagram = format!("{0}{0}{rows}{1} x", ".............../", "/...............".repeat(7));
    let position = crate::model::diagram::read(GOMOKU, on_board(GOMOKU, "15x15 renju").parameters(), &diagram).unwrap();
    let budget = Budget::unlimited().within(crate::search::Scope::of_nodes(5_000_000));
    let analysis = GOMOKU.engine(64).analyse(position, GOMOKU.best_level(), Seed(0), &budget);
    assert_eq!((analysis.verdict.standing(), position.move_name(analysis.pv[0])), (Standing::Win, "i12".to_owned()));
}
