use super::options::Options;
use super::*;
use crate::games::bitboard::Bitboard;
use crate::grid::Side;
use crate::model::Outcome;
use crate::search::{Seed, Verdict};
use crate::testing::{TRIS, position};

fn board(moves: &str) -> Board {
    Board::of(position(TRIS, moves))
}

/// Wins, draws and losses of a player against every opponent, however it breaks ties.
fn record(board: Board, side: Side, player: fn(Board) -> Options) -> [usize; 3] {
    let moves = match board.outcome() {
        Some(Outcome::Draw | Outcome::Failed) => return [0, 1, 0],
        Some(Outcome::Won(winner)) => return if winner == side { [1, 0, 0] } else { [0, 0, 1] },
        None if board.to_move() == side => player(board).cells,
        None => board.free(),
    };
    assert!(!moves.is_empty() && board.free().covers(moves));
    moves.iter().map(|cell| record(board.with(cell), side, player)).fold([0; 3], |a, b| [0, 1, 2].map(|n| a[n] + b[n]))
}

#[test]
fn the_script_has_its_known_record() {
    assert_eq!(record(board(""), Side::First, script::options), [87, 8, 0]);
    assert_eq!(record(board(""), Side::Second, script::options), [388, 134, 31]);
}

#[test]
fn the_script_can_be_forked() {
    for (moves, reply) in [("4", 0), ("4 0 8", 1), ("4 0 8 1 2", 5), ("1 4 3 5 7", 0)] {
        assert_eq!(script::options(board(moves)).cells, Bitboard::of(&[reply]), "{moves}");
    }
    assert_eq!(board("4 0 8 1 2 5 6").outcome(), Some(Outcome::Won(Side::First)));
}

#[test]
fn the_rules_never_lose() {
    for side in Side::BOTH {
        assert_eq!(record(board(""), side, rules::options)[2], 0);
    }
}

#[test]
fn the_rules_take_a_side_against_opposite_corners() {
    let options = rules::options(board("0 4 8"));
    assert_eq!(options.cells, Bitboard::of(&[1, 3, 5, 7]));
    assert!(options.reason.starts_with("rule 4"));
}

#[test]
fn perfect_draws_the_start_wins_fast_and_varies() {
    let think = |moves, seed| {
        let budget = Budget::unlimited();
        TRIS.usual_engine().analyse(position(TRIS, moves), PERFECT, Seed(seed), &budget)
    };
    assert_eq!(think("", 0).verdict, Verdict::Draw);
    assert_eq!(think("0 3 1 5 4 6", 0).verdict.distance().unwrap().moves, 1);
    assert_eq!(
        (0..20).filter_map(|seed| think("4", seed).choice()).map(|mv| mv.cell()).collect::<Bitboard>(),
        Bitboard::of(&[0, 2, 6, 8])
    );
}

#[test]
fn the_beginner_sometimes_blocks_and_sometimes_does_not() {
    let blocks = (0..40).filter(|&n| beginner::options(board("0 4 1"), &mut Seed(n).rng()).cells == Bitboard::of(&[2]));
    assert!((10..30).contains(&blocks.count()));
}
