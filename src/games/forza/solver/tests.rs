use std::collections::HashMap;

use rand::RngExt;

use super::{Geometry, Node, Solver, follow_up, lookahead};
use crate::games::forza::testing::{quiet_position, random_position};
use crate::model::{Arrangement, Position};
use crate::search::{Budget, Limits, Seed, Standing, Stop, Verdict};
use crate::testing::{FORZA, on_board};

/// Plain minimax on the rules alone: it shares no code with the solver.
#[derive(Default)]
struct Minimax(HashMap<Arrangement, Verdict>);

impl Minimax {
    fn verdict(&mut self, position: Position) -> Verdict {
        if let Some(verdict) = position.final_verdict().or_else(|| self.0.get(position.arrangement()).copied()) {
            return verdict;
        }
        let value = |cell| position.value_of_move(cell, self.verdict(position.after(cell)));
        let verdict = position.legal_moves().iter().map(value).max_by_key(|value| value.merit()).unwrap();
        self.0.insert(*position.arrangement(), verdict);
        verdict
    }
}

const BOARDS: [&str; 9] = ["7x6", "7x6", "4x4", "5x5", "6x5", "8x7", "9x6", "12x4", "4x15"];

fn endgames(count: usize, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = Seed(seed).rng();
    BOARDS.iter().cycle().take(count).map(move |board| {
        let room = rng.random_range(1..=12);
        quiet_position(on_board(FORZA, board).position, room, &mut rng)
    })
}

#[test]
fn values_moves_and_lines_agree_with_plain_minimax() {
    let mut solver = Solver::new(4);
    let mut standings = Vec::new();
    for position in endgames(900, 1) {
        let mut minimax = Minimax::default();
        let budget = Budget::unlimited();
        let mut root = solver.at(position, &budget);
        root.solve().unwrap();
        assert_eq!(root.verdict(), minimax.verdict(position), "{position:?}");
        standings.push(root.verdict().standing());
        let end = root.line_from(root.best(), u64::MAX).into_iter().fold(position, |position, cell| {
            let after = position.play(cell.into()).unwrap();
            assert_eq!(position.value_of_move(cell.into(), minimax.verdict(after)), minimax.verdict(position));
            after
        });
        assert!(end.outcome().is_some());
    }
    for standing in [Standing::Win, Standing::Draw, Standing::Loss] {
        assert!(standings.iter().filter(|&&other| other == standing).count() > 100, "{standing}");
    }
}

#[test]
fn following_up_never_promises_more_than_minimax_finds() {
    let mut claims = [[0; 2]; 2];
    for position in endgames(3_000, 2) {
        let geometry = Geometry::of(position.size());
        let node = Node::of(position, geometry);
        if let Some(bound) = follow_up::upper_bound(node, geometry) {
            let truth = Minimax::default().verdict(position);
            assert!(truth.merit() <= node.verdict(bound, bound).merit(), "{position:?}: {truth:?}, not {bound}");
            claims[node.room as usize % 2][usize::from(bound < 0)] += 1;
        }
    }
    let [[draws, even_wins], [odd_draws, odd_wins]] = claims;
    assert!(draws > 50 && even_wins > 50 && odd_draws == 0 && odd_wins > 50, "{claims:?}");
}

#[test]
fn the_small_boards_have_their_published_values() {
    use Standing::{Draw, Loss};
    let known = [
        ("4x4", Draw),
        ("5x4", Draw),
        ("6x4", Loss),
        ("7x4", Draw),
        ("4x5", Draw),
        ("5x5", Draw),
        ("4x6", Draw),
        ("5x6", Draw),
        ("4x7", Draw),
    ];
    for (board, standing) in known {
        let verdict = Solver::new(16).at(on_board(FORZA, board).position, &Budget::unlimited()).prove().unwrap();
        assert_eq!(verdict.standing(), standing, "{board}");
    }
}

#[test]
fn threads_a_tiny_table_and_the_lookahead_agree_with_one_thread() {
    let mut rng = Seed(3).rng();
    let mut alone = Solver::new(16);
    let mut shared = Solver::new(0);
    for _ in 0..40 {
        let position = quiet_position(FORZA.usual_opening(), 26, &mut rng);
        let value = alone.at(position, &Budget::unlimited()).solve();
        let threads =
            Budget::new(Limits { time: Limits::MAX_TIME, threads: 3, repeatable: false }, &Stop::default()).eager();
        assert_eq!(shared.at(position, &threads).solve(), value, "{position:?}");
    }
    let mut seen = 0;
    for _ in 0..100 {
        let position = random_position(FORZA.usual_opening(), 18, &mut rng);
        let budget = Budget::unlimited();
        let mut root = alone.at(position, &budget);
        let verdict = lookahead::rank(root.node(), 6, 0, root.geometry(), &budget).unwrap()[0].1.verdict(root.node());
        if verdict.is_proved() {
            root.solve().unwrap();
            assert_eq!(verdict, root.verdict());
            seen += 1;
        }
    }
    assert!(seen > 30, "{seen}");
}
