//! `filetto analyze`.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use anyhow::Result;
use serde_json::json;

use super::args::Analyze;
use super::{BadInput, complain, level_named};
use crate::engines::spacca::solver::Solver;
use crate::engines::{Analysis, Engine, Seed, Stop, Verdict, Watch};
use crate::games::notation::{self, LINE_LIMIT};
use crate::games::{Board, History, Position};
use crate::store::game_file::FILE_LIMIT;
use crate::words::{capitalised, counted, grouped};

pub fn run(args: &Analyze, out: &mut impl Write) -> Result<()> {
    let (start, level) = (args.game.start()?, level_named(&args.player, args.game.kind)?);
    let mut engine = Engine { solver: Solver::new(args.table.into()) };
    let mut answer = |history: &History| {
        // No position is answered faster for coming after another.
        engine.solver.forget();
        let analysis = engine.think(
            history.position(),
            level,
            Seed(args.seed),
            &Watch::new(args.effort.limits(), &Stop::default()),
        );
        log::info!("{}: {}", history.move_names().join(" "), analysis.reason);
        if args.output.json { as_json(history, &analysis) } else { as_text(history, &analysis) }
    };
    if args.moves != ["-"] {
        let history = notation::parse(start, &args.moves.join(" ")).map_err(BadInput::from)?;
        return Ok(writeln!(out, "{}", answer(&history))?);
    }

    let (mut input, mut line, mut bad_lines) = (io::stdin().lock(), Vec::new(), 0);
    for number in 1.. {
        line.clear();
        if input.by_ref().take(LINE_LIMIT as u64 + 3).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let text = String::from_utf8_lossy(line.trim_ascii_end());
        let is_cut = line.len() > LINE_LIMIT + 2;
        let content = if is_cut { Err(notation::BadMoves::TooLong) } else { notation::line_content(&text) };
        if content == Ok("") {
            continue;
        }
        match content.and_then(|moves| notation::parse(start, moves)) {
            Ok(history) => writeln!(out, "{}{}", answer(&history), if args.output.json { "" } else { "\n" })?,
            Err(error) if args.output.json => {
                bad_lines += 1;
                writeln!(out, "{}", json!({ "error": format!("line {number}: {error}") }))?;
            }
            Err(error) => {
                bad_lines += 1;
                complain(format_args!("line {number}: {error}"));
            }
        }
        // The lines after a long one are still answered, unless it never ends.
        if is_cut && !line.ends_with(b"\n") && input.by_ref().take(FILE_LIMIT).skip_until(b'\n')? as u64 == FILE_LIMIT {
            break;
        }
    }
    if bad_lines > 0 {
        Err(BadInput(format!("{} could not be read", counted(bad_lines, "line"))).into())
    } else {
        Ok(())
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_micros().max(1) as f64 / 1000.0
}

fn as_json(history: &History, analysis: &Analysis) -> String {
    let position = history.position();
    // A lost solitaire has no winner to have a distance.
    let distance = analysis
        .verdict
        .distance()
        .filter(|_| !position.kind().is_solitaire() || matches!(analysis.verdict, Verdict::Win(_)));
    json!({
        "moves": history.move_names(),
        "result": analysis.verdict.standing(),
        "distance": distance.map(|distance| distance.moves),
        "exact": distance.is_some_and(|distance| distance.exact),
        "move": analysis.choice().map(|cell| position.cell_name(cell)),
        "line": position.cell_names(analysis.line.iter().copied()),
        "reason": analysis.reason,
        "score": analysis.score.value(),
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "ms": milliseconds(analysis.elapsed),
        "proved_ms": analysis.proved_at.map(milliseconds),
    })
    .to_string()
}

fn as_text(history: &History, analysis: &Analysis) -> String {
    let position = history.position();
    let result = capitalised(&analysis.verdict.describe(position));
    let proved = analysis.proved_at.map(|time| format!(", proved in {:.2} ms", milliseconds(time))).unwrap_or_default();
    let mut rows = vec![("Result", format!("{result}{proved}"))];
    if let Some(cell) = analysis.choice() {
        let (depth, nodes, time) = (analysis.depth, grouped(analysis.nodes), milliseconds(analysis.elapsed));
        rows.extend([
            ("Move", format!("{} ({})", position.cell_name(cell), analysis.reason)),
            ("Line", position.move_list(&analysis.line)),
            ("Search", format!("score {:+}, depth {depth}, {nodes} nodes, {time:.2} ms", analysis.score.value())),
        ]);
    }
    diagram(position) + &rows.iter().map(|(name, value)| format!("\n{name:<8}{value}")).collect::<String>()
}

fn diagram(position: Position) -> String {
    let (size, has_letters) = (position.size(), matches!(position, Position::Spacca(_)));
    let sign = |cell| match position.board().map(|board| board.owner(cell)) {
        Some(Some(side)) if position.kind().side_name(side) == "crosses" => " X",
        Some(Some(_)) => " O",
        None if position.playable().contains(cell) => " *",
        _ => " .",
    };
    let letters = (0..size.width()).map(|column| format!(" {}", Board::column_name(column))).collect::<String>();
    let rows = (0..size.height()).map(|row| {
        let cells: String = (0..size.width()).filter_map(|column| size.at(column, row)).map(sign).collect();
        if has_letters { format!("{:>2}{cells}\n", row + 1) } else { format!("{cells}\n") }
    });
    has_letters.then(|| format!("  {letters}\n")).into_iter().chain(rows).collect()
}
