use std::collections::HashSet;
use std::time::Duration;

use rand::seq::{IndexedRandom, IteratorRandom};

use super::levels::{BEGINNER, PERFECT};
use super::solver::{Geometry, Node, Solver};
use super::testing::random_position;
use super::threats::Threats;
use super::{book, idea};
use crate::grid::{Cell, Side};
use crate::model::{History, Level, Outcome, Position, Start, notation};
use crate::search::{Budget, Distance, Limits, Rng, Seed, Standing, Stop, Verdict};
use crate::testing::{FORZA, history, on_board, position, usual};

fn counting(nodes: u64) -> Budget<'static> {
    Budget::counting(nodes, &Stop::default())
}

fn choice(position: Position, level: Level, seed: u64) -> Cell {
    FORZA.usual_engine().analyse(position, level, Seed(seed), &counting(50_000)).choice().unwrap().cell()
}

fn fault(moves: &str) -> String {
    notation::parse(usual(FORZA), moves).unwrap_err().to_string()
}

#[test]
fn stones_fall_and_columns_may_be_run_together() {
    let expected = position(FORZA, "......./......./......./......./...x.../..xoo.. o");
    for moves in ["4453", "4 4 5 3", "44 53", "4,4,5,3", "1. 4 4 2. 5 3"] {
        assert_eq!(position(FORZA, moves), expected, "{moves}");
    }
    assert_eq!(history(FORZA, "5554224333234511764415115 4").moves().len(), 25);
    assert_eq!(["37 3", "3 3"].map(|line| history(FORZA, line).move_names().concat()), ["37", "33"]);
    assert_eq!(history(FORZA, "4453").move_names(), ["4", "4", "5", "3"]);
    // On a wide board 10 is one column.
    assert_eq!(notation::parse(on_board(FORZA, "12x4"), "10 1").unwrap().move_names(), ["10", "1"]);
}

#[test]
fn a_full_column_a_missing_one_and_a_floating_stone_are_named() {
    assert!(fault("4444444").ends_with("that column is full"), "{}", fault("4444444"));
    assert!(fault("48").starts_with("move 2"), "{}", fault("48"));
    assert!(fault("..../..../.o../x...").contains("column 2 has a free cell under it"));
}

#[test]
fn the_book_is_small_and_has_the_published_values_of_the_columns() {
    assert!(include_str!("book/7x6.txt").len() <= 200_000);
    let mut engine = FORZA.usual_engine();
    let start = FORZA.usual_opening();
    assert_eq!(engine.solve(start, &counting(1)).verdict, Verdict::Win(Distance::exactly(21)));
    let value = |cell| start.value_of_move(cell, engine.solve(start.after(cell), &counting(1)).verdict).standing();
    use Standing::{Draw, Loss, Win};
    assert_eq!(start.legal_moves().iter().map(value).collect::<Vec<_>>(), [Loss, Loss, Draw, Win, Draw, Loss, Loss]);
    engine.close_book();
    assert_eq!(engine.solve(start, &counting(1)).verdict, Verdict::Unknown);
}

#[test]
fn every_entry_of_the_book_agrees_with_those_after_it() {
    for line in book::lines() {
        let position = position(FORZA, line.moves);
        let entry = book::look_up(position).unwrap();
        for cell in position.legal_moves() {
            let Some(next) = book::look_up(position.after(cell)) else { continue };
            assert!(
                -next.value == entry.value || cell.cell() != entry.best && -next.value < entry.value,
                "{}",
                line.moves
            );
        }
    }
}

#[test]
fn a_sample_of_the_book_is_proved_again() {
    let (late, mut solver): (Vec<_>, _) =
        (book::lines().filter(|line| line.moves.len() >= 8).collect(), Solver::new(64));
    for line in late.sample(&mut Seed(1).rng(), 8) {
        let position = position(FORZA, line.moves);
        let budget = counting(u64::MAX);
        let mut root = solver.at(position, &budget);
        assert_eq!(root.solve(), Ok(line.value), "{}", line.moves);
        assert_eq!(root.move_reaches(book::look_up(position).unwrap().best, line.value), Ok(true), "{}", line.moves);
    }
}

#[test]
fn perfect_proves_every_move_of_a_game_and_never_lets_its_result_slip() {
    let mut engine = FORZA.usual_engine();
    for (seed, side) in (0..4).zip(Side::BOTH.into_iter().cycle()) {
        let mut position = FORZA.usual_opening();
        let mut standing = -1;
        while position.outcome().is_none() {
            let level = if position.to_move() == side { PERFECT } else { FORZA.levels[2] };
            let analysis = engine.analyse(position, level, Seed(seed), &counting(3_000_000));
            if level == PERFECT {
                assert!(analysis.verdict.is_proved() && analysis.verdict.merit().signum() >= standing, "{position:?}");
                assert_eq!((analysis.reason == crate::search::Reason::FromTheBook), book::look_up(position).is_some());
                standing = analysis.verdict.merit().signum();
            }
            position = position.after(analysis.choice().unwrap());
        }
        assert!(side == Side::Second || position.outcome() == Some(Outcome::Won(side)));
    }
}

