//! Pruning is where solvers lie, so the solver is held against searches that prune nothing.

mod cuts;
mod distances;

use std::collections::HashMap;

use rand::RngExt;

use super::*;
use crate::games::bitboard::Bitboard;
use crate::games::lines::Minimax;
use crate::grid::{Cell, Side};
use crate::model::{History, Setup};
use crate::search::{Distance, Limits, Seed, Stop, Verdict};
use crate::testing::{SPACCA, as_spacca, quiet_board, random_board, shape, spacca};

/// Whether the mover wins (1), draws (0) or loses (−1), by alpha-beta that knows only that a threat must be blocked.
fn plain_result(board: Board, mut alpha: i32, beta: i32, seen: &mut HashMap<(Board, i32, i32), i32>) -> i32 {
    let side = board.to_move();
    let key = (board, alpha, beta);
    if let Some(&value) = seen.get(&key) {
        return value;
    }
    if board.free().is_empty() || !board.threats(side).is_empty() {
        return i32::from(!board.free().is_empty());
    }
    for cell in board.threats(!side).first().map_or(board.free(), Bitboard::from) {
        alpha = alpha.max(-plain_result(board.with(cell), -beta, -alpha, seen));
        if alpha >= beta {
            break;
        }
    }
    seen.insert(key, alpha);
    alpha
}

#[test]
fn results_distances_moves_and_lines_equal_minimax() {
    let rng = &mut Seed(3).rng();
    let mut engine = SPACCA.usual_engine();
    for name in
        ["3x3/3", "4x3/3", "3x5/3", "4x4/3", "4x4/4", "5x4/4", "3x7/4", "5x5/4", "6x5/5", "10x3/4", "6x6/6", "8x8/5"]
    {
        for n in 0..20 {
            let free = rng.random_range(5..=8);
            let board = quiet_board(shape(name), free, rng);
            let position = as_spacca(board);
            let mut minimax = Minimax::default();
            let analysis = engine.analyse(position, SPACCA.best_level(), Seed(n), &Budget::unlimited());
            assert_eq!(analysis.verdict, minimax.verdict(board), "{board:?}");
            assert_eq!(minimax.value_of_move(board, analysis.choice().unwrap().cell()), analysis.verdict, "{board:?}");
            let end = History::from_moves(Setup::given(position), &analysis.pv).unwrap().position();
            if let Some(distance) = analysis.verdict.distance() {
                assert_eq!(analysis.pv.len().div_ceil(2), usize::from(distance.moves), "{board:?}");
                assert!(end.outcome().is_some(), "{board:?}");
            }
        }
    }
}

#[test]
fn results_of_longer_games_equal_a_plain_search() {
    let rng = &mut Seed(4).rng();
    let mut solver = Solver::new(1);
    let mut results = [0; 3];
    for name in ["5x4/4", "5x5/4", "6x4/4", "6x5/4", "7x4/4", "4x9/4", "6x6/5", "7x7/4"] {
        for _ in 0..10 {
            let board = quiet_board(shape(name), 12, rng);
            let expected = plain_result(board, -1, 1, &mut HashMap::new());
            let verdict = solver.at(board, &Budget::unlimited()).prove(|_| true).unwrap();
            assert_eq!(verdict.standing().to_string(), ["loss", "draw", "win"][(expected + 1) as usize], "{board:?}");
            results[(expected + 1) as usize] += 1;
        }
    }
    assert!(results[1] > 5 && results[2] > 5, "{results:?}");
}

/// The zone of a draw proof promises that the attacker cannot win even with every free cell outside it.
#[test]
fn zones_keep_their_promise() {
    let rng = &mut Seed(5).rng();
    let mut solver = Solver::new(1);
    let mut tested = 0;
    for name in ["5x5/4", "6x5/4", "7x4/4", "7x7/4", "6x6/5"].repeat(40) {
        let free = rng.random_range(12..20);
        let board = quiet_board(shape(name), free, rng);
        let budget = Budget::unlimited();
        solver.at(board, &budget);
        let mut rounds = Rounds {
            grid: solver.grid.as_ref().unwrap(),
            table: &mut solver.table,
            budget: &budget,
            deepest: 0,
            first_move: None,
        };
        let proof = rounds.try_to_settle(node::Node::of(&board), proof::Goal::Win, u64::MAX).unwrap().unwrap();
        if let Some(proof::Answer::DefenderHolds { zone }) = proof.answer()
            && (1..=10).contains(&zone.len())
            && zone != board.free()
        {
            let gifted = (board.free() - zone).iter().fold(board, |board, cell| board.with(cell).passed());
            assert!(
                gifted.winning_cells().is_empty() && plain_result(gifted, 0, 1, &mut HashMap::new()) == 0,
                "{board:?}"
            );
            tested += 1;
        }
    }
    assert!(tested > 20, "{tested}");
}

