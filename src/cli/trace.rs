//! `filetto trace`.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::args::{Spending, Trace};
use super::console::Console;
use super::print::{candidates, milliseconds, picture};
use super::{BadInput, complain};
use crate::model::Position;
use crate::search::textbook::{Method, Report};
use crate::search::trace::Recorder;
use crate::search::{Budget, Limits};
use crate::words::grouped;

pub fn run(args: &Trace, out: &mut Console) -> Result<()> {
    let position = args.game.history(&args.moves.join(" "))?.position();
    let game = position.game();
    if args.method == Method::Prover && !game.methods().contains(&args.method) {
        return Err(BadInput(format!("{} has no {}", game.code, args.method.code())).into());
    }
    let depth = args.depth.map_or(game.usual_depth, usize::from);
    let time = args.spending.time().unwrap_or(Spending::FOR_A_WHOLE_SEARCH);
    let console = out.clone();
    let progress = |analysis: &_| console.tell_of(analysis);
    let recorder = args.tree.map(|_| Recorder::default());
    let budget = Budget::new(Limits::one_thread(time), &console.stop).reporting_to(&progress);
    let budget = recorder.iter().fold(budget, Budget::traced_by);
    let report = game.usual_engine().search_by(args.method, position, depth, &budget);
    console.tell("");
    if let Some((format, trace)) = args.tree.zip(recorder.map(Recorder::finish)) {
        if trace.is_full {
            return Err(BadInput(format!(
                "the tree has more than the limit of {} nodes; give it less --depth",
                grouped(trace.visits() as u64)
            ))
            .into());
        }
        super::tree::write(format, position, &trace, &mut std::io::BufWriter::new(&mut *out))?;
    }
    if report.value.is_none() && !args.output.json && !console.stop.is_raised() {
        complain(format_args!(
            "the search did not finish in {} ms; give it more --time or less --depth",
            time.as_millis()
        ));
    }
    let text = if args.output.json {
        as_json(args, position, depth, &report)
    } else {
        as_text(args, position, depth, &report)
    };
    if args.tree.is_none() {
        writeln!(out, "{text}")?;
    }
    Ok(())
}

fn as_json(args: &Trace, position: Position, depth: usize, Report { value, best, leaves, counts }: &Report) -> String {
    json!({
        "method": args.method.code(),
        "depth": leaves.map(|_| depth),
        "finished": value.is_some(),
        "value": value,
        "move": best.map(|mv| position.move_name(mv)),
        "nodes": counts.nodes,
        "leaves": leaves,
        "cutoffs": counts.cutoffs,
        "candidates": candidates(position, counts),
        "ms": milliseconds(counts.elapsed),
    })
    .to_string()
}

fn as_text(args: &Trace, position: Position, depth: usize, Report { value, best, leaves, counts }: &Report) -> String {
    let by_move = counts.candidates.iter().map(|&(mv, nodes)| format!("{}:{}", position.move_name(mv), grouped(nodes)));
    let by_move =
        by_move.collect::<Vec<_>>().chunks(7).map(|row| row.join("  ")).collect::<Vec<_>>().join("\n         ");
    let rows = [
        (
            "Method",
            Some(args.method.code().to_owned() + &leaves.map(|_| format!(", depth {depth}")).unwrap_or_default()),
        ),
        (
            "Value",
            Some(value.map_or("none: the search did not finish".to_owned(), |value| {
                format!("{value:+}, for the first player")
            })),
        ),
        ("Move", best.map(|mv| position.move_name(mv))),
        ("Nodes", Some(format!("{}, in {:.2} ms", grouped(counts.nodes), milliseconds(counts.elapsed)))),
        ("Leaves", leaves.map(grouped)),
        ("Cutoffs", Some(grouped(counts.cutoffs))),
        ("By move", Some(by_move).filter(|text| !text.is_empty())),
    ];
    picture(position)
        + &rows.into_iter().filter_map(|(name, value)| Some(format!("\n{name:<9}{}", value?))).collect::<String>()
}
