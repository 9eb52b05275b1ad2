//! `filetto tournament`.

use std::fs::File;
use std::io::Write;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use serde_json::json;

use super::args::{Global, Tournament};
use super::console::Console;
use super::{BadInput, contest, players, stored};
use crate::bots::{self, Computers};
use crate::search::Limits;
use crate::store::Database;
use crate::tournament::{self, Plan, Played, Row, Standings};

/// Enters the bots of a folder. It also sees that the table can be written, before the games are played for it.
pub fn prepare(global: &mut Global, args: &mut Tournament) -> Result<()> {
    if let Some(folder) = &args.folder {
        for bot in bots::in_a_folder(folder).map_err(|cause| BadInput(format!("{}: {cause}", folder.display())))? {
            args.players.push(bot.seat.code().to_owned());
            global.bots.push(bot);
        }
    }
    if let Some(path) = &args.csv {
        File::options()
            .create(true)
            .append(true)
            .open(path)
            .map_err(|cause| BadInput(format!("{}: {cause}", path.display())))?;
    }
    Ok(())
}

/// A bot's name keeps its `bot:`, so that no spreadsheet takes it for a formula, a number or a date.
pub fn write_csv(args: &Tournament, standings: &Standings) -> Result<()> {
    let Some(path) = &args.csv else { return Ok(()) };
    // Without a byte-order mark, Excel misreads names that are not ASCII.
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    table.write_record(["place", "player", "games", "points", "elo", "error", "forfeits", "mean_ms"])?;
    let rows = standings.rows();
    for row in &rows {
        let place = 1 + rows.iter().filter(|other| other.points > row.points).count();
        table.serialize((
            place,
            row.player.code(),
            row.games,
            row.points,
            row.elo as i64,
            row.error as i64,
            row.forfeits,
            row.mean_ms,
        ))?;
    }
    std::fs::write(path, table.into_inner()?).with_context(|| format!("{} cannot be written", path.display()))
}

pub fn plan(args: &Tournament, concurrency: usize) -> Result<Plan> {
    if !(2..=Plan::MOST_PLAYERS).contains(&args.players.len()) {
        return Err(BadInput(format!("a tournament has 2 to {} players", Plan::MOST_PLAYERS)).into());
    }
    let plan = contest::plan(&args.conditions, &args.players.iter().collect::<Vec<_>>(), args.games, concurrency)?;
    let twice = plan.players.iter().enumerate().find(|&(place, seat)| plan.players[..place].contains(seat));
    if let Some((_, seat)) = twice {
        return Err(BadInput(format!("{} is named twice", seat.code())).into());
    }
    Ok(plan)
}

pub fn concurrency(args: &Tournament) -> usize {
    let cores = (Limits::every_core() / args.conditions.spending.threads.count().unwrap_or(1)).max(1);
    args.conditions.concurrency.map_or(cores, usize::from)
}

pub fn run(global: &Global, args: &Tournament, out: &mut Console) -> Result<()> {
    let concurrency = concurrency(args);
    let plan = plan(args, concurrency)?;
    let stop = out.stop.clone();
    let roster = players::entered(global, &plan.players, plan.setup.position.opening(), &stop)?;
    let mut standings = Standings::new(&plan.players);
    out.tell(format!("0 of {} games", plan.length()));
    let mut play = |mut database: Option<&mut Database>| {
        let mut take = |played: Played| -> Result<()> {
            standings.add(&played);
            if args.output.json || played.duel.failure.is_some() {
                contest::print(&played, args.output.json, out)?;
            }
            out.tell(format!(
                "{} of {} games; Ctrl-C prints the table so far",
                played.fixture.number + 1,
                plan.length()
            ));
            if let Some(database) = &mut database {
                database.save(played.duel.record(), None)?;
            }
            Ok(())
        };
        let mut result = Ok(());
        tournament::run(
            &plan,
            || Computers::new(roster.clone()),
            concurrency,
            &stop,
            |played| {
                result = take(played);
                if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            },
        )?;
        result
    };
    let result = if args.save { stored::with_database(|database| play(Some(database))) } else { play(None) };
    out.tell("");
    if args.output.json {
        let row = |row: &Row| json!({ "player": row.player.code(), "games": row.games, "points": row.points, "elo": row.elo, "error": row.error, "forfeits": row.forfeits, "mean_ms": row.mean_ms });
        writeln!(out, "{}", json!({ "standings": standings.rows().iter().map(row).collect::<Vec<_>>() }))?;
    } else {
        writeln!(out, "{standings}")?;
    }
    write_csv(args, &standings)?;
    result
}
