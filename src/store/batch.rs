//! Many games on their way into the database.
//!
//! They wait in a temporary database. So memory holds one game at a time, and other windows are locked out only while
//! finished rows are copied.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, Row, params, params_from_iter};

use super::database::now;
use super::error::Error;
use super::library::{Block, Entry};
use super::{Database, GameId, rows, schema};
use crate::model::{Date, Imported};

pub struct Batch {
    waiting: Connection,
    /// One for each waiting game.
    repeats: Vec<Repeats>,
}

/// Which games with the same moves and details are this very game.
#[derive(Clone, Copy)]
enum Repeats {
    None,
    /// With names and no date, two in one batch are two games: the same programs often play the same moves.
    ThoseStoredBefore,
    All,
}

/// What has come of a batch.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub ids: Vec<GameId>,
    /// They were stored already.
    pub skipped: usize,
}

impl Batch {
    pub fn new() -> Result<Self, Error> {
        let waiting = Connection::open("")?;
        schema::migrate(&waiting)?;
        waiting.execute_batch(
            "DROP INDEX games_by_result; CREATE TABLE entries (id INTEGER PRIMARY KEY, words, visits); BEGIN",
        )?;
        Ok(Self { waiting, repeats: Vec::new() })
    }

    pub fn len(&self) -> usize {
        self.repeats.len()
    }

    pub fn add(&mut self, game: &Imported) -> Result<(), Error> {
        self.repeats.push(match (game.is_identified, game.record.date) {
            (false, _) => Repeats::None,
            (true, Date::Unknown) => Repeats::ThoseStoredBefore,
            (true, _) => Repeats::All,
        });
        let place = self.len() as i64;
        rows::put(&self.waiting, &game.record, Some(place), now())?;
        // Reading the row back to index it would take as long again.
        let Entry { words, visits } = Entry::of(&game.record);
        self.waiting.prepare_cached("REPLACE INTO entries VALUES (?, ?, ?)")?.execute(params![place, words, visits])?;
        Ok(())
    }

    fn entry(&self, place: i64) -> rusqlite::Result<Entry> {
        let mut query = self.waiting.prepare_cached("SELECT words, visits FROM entries WHERE id = ?1")?;
        query.query_row([place], |row| Ok(Entry { words: row.get(0)?, visits: row.get(1)? }))
    }

    /// `places` has the place in the batch of each of the games that it has added.
    fn index(&self, connection: &Connection, ids: &[GameId], places: &[i64]) -> rusqlite::Result<()> {
        let at_hand = |id: GameId| self.entry(places[ids.binary_search(&id).ok()?]).ok();
        for games in ids.chunk_by(|&one, &next| Block::of(one) == Block::of(next)) {
            Block::of(games[0]).index(connection, at_hand)?;
        }
        Ok(())
    }

    /// Keeps only the first so many games.
    pub fn truncate(&mut self, count: usize) -> Result<(), Error> {
        self.repeats.truncate(count);
        Ok(self.waiting.execute("DELETE FROM games WHERE id > ?1", [count as i64]).map(drop)?)
    }
}

impl Database {
    /// Stores all of the games that are new, or none.
    pub fn add_all(&mut self, batch: &Batch) -> Result<Added, Error> {
        // Those that do not tell one game from another come last. The result is in `status` too.
        let last = ["details", "written", "link", "declared"];
        let telling: Vec<&str> =
            schema::columns_of_a_game().filter(|column| *column != "id" && !last.contains(column)).collect();
        let columns = [&telling[..], &last].concat();
        let untitled = "iif(json_valid(details), nullif(json_remove(details, '$.title'), '{}'), details)";
        let select = format!("SELECT {untitled}, {} FROM games ORDER BY id", columns.join(", "));
        let insert =
            format!("INSERT INTO games ({}) VALUES ({})", columns.join(", "), vec!["?"; columns.len()].join(", "));
        // A stored game may have been given another title since.
        let without_the_title = |row: &Row| digest(row, 1 + telling.len());
        let with_the_title = |row: &Row| digest(row, 2 + telling.len());
        self.write(|connection| {
            let mut stored_before = HashSet::new();
            if batch.repeats.iter().any(|repeats| !matches!(repeats, Repeats::None)) {
                stored_before =
                    connection.prepare(&select)?.query_map([], without_the_title)?.collect::<Result<_, _>>()?;
            }
            let mut stored_now = HashSet::new();
            let mut added = Added::default();
            let mut select = batch.waiting.prepare(&select)?;
            let mut insert = connection.prepare(&insert)?;
            let mut waiting = select.query([])?;
            let mut places = Vec::new();
            for (place, repeats) in (1..).zip(&batch.repeats) {
                let row = waiting.next()?.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
                let was_stored = stored_before.contains(&without_the_title(row)?);
                let is_a_repeat = match repeats {
                    Repeats::None => false,
                    Repeats::ThoseStoredBefore => was_stored,
                    Repeats::All => was_stored || !stored_now.insert(with_the_title(row)?),
                };
                if is_a_repeat {
                    added.skipped += 1;
                } else {
                    let values =
                        (1..=columns.len()).map(|column| row.get(column)).collect::<Result<Vec<Value>, _>>()?;
                    added.ids.push(GameId(insert.insert(params_from_iter(values))?));
                    places.push(place);
                }
            }
            batch.index(connection, &added.ids, &places)?;
            Ok(added)
        })
    }
}

/// Of a row's first so many columns.
fn digest(row: &Row, columns: usize) -> rusqlite::Result<u64> {
    let mut hasher = DefaultHasher::new();
    for column in 0..columns {
        match row.get_ref(column)? {
            ValueRef::Null => {}
            ValueRef::Integer(number) => (column, number).hash(&mut hasher),
            ValueRef::Real(number) => (column, number.to_bits()).hash(&mut hasher),
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => (column, bytes).hash(&mut hasher),
        }
    }
    Ok(hasher.finish())
}

#[cfg(test)]
impl Database {
    /// As games with no date would be imported.
    pub fn add_examples(&mut self, records: impl IntoIterator<Item = crate::model::Record>) {
        let mut batch = Batch::new().unwrap();
        for record in records {
            batch.add(&Imported { record, is_identified: false, is_rule_assumed: false, doubt: None }).unwrap();
        }
        self.add_all(&batch).unwrap();
    }
}
