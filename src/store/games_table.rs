//! The stored games: saving them, finding them, and paging through them.

use rusqlite::{OptionalExtension, params, params_from_iter};

use super::database::now;
use super::error::Error;
use super::library::{Block, Selection};
use super::requests::Page;
use super::rows::{self, GameId, Revision, Stored, put};
use super::{Database, match_columns, ratings_table, schema};
use crate::model::{Detail, Record};

/// A friend's line is looked for among so many of the latest matches.
const MATCHES_REMEMBERED: usize = 100;
/// Picks out the games that no later game of their match follows. Two windows of one machine can hold both ends.
const IS_LATEST: &str = "match_id IS NOT NULL AND NOT EXISTS
    (SELECT 1 FROM games AS later WHERE later.match_id = games.match_id AND later.match_game > games.match_game)";

impl Database {
    /// Writes a game over the revision that it was read as. If another window has changed or deleted that,
    /// it becomes a new game, so that neither window's moves are lost.
    pub fn save(&mut self, record: &Record, over: Option<Revision>) -> Result<Revision, Error> {
        self.write(|connection| {
            let sql = "SELECT * FROM games WHERE id = ?1 AND written = ?2";
            let current = |revision: Revision| {
                connection.query_row(sql, [revision.id.0, revision.written], |row| Ok(rows::stored(row))).optional()
            };
            let earlier = over.map(current).transpose()?.flatten().flatten();
            // Help that was taken in another window still counts.
            let mut record = Record {
                assisted: record.assisted || earlier.as_ref().is_some_and(|earlier| earlier.record.assisted),
                ..record.clone()
            };
            // So does a title that was given there.
            if let Some(earlier) = &earlier {
                let _ = record.details.set_title(earlier.record.details.get(Detail::Title).unwrap_or_default());
            }
            let revision = match earlier.as_ref().map(|earlier| earlier.revision) {
                Some(Revision { id, written }) => {
                    put(connection, &record, Some(id.0), now().max(written.saturating_add(1)))?
                }
                None => put(connection, &record, match_columns::row_of(connection, &record)?, now())?,
            };
            Block::of(revision.id).forget(connection)?;
            // The result and its rating are one transaction, so neither is ever kept without the other.
            match earlier.filter(|earlier| earlier.record.outcome().is_some()) {
                None => ratings_table::rate_game(connection, &record, revision.written)?,
                Some(undone) if record.assisted => {
                    ratings_table::unrate_game(connection, &undone.record, undone.revision.written)?;
                }
                Some(_) => {}
            }
            Ok(revision)
        })
    }

    /// Marks a game as played with help, however far another window has taken it. That is no new revision.
    pub fn mark_assisted(&mut self, id: GameId) -> Result<(), Error> {
        self.change("UPDATE games SET assisted = 1 WHERE id = ?1 AND status = 'playing'", id)
    }

    /// That is no new revision either. A blank title takes away the one that there is.
    pub fn set_title(&mut self, id: GameId, title: &str) -> Result<(), Error> {
        self.write(|connection| {
            let stored = connection.query_row("SELECT * FROM games WHERE id = ?1", [id.0], |row| Ok(rows::record(row)));
            if let Some(Record { mut details, .. }) = stored.optional()?.flatten()
                && details.set_title(title).is_ok()
            {
                let sql = "UPDATE games SET details = ?2 WHERE id = ?1";
                connection.execute(sql, params![id.0, rows::details_as_json(&details)])?;
                Block::of(id).forget(connection)?;
            }
            Ok(())
        })
    }

    pub fn delete(&mut self, id: GameId) -> Result<(), Error> {
        let stored = self.get(id)?;
        self.write(|connection| {
            if let Some(stored) = &stored {
                super::ladder_table::keep_what_it_beat(connection, &stored.record)?;
            }
            connection.execute("DELETE FROM games WHERE id = ?1", [id.0])?;
            connection.execute("DELETE FROM game_reviews WHERE game_id = ?1", [id.0])?;
            connection.execute("DELETE FROM drill_lines WHERE game_id = ?1", [id.0])?;
            Ok(Block::of(id).forget(connection)?)
        })
    }

    fn change(&mut self, sql: &str, id: GameId) -> Result<(), Error> {
        self.write(|connection| Ok(connection.execute(sql, [id.0]).map(drop)?))
    }

