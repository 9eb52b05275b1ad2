//! `filetto analyze`.

use std::cmp::Reverse;
use std::io::{self, Write};

use anyhow::Result;
use serde_json::json;

use super::args::{Analyze, Global};
use super::console::Console;
use super::print::{candidates, milliseconds, picture};
use super::{BadInput, complain, players};
use crate::bots::Computers;
use crate::coach::{reasons, survey};
use crate::model::notation::{Comments, Fault, LINE_LIMIT};
use crate::model::{Engine, History, Position, Seat, Turn, diagram};
use crate::search::{Allowance, Analysis, Budget, Chance, Evaluation, Leader, Limits, Reason, Scope, Seed, Stop};
use crate::store::game_file::FILE_LIMIT;
use crate::text;
use crate::tournament::{Instance, Lineup};
use crate::words::{capitalised, counted, grouped};

const NODES_TO_ESTIMATE: u64 = 50_000;
const LONGEST_SURVEY: std::time::Duration = std::time::Duration::from_secs(20);

pub fn run(global: &Global, args: &Analyze, out: &mut Console) -> Result<()> {
    let game = args.game.game();
    super::weights::put_in_play(args.weights.as_deref(), game)?;
    let seat = args
        .player
        .as_ref()
        .map_or(Ok(Seat::Computer(game.best_level())), |name| players::computer_named(name, game))?;
    let mut computers =
        Computers::new(players::started(global, &[seat], args.game.setup()?.position.opening(), &out.stop)?);
    let mut engine = game.engine(args.table.into());
    if args.no_book {
        engine.close_book();
    }
    let console = out.clone();
    let progress = |analysis: &Analysis| console.tell_of(analysis);
    let lines = args.lines.map_or(0, usize::from);
    let time = args.spending.time().or(args.nodes.map(|_| Limits::MAX_TIME));
    let limits = Limits { time: time.unwrap_or(Limits::USUAL_TIME), ..args.spending.limits() };
    let mut answer = |history: &History| {
        // No position is answered faster for coming after another.
        engine.forget();
        let scope = Scope { most_nodes: args.nodes.unwrap_or(u64::MAX), ..Scope::of_lines(lines.max(1)) };
        let budget = Budget::new(limits, &console.stop).within(scope);
        let analysis = if seat.is_bot() && history.position().outcome().is_none() {
            let turn = Turn { scope, ..Turn::new(history.clone(), limits, Seed(args.seed)) };
            let answer = computers.play(seat, Instance::First, &turn, &console.stop, &progress);
            answer.map_err(|failure| io::Error::other(format!("{} {failure}", seat.code())))?.1
        } else {
            let level = seat.level().unwrap_or(game.best_level());
            let mut analysis =
                engine.analyse(history.position(), level, Seed(args.seed), &budget.reporting_to(&progress));
            complete(&mut analysis, engine.as_mut(), history.position(), lines, limits, &console.stop);
            analysis
        };
        console.tell("");
        log::info!("{}: {}", history.move_names().join(" "), reasons::of_the_choice(history.position(), &analysis));
        io::Result::Ok(if args.output.json { as_json(history, &analysis) } else { as_text(history, &analysis) })
    };
    if args.moves != ["-"] {
        let history = args.game.history(&args.moves.join(" "))?;
        return Ok(writeln!(out, "{}", answer(&history)?)?);
    }

    args.game.setup()?;
    let mut bad_lines = 0;
    let mut take = |number: usize, line: Option<&str>| {
        if line.is_some_and(is_blank) {
            return Ok(());
        }
        if console.stop.is_raised() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        match line.ok_or_else(|| BadInput::new(Fault::TooLong)).and_then(|moves| args.game.history(moves)) {
            Ok(history) => return writeln!(out, "{}{}", answer(&history)?, if args.output.json { "" } else { "\n" }),
            Err(error) if args.output.json => {
                writeln!(out, "{}", json!({ "error": format!("line {number}: {error}") }))?;
            }
            Err(error) => complain(format_args!("line {number}: {error}")),
        }
        bad_lines += 1;
        Ok(())
    };
    // The lines of a diagram that is drawn row by row are one position, which the next other line ends.
    let mut drawing: Option<(usize, String)> = None;
    text::for_each_line(io::stdin().lock(), LINE_LIMIT, FILE_LIMIT as usize, |number, line| {
        let has_room = drawing.as_ref().is_none_or(|(_, rows)| rows.len() < LINE_LIMIT);
        if let Some(row) = line.filter(|line| has_room && diagram::is_part(game, line.trim(), drawing.is_some())) {
            drawing.get_or_insert((number, String::new())).1.extend([row, "\n"]);
            return Ok(());
        }
        drawing.take().map_or(Ok(()), |(first, rows)| take(first, Some(&rows)))?;
        take(number, line)
    })?;
    drawing.map_or(Ok(()), |(first, rows)| take(first, Some(&rows)))?;
    if bad_lines > 0 {
        Err(BadInput(format!("{} could not be read", counted(bad_lines, "line"))).into())
    } else {
        Ok(())
    }
}