#[test]
fn mirror_images_agree() {
    let rng = &mut Seed(6).rng();
    let mut solver = Solver::default();
    for name in ["7x7/4", "6x5/4", "5x5/4"].repeat(4) {
        let board = random_board(shape(name), 10, rng);
        let mut verdicts = board.size().mirrors().map(|mirror| {
            let [balls, crosses] = Side::BOTH.map(|side| mirror.cells(board.stones(side)));
            let moves: Vec<Cell> = balls.iter().zip(crosses).flat_map(<[Cell; 2]>::from).collect();
            solver.forget();
            let budget = Budget::unlimited();
            let mut root =
                solver.at(moves.iter().fold(Board::new(board.shape()), |board, &cell| board.with(cell)), &budget);
            root.prove(|_| true).and_then(|_| root.shorten(|_, _| {})).unwrap()
        });
        let first = verdicts.next().unwrap();
        assert!(verdicts.all(|verdict| verdict == first), "{board:?}");
    }
}

/// A long proof is stored for its mirror images too, so each of those is answered from the table.
#[test]
fn the_move_of_a_mirrored_proof_wins_on_the_mirrored_board() {
    let board = spacca("a5 c3");
    let mut solver = Solver::default();
    assert!(matches!(solver.result(board, &Budget::unlimited()).verdict, Verdict::Win(_)));
    for mirror in board.size().mirrors().skip(1) {
        let [balls, crosses] = Side::BOTH.map(|side| mirror.cells(board.stones(side)));
        let moves = balls.iter().zip(crosses).flat_map(<[Cell; 2]>::from);
        let image = moves.fold(Board::new(board.shape()), |board, cell| board.with(cell));
        let budget = Budget::unlimited();
        let best = solver.result(image, &budget).best.unwrap();
        assert_eq!(budget.spent.nodes(), 1);
        assert!(matches!(
            Solver::default().result(image.with(best.cell()), &Budget::unlimited()).verdict,
            Verdict::Loss(_)
        ));
    }
}

#[test]
fn known_boards_have_their_published_values() {
    let wins = ["4x3/3", "4x4/3", "6x5/4", "6x6/4", "7x5/4", "7x6/4", "7x7/4", "8x8/4"].map(|name| (name, "win"));
    let draws =
        ["3x3/3", "4x4/4", "5x4/4", "6x4/4", "5x5/4", "5x5/5", "6x6/5", "7x5/5", "7x6/5", "7x7/5", "6x6/6", "7x7/6"];
    for (name, result) in wins.into_iter().chain(draws.map(|name| (name, "draw"))) {
        let verdict = Solver::default().at(Board::new(shape(name)), &Budget::unlimited()).prove(|_| true).unwrap();
        assert_eq!(verdict.standing().to_string(), result, "{name}");
    }
}

#[test]
fn solved_positions_agree_on_one_thread_and_on_three() {
    for threads in [1, 3] {
        let mut engine = SPACCA.usual_engine();
        let rows = include_str!("../../../../../tests/data/solved.tsv").lines().filter(|row| !row.starts_with('#'));
        for row in rows.skip(threads).step_by(7) {
            let [moves, result, distance, best] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let budget =
                Budget::new(Limits { time: Limits::MAX_TIME, threads, repeatable: false }, &Stop::default()).eager();
            let position = as_spacca(spacca(moves));
            let analysis = engine.analyse(position, SPACCA.best_level(), Seed(threads as u64), &budget);
            assert_eq!(analysis.verdict.standing().to_string(), result, "{row}");
            let known = distance.parse().ok().map(Distance::exactly);
            assert!(known.is_none() || analysis.verdict.distance() == known, "{row}");
            assert!(
                best == "-" || best.split(' ').any(|name| position.parse_move(name).ok() == analysis.choice()),
                "{row}"
            );
        }
    }
}

#[test]
fn a_tiny_table_still_gives_the_right_answer() {
    assert_eq!(Solver::new(0).at(Board::new(shape("6x4/4")), &Budget::unlimited()).prove(|_| true), Ok(Verdict::Draw));
}

#[test]
fn a_stopped_search_claims_nothing_and_still_has_a_move() {
    let stop = Stop::default();
    stop.raise();
    let position = as_spacca(Board::new(shape("8x8/5")));
    let analysis =
        SPACCA.usual_engine().analyse(position, SPACCA.best_level(), Seed(0), &Budget::counting(u64::MAX, &stop));
    assert_eq!((analysis.verdict, analysis.proved_at), (Verdict::Unknown, None));
    assert!(analysis.choice().is_some() && analysis.reason == crate::search::Reason::NotRefuted);
}
