//! Games as rows.

use std::fmt;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, named_params};

use super::error::Error;
use super::{Database, Kind, Record, Status, match_columns, progress};
use crate::games;
use crate::grid::Side;
use crate::model::{Game, Parameters, Seat, Seats, Setup, Start, diagram, notation};
use crate::search::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub i64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One state of one stored game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision {
    pub id: GameId,
    written: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub revision: Revision,
    pub record: Record,
}

impl Database {
    /// Writes a game over the revision that it was read as. If another window has changed or deleted that,
    /// it becomes a new game, so that neither window's moves are lost.
    pub fn save(&mut self, record: &Record, over: Option<Revision>) -> Result<Revision, Error> {
        self.write(|connection| {
            let sql = "SELECT assisted, status FROM games WHERE id = ?1 AND written = ?2";
            let state = |row: &Row| Ok((row.get(0)?, row.get::<_, String>(1)? != Status::Playing.code()));
            let current =
                |revision: Revision| connection.query_row(sql, [revision.id.0, revision.written], state).optional();
            let earlier = over.zip(over.map(current).transpose()?.flatten());
            let (was_assisted, was_over) = earlier.map_or((false, false), |(_, state)| state);
            // Help that was taken in another window still counts.
            let record = Record { assisted: record.assisted || was_assisted, ..record.clone() };
            // The result and its rating are one transaction, so neither is ever kept without the other.
            if !was_over {
                progress::rate_game(connection, &record)?;
            }
            match earlier {
                Some((Revision { id, written }, _)) => {
                    put(connection, &record, Some(id.0), now().max(written.saturating_add(1)))
                }
                None => put(connection, &record, match_columns::row_of(connection, &record)?.map(|id| id.0), now()),
            }
        })
    }

    /// Stores all of the games, or none. Those marked `true` are skipped if they are stored already.
    /// Returns the ids of the new ones.
    pub fn add_all(&mut self, records: impl Iterator<Item = (Record, bool)> + Clone) -> Result<Vec<GameId>, Error> {
        self.write(|connection| {
            let mut ids = Vec::new();
            for (record, is_unique) in records.clone() {
                if !(is_unique && is_stored(connection, &record)?) {
                    ids.push(put(connection, &record, None, now())?.id);
                }
            }
            Ok(ids)
        })
    }

    /// Marks a game as played with help, however far another window has taken it. That is no new revision.
    pub fn mark_assisted(&mut self, id: GameId) -> Result<(), Error> {
        self.change("UPDATE games SET assisted = 1 WHERE id = ?1 AND status = 'playing'", id)
    }

    pub fn delete(&mut self, id: GameId) -> Result<(), Error> {
        self.change("DELETE FROM games WHERE id = ?1", id)
    }

    fn change(&mut self, sql: &str, id: GameId) -> Result<(), Error> {
        self.write(|connection| Ok(connection.execute(sql, [id.0]).map(drop)?))
    }

    pub fn reset(&mut self) -> Result<(), Error> {
        let sql = "DELETE FROM games; DELETE FROM puzzles; DELETE FROM mistakes; DELETE FROM ratings;";
        self.write(|connection| Ok(connection.execute_batch(sql)?))
    }

    pub fn get(&mut self, id: GameId) -> Result<Option<Stored>, Error> {
        Ok(self.select("WHERE id = ?1", id.0, 1, |_| true)?.pop())
    }

    /// The unfinished game or match that a person played last.
    pub fn unfinished(&mut self) -> Result<Option<Stored>, Error> {
        let clause = "WHERE status = 'playing' AND NOT watched AND +kind = 'game' AND id > ?1 ORDER BY written DESC";
        let candidates = self.select(clause, 0, 1, |_| true)?.into_iter().chain(self.match_in_recess()?);
        Ok(candidates.max_by_key(|stored| stored.revision.written))
    }

    /// Up to `count` games, the oldest first.
    pub fn page_after(&mut self, id: Option<GameId>, count: usize) -> Result<Vec<Stored>, Error> {
        self.select("WHERE id > ?1 ORDER BY id", id.map_or(0, |id| id.0), count, |[last, next]| last < next)
    }

    /// Up to `count` games, the newest first.
    pub fn page_before(&mut self, id: Option<GameId>, count: usize) -> Result<Vec<Stored>, Error> {
        self.select("WHERE id < ?1 ORDER BY id DESC", id.map_or(i64::MAX, |id| id.0), count, |[last, next]| last > next)
    }

    /// A row that makes no sense is skipped with a warning, and stays in the file. Ids that are not `in_order` are
    /// damage, which would otherwise send the caller from page to page for ever.
    pub(super) fn select(
        &mut self,
        clause: &str,
        id: i64,
        count: usize,
        in_order: fn([i64; 2]) -> bool,
    ) -> Result<Vec<Stored>, Error> {
        let (games, unreadable) = self.read(|connection| {
            let mut query = connection.prepare(&format!("SELECT * FROM games {clause}"))?;
            let mut rows = query.query([id])?;
            let (mut games, mut unreadable) = (Vec::new(), Vec::new());
            let mut last = id;
            while games.len() < count
                && let Some(row) = rows.next()?
            {
                let id = row.get("id")?;
                if !in_order([std::mem::replace(&mut last, id), id]) {
                    return Err(Error::Damaged("the games are out of order".to_owned()));
                }
                match stored(row) {
                    Some(game) => games.push(game),
                    None => unreadable.push(id),
                }
            }
            Ok((games, unreadable))
        })?;
        self.warnings.extend(unreadable.iter().map(|id| format!("Stored game {id} cannot be read, and is skipped.")));
        Ok(games)
    }
}

