//! `filetto history`, `export` and `import`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use super::{BadInput, complain};
use crate::games;
use crate::model::{Format, Kind, Outcome, Points, Termination};
use crate::store::game_file::Imported;
use crate::store::game_file::{self, FILE_LIMIT};
use crate::store::{Database, GameId, Paths, Stored};
use crate::text;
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

pub fn export(id: i64, format: Option<&str>, out: &mut impl Write) -> Result<()> {
    let stored = with_database(|database| Ok(database.get(GameId(id))?))?;
    let Stored { record, .. } =
        stored.ok_or_else(|| BadInput(format!("there is no stored game {id}; `filetto history` lists them")))?;
    let Some(name) = format else { return Ok(out.write_all(game_file::write(&record).as_bytes())?) };
    let write = record
        .game()
        .formats()
        .iter()
        .find(|format| format.name.eq_ignore_ascii_case(name))
        .and_then(|format| format.write);
    let write =
        write.ok_or_else(|| BadInput(format!("a game of {} cannot be written as {name}", record.game().code())))?;
    let text = write(&record).map_err(BadInput::new)?;
    let is_whole = |format: &Format| {
        (format.read)(&text, None, record.started)
            .flatten()
            .any(|(read, _)| read.written_moves() == record.written_moves())
    };
    if !record.game().formats().iter().filter(|format| (format.recognises)(&text)).any(is_whole) {
        complain(format_args!("warning: {name} holds only the main line, with no comments"));
    }
    Ok(out.write_all(text.as_bytes())?)
}

pub fn import(path: &Path, rule: Option<&str>, out: &mut impl Write) -> Result<()> {
    let bad = |cause: &dyn std::fmt::Display| BadInput(format!("{}: {cause}", path.display()));
    let bytes = read(path).map_err(|error| bad(&error))?;
    let (mut text, now) = (text::decode(&bytes), Timestamp::now());
    let mut formats = games::ALL.iter().flat_map(|&game| game.formats().iter().map(move |format| (game, format)));
    let foreign = formats.find(|(_, format)| (format.recognises)(&text));
    if let Some(label) = foreign.and_then(|(_, format)| (format.encoding)(&text)) {
        text = text::decode_as(Some(label), &bytes);
    }
    let with_rules =
        foreign.map(|(game, _)| game).or(games::ALL.iter().copied().find(|game| !game.boards().rules.is_empty()));
    let rule = rule.zip(with_rules).map(|(name, game)| game.boards().rule(name)).transpose().map_err(BadInput::new)?;
    // The file is read through once for mistakes and again to store it, so that only one game is in memory at a time.
    let games = || -> Box<dyn Iterator<Item = _>> {
        let Some((_, format)) = foreign else { return Box::new(game_file::read_under(rule, &text, now)) };
        Box::new(
            (format.read)(&text, rule, now)
                .map(|game| game.map(|(record, is_dated)| Imported { record, is_dated, doubt: None })),
        )
    };
    let mut count = 0;
    for game in games() {
        let game = game.map_err(|mistake| bad(&format_args!("{mistake}; nothing was stored")))?;
        game.doubt.inspect(|doubt| complain(format_args!("warning: {doubt}")));
        count += 1;
    }
    if count == 0 {
        return Err(bad(&"there is no game in it").into());
    }
    let ids = with_database(|database| Ok(database.add_all(|| games().flatten())?))?;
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

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other("it is larger than the limit of 16 MiB");
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else if path.metadata()?.len() > FILE_LIMIT {
        return Err(too_large());
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    if source.take(FILE_LIMIT + 1).read_to_end(&mut bytes)? as u64 > FILE_LIMIT { Err(too_large()) } else { Ok(bytes) }
}
