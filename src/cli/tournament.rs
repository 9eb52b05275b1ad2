//! `filetto tournament`.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use serde_json::json;

use super::args::{Global, Tournament};
use super::console::Console;
use super::{BadInput, contest, players, stored};
use crate::bots::Computers;
use crate::search::Limits;
use crate::store::Database;
use crate::tournament::{self, Plan, Played, Row, Standings};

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

pub fn run(global: &Global, args: &Tournament, out: &mut Console) -> Result<()> {
    let cores = (Limits::every_core() / args.conditions.spending.threads.count().unwrap_or(1)).max(1);
    let concurrency = args.conditions.concurrency.map_or(cores, usize::from);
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
        let row = |Row { player, games, points, elo, error, .. }: &Row| json!({ "player": player.code(), "games": games, "points": points, "elo": elo, "error": error });
        writeln!(out, "{}", json!({ "standings": standings.rows().iter().map(row).collect::<Vec<_>>() }))?;
    } else {
        writeln!(out, "{standings}")?;
    }
    result
}
