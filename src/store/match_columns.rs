//! The columns that tie a game to its match.

use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::error::Error;
use crate::grid::Side;
use crate::model::{MatchId, Name, Points, Record, Round, Terms};

/// The row of a game with a friend. However often the link is made anew, the game keeps this one row.
pub fn row_of(connection: &Connection, record: &Record) -> Result<Option<i64>, Error> {
    let (Some(round), Some(_)) = (&record.round, &record.link) else { return Ok(None) };
    let sql = "SELECT id FROM games WHERE match_id = ?1 AND match_game = ?2 AND first = ?3 AND link IS NOT NULL";
    let key = params![round.id.0, round.number, record.seats.codes()[0]];
    Ok(connection.query_row(sql, key, |row| row.get(0)).optional()?)
}

pub fn write(connection: &Connection, id: i64, record: &Record) -> Result<(), Error> {
    let Some(round) = &record.round else { return Ok(()) };
    let sql =
        "UPDATE games SET match_id = ?, match_game = ?, match_games = ?, clock = ?, first_name = ?, second_name = ?,
        first_points = ?, second_points = ?, first_clock = ?, second_clock = ?, link = ? WHERE id = ?";
    let names = round.names.each_ref().map(Name::to_string);
    let points = round.points_before.map(Points::value);
    let clocks = round.time_left.map(|left| left.as_millis() as i64);
    connection.prepare_cached(sql)?.execute(params![
        round.id.0,
        round.number,
        round.terms.games,
        round.terms.clock.map(|clock| clock.to_string()),
        names[0],
        names[1],
        points[0],
        points[1],
        clocks[0],
        clocks[1],
        record.link,
        id,
    ])?;
    Ok(())
}

pub fn round(row: &Row) -> Option<Round> {
    let column = |side: Side, what: &str| format!("{}_{what}", side.code());
    let points = |side| Points::new(row.get(column(side, "points").as_str()).ok()?);
    let name = |side| Name::sanitized(&row.get::<_, String>(column(side, "name").as_str()).unwrap_or_default());
    let clock = |side| {
        Duration::from_millis(row.get::<_, u32>(column(side, "clock").as_str()).unwrap_or_default().into())
            .min(Round::MOST_TIME_LEFT - Duration::from_secs(1))
    };
    let round = Round {
        id: MatchId(row.get("match_id").ok()?),
        number: row.get("match_game").ok()?,
        terms: Terms {
            games: row.get("match_games").ok()?,
            clock: row.get::<_, String>("clock").ok().and_then(|clock| clock.parse().ok()),
        },
        names: Side::BOTH.map(name),
        points_before: [points(Side::First)?, points(Side::Second)?],
        time_left: Side::BOTH.map(clock),
    };
    round.checked().ok()
}
