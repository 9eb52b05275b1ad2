//! `filetto history` and `export`.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::Result;
use jiff::tz::TimeZone;
use serde_json::json;

use super::{BadInput, args, complain};
use crate::grid::Side;
use crate::model::{Cause, Detail, Kind, Outcome, Points, Record, Seat, Source};
use crate::store::{Database, GameId, Paths, PictureFormat, Stored, game_file};
use crate::ui::share;
use crate::words::counted;

const PAGE: usize = 2000;

/// Runs something on the stored games, and passes on any warnings.
pub fn with_database<T>(work: impl FnOnce(&mut Database) -> Result<T>) -> Result<T> {
    with_unchecked_database(|database| {
        database.verify()?;
        work(database)
    })
}

/// For a question that the index answers, in far less time than a check of the whole file takes.
pub fn with_unchecked_database<T>(work: impl FnOnce(&mut Database) -> Result<T>) -> Result<T> {
    let mut database = Database::new(Paths::find()?.games);
    let result = work(&mut database);
    for warning in database.take_warnings() {
        complain(warning);
    }
    // Only an error of the database is about its file.
    result.map_err(
        |error| if error.is::<io::Error>() { error } else { error.context(database.path().display().to_string()) },
    )
}

pub fn history(args: &args::History, out: &mut impl Write) -> Result<()> {
    let mut out = BufWriter::new(out);
    let zone = TimeZone::system();
    let mut is_empty = true;
    let mut print = |page: &[Stored]| {
        for stored in page {
            is_empty = false;
            writeln!(out, "{}", if args.output.json { json_line(stored) } else { text_line(stored, &zone) })?;
        }
        io::Result::Ok(())
    };
    let words = args.search.join(" ");
    let is_a_search = !words.trim().is_empty();
    if is_a_search {
        with_unchecked_database(|database| {
            for ids in database.search(&words)?.chunks(PAGE) {
                print(&database.get_all(ids)?)?;
            }
            Ok(())
        })?;
    } else {
        with_database(|database| {
            let mut page = database.page_after(None, PAGE)?;
            while let Some(last) = page.last() {
                print(&page)?;
                page = database.page_after(Some(last.revision.id), PAGE)?;
            }
            Ok(())
        })?;
    }
    if is_empty && !args.output.json {
        writeln!(out, "{}", if is_a_search { "No game has those words." } else { "No games yet." })?;
    }
    Ok(out.flush()?)
}

fn json_line(Stored { revision, record }: &Stored) -> String {
    let setup = record.history.setup();
    let details: serde_json::Value = record.details.iter().map(|(detail, text)| (detail.to_string(), text)).collect();
    json!({
        "id": revision.id.0, "game": setup.game().code, "moves": record.history.move_names(),
        "status": record.status().code(), "winner": record.outcome().and_then(Outcome::winner_code),
        "first": player(record, Side::First), "second": player(record, Side::Second), "assisted": record.assisted,
        "board": setup.stated_board().map(|board| board.size.to_string()), "line": setup.parameters().win_length, "rule": setup.parameters().rule.map(|rule| rule.name),
        "date": record.date.code(),
        "kind": record.kind.code(), "position": setup.stated_diagram(), "start": setup.start.code(),
        "ended": record.cause().map(Cause::code),
        "title": record.details.get(Detail::Title),
        "names": record.is_named().then(|| Side::BOTH.map(|side| record.given_name(side))),
        "details": details,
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

/// A stranger goes by their name, unless that would pass for the user or for one of our players.
fn player(record: &Record, side: Side) -> Option<String> {
    let seat = record.seats.get(side)?;
    if seat != Seat::Stranger {
        return Some(seat.code().to_owned());
    }
    let name = record.name_of(side);
    let ours = Seat::from_stored_code(record.game(), &name);
    let passes_for_ours = !matches!(ours, Seat::Unknown(_)) && ours.code() == name;
    Some(if passes_for_ours { format!("{}{name}", game_file::OTHER_KIND) } else { name })
}

fn text_line(Stored { revision, record }: &Stored, zone: &TimeZone) -> String {
    let date = record.date.day_in(zone).code().unwrap_or_default();
    let (who, result, note) = match record.kind {
        Kind::Game => (record.players(), record.result_in_words(), if record.assisted { ", assisted" } else { "" }),
        Kind::Analysis => ("analysis".to_owned(), "saved".to_owned(), ""),
    };
    let padding = " ".repeat(20_usize.saturating_sub(textwrap::core::display_width(&who)));
    let length = if record.kind == Kind::Game { record.history.moves().len() } else { record.history.nodes().len() };
    let moves = counted(length, "move");
    let line =
        format!("{:>4}  {date:<10}  {:<7}{who}{padding} {result:<8} {moves}{note}", revision.id, record.game().code);
    if record.details.occasion().is_empty() { line } else { format!("{line}  {}", record.details.occasion()) }
}

pub fn export(id: i64, format: Option<&str>, out: &mut impl Write) -> Result<()> {
    let stored = with_database(|database| Ok(database.get(GameId(id))?))?;
    let Stored { record, .. } =
        stored.ok_or_else(|| BadInput(format!("there is no stored game {id}; `filetto history` lists them")))?;
    let Some(name) = format else { return Ok(out.write_all(game_file::write(&record).as_bytes())?) };
    if let Ok(format) = name.parse::<PictureFormat>() {
        if io::stdout().is_terminal() {
            return Err(BadInput(format!("a picture is not for a terminal; send it to a file, as in `filetto export {id} --as {name} > game.{name}`")).into());
        }
        return Ok(out.write_all(&share::picture(&record, format).map_err(BadInput::new)?)?);
    }
    let format = record.game().formats.iter().find(|format| format.name.eq_ignore_ascii_case(name));
    let Some((read, Some(write))) = format.map(|format| (format.read, format.write)) else {
        return Err(BadInput(format!("a game of {} cannot be written as {name}", record.game().code)).into());
    };
    let text = write(&record).map_err(BadInput::new)?;
    for again in read(record.game(), Source::of_text(&text)).flatten() {
        if again.record.written_moves() != record.written_moves() {
            complain(format_args!("warning: {name} holds only the main line, with no comments"));
        }
    }
    Ok(out.write_all(text.as_bytes())?)
}
