//! `filetto bench`. On one thread its node count is a signature: it changes only when the search does.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;

use crate::engines::spacca::solver::Solver;
use crate::engines::{Limits, Stop, Watch};
use crate::games::{GameKind, notation};
use crate::words::grouped;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Result,
    Distance,
}

const SET: [(&str, &str, Task); 12] = [
    ("7x7/4", "start", Task::Distance),
    ("7x7/4", "b3", Task::Distance),
    ("7x7/4", "a1", Task::Distance),
    ("7x7/4", "g5 d4 g7 b4 e4", Task::Distance),
    ("7x7/4", "a4", Task::Result),
    ("7x7/4", "a1 c2", Task::Result),
    ("7x7/4", "c5 d6 d5", Task::Result),
    ("7x7/4", "d1 d3", Task::Result),
    ("5x5/4", "start", Task::Result),
    ("9x4/4", "start", Task::Result),
    ("8x4/4", "start", Task::Result),
    ("7x7/5", "start", Task::Result),
];

pub fn run(threads: usize, out: &mut impl Write) -> Result<()> {
    let (mut solver, mut nodes, mut time) = (Solver::default(), 0, Duration::ZERO);
    let figures = |nodes, time: Duration| format!("{:>12} nodes {:>9.1} ms", grouped(nodes), time.as_secs_f64() * 1e3);
    for (shape, moves, task) in SET {
        let position = notation::parse(GameKind::Spacca.start(shape.parse()?), moves)?.position();
        let watch = Watch::new(Limits { time: Limits::MAX_TIME, threads, repeatable: false }, &Stop::default());
        solver.forget();
        let mut root = solver.at(position.board().expect("Spacca has a board"), &watch);
        let verdict = root
            .prove(|_| true)
            .and_then(|result| if task == Task::Distance { root.shorten(|_, _| {}) } else { Ok(result) });
        let spent = watch.analysis();
        (nodes, time) = (nodes + spent.nodes, time + spent.elapsed);
        writeln!(
            out,
            "{shape} {moves:<15} {:<26}{}",
            verdict.unwrap_or_default().describe(position),
            figures(spent.nodes, spent.elapsed)
        )?;
    }
    Ok(writeln!(out, "{:<48}{}", "Total", figures(nodes, time))?)
}
