//! `filetto bench`. On one thread its node count is a signature: it changes only when the search does.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;

use super::console::Console;
use crate::games;
use crate::model::{Benchmark, Setup, notation};
use crate::search::{Analysis, Budget, Limits, Seed};
use crate::words::grouped;

/// In a game that cannot be solved.
const NODES_TO_SEARCH: u64 = 500_000;

pub fn run(threads: usize, out: &mut Console) -> Result<()> {
    let (mut nodes, mut time) = (0, Duration::ZERO);
    let figures = |nodes, time: Duration| format!("{:>12} nodes {:>9.1} ms", grouped(nodes), time.as_secs_f64() * 1e3);
    for &game in games::ALL.iter().filter(|game| !game.is_unsolved()) {
        let mut engine = game.usual_engine();
        engine.close_book();
        for Benchmark { board, moves, with_distance } in game.benchmarks() {
            let setup = Setup::usual(game, game.boards().read(board)?);
            let position = notation::parse(setup, moves)?.position();
            let budget = Budget::new(Limits { time: Limits::MAX_TIME, threads, repeatable: false }, &out.stop);
            engine.forget();
            let finding =
                if *with_distance { engine.solve(position, &budget) } else { engine.solve_weakly(position, &budget) };
            if out.stop.is_raised() {
                return Ok(());
            }
            let spent = budget.counts();
            nodes += spent.nodes;
            time += spent.elapsed;
            writeln!(
                out,
                "{:<7}{board:<6}{moves:<15} {:<26}{}",
                game.code(),
                position.describe(finding.verdict),
                figures(spent.nodes, spent.elapsed)
            )?;
        }
    }
    for &game in games::ALL.iter().filter(|game| game.is_unsolved()) {
        for Benchmark { board, moves, .. } in game.benchmarks() {
            let position = notation::parse(Setup::usual(game, game.boards().read(board)?), moves)?.position();
            let budget = Budget::new(Limits { time: Limits::MAX_TIME, threads, repeatable: false }, &out.stop)
                .with_nodes(NODES_TO_SEARCH);
            let Analysis { depth, counts, .. } =
                game.usual_engine().analyse(position, game.best_level(), Seed(0), &budget);
            let (speed, cost) = (grouped(counts.nodes_per_second()), figures(counts.nodes, counts.elapsed));
            writeln!(out, "{:<7}{board:<16}{:<32}{cost}", game.code(), format!("depth {depth}, {speed} nodes/s"))?;
        }
    }
    Ok(writeln!(out, "{:<55}{}", "Total of the proofs", figures(nodes, time))?)
}
