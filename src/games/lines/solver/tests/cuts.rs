//! The Maker–Breaker search and the pairings, against searches that know only the rules.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::super::grid::Grid;
use super::super::maker_breaker::{self, Winner};
use super::super::node::Node;
use super::super::proof::Goal;
use super::super::rounds::with_line;
use super::super::table::Table;
use super::super::weights::Weights;
use super::super::worker::{Team, Worker};
use super::super::{fit, pairing};
use crate::games::bitboard::Bitboard;
use crate::games::lines::Shape;
use crate::model::Fitting;
use crate::search::{Budget, Meter, Rng, Seed};
use crate::testing::shape;

/// The free cells of each serie that lies within `room`.
fn loci(shape: Shape, room: Bitboard, free: Bitboard) -> Vec<Bitboard> {
    shape.series().iter().filter(|serie| room.covers(serie.cells)).map(|serie| serie.cells & free).collect()
}

/// Whether Maker fills one of the loci, by trying every move.
fn maker_wins(mut loci: Vec<Bitboard>, is_to_move: bool, seen: &mut HashMap<(Vec<Bitboard>, bool), bool>) -> bool {
    loci.sort();
    loci.dedup();
    let Some(shortest) = loci.iter().copied().min_by_key(|locus| locus.len()) else { return false };
    if shortest.len() <= usize::from(is_to_move) {
        return true;
    }
    let key = (loci, is_to_move);
    if let Some(&wins) = seen.get(&key) {
        return wins;
    }
    let mut moves = if shortest.len() == 1 { shortest } else { key.0.iter().copied().collect() }.iter();
    let wins = match is_to_move {
        true => moves.any(|cell| maker_wins(key.0.iter().map(|&locus| locus - cell).collect(), false, seen)),
        false => moves
            .all(|cell| maker_wins(key.0.iter().copied().filter(|locus| !locus.contains(cell)).collect(), true, seen)),
    };
    seen.insert(key, wins);
    wins
}

/// Maker's room and the free cells, after stones at random until no more than so many cells matter.
/// No locus lacks fewer than two.
fn scattered(shape: Shape, most: usize, rng: &mut Rng) -> (Bitboard, Bitboard) {
    let mut room = Bitboard::whole(shape.size());
    let mut free = Bitboard::whole(shape.size());
    let makers_share = rng.random_range(0.1..0.6);
    while let Some(cell) = Some(loci(shape, room, free).into_iter().collect::<Bitboard>())
        .filter(|live| live.len() > most)
        .and_then(|live| live.iter().choose(rng))
    {
        free = free - cell;
        if !rng.random_bool(makers_share) || loci(shape, room, free).iter().any(|locus| locus.len() < 2) {
            room = room - cell;
        }
    }
    (room, free)
}

#[test]
fn the_maker_breaker_search_and_both_its_zones_agree_with_a_plain_one() {
    let rng = &mut Seed(1).rng();
    let mut table = Table::new(1 << 20);
    let mut winners = [0; 2];
    for shape in ["5x4/4", "5x5/4", "6x5/4", "7x4/4", "9x4/4", "7x7/4", "4x4/3", "6x6/5", "7x6/5"].map(shape) {
        let grid = Grid::new(shape, Weights::for_line(shape.win_length()));
        let budget = Budget::unlimited();
        let team = Team::new(1);
        table.clear();
        for goal in [Goal::Win, Goal::Hold].repeat(700) {
            let (room, free) = scattered(shape, rng.random_range(9..=13), rng);
            let node = Node { mover: room, opponent: free };
            let node = if goal == Goal::Win { node } else { node.passed() };
            while table.headroom() < usize::MAX {
                table.count_filled(table.headroom());
                table.make_room(|| Ok::<_, ()>(())).unwrap();
            }
            let worker = &mut Worker::new(&grid, &table, Meter::new(&budget), None, &team, 0, u64::MAX);
            let (winner, reply) = with_line!(grid, maker_breaker::solve, worker, node, goal).unwrap();
            let plain = |room, free, is_to_move| maker_wins(loci(shape, room, free), is_to_move, &mut HashMap::new());
            match winner {
                Winner::Maker { zone } => {
                    assert!(plain(room - (free - zone), free & zone, goal == Goal::Win), "{node:?}");
                }
                Winner::Breaker { zone } => {
                    assert!(!plain(room, free & zone, goal == Goal::Win), "{shape:?} {node:?}");
                    assert!(reply.is_none_or(|cell| !plain(room - cell, free & zone, true)), "{shape:?} {node:?}");
                }
            }
            winners[usize::from(matches!(winner, Winner::Breaker { .. }))] += 1;
        }
    }
    assert!(winners.iter().all(|&count| count > 1_000), "{winners:?}");
}

/// Whether the loci can each be given a pair, no two of which overlap, by trying every way.
fn can_be_paired(loci: &[Bitboard]) -> bool {
    let Some(tightest) = loci.iter().min_by_key(|locus| locus.len()) else { return true };
    let mut pairs =
        tightest.iter().flat_map(|a| tightest.iter().filter(move |&b| a < b).map(move |b| Bitboard::from(a) | b));
    pairs.any(|pair| {
        can_be_paired(&loci.iter().filter(|locus| !locus.covers(pair)).map(|&locus| locus - pair).collect::<Vec<_>>())
    })
}

#[test]
fn the_cells_of_a_pairing_hold_one_even_after_regrouping() {
    let rng = &mut Seed(2).rng();
    let mut regrouped = 0;
    let shape = shape("8x8/5");
    let grid = Grid::new(shape, Weights::for_line(5));
    for _ in 0..1_500 {
        let (room, free) = scattered(shape, rng.random_range(25..42), rng);
        let find = |regroupings| pairing::find::<5>(&grid, grid.within::<5>(room), free, regroupings).ok();
        if let Some(cells) = find(12) {
            assert!(free.covers(cells) && can_be_paired(&loci(shape, room, cells)), "{room:?} {free:?}");
            regrouped += usize::from(find(0).is_none());
        }
    }
    assert!(regrouped > 30, "{regrouped}");
}

#[test]
fn the_fitter_prints_changed_weights_that_do_not_depend_on_the_threads() {
    let fitted = |threads| fit(Fitting { win_length: 5, rounds: 1, positions: 4, seed: Seed(1), threads }, &|_| {});
    let text = fitted(1);
    assert_eq!(text, fitted(2));
    let loci = |weights: Weights| weights.maker_breaker.breakers_work.loci;
    assert_ne!(loci(serde_json::from_str(&text).unwrap()), loci(Weights::for_line(5)));
}
