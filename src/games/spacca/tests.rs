use std::collections::HashSet;
use std::time::Duration;

use rand::seq::IteratorRandom;

use super::levels::BEGINNER;
use crate::games::bitboard::Bitboard;
use crate::games::lines::solver::Solver;
use crate::games::lines::{Board, Minimax};
use crate::games::skills::PERFECT;
use crate::grid::{Cell, Side};
use crate::model::{History, Level, Outcome, Setup};
use crate::search::{Budget, Limits, Rng, Seed, Stop};
use crate::testing::{SPACCA, as_spacca, shape, spacca};

fn choice(board: Board, level: Level, seed: u64) -> Cell {
    let budget = Budget::counting(50_000, &Stop::default());
    SPACCA.usual_engine().analyse(as_spacca(board), level, Seed(seed), &budget).choice().unwrap().cell()
}

fn repeatable(milliseconds: u64) -> Limits {
    Limits { time: Duration::from_millis(milliseconds), threads: 1, repeatable: true }
}

#[test]
fn every_level_knows_that_joining_two_runs_wins() {
    let board = spacca("a1 a7 b1 b7 d1 d6 e1 e7 f1 g1");
    for &level in SPACCA.levels {
        assert_eq!(as_spacca(board).move_name(choice(board, level, 0)), "c1", "{level:?}");
    }
}

#[test]
fn every_level_finishes_games_on_odd_boards() {
    for shape in ["3x3/6", "3x10/3", "10x6/6", "8x8/3"].map(|name| SPACCA.boards.read(name).unwrap()) {
        for &level in SPACCA.levels {
            let start = History::new(Setup::usual(SPACCA, shape));
            let game = crate::testing::duel(start, [level, BEGINNER], repeatable(2));
            assert!(game.history.position().outcome().is_some(), "{level:?} on {shape}");
        }
    }
}

#[test]
fn every_level_varies_and_a_seed_repeats_it() {
    for &level in SPACCA.levels {
        let choices =
            |seeds: std::ops::Range<u64>| seeds.map(|seed| choice(spacca("d4"), level, seed)).collect::<Vec<_>>();
        assert_eq!(choices(0..8), choices(0..8), "{level:?}");
        assert!(HashSet::<Cell>::from_iter(choices(0..8)).len() > 1, "{level:?}");
    }
}

/// Completes its own fours, blocks threes, and otherwise plays next to its stones.
fn newcomer(board: Board, rng: &mut Rng) -> Cell {
    let side = board.to_move();
    let is_near = |&cell: &Cell| board.stones(side).iter().any(|stone| board.size().distance(cell, stone) == 1);
    let options =
        [board.threats(side), board.threats(!side), board.free().iter().filter(is_near).collect(), board.free()];
    options.into_iter().find_map(|cells: Bitboard| cells.iter().choose(rng)).unwrap()
}

#[test]
fn a_newcomer_beats_the_beginner_seven_times_in_ten() {
    for side in Side::BOTH {
        let wins = (0..200).filter(|&game| {
            let mut board = spacca("");
            let rng = &mut Seed(game).rng();
            while board.outcome().is_none() {
                let seed = Seed(game).branch(board.taken().len()).0;
                board = board.with(if board.to_move() == side {
                    newcomer(board, rng)
                } else {
                    choice(board, BEGINNER, seed)
                });
            }
            board.outcome() == Some(Outcome::Won(side))
        });
        let wins = wins.count();
        assert!(wins >= 140, "as {side:?}: {wins} of 200");
    }
}

#[test]
fn a_lost_perfect_player_leaves_the_fewest_winning_replies() {
    let mut minimax = Minimax::default();
    let rng = &mut Seed(9).rng();
    let mut tested = 0;
    for _ in 0..60 {
        let board = crate::testing::random_board(shape("4x3/3"), 3, rng);
        let verdict = minimax.verdict(board);
        if verdict.merit() >= 0 {
            continue;
        }
        let longest: Vec<Cell> =
            board.free().iter().filter(|&cell| minimax.value_of_move(board, cell) == verdict).collect();
        let mut winning_replies = |cell| {
            let after = board.with(cell);
            after.free().iter().filter(|&reply| minimax.value_of_move(after, reply).merit() > 1).count()
        };
        let fewest = longest.into_iter().map(&mut winning_replies).min();
        assert_eq!(Some(winning_replies(choice(board, PERFECT, 0))), fewest, "{board:?}");
        tested += 1;
    }
    assert!(tested > 10);
}

#[test]
fn every_level_counts_its_work_and_its_depth_only_grows() {
    for &level in SPACCA.levels {
        let budget = Budget::counting(50_000, &Stop::default());
        let analysis = SPACCA.usual_engine().analyse(as_spacca(spacca("d4")), level, Seed(1), &budget);
        let credited: u64 = analysis.counts.candidates.iter().map(|(_, nodes)| nodes).sum();
        assert!(
            analysis.depth >= 1 && (analysis.counts.nodes / 2..=analysis.counts.nodes).contains(&credited),
            "{level:?}"
        );
        assert!(
            analysis.stages.is_sorted_by_key(|stage| (stage.analysis.depth, stage.analysis.counts.nodes)),
            "{level:?}"
        );
    }
}

#[test]
fn wherever_the_expert_is_stopped_its_reason_is_true_of_its_move() {
    let board = spacca("d5 d4 e4 c6 c4");
    let expert = SPACCA.levels[3];
    let mut claims = 0;
    for nodes in (0..40).map(|n| 50 + n * n * 20) {
        let analysis = SPACCA.usual_engine().analyse(
            as_spacca(board),
            expert,
            Seed(nodes),
            &Budget::counting(nodes, &Stop::default()),
        );
        if let crate::search::Reason::Survives { moves } = analysis.reason {
            let mut solver = Solver::default();
            let budget = Budget::unlimited();
            let mut reply = solver.at(board.with(analysis.choice().unwrap().cell()), &budget);
            assert_eq!(reply.wins_within(moves), Ok(false), "{analysis:?}");
            claims += 1;
        }
    }
    assert!(claims > 10);
}

#[test]
fn in_a_game_perfect_does_not_wait_for_the_exact_distance() {
    let position = Setup::usual(SPACCA, SPACCA.boards.read("9x4/4").unwrap()).position;
    let budget = PERFECT.budget(Limits::one_thread(Limits::MAX_TIME), &Stop::default());
    let mut engine = SPACCA.usual_engine();
    engine.close_book();
    let distance = engine.analyse(position, PERFECT, Seed(0), &budget).verdict.distance().unwrap();
    assert!(!distance.exact && distance.moves >= 12, "{distance:?}");
}