pub(super) fn now() -> i64 {
    Timestamp::now().as_microsecond()
}

pub(super) fn put(connection: &Connection, record: &Record, id: Option<i64>, written: i64) -> Result<Revision, Error> {
    let (history, setup) = (&record.history, record.history.setup());
    let seat = |side| record.seats.get(side).map_or("", Seat::code);
    let sql =
        "REPLACE INTO games (id, kind, game, board, position, start, first, second, moves, preset, seed, assisted,
                                   resigned, termination, started, written, status, watched, length)
               VALUES (:id, :kind, :game, :board, :position, :start, :first, :second, :moves, :preset, :seed, :assisted,
                       :resigned, :termination, :started, :written, :status, :watched, :length)";
    connection.prepare_cached(sql)?.execute(named_params! {
        ":id": id,
        ":kind": record.kind.code(),
        ":game": setup.game().code(),
        ":board": setup.stated_board().map(|board| board.to_string()),
        ":position": setup.stated_diagram(),
        ":start": record.stated_start().map(Start::code),
        ":first": seat(Side::First),
        ":second": seat(Side::Second),
        ":moves": record.written_moves().join(" "),
        ":preset": history.preset() as i64,
        ":seed": record.seed.0.cast_signed(),
        ":assisted": record.assisted,
        ":resigned": record.resigned.map(Side::code),
        ":termination": record.termination.map(|how| how.to_string()),
        ":started": record.started.as_second(),
        ":written": written,
        ":status": record.status().code(),
        ":watched": record.seats.is_watched(),
        ":length": history.moves().len() as i64,
    })?;
    let id = GameId(connection.last_insert_rowid());
    match_columns::write(connection, id, record)?;
    Ok(Revision { id, written })
}

fn is_stored(connection: &Connection, record: &Record) -> Result<bool, Error> {
    let mut alike = connection.prepare_cached("SELECT * FROM games WHERE started = ?1 AND seed = ?2 AND moves = ?3")?;
    let key = (record.started.as_second(), record.seed.0.cast_signed(), record.written_moves().join(" "));
    let is_same = |other: Record| Record { started: record.started, link: None, ..other } == *record;
    Ok(alike.query_map(key, |row| Ok(salvaged(row)))?.flatten().flatten().any(is_same))
}

fn text(row: &Row, column: &str) -> Option<String> {
    row.get(column).ok()
}

/// The game, the board and the seats of a row.
pub(super) fn table_of(row: &Row) -> Option<(Game, Parameters, Seats)> {
    let game = games::from_code(&text(row, "game")?).ok()?;
    let board = text(row, "board").map_or(Ok(game.boards().usual()), |board| game.boards().read(&board)).ok()?;
    let seat = |side: &Side| Seat::from_stored_code(game, &text(row, side.code())?).ok();
    let seats: Vec<Seat> = game.sides().iter().map(seat).collect::<Option<_>>()?;
    Some((game, board, Seats::new(game, |side| seats[side as usize])))
}

fn stored(row: &Row) -> Option<Stored> {
    Some(Stored {
        revision: Revision { id: GameId(row.get("id").ok()?), written: row.get("written").ok()? },
        record: salvaged(row)?,
    })
}

/// The game in a row of any version. Only its rules, players and moves are essential.
pub(super) fn salvaged(row: &Row) -> Option<Record> {
    let number = |column| row.get::<_, i64>(column).unwrap_or_default();
    let (game, board, seats) = table_of(row)?;
    let setup = match text(row, "position") {
        Some(position) => Setup::given(diagram::read(game, board.line, &position).ok()?),
        None => Setup::usual(game, board),
    };
    let history = notation::parse(setup, &text(row, "moves")?).ok()?.with_preset(number("preset").try_into().ok()?);
    let round = match_columns::round(row);
    let record = Record {
        kind: text(row, "kind").map_or(Some(Kind::Game), |kind| Kind::from_code(&kind))?,
        history,
        seats,
        seed: Seed(number("seed").cast_unsigned()),
        assisted: number("assisted") != 0,
        resigned: text(row, "resigned").map_or(Some(None), |side| Side::from_code(&side).map(Some))?,
        termination: text(row, "termination").and_then(|how| how.parse().ok()),
        link: text(row, "link").and_then(|link| serde_json::from_str(&link).ok()).filter(|_| round.is_some()),
        round,
        started: Timestamp::from_second(number("started")).ok()?,
    };
    Some(record.starting(text(row, "start").and_then(|start| Start::from_code(&start))))
}