/// Adds the chance and the lines, where the player has not given them itself.
fn complete(
    analysis: &mut Analysis,
    engine: &mut dyn Engine,
    position: Position,
    lines: usize,
    limits: Limits,
    stop: &Stop,
) {
    if analysis.chance.is_none() {
        let guess =
            || engine.estimate(position, &Budget::counting(NODES_TO_ESTIMATE, stop)).map(|estimate| estimate.chance);
        let is_open = position.outcome().is_none() && position.game().sides.len() == 2;
        analysis.chance = Evaluation::new(analysis.verdict, None)
            .chance()
            .or(is_open.then_some(guess).filter(|_| !analysis.verdict.is_proved()).and_then(|mut guess| guess()));
    }
    if analysis.leaders.len() < lines && !engine.moves_to_solve(position).is_empty() {
        let mut values = survey::moves(
            engine,
            position,
            Allowance::shared(limits.time.min(LONGEST_SURVEY), limits.threads),
            stop,
            |_| {},
        );
        values.sort_by_key(|&(mv, value)| {
            Reverse((value.chance(), value.verdict().merit(), analysis.choice() == Some(mv)))
        });
        let leader = |(mv, evaluation)| Leader {
            evaluation,
            pv: if analysis.choice() == Some(mv) { analysis.pv.clone() } else { vec![mv] },
        };
        analysis.leaders = values.into_iter().map(leader).collect();
    }
    analysis.leaders.truncate(lines);
}

/// With `--lines` they are the best moves, the best first.
fn lines_or_candidates(position: Position, Analysis { leaders, counts, .. }: &Analysis) -> Vec<serde_json::Value> {
    let line = |Leader { evaluation, pv }: &Leader| {
        json!({
        "move": position.move_name(pv[0]),
        "nodes": counts.candidates.iter().find(|(mv, _)| *mv == pv[0]).map_or(0, |&(_, nodes)| nodes),
        "chance": evaluation.chance().map(Chance::value),
        "line": position.move_names(pv.iter().copied()),
        })
    };
    if leaders.is_empty() { candidates(position, counts) } else { leaders.iter().map(line).collect() }
}

fn is_blank(line: &str) -> bool {
    let mut comments = Comments::default();
    comments.strip(1, line).text.is_empty() && comments.finish().is_ok()
}

fn as_json(history: &History, analysis: &Analysis) -> String {
    let position = history.position();
    let distance = position.winner(analysis.verdict).map(|(_, distance)| distance);
    json!({
        "moves": history.move_names(),
        "position": history.setup().stated_diagram(),
        "result": analysis.verdict.standing(),
        "distance": distance.map(|distance| distance.moves),
        "exact": distance.is_some_and(|distance| distance.exact),
        "move": analysis.choice().map(|mv| position.move_name(mv)),
        "line": position.move_names(analysis.pv.iter().copied()),
        "reason": reasons::of_the_choice(position, analysis),
        "score": analysis.score.unwrap_or_default().value(),
        "depth": analysis.depth,
        "nodes": analysis.counts.nodes,
        "ms": milliseconds(analysis.counts.elapsed),
        "proved_ms": analysis.proved_at.map(milliseconds),
        "book": analysis.reason == Reason::FromTheBook,
        "candidates": lines_or_candidates(position, analysis),
        "chance": analysis.chance.map(Chance::value),
        "forbidden": position.move_names(position.game().forbidden(&position)),
        "opening": position.game().opening_name(history),
    })
    .to_string()
}

fn as_text(history: &History, analysis: &Analysis) -> String {
    let position = history.position();
    let result = capitalised(&position.describe_evaluation(Evaluation::new(analysis.verdict, analysis.chance)));
    let proved = analysis.proved_at.map(|time| format!(", proved in {:.2} ms", milliseconds(time))).unwrap_or_default();
    let mut rows = Vec::from_iter(position.game().opening_name(history).map(|name| ("Opening", name.to_owned())));
    rows.push(("Result", format!("{result}{proved}")));
    if let Some(mv) = analysis.choice() {
        let depth = analysis.depth;
        let nodes = grouped(analysis.counts.nodes);
        let time = milliseconds(analysis.counts.elapsed);
        rows.extend([
            ("Move", format!("{} ({})", position.move_name(mv), reasons::of_the_choice(position, analysis))),
            ("Line", position.move_list(&analysis.pv)),
            (
                "Search",
                format!(
                    "score {:+}, depth {depth}, {nodes} nodes, {time:.2} ms",
                    analysis.score.unwrap_or_default().value()
                ),
            ),
        ]);
    }
    let line = |Leader { evaluation, pv }: &Leader| {
        (" ", format!("{:<5}{}", survey::label(*evaluation), position.move_list(pv)))
    };
    rows.extend(analysis.leaders.iter().map(line));
    picture(position) + &rows.iter().map(|(name, value)| format!("\n{name:<8}{value}")).collect::<String>()
}
