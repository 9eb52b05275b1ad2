//! `filetto progress`.

use std::io::Write;

use anyhow::Result;
use jiff::Timestamp;
use serde_json::json;

use super::stored::with_database;
use crate::coach::puzzle;
use crate::games;
use crate::model::{Game, Rung};
use crate::store::{Curve, Progress};
use crate::words::counted;

pub fn stored() -> Result<Progress> {
    with_database(|database| Ok(database.progress()?))
}

pub fn run(as_json: bool, out: &mut impl Write) -> Result<()> {
    let progress = stored()?;
    let streaks = progress.streaks;
    let days = progress.streaks.days(puzzle::day_of(Timestamp::now()));
    if as_json {
        let games: serde_json::Map<_, _> =
            games::ALL.iter().map(|&game| (game.code.to_owned(), game_json(&progress, game))).collect();
        let object = json!({
            "games": games, "puzzles_solved": streaks.solved, "puzzle_streak": streaks.run,
            "best_puzzle_streak": streaks.best_run, "daily_streak": days, "best_daily_streak": streaks.best_days,
        });
        return Ok(writeln!(out, "{object}")?);
    }
    let rated = |curve: &Curve| {
        if curve.results == 0 { "-".to_owned() } else { format!("{} ({})", curve.rating(), curve.results) }
    };
    writeln!(out, "{:<8}{:<14}{:<14}{:<11}{:<19}Ladder", "", "Games", "Puzzles", "Best rush", "Mistakes to retry")?;
    for &game in games::ALL {
        let own = progress.of(game);
        writeln!(
            out,
            "{:<8}{:<14}{:<14}{:<11}{:<19}{} of {}",
            game.code,
            rated(&own.games),
            rated(&own.puzzles),
            own.best_rush,
            own.mistakes,
            own.climb.beaten.len(),
            game.ladder.len()
        )?;
    }
    writeln!(out, "\nA rating is followed by its count of results. With ~ it is still a guess.")?;
    writeln!(out, "Puzzles: {} solved, streak {}, best {}.", streaks.solved, streaks.run, streaks.best_run)?;
    Ok(writeln!(out, "Daily streak: {}, best {}.", counted(days as usize, "day"), streaks.best_days)?)
}

fn game_json(progress: &Progress, game: Game) -> serde_json::Value {
    let curve = |curve: &Curve| {
        json!({
            "rating": curve.rating().points(), "deviation": curve.rating().0.deviation.round(), "results": curve.results,
            "history": curve.recent.iter().map(|rating| rating.points()).collect::<Vec<_>>(),
        })
    };
    let own = progress.of(game);
    let rung = |(place, rung): (usize, &Rung)| json!({ "name": rung.name(), "level": rung.level().map(|level| level.name), "beaten": own.climb.beaten.contains(&place) });
    json!({
        "ladder": game.ladder.iter().enumerate().map(rung).collect::<Vec<_>>(),
        "games": curve(&own.games), "puzzles": curve(&own.puzzles), "best_rush": own.best_rush, "mistakes": own.mistakes,
        "rival": own.games.rating().rival(game).map(|level| level.name),
    })
}