    pub fn reset(&mut self) -> Result<(), Error> {
        let sql: String = schema::tables().map(|table| format!("DELETE FROM {table};")).collect();
        self.write(|connection| Ok(connection.execute_batch(&sql)?))
    }

    pub fn get(&mut self, id: GameId) -> Result<Option<Stored>, Error> {
        Ok(self.page("WHERE id = ?1", Some(id.0), 1, i64::eq)?.pop())
    }

    /// The unfinished game or match that a person played last.
    pub fn unfinished(&mut self) -> Result<Option<Stored>, Error> {
        let clause = "WHERE status = 'playing' AND NOT watched AND +kind = 'game' ORDER BY written DESC";
        let candidates = self
            .select(clause, 1)?
            .into_iter()
            .chain(self.match_in_recess()?)
            .filter(|stored| stored.record.seats.unknown().is_none());
        Ok(candidates.max_by_key(|stored| stored.revision.written))
    }

    /// The latest game of each match with a friend elsewhere, the last played first.
    pub fn linked_matches(&mut self) -> Result<Vec<Stored>, Error> {
        let clause = format!("WHERE {IS_LATEST} AND link IS NOT NULL ORDER BY written DESC");
        self.select(&clause, MATCHES_REMEMBERED)
    }

    /// The last game of the match that was last left between two games.
    fn match_in_recess(&mut self) -> Result<Option<Stored>, Error> {
        let clause = format!("WHERE {IS_LATEST} AND match_game < match_games AND NOT watched ORDER BY written DESC");
        Ok(self.select(&clause, 1)?.pop())
    }

    /// Up to `count` games, the oldest first.
    pub fn page_after(&mut self, id: Option<GameId>, count: usize) -> Result<Vec<Stored>, Error> {
        self.page("WHERE id > ?1 ORDER BY id", Some(id.map_or(0, |id| id.0)), count, i64::lt)
    }

    /// Up to `count` of the games that a selection picks, the newest first.
    pub(super) fn page_of(
        &mut self,
        selection: Selection,
        before: Option<GameId>,
        count: usize,
    ) -> Result<Page, Error> {
        let end = before.unwrap_or(GameId(i64::MAX));
        let Some(found) = self.find(&selection)? else {
            let games = self.page("WHERE id < ?1 ORDER BY id DESC", Some(end.0), count, i64::gt)?;
            return Ok(Page { selection, before, games, found: None });
        };
        let older = &found[..found.partition_point(|&id| id < end)];
        let mut games = self.get_all(&older[older.len().saturating_sub(count)..])?;
        games.reverse();
        Ok(Page { selection, before, games, found: Some(found.len()) })
    }

    /// The oldest first.
    pub fn get_all(&mut self, ids: &[GameId]) -> Result<Vec<Stored>, Error> {
        let ids: Vec<String> = ids.iter().map(GameId::to_string).collect();
        self.select(&format!("WHERE id IN ({}) ORDER BY id", ids.join(", ")), ids.len())
    }

    /// Up to `count` of the games that a clause with no values picks.
    fn select(&mut self, clause: &str, count: usize) -> Result<Vec<Stored>, Error> {
        self.page(clause, None, count, |_, _| true)
    }

    /// A row that makes no sense is skipped with a warning, and stays in the file. Ids that are not `in_order` are
    /// damage, which would otherwise send the caller from page to page for ever.
    fn page(
        &mut self,
        clause: &str,
        from: Option<i64>,
        count: usize,
        in_order: fn(&i64, &i64) -> bool,
    ) -> Result<Vec<Stored>, Error> {
        let (games, unreadable) = self.read(|connection| {
            let mut query = connection.prepare(&format!("SELECT * FROM games {clause}"))?;
            let mut found = query.query(params_from_iter(from))?;
            let mut games = Vec::new();
            let mut unreadable = Vec::new();
            let mut last = from;
            while games.len() < count
                && let Some(row) = found.next()?
            {
                let id = row.get("id")?;
                if last.replace(id).is_some_and(|last| !in_order(&last, &id)) {
                    return Err(Error::Damaged("the games are out of order".to_owned()));
                }
                match rows::stored(row) {
                    Some(game) => games.push(game),
                    None => unreadable.push(id),
                }
            }
            Ok((games, unreadable))
        })?;
        let unseen = unreadable.into_iter().filter(|&id| self.skipped.insert(id));
        self.warnings.extend(unseen.map(|id| format!("Stored game {id} cannot be read, and is skipped.")));
        Ok(games)
    }
}
