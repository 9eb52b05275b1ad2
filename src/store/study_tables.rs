//! What study leaves with a game: its review, and the lines that were missed in a drill.

use rusqlite::{OptionalExtension, params};

use super::database::{Database, now};
use super::error::Error;
use super::rows::GameId;
use crate::coach::survey::Appraisal;
use crate::grid::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct KeptReview {
    /// The moves that it is about, since a game can go on.
    pub moves: String,
    /// How many it was allowed.
    pub nodes: u64,
    pub appraisals: Vec<Appraisal>,
}

/// A line of a stored tree, as one side plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrillLine {
    pub side: Side,
    pub moves: String,
}

impl Database {
    pub(super) fn keep_review(&mut self, id: GameId, review: &KeptReview) -> Result<(), Error> {
        let sql = "REPLACE INTO game_reviews (game_id, moves, nodes, appraisals) SELECT id, ?2, ?3, ?4 FROM games WHERE id = ?1";
        let appraisals = serde_json::json!(review.appraisals).to_string();
        let values = params![id.0, review.moves, review.nodes.cast_signed(), appraisals];
        self.write(|connection| Ok(connection.execute(sql, values).map(drop)?))
    }

    /// One that cannot be read is as good as none, since it can be made again.
    pub(super) fn review(&mut self, id: GameId) -> Result<Option<KeptReview>, Error> {
        let read = |row: &rusqlite::Row| {
            let appraisals = serde_json::from_str(&row.get::<_, String>(2).ok()?).ok()?;
            Some(KeptReview { moves: row.get(0).ok()?, nodes: row.get::<_, i64>(1).ok()?.try_into().ok()?, appraisals })
        };
        let sql = "SELECT moves, nodes, appraisals FROM game_reviews WHERE game_id = ?1";
        self.read(|connection| Ok(connection.query_row(sql, [id.0], |row| Ok(read(row))).optional()?.flatten()))
    }

    pub(super) fn note_a_missed_line(&mut self, id: GameId, line: &DrillLine) -> Result<(), Error> {
        let sql = "INSERT INTO drill_lines (game_id, side, line, misses, due) VALUES (?1, ?2, ?3, 1, ?4)
                   ON CONFLICT (game_id, side, line) DO UPDATE SET misses = misses + 1";
        self.write(|connection| {
            Ok(connection.execute(sql, params![id.0, line.side.code(), line.moves, now()]).map(drop)?)
        })
    }

    /// Each time that a line is played with no slip makes up for one miss.
    pub(super) fn note_a_known_line(&mut self, id: GameId, line: &DrillLine) -> Result<(), Error> {
        let sql = "UPDATE drill_lines SET misses = misses - 1 WHERE game_id = ?1 AND side = ?2 AND line = ?3";
        self.write(|connection| {
            connection.execute(sql, params![id.0, line.side.code(), line.moves])?;
            connection.execute("DELETE FROM drill_lines WHERE misses <= 0", [])?;
            Ok(())
        })
    }

    /// The most often missed first.
    pub(super) fn missed_lines(&mut self, id: GameId) -> Result<Vec<DrillLine>, Error> {
        let read = |row: &rusqlite::Row| {
            Some(DrillLine { side: Side::from_code(&row.get::<_, String>(0).ok()?)?, moves: row.get(1).ok()? })
        };
        self.read(|connection| {
            let sql = "SELECT side, line FROM drill_lines WHERE game_id = ?1 ORDER BY misses DESC, due";
            let mut query = connection.prepare(sql)?;
            let lines = query.query_map([id.0], |row| Ok(read(row)))?.filter_map(Result::transpose);
            Ok(lines.collect::<Result<_, _>>()?)
        })
    }
}
