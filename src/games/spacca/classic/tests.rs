use super::*;
use crate::grid::Side;
use crate::search::Seed;
use crate::testing::{self, random_board, spacca};

fn fresh_loci(board: Board) -> Loci {
    Loci::new(board, board.free().iter().collect())
}

/// No cuts, no forced blocks, and no state carried from move to move.
fn minimax(board: Board, depth: usize, ply: i32) -> i32 {
    if !board.threats(board.to_move()).is_empty() {
        WIN - ply - 1
    } else if depth == 0 || board.free().is_empty() {
        board.to_move().sign() * evaluate(board)
    } else {
        board.free().iter().map(|cell| -minimax(board.with(cell), depth - 1, ply + 1)).max().unwrap()
    }
}

#[test]
fn alpha_beta_equals_plain_minimax() {
    let rng = &mut Seed(1998).rng();
    let budget = Budget::unlimited();
    for (shape, stones, depth) in [("7x7/4", 9, 2), ("5x5/4", 12, 3), ("4x4/3", 4, 3), ("4x4/4", 9, 5)] {
        for _ in 0..6 {
            let board = random_board(testing::shape(shape), stones, rng);
            let mut search = Search::new(board, board.free().iter().collect(), &budget);
            let value = search.alpha_beta(depth, 0, -WIN, WIN, &mut PrincipalVariation::new());
            assert_eq!(value, Ok(minimax(board, depth, 0)), "{board:?}");
            assert_eq!(search.loci, fresh_loci(board), "taking moves back restores the state");
        }
    }
}

#[test]
fn a_two_against_the_wall_is_worth_less_than_an_open_one() {
    assert!(evaluate(spacca("c4 g1 d4")) > evaluate(spacca("a4 g1 b4")) + 10);
    // Here either stone lies in just one locus, the same one.
    let wall = Board::new(testing::shape("4x3/4"));
    assert_eq!(evaluate(wall.with(Cell::new(1))), 2 * evaluate(wall.with(Cell::new(0))));
}

#[test]
fn two_threes_that_need_the_same_cell_are_one_threat() {
    let same_cell = spacca("a4 g1 b4 g2 c4 f1 d1 a7 d2 b7 d3");
    assert_eq!(evaluation::assets(&fresh_loci(same_cell))[Side::First].threats.len(), 1);
    assert!(evaluate(spacca("a4 g1 b4 g2 c4")) < 60);
    assert_eq!(evaluate(spacca("c4 a1 d4 g1 e4")), Score::BEST_ESTIMATE, "an occhiello is a double three");
}
