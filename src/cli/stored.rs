//! `filetto history`, `export` and `import`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use super::{BadInput, complain};
use crate::store::game_file::{self, FILE_LIMIT};
use crate::store::{Database, GameId, Paths, Stored};
use crate::words::counted;

const PAGE: u32 = 2000;

/// Runs something on the stored games, and passes on any warnings.
fn with_database<T>(work: impl FnOnce(&mut Database) -> Result<T>) -> Result<T> {
    let mut database = Database::new(Paths::find()?.games);
    let result = work(&mut database);
    database.take_warnings().into_iter().for_each(complain);
    result.with_context(|| database.path().display().to_string())
}

pub fn history(as_json: bool, out: &mut impl Write) -> Result<()> {
    let (mut out, zone, mut last) = (BufWriter::new(out), TimeZone::system(), None);
    loop {
        let page = with_database(|database| Ok(database.page_after(last, PAGE)?))?;
        for Stored { revision, record } in &page {
            let (game, status, moves) =
                (record.game().to_string(), record.status().to_string(), record.history.move_names());
            let players: Vec<String> =
                record.game().sides().iter().map(|&side| record.players[side].to_string()).collect();
            if as_json {
                let line = json!({
                    "id": revision.id.0, "game": game, "moves": moves, "status": status, "winner": record.winner(),
                    "first": players[0], "second": players.get(1), "assisted": record.assisted,
                    "board": record.shape().map(|shape| shape.size().to_string()), "line": record.shape().map(|shape| shape.line()),
                    "date": record.started.to_string(),
                });
                writeln!(out, "{line}")?;
            } else {
                let (date, assisted) =
                    (zone.to_datetime(record.started).date(), if record.assisted { ", assisted" } else { "" });
                writeln!(
                    out,
                    "{:>4}  {date}  {game:<7}{:<21}{status:<9}{}{assisted}",
                    revision.id,
                    players.join(" v "),
                    counted(moves.len(), "move")
                )?;
            }
        }
        match page.last() {
            Some(stored) => last = Some(stored.revision.id),
            None if last.is_none() && !as_json => break writeln!(out, "No games yet.")?,
            None => break,
        }
    }
    Ok(out.flush()?)
}

pub fn export(id: i64, out: &mut impl Write) -> Result<()> {
    let stored = with_database(|database| Ok(database.get(GameId(id))?))?;
    let stored =
        stored.ok_or_else(|| BadInput(format!("there is no stored game {id}; `filetto history` lists them")))?;
    Ok(out.write_all(game_file::write(&stored.record).as_bytes())?)
}

pub fn import(path: &Path, out: &mut impl Write) -> Result<()> {
    let bad = |cause: &dyn std::fmt::Display| BadInput(format!("{}: {cause}", path.display()));
    let text = read(path).map_err(|error| bad(&error))?;
    // The file is read through once for mistakes and again to store it, so that only one game is in memory at a time.
    let games = game_file::read(&text, Timestamp::now());
    games
        .clone()
        .try_for_each(|game| game.map(drop))
        .map_err(|mistake| bad(&format_args!("{mistake}; nothing was stored")))?;
    if games.clone().next().is_none() {
        return Err(bad(&"there is no game in it").into());
    }
    match with_database(|database| Ok(database.add_all(games.flatten())?))?[..] {
        [first, .., last] => writeln!(out, "Stored as games {first} to {last}.")?,
        ref ids => ids.iter().try_for_each(|id| writeln!(out, "Stored as game {id}."))?,
    }
    Ok(())
}

fn read(path: &Path) -> io::Result<String> {
    let too_large = || io::Error::other("it is larger than the limit of 16 MiB");
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else if path.metadata()?.len() > FILE_LIMIT {
        return Err(too_large());
    } else {
        Box::new(File::open(path)?)
    };
    let text = io::read_to_string(source.take(FILE_LIMIT + 1))?;
    if text.len() as u64 > FILE_LIMIT { Err(too_large()) } else { Ok(text) }
}
