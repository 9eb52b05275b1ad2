//! `filetto history`, `export` and `import`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use super::{BadInput, complain};
use crate::model::{Kind, Outcome, Points, Termination};
use crate::store::game_file::{self, FILE_LIMIT};
use crate::store::{Database, GameId, Paths, Stored, text};
use crate::words::counted;

const PAGE: usize = 2000;

/// Runs something on the stored games, and passes on any warnings.
pub fn with_database<T>(work: impl FnOnce(&mut Database) -> Result<T>) -> Result<T> {
    let mut database = Database::new(Paths::find()?.games);
    let result = database.verify().map_err(Into::into).and_then(|()| work(&mut database));
    database.take_warnings().into_iter().for_each(complain);
    // Only an error of the database is about its file.
    result.map_err(
        |error| if error.is::<io::Error>() { error } else { error.context(database.path().display().to_string()) },
    )
}

pub fn history(as_json: bool, out: &mut impl Write) -> Result<()> {
    let mut out = BufWriter::new(out);
    let zone = TimeZone::system();
    with_database(|database| {
        let mut last = None;
        loop {
            let page = database.page_after(last, PAGE)?;
            for stored in &page {
                writeln!(out, "{}", if as_json { json_line(stored) } else { text_line(stored, &zone) })?;
            }
            match page.last() {
                Some(stored) => last = Some(stored.revision.id),
                None if last.is_none() && !as_json => break writeln!(out, "No games yet.")?,
                None => break,
            }
        }
        Ok(out.flush()?)
    })
}

fn json_line(Stored { revision, record }: &Stored) -> String {
    let (setup, seats) = (record.history.setup(), record.seats.codes());
    json!({
        "id": revision.id.0, "game": setup.game().code(), "moves": record.history.move_names(),
        "status": record.status().code(), "winner": record.outcome().and_then(Outcome::winner_code),
        "first": seats[0], "second": seats.get(1), "assisted": record.assisted,
        "board": setup.stated_board().map(|board| board.size.to_string()), "line": setup.parameters().win_length, "rule": setup.parameters().rule.map(|rule| rule.name),
        "date": record.started.to_string(),
        "kind": record.kind.code(), "position": setup.stated_diagram(), "start": setup.start.code(),
        "ended": record.termination.map(Termination::code),
        "match": record.round.as_ref().map(|round| json!({
            "id": round.id.0,
            "game": round.number,
            "games": round.terms.games,
            "names": round.names.each_ref().map(ToString::to_string),
            "points": round.points(record.outcome()).map(Points::value),
            "clock": round.terms.clock.map(|clock| clock.to_string()),
        })),
    })
    .to_string()
}

fn text_line(Stored { revision, record }: &Stored, zone: &TimeZone) -> String {
    let date = zone.to_datetime(record.started).date();
    let (who, status, note) = match record.kind {
        Kind::Game => (record.players(), record.status().code(), if record.assisted { ", assisted" } else { "" }),
        Kind::Analysis => ("analysis".to_owned(), "saved", ""),
    };
    let moves = counted(record.history.moves().len(), "move");
    format!("{:>4}  {date}  {:<7}{who:<20} {status:<9}{moves}{note}", revision.id, record.game().code())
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
    let mut count = 0;
    for game in games.clone() {
        let game = game.map_err(|mistake| bad(&format_args!("{mistake}; nothing was stored")))?;
        game.doubt.inspect(|doubt| complain(format_args!("warning: {doubt}")));
        count += 1;
    }
    if count == 0 {
        return Err(bad(&"there is no game in it").into());
    }
    let ids = with_database(|database| Ok(database.add_all(games.flatten())?))?;
    match ids[..] {
        [first, .., last] => writeln!(out, "Stored as games {first} to {last}.")?,
        [id] => writeln!(out, "Stored as game {id}.")?,
        [] => {}
    }
    if ids.len() < count {
        writeln!(out, "Skipped {}, already stored.", counted(count - ids.len(), "game"))?;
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
    let mut bytes = Vec::new();
    if source.take(FILE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > FILE_LIMIT {
        Err(too_large())
    } else {
        Ok(text::decode(&bytes))
    }
}
