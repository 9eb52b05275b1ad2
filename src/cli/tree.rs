//! `filetto trace --tree`: every node of a search, as text or for Graphviz.

use std::io::{self, Write};

use crate::model::Position;
use crate::search::trace::{Arrival, Departure, INFINITY, Trace, Value, Visit};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum TreeFormat {
    /// A line for each node, in the order of the visits
    Text,
    /// For Graphviz
    Dot,
}

pub fn write(format: TreeFormat, root: Position, trace: &Trace, out: &mut impl Write) -> io::Result<()> {
    let is_dot = matches!(format, TreeFormat::Dot);
    if is_dot {
        writeln!(out, "digraph search {{\n  node [shape=box];")?;
    }
    // The visits from a start of the search down to this one, with their positions and the moves that lead to them.
    let mut path: Vec<(usize, Position, String)> = Vec::new();
    for index in 0..trace.visits() {
        let visit = trace.visit(index);
        let parent = trace.parent(index);
        while path.pop_if(|(above, ..)| Some(*above) != parent).is_some() {}
        let name = visit.mv.map(|mv| root.move_name(mv)).unwrap_or_default();
        let (position, moves) = match path.last().zip(visit.mv) {
            Some(((_, position, moves), mv)) => (position.after(mv), format!("{moves} {name}")),
            None => (root, String::new()),
        };
        let facts = facts(visit, position);
        let cut = position.move_names(trace.skipped(index));
        if is_dot {
            writeln!(out, "  n{index} [label=\"{}\"];", facts.join("\\n"))?;
            parent.map_or(Ok(()), |parent| writeln!(out, "  n{parent} -> n{index} [label=\"{name}\"];"))?;
            for (n, name) in cut.iter().enumerate() {
                writeln!(
                    out,
                    "  c{index}_{n} [label=cut, shape=none];\n  n{index} -> c{index}_{n} [label=\"{name}\", style=dashed];"
                )?;
            }
        } else {
            let cut = if cut.is_empty() { String::new() } else { format!(" cut={}", cut.join(",")) };
            writeln!(out, "{}\t{}{cut}", if moves.is_empty() { "start" } else { moves.trim_start() }, facts.join(" "))?;
        }
        path.push((index, position, moves));
    }
    if is_dot {
        writeln!(out, "}}")?;
    }
    out.flush()
}

fn facts(visit: &Visit, position: Position) -> Vec<String> {
    let number = |value: Value| {
        if value.abs() == INFINITY { format!("{}inf", if value < 0 { "-" } else { "" }) } else { value.to_string() }
    };
    let mut facts = vec![
        match visit.arrival {
            Arrival::Proving { mover_attacks: true, .. } => "attack",
            Arrival::Proving { .. } => "defend",
            _ => ["max", "min"][position.to_move()],
        }
        .to_owned(),
    ];
    if let Arrival::Window { alpha, beta } = visit.arrival {
        facts.push(format!("alpha={} beta={}", number(alpha), number(beta)));
    }
    facts.push(match visit.departure {
        Departure::GameOver(value) | Departure::DepthLimit(value) | Departure::Searched(value) => {
            format!("value={value}")
        }
        Departure::Settled { attacker_wins, .. } => if attacker_wins { "proved" } else { "disproved" }.to_owned(),
        Departure::Postponed(_) => "postponed".to_owned(),
        Departure::Unfinished => "unfinished".to_owned(),
    });
    facts
}
