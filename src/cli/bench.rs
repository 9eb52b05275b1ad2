//! `filetto bench`. On one thread its node count is a signature: it changes only when the search does.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;

use super::console::Console;
use crate::games;
use crate::model::{Benchmark, Goal, Setup, notation};
use crate::search::{Analysis, Budget, Limits, Scope, Seed};
use crate::words::grouped;

fn figures(nodes: u64, time: Duration) -> String {
    format!("{:>12} nodes {:>9.1} ms", grouped(nodes), time.as_secs_f64() * 1e3)
}

pub fn run(threads: usize, out: &mut Console) -> Result<()> {
    let mut nodes = 0;
    let mut time = Duration::ZERO;
    for &game in games::ALL {
        let mut engine = game.usual_engine();
        engine.close_book();
        for &Benchmark { board, moves, goal } in game.benchmarks {
            let position = notation::parse(Setup::usual(game, game.boards.read(board)?), moves)?.position();
            let budget = Budget::new(Limits { time: Limits::MAX_TIME, threads, repeatable: false }, &out.stop);
            engine.forget();
            let finding = match goal {
                Goal::Result => engine.solve_weakly(position, &budget),
                Goal::Distance => engine.solve(position, &budget),
                Goal::Nodes(most) => {
                    let Analysis { depth, counts, .. } = game.usual_engine().analyse(
                        position,
                        game.best_level(),
                        Seed(0),
                        &budget.within(Scope::of_nodes(most)),
                    );
                    let speed = format!("depth {depth}, {} nodes/s", grouped(counts.nodes_per_second()));
                    writeln!(out, "{:<7}{board:<16}{speed:<32}{}", game.code, figures(counts.nodes, counts.elapsed))?;
                    continue;
                }
            };
            if out.stop.is_raised() {
                return Ok(());
            }
            let spent = budget.counts();
            nodes += spent.nodes;
            time += spent.elapsed;
            let verdict = position.describe(finding.verdict);
            writeln!(
                out,
                "{:<7}{board:<6}{moves:<15} {verdict:<26}{}",
                game.code,
                figures(spent.nodes, spent.elapsed)
            )?;
        }
    }
    Ok(writeln!(out, "{:<55}{}", "Total of the proofs", figures(nodes, time))?)
}
