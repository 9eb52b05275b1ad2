//! `filetto why`.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::args;
use super::console::Console;
use crate::coach::why::{Defence, Step, Why};
use crate::search::{Budget, Limits};
use crate::words::sentence;

pub fn run(args: &args::Why, out: &mut Console) -> Result<()> {
    let position = args.game.history(&args.moves.join(" "))?.position();
    let limits =
        Limits { time: args.spending.time().unwrap_or(args::Spending::FOR_A_WHOLE_SEARCH), ..args.spending.limits() };
    let console = out.clone();
    let progress = |analysis: &_| console.tell_of(analysis);
    let budget = Budget::new(limits, &console.stop).reporting_to(&progress);
    let why = Why::work(position.game().usual_engine().as_mut(), position, &budget, |_| {});
    if args.output.json {
        return Ok(writeln!(out, "{}", as_json(&why))?);
    }
    writeln!(out, "{}", sentence(position.describe_evaluation(why.evaluation())))?;
    for (n, step) in why.line.iter().enumerate() {
        let player = position.game().piece(why.position_after(n).to_move()).name;
        writeln!(out, "{:>3}. {player:<8}{:<3} {}", n + 1, position.move_name(step.mv), step.effect)?;
    }
    if !why.defences.is_empty() {
        writeln!(out, "\nEvery move, under the answer to it:")?;
    }
    for defence in &why.defences {
        writeln!(out, "  {}\n    after {}", defence.fate(position), position.move_names(defence.moves).join(" "))?;
    }
    Ok(())
}

fn as_json(why @ Why { position, verdict, .. }: &Why) -> serde_json::Value {
    let step = |step: &Step| {
        json!({
            "move": position.move_name(step.mv), "threats": position.move_names(step.threats),
            "forced": step.is_forced, "text": step.effect,
        })
    };
    let defence = |defence: &Defence| {
        json!({
            "moves": position.move_names(defence.moves),
            "answer": defence.answer.map(|mv| position.move_name(mv)),
            "distance": defence.answer.and(defence.verdict.distance()).map(|distance| distance.moves),
        })
    };
    let distance = position.winner(*verdict).map(|(_, distance)| distance);
    let mut object = json!({
        "result": verdict.standing(), "distance": distance.map(|distance| distance.moves),
        "exact": distance.is_some_and(|distance| distance.exact), "chance": why.evaluation().chance().map(crate::search::Chance::value),
    "text": why.text(),
        "line": why.line.iter().map(step).collect::<Vec<_>>(),
    });
    if !why.defences.is_empty() {
        object["defences"] = why.defences.iter().map(defence).collect();
    }
    object
}
