//! From a game to its row, and back.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::{Connection, Row, named_params};

use super::error::Error;
use super::match_columns;
use crate::games;
use crate::grid::Side;
use crate::model::{
    Cause, Date, Details, Game, Kind, Outcome, Parameters, Record, Seat, Seats, Setup, Start, StatedEnd, Status,
    diagram, notation,
};
use crate::search::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub i64);

impl std::fmt::Display for GameId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// One state of one stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision {
    pub id: GameId,
    pub(super) written: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub revision: Revision,
    pub record: Record,
}

pub fn put(connection: &Connection, record: &Record, id: Option<i64>, written: i64) -> Result<Revision, Error> {
    let history = &record.history;
    let setup = record.history.setup();
    let end = record.stated_end();
    let (started, rough_date) = match record.date {
        Date::Moment(moment) => (moment.as_second(), None),
        rough => (0, Some(rough.text())),
    };
    let seat = |side: Side| record.seats.codes().get(side as usize).copied().unwrap_or_default();
    let sql =
        "REPLACE INTO games (id, kind, game, board, position, start, first, second, moves, preset, seed, assisted,
                                   resigned, termination, started, written, status, watched, length, declared, rough_date, details)
               VALUES (:id, :kind, :game, :board, :position, :start, :first, :second, :moves, :preset, :seed, :assisted,
                       :resigned, :termination, :started, :written, :status, :watched, :length, :declared, :rough_date, :details)";
    connection.prepare_cached(sql)?.execute(named_params! {
        ":id": id,
        ":kind": record.kind.code(),
        ":game": setup.game().code,
        ":board": setup.stated_board().map(|board| board.to_string()),
        ":position": setup.stated_diagram(),
        ":start": record.stated_start().map(Start::code),
        ":first": seat(Side::First),
        ":second": seat(Side::Second),
        ":moves": record.written_moves().join(" "),
        ":preset": history.preset() as i64,
        ":seed": record.seed.0.cast_signed(),
        ":assisted": record.assisted,
        ":resigned": end.resigned.map(Side::code),
        ":termination": end.cause.map(Cause::code),
        ":declared": end.result.and_then(Outcome::winner_code),
        ":started": started,
        ":rough_date": rough_date,
        ":details": details_as_json(&record.details),
        ":written": written,
        ":status": record.status().code(),
        ":watched": record.seats.is_watched(),
        ":length": history.moves().len() as i64,
    })?;
    let id = GameId(connection.last_insert_rowid());
    match_columns::write(connection, id.0, record)?;
    Ok(Revision { id, written })
}

pub fn details_as_json(details: &Details) -> Option<String> {
    let object: serde_json::Value = details.iter().map(|(detail, text)| (detail.to_string(), text)).collect();
    (!details.is_empty()).then(|| object.to_string())
}

fn details_from_json(json: &str) -> Details {
    let mut details = Details::default();
    for (name, text) in serde_json::from_str::<BTreeMap<String, String>>(json).unwrap_or_default() {
        if let Ok(detail) = name.parse() {
            let _ = details.set(detail, &text);
        }
    }
    details
}

fn text(row: &Row, column: &str) -> Option<String> {
    row.get(column).ok()
}

pub fn details(row: &Row) -> Details {
    text(row, "details").map(|json| details_from_json(&json)).unwrap_or_default()
}

pub fn kind(row: &Row) -> Option<Kind> {
    text(row, "kind").map_or(Some(Kind::Game), |kind| Kind::from_code(&kind))
}

/// The game, the board and the seats of a row.
pub fn game_and_seats(row: &Row) -> Option<(Game, Parameters, Seats)> {
    let game = games::from_code(&text(row, "game")?).ok()?;
    let board = text(row, "board").map_or(Ok(game.boards.usual()), |board| game.boards.read(&board)).ok()?;
    let seat = |side: &Side| Some(Seat::from_stored_code(game, &text(row, side.code())?));
    let seats: Vec<Seat> = game.sides.iter().map(seat).collect::<Option<_>>()?;
    Some((game, board, Seats::new(game, |side| seats[side as usize])))
}

pub fn stored(row: &Row) -> Option<Stored> {
    Some(Stored {
        revision: Revision { id: GameId(row.get("id").ok()?), written: row.get("written").ok()? },
        record: record(row)?,
    })
}

/// The game in a row of any version. Only its rules, players and moves are essential.
pub fn record(row: &Row) -> Option<Record> {
    let number = |column| row.get::<_, i64>(column).unwrap_or_default();
    let (game, board, seats) = game_and_seats(row)?;
    let setup = match text(row, "position") {
        Some(position) => Setup::given(diagram::read(game, board, &position).ok()?),
        None => Setup::usual(game, board),
    };
    let history =
        notation::read_stored(setup, &text(row, "moves")?).ok()?.with_preset(number("preset").try_into().ok()?);
    let round = match_columns::round(row);
    // Before version 3 every stalemate was a draw, which only the status tells.
    let is_an_old_draw =
        text(row, "status").as_deref() == Some(Status::Drawn.code()) && history.position().is_stalemate();
    let declared = text(row, "declared").and_then(|winner| Outcome::from_winner_code(&winner));
    let end = StatedEnd {
        resigned: text(row, "resigned").map_or(Some(None), |side| Side::from_code(&side).map(Some))?,
        cause: text(row, "termination").and_then(|cause| Cause::from_code(&cause)),
        result: declared.or(is_an_old_draw.then_some(Outcome::Draw)),
    };
    let date = match text(row, "rough_date") {
        Some(rough) => Date::read(&rough).unwrap_or(Date::Unknown),
        None => Date::Moment(Timestamp::from_second(number("started")).ok()?),
    };
    let record = Record {
        termination: end.termination(history.position()),
        kind: kind(row)?,
        history,
        seats,
        seed: Seed(number("seed").cast_unsigned()),
        assisted: number("assisted") != 0,
        link: text(row, "link").filter(|_| round.is_some()),
        round,
        date,
        details: details(row),
    };
    Some(record.starting(text(row, "start").and_then(|start| Start::from_code(game, &start))))
}