#[test]
fn fair_starts_are_drawn_and_differ() {
    let fair = |board| on_board(FORZA, board).starting(Start::Fair).unwrap();
    let mut engine = FORZA.usual_engine();
    let rng = &mut Seed(1).rng();
    for board in ["7x6", "5x4"] {
        let starts: Vec<_> = (0..8).map(|_| fair(board).deal(rng, &Budget::unlimited()).unwrap().position()).collect();
        assert!(starts.iter().map(|start| start.arrangement()).collect::<HashSet<_>>().len() > 4);
        assert!(starts.iter().all(|&start| engine.solve(start, &counting(u64::MAX)).verdict == Verdict::Draw));
    }
}

#[test]
fn every_level_finishes_games_on_odd_boards_and_takes_a_win() {
    let limits = Limits { time: Duration::from_millis(2), threads: 1, repeatable: true };
    for &level in FORZA.levels {
        for board in ["4x4", "4x15", "12x4", "8x7"] {
            let start = History::new(on_board(FORZA, board));
            let game = crate::testing::duel(start, [level, BEGINNER], limits);
            assert!(game.history.position().outcome().is_some(), "{level:?} on {board}");
        }
        let both_threaten = position(FORZA, "171717");
        assert_eq!(both_threaten.move_name(choice(both_threaten, level, 0)), "1", "{level:?}");
    }
}

fn beginners_move(position: Position, rng: &mut Rng) -> Cell {
    let budget = Budget::unlimited();
    FORZA.engine(1).choose(position, FORZA.levels[0], &budget, rng);
    budget.analysis().choice().unwrap().cell()
}

/// Completes its own fours, blocks threes, and otherwise keeps near the middle.
fn newcomer(position: Position, rng: &mut Rng) -> Cell {
    let seen = Threats::of(position);
    let side = position.to_move();
    let is_central = |&cell: &Cell| (1..6).contains(&position.size().column_and_row(cell).0);
    let central = seen.playable().iter().filter(is_central).collect();
    let options = [seen.open_threats(side), seen.open_threats(!side), central, seen.playable()];
    options.into_iter().find_map(|cells| cells.iter().choose(rng)).unwrap()
}

#[test]
fn a_newcomer_beats_the_beginner_more_often_than_not() {
    for side in Side::BOTH {
        let wins = (0..200).filter(|&game| {
            let mut position = FORZA.usual_opening();
            let rng = &mut Seed(game).rng();
            while position.outcome().is_none() {
                let is_ours = position.to_move() == side;
                let cell = if is_ours { newcomer(position, rng) } else { beginners_move(position, rng) };
                position = position.after(cell);
            }
            position.outcome() == Some(Outcome::Won(side))
        });
        let wins = wins.count();
        assert!(wins >= 120, "as {side:?}: {wins} of 200");
    }
}

#[test]
fn what_the_coach_calls_decisive_or_enough_is_so() {
    let rng = &mut Seed(2).rng();
    let mut solver = Solver::new(16);
    let mut said = HashSet::new();
    for stones in (22..38).cycle().take(800) {
        let position = random_position(FORZA.usual_opening(), stones, rng);
        let budget = counting(u64::MAX);
        for cell in position.legal_moves().iter().filter(|&cell| position.after(cell).outcome().is_none()) {
            let after = position.after(cell);
            let mut reply = solver.at(after, &budget);
            reply.solve().unwrap();
            let value = position.value_of_move(cell, reply.verdict());
            let effect = idea::of(position, cell.cell(), value).effect;
            let node = Node::of(after, Geometry::of(after.size()));
            let claims = [
                ("makes two threats at once", value == Verdict::Win(Distance::exactly(2))),
                ("opens the upper", value == Verdict::Win(Distance::exactly(2))),
                ("no safe move:", value == Verdict::Win(Distance::exactly(2))),
                ("run out of safe moves", value.standing() == Standing::Win),
                ("on top of each disc", value.standing() != Standing::Loss && node.room % 2 == 0),
                ("has to go under", value.standing() == Standing::Loss),
            ];
            for (words, is_true) in claims.into_iter().filter(|(words, _)| effect.contains(words)) {
                assert!(is_true, "{position:?}: {effect}");
                said.insert(words);
            }
        }
    }
    assert_eq!(said.len(), 6, "{said:?}");
}
